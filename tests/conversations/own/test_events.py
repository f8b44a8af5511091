"""A rule that has a name is changed and removed by it, and whatever line the bot suggests, it takes."""

import re

import pytest
from markupsafe import Markup

from tests.support.island import open_turn
from tests.support.own import buy, next_turn, own_game
from tests.support.rulebooks import offer
from tgbot.own.parsing.rules import read_messages
from tgbot.own.rules_text import rules_in_words
from tgbot.text.wording import wording

COLONY = """Колония
Гульдены: 500
Металл: 100
Хлам: 12
Зерно: 50
Каталог
Форт: цена 300 Гульдены
Обмен Зерно: цена 1 Зерно; однократно Гульдены + 8
Каждый ход
Зерно − 30
если Форт < 1: Металл − 1
если Ход = 5: Гульдены − 20%
20% шанс: «Утечка»: Металл − 15
10% шанс: Гульдены − 5
5% шанс: «Диверсия»: Хлам − 1 (только мастер)
Бросок «Погода»: d6
Исходы: 1 буря, Зерно − 1; 2+ ясно
Каждые 3 хода
«Караван»: Гульдены + 50
«Заговор»: Зерно − 7 (только мастер)
Металл − 10%"""


async def editing(table):
    gm, anna = await own_game(table, COLONY, "Дол")
    await gm.presses("Правила игры", "Изменить")
    return gm, anna


async def saved(table, gm):
    if gm.find("Да, читать так"):
        await gm.presses("Да, читать так")
    await gm.presses("Сохранить")
    return (await table.game(gm)).play


@pytest.mark.parametrize(
    ("typed", "name", "every", "change", "is_secret"),
    [
        ("Караван теперь приходит раз в 2 хода и привозит 60 гульденов", "Караван", 2, "+ 60", False),
        ("Пусть караван привозит 70 гульденов, а не 50", "Караван", 3, "+ 70", False),
        ("Караван стоит 15 гульденов", "Караван", 3, "− 15", False),
        ("Утечка теперь отнимает 20 металла", "Утечка", 1, "− 20", False),
        ("Диверсия теперь отнимает 2 хлама", "Диверсия", 1, "− 2", True),
        ("Заговор теперь отнимает 9 зерна", "Заговор", 3, "− 9", True),
    ],
)
async def test_a_sentence_that_names_an_event_takes_its_place(table, typed, name, every, change, is_secret):
    gm, anna = await editing(table)
    before = (await table.game(gm)).play
    await gm.says(typed)
    play = await saved(table, gm)
    [rule] = [each for each in play.rulebook.turn_rules if (each.table or each).name == name]
    assert (rule.every, [each.value for each in rule.all_effects], rule.secret) == (every, [change], is_secret)
    assert (len(play.rulebook.turn_rules), play.figures) == (len(before.rulebook.turn_rules), before.figures)
    assert not is_secret or name not in anna.ever_shown


@pytest.mark.parametrize("typed", ["убрать забастовку", "убрать металл каждые три хода", "Гульдены больше не теряем"])
async def test_every_removal_that_is_suggested_is_taken(table, typed):
    gm, _ = await editing(table)
    await gm.says(typed)
    suggested = re.findall("^убрать .*: .*", gm.last_message, re.M)
    assert suggested
    for each in suggested:
        await gm.says(each)
        assert "➖" in gm.last_message, each


async def test_a_removal_of_an_event_with_no_name_lists_them_all(table):
    gm, _ = await editing(table)
    await gm.says("Пиратов убери")
    assert [each in gm.last_message for each in ("Форт < 1", "Ход = 5", "10% шанс", "Металл − 10%")] == [True] * 4
    await gm.says("убрать если Форт < 1: Металл − 1")
    assert "не понял" not in gm.last_message.lower()


async def test_each_rule_is_removed_by_the_words_that_the_bot_says_it_in(table):
    play = (await table.game((await editing(table))[0])).play
    said = map(Markup.striptags, filter(None, rules_in_words(wording("ru"), play.rulebook, play.figures)))
    rules = [each for each in said if re.match("▸ (?:Каждый ход|В начале|На 5)", each) and "Исходы" not in each]
    assert len(rules) == 9
    for each in rules:
        read = read_messages([f"убрать {each[2:]}"], play.rulebook, play.figures, "ru")
        assert not read.mistakes, each
        assert (read.rules.rulebook.turn_rules, read.rules.figures) != (play.rulebook.turn_rules, play.figures), each


async def test_a_thing_may_bring_something_every_few_turns(table):
    gm, anna = await editing(table)
    await gm.says("Храм — 180 гульденов, +4 хлама раз в 3 хода.")
    await saved(table, gm)
    await open_turn(gm)
    await anna.says("2 храма")
    await anna.presses("Это покупка", "Купить")
    await next_turn(gm)
    await next_turn(gm)
    assert "+8 Храм" in anna.news


@pytest.mark.parametrize("typed", ["убрать Бросок «Погода»: d6", "убрать 20% шанс: «Утечка»: Металл − 15"])
async def test_a_roll_is_removed_by_its_own_line(table, typed):
    gm, _ = await editing(table)
    await gm.says(typed)
    assert len((await saved(table, gm)).rulebook.turn_rules) == 8


async def test_a_thing_is_removed_before_it_is_saved_however_it_was_added(table):
    gm, _ = await editing(table)
    await gm.says("Старый склад стоит 15 металла")
    await gm.says("убрать Старый склад")
    assert "склад — цена" not in gm.last_message
    assert "Не пойму" not in gm.last_message


async def test_a_plain_rule_and_a_price_are_changed_in_a_sentence(table):
    gm, _ = await editing(table)
    await gm.says("Форт теперь стоит 350 гульденов")
    await gm.says("Пусть народ съедает 40 зерна, а не 30")
    figures = {each.name: each for each in (await saved(table, gm)).figures}
    assert (figures["Форт"].entry.price, figures["Зерно"].growth) == ({"Гульдены": "350"}, "-40")


async def test_a_thing_that_turns_one_figure_into_another_says_so_in_the_shop_and_the_statement(table):
    gm, anna = await editing(table)
    await gm.says("Мастерская — 20 гульденов, перерабатывает 5 хлама в 10 металла за ход")
    await saved(table, gm)
    await open_turn(gm)
    await anna.says("/buy")
    assert "Металл + 10 × Мастерская (пока хватает: Хлам)" in anna.last_message
    await buy(anna, "Мастерская")
    await next_turn(gm)
    await next_turn(gm)
    assert "−5 Мастерская" in anna.news


async def test_a_sale_goes_with_a_purchase_and_is_nothing_that_the_sheet_has(table):
    gm, anna = await own_game(table, COLONY, "Дол")
    await open_turn(gm)
    await anna.says("/buy строю форт, продаю 10 зерна")
    assert "вы получите 80 Гульдены" in anna.last_message
    await anna.presses("Купить")
    await next_turn(gm)
    assert "Обмен Зерно: 0" not in anna.news
    await anna.says("/sheet")
    assert "Есть: Форт × 1\n" in anna.last_message + "\n"


@pytest.mark.parametrize(
    ("line", "is_in_doubt"),
    [("Every 2 turns the Pope collects 10% of your gold.", True), ("Every 2 turns you collect 10 gold.", False)],
)
def test_what_somebody_collects_may_be_a_loss(line, is_in_doubt):
    found = offer(f"Name\nGold: 100\n\nEach turn\nGold + 1\n{line}")
    assert (line in found.forks, line in found.readings) == (is_in_doubt, not is_in_doubt)


async def test_a_secret_that_is_sent_later_holds_back_no_prose_of_the_first_message(table):
    gm, _ = await editing(table)
    await gm.says("Форт: цена 5 Гульдены\n\nДомашние правила\nВойну объявляют грамотой, за ход до похода.")
    await gm.says("Потом с востока явится Батый и всех разорит (только мастер)")
    await gm.presses("Домашние правила")
    withheld, _, shown = gm.last_message.partition("Батый")
    assert ("грамотой" in withheld, "грамотой" in shown) == (False, True)


async def test_the_numbers_of_rolls_have_no_gap_where_a_secret_one_is(table):
    gm, anna = await own_game(table, COLONY, "Дол")
    await open_turn(gm)
    await next_turn(gm)
    assert re.findall(r"бросок 2\.1\.(\w+)", anna.ever_shown) == ["r3", "r4", "r5"]


async def test_a_thing_that_costs_nothing_is_not_offered_by_the_quadrillion(table):
    gm, anna = await own_game(table, "Колония\nЗолото: 5\nКаталог\nЗаём: бесплатно; однократно Золото + 5", "Дол")
    await open_turn(gm)
    await anna.says("/buy заём")
    assert "сколько?" in anna.last_message
    assert "000" not in anna.last_message + "".join(anna.labels)


async def test_a_line_of_only_markup_is_passed_over(table):
    gm, _ = await editing(table)
    await gm.says("**\nФорт: цена 5 Гульдены\n**")
    assert (await saved(table, gm)).figures[-2].entry.price == {"Гульдены": "5"}


async def test_what_is_only_named_like_a_sale_stays_on_the_sheet_and_in_the_forecast(table):
    rules = "Колония\nЗолото: 5\nПродажа зерна: 0\nКаталог\n"
    rules += "Обмен опытом: цена 1 Золото; каждый ход Золото + 1; сначала 2"
    gm, anna = await own_game(table, f"{rules}\nКаждый ход\nПродажа зерна + 3", "Дол")
    await open_turn(gm)
    await anna.says("/sheet")
    assert "Обмен опытом × 2" in anna.last_message
    assert "Продажа зерна: 0 → 3" in anna.last_message
