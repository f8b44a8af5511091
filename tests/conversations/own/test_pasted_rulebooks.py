"""Rules that were written for a forum: what is read at once, what is offered, and what is never guessed.

The books in `tests/texts/rulebooks.jsonl` are model-written, by writers who had seen neither code nor docs, and their
readings are model-labelled. The readers have been tuned on them since, so they say nothing of new books.
"""

import json
from pathlib import Path

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import apply, open_turn
from tests.support.notebook import found
from tests.support.own import buy, next_turn, own_game, set_rules, shown_figures
from tests.support.rulebooks import SHEET, offer, pasted, played
from tgbot.own.parsing.rules import read_messages
from tgbot.own.rules_prose import sorted_prose

BOOKS = list(map(json.loads, (Path(__file__).parents[2] / "texts/rulebooks.jsonl").read_text("utf-8").splitlines()))


async def test_one_tap_takes_the_readings_and_the_game_is_played_by_them(table):
    gm, player = await pasted(table), table.person("Анна")
    assert "Казна + вниз(Население / 100)" in gm.news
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
    await gm.presses("Не всё: по одной строке")
    while gm.find("Нет, это не считать"):
        await gm.presses("Нет, это не считать")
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
        ("Every fourth year the games are held: pay 5 gold", "Every 4 turns: «Games»: Gold − 5"),
        ("Grain cannot go above 200.", "Grain: at most 200"),
        ("Each person eats 2 grain and makes 5 gold.", "Grain − 2 × People, Gold + 5 × People"),
        ("Social expenses are 12% of people", "Gold − 12% × People"),
        ("The treasury collects 10% of the people", "Gold + 10% × People"),
        ("Tax: people / 20", "Gold + People / 20"),
        ("Gold + 5% of all people", "Gold + 5% × People"),
        ("There is a 10% chance of a flood, which costs 20 grain.", "10% chance: «Flood»: Grain − 20"),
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
        "You collect 1 gold per 10 people and the fields give 5 grain",
        "Tanks now cost 90",
        "pay mercenaries 2 gold a head every turn",
        "Anger + 2 x People",
        "otherwise people + 5",
        "Upkeep of people 5",
        "On the debt we pay 5% from gold",
        "Raiders drain 25 gold unless you have militia",
        "You collect 20 gold per million people in taxes",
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
        ("Name\nBorn: a year, such as 1650 or 1700", ["Born: a year, such as 1650 or 1700, text"]),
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


def test_a_title_that_ends_in_a_number_is_no_figure():
    assert not any("GALAXY" in each for each in played("GALAXY 3000\nGold: 5\nOre: 2\nShop\nHut: 2 gold"))
