"""Rules that are changed a line at a time, in the GM's own words."""

import re

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import open_turn
from tests.support.own import buy, next_turn, own_game, set_rules, shown_figures
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.rules import read_messages, read_rules
from tgbot.text.wording import wording

RULES = """Лист
Держава
Золото: 100
Еда: 5

Мир
Год: 1

Каталог
Ферма: цена 30 Золото; каждый ход Еда + 8
Шахта: цена 50 Золото

Каждый ход
Золото + 10
если Еда < 0: Золото − 1
Бросок «Урожай»: d6
Исходы: до 1 мор, Еда − 2; 2+ ничего

Действие
Действий за ход: 2
Цель: да"""


@pytest.mark.parametrize(
    ("typed", "comes", "goes"),
    [
        ("Порт: цена 5 Золото", ["Порт: цена 5 Золото"], []),
        ("Каталог\nПорт: цена 5 Золото", ["Порт: цена 5 Золото"], []),
        ("Шахта: цена 70 золота", ["Шахта: цена 70 Золото"], ["Шахта: цена 50 Золото"]),
        ("убрать шахту", [], ["Шахта: цена 50 Золото"]),
        ("Золото + 20", ["Золото + 20"], ["Золото + 10"]),
        ("добавить: Золото + Год", ["Золото + 10 + Год"], ["Золото + 10"]),
        ("убрать Золото + 10", [], ["Золото + 10"]),
        ("если Еда < 0: Золото − 5", ["если Еда < 0: Золото − 5"], ["если Еда < 0: Золото − 1"]),
        ("Каждые 3 хода: Еда + 1", ["Каждые 3 хода", "Еда + 1"], []),
        ("Год: 1200", ["Год: 1200, для всех"], ["Год: 1, для всех"]),
        ("Мир: Мор: 0, только мастер", ["Мор: 0, только мастер"], []),
        ("Действий за ход: 3", ["Действий за ход: 3"], ["Действий за ход: 2"]),
        ("Золото + Еда × Год%", ["Золото + 10 + Еда × Год / 100"], ["Золото + 10"]),
        ("Каждый год съедает 2 еды", ["Еда − 2 × Год"], []),
        ("Порт (5 золота, 2 хода): +3 еды в ход", ["Порт: цена 5 Золото; строится 2 хода; каждый ход Еда + 3"], []),
        ("Шахта (5 золота, 2 хода)", ["Шахта: цена 5 Золото; строится 2 хода"], ["Шахта: цена 50 Золото"]),
        ("Шахта подорожала на 20", ["Шахта: цена 70 Золото"], ["Шахта: цена 50 Золото"]),
        ("Шахта на 20 золота дешевле", ["Шахта: цена 30 Золото"], ["Шахта: цена 50 Золото"]),
        ("Добавь ресурс Железо, на старте 5", ["Железо: 5"], []),
        ("Новое скрытое число Чума, сначала 0", ["Чума: 0, только мастер"], []),
        ("Еда −7, но игроки об этом не знают", ["Еда − 7 (только мастер)"], []),
        ("Игрокам не говорим: еда −7", ["Еда − 7 (только мастер)"], []),
        ("Секрет: каждая Шахта даёт Еда +1", ["Еда + Шахта (только мастер)"], []),
        ("Это знаю только я:\nесли Год > 5, еда −7", ["если Год > 5: Еда − 7 (только мастер)"], []),
        ("Между нами, еда −7 каждый ход", ["Еда − 7 (только мастер)"], []),
        ("На 4 ходу все теряют 2 еды и 3 золота", ["если Ход = 4: Еда − 2, Золото − 3"], []),
        ("Ферма съедает по 1 золоту", ["Золото + 10 − Ферма"], ["Золото + 10"]),
        ("Шахта подешевела до 20", ["Шахта: цена 20 Золото"], ["Шахта: цена 50 Золото"]),
        ("Вера: православие или язычество", ["Вера: одно из православие, язычество"], []),
        ("Без учёта: Золото −2 каждый ход", ["Золото + 10 − 2"], ["Золото + 10"]),
        ("Добавь ресурс Меха, у всех по 5", ["Меха: 5"], []),
        ("Меха: 150 на старте", ["Меха: 150"], []),
        ("Шахту убираем", [], ["Шахта: цена 50 Золото"]),
        ("Пушка: 80 золота и 5 еды", ["Пушка: цена 80 Золото, 5 Еда"], []),
        ("Налог теперь 7 золота с фермы", ["Золото + 10 + 7 × Ферма"], ["Золото + 10"]),
        ("Шахта: нужна Ферма\nДля шахты ферма больше не нужна", [], []),
        ("Башня - 50 золота, 5 ходов (только мастер)", ["Башня: цена 50 Золото; строится 5 ходов; только мастер"], []),
        ("Шахта строится 3 хода вместо двух", ["Шахта: цена 50 Золото; строится 3 хода"], ["Шахта: цена 50 Золото"]),
        ("Добавь Ересь, с нуля, игроки о ней знать не должны", ["Ересь: 0, только мастер"], []),
        ("Еда теперь растёт на 8", ["Еда + 8"], []),
        (
            "Шахта: цена 5 Золото, 2 Еда\nШахта стоит 9 золота, еда не нужна",
            ["Шахта: цена 9 Золото"],
            ["Шахта: цена 50 Золото"],
        ),
        ("Шахты отменяются", [], ["Шахта: цена 50 Золото"]),
        ("С шансом 10% набег: еда -4", ["10% шанс: «набег»: Еда − 4"], []),
        ("Герб", ["Герб: текст"], []),
        ("удалить Урожай", [], ["Бросок «Урожай»: d6", "Исходы: до 1 мор, Еда − 2; 2+ ничего"]),
        ("Копи: цена 50 Золото; было: Шахта", ["Копи: цена 50 Золото"], ["Шахта: цена 50 Золото"]),
    ],
)
def test_one_line_is_added_changed_or_removed_alone(typed, comes, goes):
    before = read_rules(RULES, Rulebook(), [], "ru")
    after = read_rules(typed, before.rulebook, before.figures, "ru")
    old, new = (rules_as_typed(wording("ru"), each.rulebook, each.figures).split("\n") for each in (before, after))
    assert ([each for each in new if each not in old], [each for each in old if each not in new]) == (comes, goes)


async def test_a_renamed_kind_keeps_its_count_and_its_orders_and_a_removed_one_is_paid_back(table):
    gm, anna = await own_game(table, RULES, "Рим")
    await open_turn(gm)
    await buy(anna, "Ферма")
    await buy(anna, "Шахта")
    await set_rules(gm, "Поле: цена 30 Золото; было: Ферма\nубрать Шахта\nКазна: 100, было: Золото")
    await next_turn(gm)
    figures = await shown_figures(anna)
    assert (figures["Казна"], figures["Поле"]) == (80, 1)


@pytest.mark.parametrize(
    ("secret", "typed", "left"),
    [
        ("если Казна > 6: Еда - 7 (только мастер)", "если Казна > 6: Еда - 777", 1),
        ("если Казна > 6: Еда - 7 (только мастер)", "если Казна > 6: Еда - 777 (только мастер)", 1),
        ("если Казна > 6: Еда - 7 (только мастер)", "если Казна > 9: Еда - 777", 2),
        ("Секрет: если Казна > 6, Еда -7", "Если казна больше 6, еда -777", 1),
        ("если Казна > 6: Еда - 7 (только мастер)", "Каждый ход\nесли Казна > 6: Еда - 777", 1),
        ("Еда - 7 (только мастер)", "Еда - 777", 1),
    ],
)
async def test_a_secret_rule_stays_secret_when_its_numbers_change(table, secret, typed, left):
    gm, anna = await own_game(table, f"Держава\nКазна: 10\nЕда: 5\nКаждый ход\nКазна + 1\n{secret}", "Держава: Рим")
    await set_rules(gm, typed)
    assert re.search("777.*🙈", gm.ever_shown)
    await anna.says("/rules")
    assert "777" not in anna.ever_shown
    assert [each.secret for each in (await table.game(gm)).play.rulebook.turn_rules] == [True] * left


def test_a_secret_rule_is_opened_by_saying_so():
    before = read_rules("Держава\nЕда: 5\nКаждый ход\nесли Еда > 6: Еда - 7 (тайно)", Rulebook(), [], "ru")
    after = read_rules("если Еда > 6: Еда - 7 (открыто)", before.rulebook, before.figures, "ru")
    assert [each.secret for each in after.rulebook.turn_rules] == [False]


ISLES = """Realm
Silver: 10
Grain: 5
Folk: 3
Places
Yield: 1
Catalogue
Galley: costs 20 Silver
Each turn
Silver + Folk × 50 + sum(Yield)
Grain + 10 − Folk
Silver − 9 (GM only)
if Folk > 6: Silver − 13
Action «Raid»
Price: 5 Silver
Roll: d6"""


INCOME = "Silver + Folk × 50 + sum(Yield)"


@pytest.mark.parametrize(
    ("typed", "comes", "goes"),
    [
        ("remove Silver + sum(Yield)", ["Silver + Folk × 50"], [INCOME]),
        ("remove Silver - 13", [], ["if Folk > 6: Silver − 13"]),
        ("Silver + 10", [f"{INCOME} + 10"], [INCOME]),
        ("Silver + d6", [f"{INCOME} + d6"], [INCOME]),
        ("Silver + Folk × 60 + sum(Yield)", ["Silver + Folk × 60 + sum(Yield)"], [INCOME]),
        ("Raid costs 10 Silver", ["Price: 10 Silver"], ["Price: 5 Silver"]),
        ("Raid: Roll: 2d6", ["Roll: 2d6"], ["Roll: d6"]),
        *(
            (f"{each} costs 30 Silver", ["Galley: costs 30 Silver"], ["Galley: costs 20 Silver"])
            for each in ("Galley now", "Each Galley", "Galleys:")
        ),
        *((f"{each} each turn Grain - 2", ["Grain − 2 (GM only)"], []) for each in ("Secret:", "Secretly,")),
    ],
)
def test_a_single_line_changes_what_it_names_and_nothing_else(typed, comes, goes):
    before = read_rules(ISLES, Rulebook(), [], "en")
    after = read_rules(typed, before.rulebook, before.figures, "en")
    old, new = (rules_as_typed(wording("en"), each.rulebook, each.figures).split("\n") for each in (before, after))
    assert ([each for each in new if each not in old], [each for each in old if each not in new]) == (comes, goes)


def test_a_term_that_is_not_there_is_not_removed():
    before = read_rules(ISLES, Rulebook(), [], "en")
    [mistake] = read_messages(["remove Silver + 999"], before.rulebook, before.figures, "en").mistakes
    assert mistake.refusal.code == "nothing-to-remove"


async def test_players_hear_nothing_of_a_change_to_a_secret_rule(table):
    gm, anna = await own_game(table, "Держава\nЕда: 5", "Держава: Рим")
    anna.catch_up(), table.group.catch_up()
    await set_rules(gm, "Еда - 7 (только мастер)")
    assert not anna.news + table.group.news
    await set_rules(gm, "Еда: 9")
    assert "только начальное значение" in gm.ever_shown
    assert anna.news + table.group.news


def test_a_line_with_one_bound_changes_only_that_bound():
    before = read_rules("Держава\nСлава: 3, от 0 до 20", Rulebook(), [], "ru")
    [fame] = read_rules("Слава: до 30", before.rulebook, before.figures, "ru").figures
    assert (fame.start, fame.low, fame.high) == ("3", "0", "30")


async def test_a_line_that_draws_on_a_secret_hides_only_itself(table):
    rules = "Держава\nКазна: 10\nЛюди: 5\nВоры: 2, только мастер\nКаждый ход\nКазна + Люди × 4\nКазна − Воры × 3"
    gm, anna = await own_game(table, rules, "Держава: Рим")
    await open_turn(gm)
    await next_turn(gm)
    assert (await shown_figures(anna))["Казна"] == 24
    assert "+20 Люди × 4" in anna.ever_shown
    assert "Воры" not in anna.ever_shown


async def test_the_preview_names_a_like_rule_that_stays(table):
    gm, _ = await own_game(table, RULES, "Рим")
    await set_rules(gm, "если Еда < -5: Золото − 3")
    assert "убрать если Еда < 0: Золото − 1" in gm.ever_shown


async def test_a_new_player_is_told_of_every_public_figure(table):
    _, anna = await own_game(table, "Держава\nСлава: 3, для всех\nКазна: 1", "Рим")
    assert "Все увидят: Держава, Слава." in anna.ever_shown


@pytest.mark.parametrize("typed", ["Every 5 turns roll d4:", "Every 5 turns\nRaids (d4):", "Раз в 5 ходов кидаем d4:"])
def test_a_table_keeps_the_period_of_its_title_or_its_heading(typed):
    rules = read_rules(f"Nation\nGold: 1\n{typed}\n1 raid, -9 gold\n2-4 calm", Rulebook(), [], "en")
    assert [each.every for each in rules.rulebook.turn_rules] == [5]


def test_a_period_on_one_line_does_not_hold_for_the_lines_under_it():
    rules = read_rules("Nation\nGold: 1\nEach turn\nEvery 3 turns: Gold + 9\nGold + 1", Rulebook(), [], "en")
    assert (rules.figures[0].growth, len(rules.rulebook.turn_rules)) == ("+ 1", 1)


def test_a_table_that_stands_apart_is_not_under_the_heading_above_it():
    text = "Nation\nGold: 1\nEvery 5 turns\nGold + 1\n\nEvents (d4):\n1 raid, -9 gold\n2-4 calm"
    assert [each.every for each in read_rules(text, Rulebook(), [], "en").rulebook.turn_rules] == [1, 5]


def test_rules_that_are_read_again_keep_their_order():
    text = "Nation\nGold: 1\nEvery 2 turns\nGold + 1\nEach turn\nif Gold > 5: Gold - 1"
    before = read_rules(text, Rulebook(), [], "en")
    after = read_rules("Secret: every 9 turns Gold -3", before.rulebook, before.figures, "en")
    assert after.rulebook.turn_rules[:2] == before.rulebook.turn_rules


def test_a_rule_of_another_period_is_not_made_secret_by_its_like():
    before = read_rules("Nation\nGold: 1\nEvery 2 turns\nGold - 1 (GM only)", Rulebook(), [], "en")
    after = read_rules("Every 7 turns Gold -2", before.rulebook, before.figures, "en")
    assert [each.secret for each in after.rulebook.turn_rules] == [True, False]


async def test_players_are_told_what_is_new_and_never_what_has_gone(table):
    gm, anna = await own_game(table, RULES.replace("Еда: 5", "Еда: 5\nЧума: 1"), "Рим")
    anna.catch_up()
    await set_rules(gm, "Шахта: цена 70 золота\nСкрыть чуму\nЗолото − Чума × 3\nесли Год > 7: Еда − 1")
    assert [each in anna.news for each in ("Шахта", "70", "Год > 7")] == [True] * 3
    assert [each for each in ("Чума", "Ферма") if each in anna.news] == []
