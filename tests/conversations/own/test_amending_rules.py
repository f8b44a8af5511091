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
        ("С шансом 10% набег: еда -4", ["Бросок «набег»: d100", "Исходы: до 10 набег, Еда − 4; 11+ нет"], []),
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


NATION = """Nation
Rule: one of King, Senate, Horde
Gold: 120
Iron: 10
Morale: 5, from 0 to 10
Graft: 2, GM only
Catalogue
Fort: costs 80 Gold, 5 Iron; each turn Gold − 4
Port: costs 100 Gold; each turn Gold + 25; needs Fort ≥ 1
Each turn
Gold + Iron × 4
if Rule = Horde: Iron + 2
if Gold < 0: Morale − 1
Roll «Events»: d6
Outcomes: 1 fire, Gold − 40; 2+ nothing
Every 3 turns
Morale + 1"""
FORT, PORT = (
    "Fort: costs 80 Gold, 5 Iron; each turn Gold -4",
    "Port: costs 100 Gold; each turn Gold + 25; needs Fort ≥ 1",
)
OUTCOMES = "Outcomes: up to 1 fire, Gold − 40; 2+ nothing"


@pytest.mark.parametrize(
    ("typed", "comes", "goes"),
    [
        ("If Rule is Horde, +3 iron", ["if Rule = Horde: Iron + 3"], ["if Rule = Horde: Iron + 2"]),
        ("If Gold is below 5, lose 1 Morale", ["if Gold < 5: Morale − 1"], ["if Gold < 0: Morale − 1"]),
        ("remove If Rule is Horde, iron +2", [], ["if Rule = Horde: Iron + 2"]),
        ("if Rule = King or Senate: Iron + 1", ["if (Rule = King or Rule = Senate): Iron + 1"], []),
        ("Every 4 turns: Morale +1", ["Every 4 turns"], ["Every 3 turns"]),
        ("Each turn\nIron + 1", ["Iron + 1"], []),
        ("Income:\nGold + 7", ["Gold + Iron × 4 + 7"], ["Gold + Iron × 4"]),
        ("Each nation gets 5 gold per iron every turn", ["Gold + 5 × Iron"], ["Gold + Iron × 4"]),
        ("Iron + Gold / 7 (round up)", ["Iron + ceil(Gold / 7)"], []),
        (
            "Faith: one of Sun, Moon\nIf Faith = Sun, Gold +5",
            ["Faith: one of Sun, Moon", "if Faith = Sun: Gold + 5"],
            [],
        ),
        ("Events (d6): 1-2 flood, -10 gold; 3-6 calm", ["Outcomes: up to 2 flood, Gold − 10; 3+ calm"], [OUTCOMES]),
        ("10% chance: Iron -1", ["Roll «Iron − 1»: d100", "Outcomes: up to 10 chance, Iron − 1; 11+ no"], []),
        (
            "Every 3 turns roll d4: 1 raid, -9 gold; 2-4 calm",
            ["Roll «d4»: d4", "Outcomes: up to 1 raid, Gold − 9; 2+ calm"],
            [],
        ),
        ("Hidden from players: if Iron is above 20, morale -3", ["if Iron > 20: Morale − 3 (GM only)"], []),
        ("If Gold > 900, gold -77 (theft, players don't know)", ["if Gold > 900: Gold − 77 (GM only)"], []),
        ("Hordes now get +3 iron", ["if Rule = Horde: Iron + 3"], ["if Rule = Horde: Iron + 2"]),
        ("Morale grows by 2 every 3 turns", ["Morale + 2"], ["Morale + 1"]),
        ("Every 3 turns everyone gets 100 gold", ["Gold + 100"], []),
        ("Lose 3 gold per point of morale", ["Gold + Iron × 4 − 3 × Morale"], ["Gold + Iron × 4"]),
        ("Iron can't go below 0", ["Iron: 10, at least 0"], ["Iron: 10"]),
        ("New building: Hut, 15 gold, 2 turns", ["Hut: costs 15 Gold; takes 2 turns"], []),
        ("Militia: 20 gold, upkeep 2 gold", ["Militia: costs 20 Gold; each turn Gold -2"], []),
        ("Forts no longer have upkeep", [FORT.partition(";")[0]], [FORT]),
        ("Fort upkeep goes down to 2", [FORT.replace("-4", "-2")], [FORT]),
        ("Port gives 12 gold instead of 25", [PORT.replace("25", "12")], [PORT]),
        ("Raise the port limit to 4", [PORT.replace("; needs", "; at most 4; needs")], [PORT]),
        (
            "Fort takes 4 turns and costs 350 gold",
            [FORT.replace("80", "350").replace("Iron;", "Iron; takes 4 turns;")],
            [FORT],
        ),
        (
            "20% chance of a fair each turn: Gold +5",
            ["Roll «fair»: d100", "Outcomes: up to 20 fair, Gold + 5; 21+ no"],
            [],
        ),
        ("Taxes: Gold + 5 per Iron", ["Gold + 5 × Iron"], ["Gold + Iron × 4"]),
        ("Hidden rule: Kings get +5 gold", ["if Rule = King: Gold + 5 (GM only)"], []),
        ("If Iron drops under 3, Morale -1", ["if Iron < 3: Morale − 1"], []),
        ("Levy | 50 gold, 5 iron | upkeep 5 gold", ["Levy: costs 50 Gold, 5 Iron; each turn Gold -5"], []),
        ("Mine\nCost: 200 gold\nBuild time: 2 turns\nLimit: 3", ["Mine: costs 200 Gold; takes 2 turns; at most 3"], []),
        (
            "Catalogue\nHut: costs 1 Gold\nIf iron goes negative, -1 gold",
            ["Hut: costs 1 Gold", "if Iron < 0: Gold − 1"],
            [],
        ),
        ("Port also costs 5 Iron", [PORT.replace("100 Gold", "100 Gold, 5 Iron")], [PORT]),
        ("Senate: +1 Morale per turn", ["if Rule = Senate: Morale + 1"], []),
        ("Add a Hut: 15 Gold, 2 turns", ["Hut: costs 15 Gold; takes 2 turns"], []),
        ("New hidden stat: Unrest, starts at 0", ["Unrest: 0, GM only"], []),
        ("Iron is capped at 80", ["Iron: 10, at most 80"], ["Iron: 10"]),
        ("Iron не может быть меньше нуля", ["Iron: 10, at least 0"], ["Iron: 10"]),
        ("Make Graft visible to players", ["Graft: 2"], ["Graft: 2, GM only"]),
        ("If Graft is 2 or more, lose 7 gold", ["if Graft ≥ 2: Gold − 7"], []),
        ("If morale is under 3, lose 10 gold", ["if Morale < 3: Gold − 10"], []),
        ("Forts are no longer for sale", ["Fort: not for sale; each turn Gold -4"], [FORT]),
        ("Faith: Sun or Moon", ["Faith: one of Sun, Moon"], []),
        ("Add a new stat Prestige: 10", ["Prestige: 10"], []),
        ("Spies: 3 (only I know this)", ["Spies: 3, GM only"], []),
        ("On turn 10: Gold +100", ["if Turn = 10: Gold + 100"], []),
        ("Port: upkeep 5 gold", [PORT.replace("+ 25", "+ 25 − 5")], [PORT]),
        ("Ports take 3 turns to build", [PORT.replace("Gold; each", "Gold; takes 3 turns; each")], [PORT]),
        ("Port no longer requires a Fort", [PORT.partition("; needs")[0]], [PORT]),
        ("Fort costs 100 gold", [FORT.replace("80", "100")], [FORT]),
        ("Fort upkeep is now 6", [FORT.replace("-4", "-6")], [FORT]),
        ("Remove the upkeep from Fort", [FORT.partition(";")[0]], [FORT]),
        ("Hut - 9 gold, 2 turns, max 1 (secret)", ["Hut: costs 9 Gold; takes 2 turns; at most 1; GM only"], []),
        ("Make Iron public", ["Iron: 10, public"], ["Iron: 10"]),
        ("Morale is now hidden", ["Morale: 5, at least 0, at most 10, GM only"], ["Morale: 5, at least 0, at most 10"]),
        ("Loyalty: 5 (players can't see this)", ["Loyalty: 5, GM only"], []),
    ],
)
def test_a_change_is_matched_to_its_rule_by_meaning(typed, comes, goes):
    before = read_rules(NATION, Rulebook(), [], "en")
    after = read_rules(typed, before.rulebook, before.figures, "en")
    old, new = (rules_as_typed(wording("en"), each.rulebook, each.figures).split("\n") for each in (before, after))
    assert ([each for each in new if each not in old], [each for each in old if each not in new]) == (comes, goes)


@pytest.mark.parametrize(
    "note",
    [
        "The dragon attacks Catia on turn 8",
        "Traitor: the chancellor works for Catia",
        "For my eyes only: the Kraken wakes on turn 9",
        "Для себя: в 7 ходу придёт орда с востока",
        "Note: the Fort will fall",
    ],
)
def test_a_note_that_is_sent_alone_is_prose_and_never_a_field(note):
    before = read_rules(NATION, Rulebook(), [], "en")
    read = read_messages([note], before.rulebook, before.figures, "en")
    assert ([each.raw for each in read.prose], read.rules.rulebook) == ([note], before.rulebook)


def test_lines_that_are_sent_again_before_saving_drop_nothing_else():
    read = read_messages([NATION, "Each turn\nGold + Iron × 5\nif Rule = Horde: Iron + 2"], Rulebook(), [], "en")
    assert len(read.rules.rulebook.turn_rules) == 4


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


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Fire now takes 80 gold", "table-line-unread"),
        ("1-2: Bandits, lose 40 gold", "table-line-unread"),
        ("Fires now cost 10 Morale", "table-line-unread"),
        ("Fire: Gold -2", "table-line-unread"),
        ("Tax now 6", "line-unread"),
        ("No more fires", "table-line-unread"),
        ("Ports are a lot cheaper", "kind-line-unread"),
        ("Something else entirely", "line-unread"),
        ("Mill — 60 silver, takes 1 turn, and it gives ten more iron in each turn", "no-such-figure"),
    ],
)
def test_a_change_that_is_not_understood_is_named_with_the_way_to_write_it(typed, cause):
    before = read_rules(NATION, Rulebook(), [], "en")
    assert [each.refusal.code for each in read_messages([typed], before.rulebook, before.figures, "en").mistakes] == [
        cause
    ]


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
