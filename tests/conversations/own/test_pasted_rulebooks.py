"""Rules that were written for a forum: what is read at once, what is offered, and what is never guessed.

The books in `tests/texts/rulebooks.jsonl` are model-written, by writers who had seen neither code nor docs, and their
readings are model-labelled. The readers have been tuned on them since, so they say nothing of new books.
"""

import html
import json
import re
from pathlib import Path

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import apply, new_game, open_turn
from tests.support.notebook import found
from tests.support.own import buy, next_turn, own_game, set_rules, shown_figures
from tgbot.own.likely.offer import offer_of, passed_over
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.layouts import laid_out
from tgbot.own.parsing.rules import read_messages
from tgbot.own.rules_prose import sorted_prose
from tgbot.text.wording import wording

BOOKS = list(map(json.loads, (Path(__file__).parents[2] / "texts/rulebooks.jsonl").read_text("utf-8").splitlines()))
POST = """КОРОНЫ ВЕСТМАРКА
Читаем до конца, потом не говорите, что не видели.

У всех на старте:
Казна: 500 золотых
Зерно: 200
Население: 10 000
Заговор-5, это секретная стата, веду её сам

ПОСТРОЙКИ
- Ферма — 80 золотых, даёт 40 зерна в ход.
- Рынок — 150 золотых, +30 золотых в ход. Не больше 3.

ЧТО ПРОИСХОДИТ
- Налог: 1 золотой с каждых 100 жителей.
- Народ съедает 10 зерна на тысячу человек.
- Если голода нет, население растёт на 2%."""
SHEET = "Name\nGold: 100\nGrain: 50\nPeople: 800\nDebt: 0\n"


def offer(text, language="en"):
    return offer_of(
        lambda more: read_messages([text], Rulebook(), [], language, {}, more), laid_out(text), wording(language)
    )


def played(text):
    read = read_messages([text], Rulebook(), [], "en")
    assert not read.mistakes
    return rules_as_typed(wording("en"), read.rules.rulebook, read.rules.figures).split("\n")


async def pasted(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group, "Своя игра", "own")
    await gm.presses("Свой бланк или файл правил")
    await gm.says(POST)
    return gm


async def test_one_tap_takes_the_readings_and_the_game_is_played_by_them(table):
    gm, player = await pasted(table), table.person("Анна")
    assert "Казна + floor(Население / 100)" in gm.news
    assert "Если голода нет" in gm.news
    await gm.presses("Да, читать так", "Обойтись без этих строк", "Сохранить")
    await apply(player, table.group, "Название: Велл")
    await gm.presses("Принять")
    await open_turn(gm)
    await buy(player, "Ферма")
    await next_turn(gm)
    assert await shown_figures(player) == {"Казна": 520, "Зерно": 100, "Население": 10_000, "Ферма": 1}
    await player.says("/rules")
    assert "Заговор" not in player.ever_shown
    assert await found(gm, "голода")


async def test_no_reading_is_played_unless_the_gm_agrees(table):
    gm = await pasted(table)
    await gm.presses("Обойтись без этих строк", "Сохранить")
    figures = (await table.game(gm)).play.figures
    assert not any(each.growth or each.name == "Заговор" for each in figures)
    assert await found(gm, "налог")


async def test_a_corrected_line_takes_the_place_of_its_reading(table):
    gm = await pasted(table)
    await gm.says("Рынок: цена 90 Казна; каждый ход Зерно + 45")
    assert "цена 150" not in gm.last_message
    await gm.presses("Да, читать так", "Обойтись без этих строк", "Сохранить")
    market = next(each for each in (await table.game(gm)).play.figures if each.name == "Рынок")
    assert (market.entry.price, market.entry.yields) == ({"Казна": "90"}, {"Зерно": "+ 45"})


async def test_a_name_with_a_picture_can_be_asked_about_and_survives_a_change_of_rules(table):
    (gm,) = await own_game(table, "Имя\n⚡ Энергия: 0\nДеньги: 9\nКаждый ход\nесли энергия < 1: деньги -2")
    await set_rules(gm, "Руда: 4")
    assert len((await table.game(gm)).play.rulebook.turn_rules) == 1


@pytest.mark.parametrize("book", BOOKS, ids=range(len(BOOKS)))
def test_a_book_is_read_no_worse(book):
    said = offer(book["text"], book["language"])
    assert said.readings == book["readings"]
    assert len(said.rest.mistakes) <= book["mistakes"]


@pytest.mark.parametrize(
    ("line", "reading"),
    [
        ("Every 20 people eat 1 grain", "Grain − floor(People / 20)"),
        ("Your vassals pay you 20 gold", "Gold + 20"),
        ("pay 10% of debt as interest", "Gold − 10% × Debt"),
        ("no grain = 4 ppl die", "if Grain ≤ 0: People − 4"),
        ("Every fourth year the games are held: pay 5 gold", "Every 4 turns: Gold − 5"),
        ("Grain cannot go above 200.", "Grain: at most 200"),
        ("Each person eats 2 grain and makes 5 gold.", "Grain − 2 × People, Gold + 5 × People"),
        ("Social expenses are 12% of people", "Gold − 12% × People"),
        ("Tax: people / 20", "Gold + People / 20"),
        ("Gold + 5% of all people", "Gold + 5% × People"),
        ("There is a 10% chance of a flood, which costs 20 grain.", "10% chance: Grain − 20"),
        ("Thieves drain 3 gold, players don't see this", "Gold − 3 (GM only)"),
    ],
)
def test_a_sentence_is_offered_as_a_rule(line, reading):
    assert offer(f"{SHEET}Each turn\n{line}").readings == {line: reading}


@pytest.mark.parametrize(
    "line",
    [
        "Gold + 5 × Villages",
        "Should the grain be gone, Mutiny rises by 2.",
        "The people eat 10 grain",
        "You collect 1 gold per 10 people and the fields give 5 grain",
        "Tanks now cost 90",
        "pay mercenaries 2 gold a head every turn",
        "Anger + 2 x People",
        "otherwise people + 5",
        "Upkeep of people 5",
        "On the debt we pay 5% from gold",
        "Raiders drain 25 gold unless you have militia",
        "You collect 20 gold per million people in taxes",
        "Every 3 people drink 1 grain (round up)",
        "Elections. Below 40 people the council leaves and gold falls 3%.",
    ],
)
def test_a_sentence_that_may_mean_two_things_or_names_what_the_rules_lack_gets_no_reading(line):
    assert not offer(f"{SHEET}Each turn\n{line}").readings


@pytest.mark.parametrize(
    "line",
    [
        "80 settlers",
        "Oil-20",
        "Stocks: oil - 20, iron - 5",
        "Plot: everyone starts on 0, only I see it",
        "Hut | 6g | 1",
        "Скрытый параметр: угроза — 10",
    ],
)
def test_an_amount_is_never_taken_for_a_text_field(line):
    assert [each.typed for each in read_messages([SHEET + line], Rulebook(), [], "en").mistakes] == [line]


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("Gold: 5\nGrain: 3", ["Name", "Gold: 5"]),
        ("THE LONG WAR\n\nStats\nGold: 5", ["Name", "Gold: 5"]),
        ("ok folks, the economy\ngold 5\nprices:\nhut: 2 gold", ["Name", "gold: 5", "hut: costs 2 gold"]),
        ("Realm\nBuildings:\nGold: 5 coins\nGrain: 2", ["Realm", "Buildings: text", "Gold: 5"]),
        ("#rules\nEurope 1836\n\nGold: 5\nGrain: 2", ["Name", "Gold: 5"]),
        ("Treasury: 5\nOil: 1\n\nThings to buy\nFarm - 100 gold", ["Farm: costs 100 Treasury"]),
        ("Kingdom\n\nGold: 5\nGrain: 3", ["Kingdom", "Gold: 5"]),
        ("Name\nArmy (thousands): 5", ["Army: 5"]),
        ("Name\nGold ...... 5\nPlot 10 [hidden, GM only]", ["Gold: 5", "Plot: 10, GM only"]),
        ("Name\nGold: 5\nGold: at most 9", ["Gold: 5, at most 9"]),
        ("Name\n💳 Gold: 5\nCatalogue\nHut: costs 3💳", ["Hut: costs 3 💳 Gold"]),
        (f"{SHEET}Catalogue\nItem | Cost | Turns\nHut | 3 gold | 2", ["Hut: costs 3 Gold; takes 2 turns"]),
        (f"{SHEET}\n[ Hut ]\nCost: 3 gold / Limit: 2", ["Hut: costs 3 Gold; at most 2"]),
        (f"{SHEET}Catalogue\nHut: costs 3 gold (max 2)", ["Hut: costs 3 Gold; at most 2"]),
        (f"{SHEET}Every 3 turns: Gold + 1\nGrain + 2", ["Each turn", "Grain + 2"]),
    ],
)
def test_a_layout_reads_as_the_plain_lines_would(typed, lines):
    assert set(lines) <= set(played(typed))


def test_prose_about_a_secret_figure_that_was_not_read_is_kept_from_players():
    secret, rule = "I keep a secret Mutiny score for each of you.", "Should the grain be gone, Mutiny rises by 2."
    read = read_messages([f"{SHEET}\n{secret}\n\nEach turn\nGold + 1\n\n{rule}"], Rulebook(), [], "en")
    assert sorted_prose(read) == ([], [secret, rule])


def amended(*messages):
    read = read_messages(messages, Rulebook(), [], "en")
    return rules_as_typed(wording("en"), read.rules.rulebook, read.rules.figures).split("\n"), read.mistakes


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Literacy: 20%\nEach turn\nIf literacy is above 50%: Gold + 2", "if Literacy > 50: Gold + 2"),
        ("Order: 60, from 0 to 100\nEach turn\nif 40% > Order: Gold + 2", "if 40 > Order: Gold + 2"),
        ("Each turn\nif grain or gold is below 0: People - 2", "if Grain < 0 or Gold < 0: People − 2"),
        ("Each turn\nGrain + 1\nGrain: at most 8 x People", "Grain: 50, at most 8 × People"),
        ("Catalogue\nHut: costs $2,000", "Hut: costs 2000 Gold"),
        ("plot 0 - GM only", "plot: 0, GM only"),
        ("Catalogue\nItem | Cost | Upkeep\nWell | 90 | 0", "Well: costs 90 Gold"),
        ("Oil at the start: 4", "Oil: 4"),
        ("Faith: 5%\nEach turn\nGold + if(Faith ≥ 50%; 2; 0)", "Gold + if(Faith ≥ 50; 2; 0)"),
        ("Graft: 5%\nEach turn\nGold − Graft %", "Gold − Graft / 100 × Gold"),
        ("Farms: 2\nCatalogue\nFarm: costs 5 Gold", "Farm: costs 5 Gold; starts at 2"),
        ("Catalogue\nMill: costs 5 Gold, one per people", "Mill: costs 5 Gold; at most People"),
    ],
)
def test_a_line_means_what_its_writer_meant(typed, line):
    assert line in played(SHEET + typed)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Each turn\nif Gold < 10%: Grain + 1", "percent-of-what"),
        ("Catalogue\nMarket - 200 gold, gives +10% gold income", "percent-of-income"),
        ("Catalogue\n10 knights: costs 5 Gold", "sold-singly"),
        ("Catalogue\nLevies: costs 5 Gold; once Levies + 10", "sold-singly"),
        ("I also track the Sultan's anger in my own notes, starting at 0", "rule-in-prose"),
        ("Catalogue\nLab (100 gold) - 3 grain per turn", "dash-or-minus"),
        ("Catalogue\nArchers: costs 25 Gold\nArcher upkeep: 2 gold", "kind-line-unread"),
        ("Catalogue\nHire people: costs 5 Gold", "adds-nothing"),
        ("Catalogue\nTank: costs 5 Gold\nTanks: costs 3 Gold", "rule-twice"),
        ("Catalogue\nClinic: costs 120 Gold; People + 1", "once-or-each-turn"),
        ("Catalogue\nHut: costs 1 Gold\nAlgae Farm 300 gold, makes 15 grain per turn", "kind-bare"),
    ],
)
def test_a_line_that_may_mean_two_things_is_asked_about(typed, code):
    assert [each.refusal.code for each in amended(SHEET + typed)[1]] == [code]


@pytest.mark.parametrize(
    ("first", "correction", "line"),
    [
        ("", "Grain: at most 500", "Grain: 50, at most 500"),
        ("Mill: costs 3 Gold", "Mill - 100 gold", "Mill: costs 100 Gold"),
        ("", "Grain cannot be below 0", "Grain: 50, at least 0"),
        ("Road — 15, +1 people", "Road — 15, once +1 people", "Road: costs 15 Gold; once People + 1"),
        ("Totem | 2 gold | +1 people (once)", "Totem: at most 1", "once People + 1; at most 1"),
        ("Guard: costs 3 Gold; each turn Gold + 5", "Guard: costs 3 Gold; each turn Gold - 5", "each turn Gold -5"),
        ("Inn: costs 3 Gold; each turn People + 1", "Inn: costs 3 Gold; once People + 1", "Gold; once People + 1"),
        ("Mill | 5 gold | turns 2 grain to bread", "Mill: costs 5 Gold; each turn Grain - 2", "each turn Grain -2"),
    ],
)
def test_a_correction_replaces_what_it_corrects_and_no_more(first, correction, line):
    lines, mistakes = amended(f"{SHEET}Catalogue\nHut: costs 1 Gold\n{first}", correction)
    assert any(each.endswith(line) for each in lines), lines
    assert not mistakes


def test_a_mistake_stays_named_while_another_line_is_corrected():
    _, mistakes = amended(f"{SHEET}Each turn\nGrain + 5 × Villages", "if Turn ≥ 5: Grain - 10")
    assert [each.typed for each in mistakes] == ["Grain + 5 × Villages"]


def test_a_rule_with_its_period_last_is_quoted_whole():
    line = "Tribute - 100 furs every 3 turns"
    assert [each.typed for each in amended(f"{SHEET}Each turn\nGold + 1\n{line}")[1]] == [line]


def test_the_words_that_a_reading_has_no_place_for_are_kept():
    said = offer(f"{SHEET}Catalogue\nHut: costs 1 Gold\nWalls: 60 gold, takes 3 turns. Helps in sieges.")
    assert passed_over(said.readings) == ["Walls: Helps in sieges"]


@pytest.mark.parametrize(
    "line",
    [
        "Guard — 30 gold to hire, then 5 gold a turn",
        "Rally (30 gold): +5 people, once per turn",
        "Dynamo - 300 gold, can be bought only from turn 3",
    ],
)
def test_a_thing_whose_terms_may_mean_two_things_gets_no_reading(line):
    assert not offer(f"{SHEET}Catalogue\nHut: costs 1 Gold\n{line}").readings


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("cure", ["kind", "table", "chance", "since", "condition", "bound", "each"])
def test_every_cure_can_be_sent_as_it_is_shown(language, cure):
    names = {"en": "Gold Ore Fame Food Water Unrest Towns People", "ru": "Золото Руда Слава Еда Вода Смута Города Люди"}
    sheet = "\n".join(f"{each}: 5" for each in names[language].split())
    for example in re.findall("<code>(.*?)</code>", wording(language).plain(f"mistakes.cure-{cure}")):
        read = read_messages([sheet, html.unescape(example)], Rulebook(), [], language)
        assert (read.mistakes, read.prose) == ([], [])


def test_a_bound_and_a_start_are_corrected_in_whatever_way_they_were_written():
    first = "Name\nGold = 9\nFarms: 2\nCatalogue\nFarm: costs 5 Gold"
    lines, mistakes = amended(first, "Gold: at most 50", "Gold = 10", "Farms: max 6")
    assert {"Gold: 10, at most 50", "Farm: costs 5 Gold; at most 6; starts at 2"} <= set(lines)
    assert not mistakes


async def test_what_each_thing_brings_takes_the_place_of_the_rule_that_said_so(table):
    rules = "Имя\nКазна: 0\nКаталог\nЗавод: цена 5 Казна; сначала 1\nКаждый ход\nКазна + 90 × Завод"
    gm, anna = await own_game(table, rules, "Имя: Рим")
    await open_turn(gm)
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says("С каждого завода собирается 100 казны")
    await gm.presses("Да, читать так", "Сохранить")
    await next_turn(gm)
    assert (await shown_figures(anna))["Казна"] == 100


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Mine: costs 5 Gold\nEach turn\nGold + 150 × Mine", "Mine: each turn Gold + 200"),
        ("Mine: costs 5 Gold; each turn Gold + 150", "Gold + 200 × Mine"),
    ],
)
def test_what_a_thing_yields_is_counted_once_wherever_it_was_said(first, second):
    before = read_messages([f"{SHEET}Catalogue\n{first}"], Rulebook(), [], "en").rules
    after = read_messages([second], before.rulebook, before.figures, "en").rules
    typed = rules_as_typed(wording("en"), after.rulebook, after.figures)
    assert ("150" in typed, typed.count("200")) == (False, 1)


def test_a_figure_that_is_sent_again_with_a_long_dash_is_not_taken_for_a_loss():
    assert [each.refusal.code for each in amended(SHEET, "Gold — 150")[1]] == ["start-or-loss"]


def test_a_line_of_the_post_stays_a_mistake_while_its_correction_is_one():
    _, mistakes = amended(f"{SHEET}Catalogue\nWell: costs 9 furs", "Well: costs 9 pelts", "Grain + 1")
    assert [each.typed for each in mistakes] == ["Well: costs 9 pelts"]


async def test_a_rule_that_was_sent_again_is_not_offered_as_well(table):
    gm = await pasted(table)
    await gm.says("Казна + floor(Население / 100)")
    assert "Налог: 1 золотой с каждых 100 жителей.\n→" not in gm.last_message


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("Коррупция изначально равна 5 и известна только администрации.", ["Коррупция: 5, только мастер"]),
        ("Коррупция — 5, остаётся между нами с помощником", []),
    ],
)
def test_words_after_a_figure_are_never_passed_over_lest_they_ask_for_secrecy(line, readings):
    assert list(offer(f"Имя\nКазна: 5\n{line}", "ru").readings.values()) == readings


@pytest.mark.parametrize("line", ["Пехота подорожала до 70 рублей", "Колонизация даёт 1 провинцию"])
async def test_a_line_sent_alone_gets_no_reading_unless_it_says_what_it_is(table, line):
    (gm,) = await own_game(table, "Имя\nКазна: 5\nПровинции: 3\nКаталог\nПехота: цена 50 Казна")
    await gm.says("/start")
    await gm.presses("Настройки", "Правила игры", "Изменить")
    await gm.says(line)
    assert "я бы прочёл так" not in gm.last_message


def test_a_name_with_a_picture_is_corrected_without_it():
    lines, mistakes = amended("Name\n👥 People 12\nHuts: 2", "People: at most huts x 5", "People + 1")
    assert {"👥 People: 12, at most Huts × 5", "👥 People + 1"} <= set(lines)
    assert not mistakes


async def test_a_correction_may_use_a_name_that_is_only_offered_so_far(table):
    gm = await pasted(table)
    await gm.says("Заговор - 1")
    await gm.presses("Да, читать так", "Обойтись без этих строк", "Сохранить")
    plot = next(each for each in (await table.game(gm)).play.figures if each.name == "Заговор")
    assert (plot.start, plot.growth, plot.seen) == ("5", "-1", "gm")


def test_a_name_may_begin_as_a_bound_does():
    line = "Everyone starts with 200 minerals, 40 caps and 5 capitals."
    assert offer(f"{SHEET}{line}").readings == {line: "Minerals: 200\nCaps: 40\nCapitals: 5"}


async def test_a_message_that_mends_nothing_does_not_answer_the_question_about_the_mistakes(table):
    gm = await pasted(table)
    await gm.presses("Да, читать так")
    await gm.says("Руда: 4")
    assert "Если голода нет" in gm.last_message
    assert "Сохранить" not in gm.labels


def test_a_fault_in_a_rule_is_not_laid_on_its_figures_own_line():
    _, mistakes = amended(f"{SHEET}Tax: 20%\nEach turn\nGold increases by People x Tax")
    assert [each.typed for each in mistakes] == ["Gold increases by People x Tax"]
