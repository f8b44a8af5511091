"""A change of rules that is put as a sentence is matched to its rule by meaning, or gets a cure."""

import re

import pytest

from rules.own.rulebook import Rulebook
from tests.support.island import open_turn
from tests.support.own import next_turn, own_game, set_rules
from tgbot.own.parsing.as_typed import rules_as_typed
from tgbot.own.parsing.rules import read_messages, read_rules
from tgbot.text.wording import wording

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
        ("10% chance: Iron -1", ["10% chance: Iron − 1"], []),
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
            ["20% chance: «fair»: Gold + 5"],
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
        ("Anyone with more than 2 Ports gets +5 gold", ["if Port > 2: Gold + 5"], []),
        ("Nations with morale under 3 lose 1 iron", ["if Morale < 3: Iron − 1"], []),
        ("Every Port loses 3 gold a turn to smugglers", ["Gold + Iron × 4 − 3 × Port"], ["Gold + Iron × 4"]),
        ("Втихую: если Iron 0, Morale -1", ["if Iron = 0: Morale − 1 (GM only)"], []),
        ("Catalogue\nFort costs 100 gold", [FORT.replace("80", "100")], [FORT]),
        ("Forts without upkeep\nFort costs 100 gold", ["Fort: costs 100 Gold, 5 Iron"], [FORT]),
        ("Events seen: 0", ["Events seen: 0"], []),
        ("No more upkeep for Fort", [FORT.partition(";")[0]], [FORT]),
        ("Port requires Morale 6 or more", [PORT.replace("Fort ≥ 1", "Morale ≥ 6")], [PORT]),
        ("Port secretly gives +1 Graft a turn", [PORT.replace("25", "25, Graft + 1")], [PORT]),
        ("Spies: costs 7 Gold (secret unit, players must not see it yet)", ["Spies: costs 7 Gold; GM only"], []),
        ("Hide the Events table", ["Roll «Events»: d6 (GM only)"], ["Roll «Events»: d6"]),
        ("Spy Network: 50 gold", ["Spy Network: costs 50 Gold"], []),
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


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Make the fire worse, -70 gold", "table-line-unread"),
        ("Fire gives 200", "table-line-unread"),
        ("No more fires", "table-line-unread"),
        ("9 comet, Gold + 1", "table-line-unread"),
        ("3 secret plot, Gold - 1", "table-line-unread"),
        ("New event on 5: flood, lose 10 Gold", "table-line-unread"),
        ("Get rid of the walls of the Fort", "kind-line-unread"),
        ("Tax now 6", "line-unread"),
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


@pytest.mark.parametrize(
    ("typed", "present"),
    [
        ("Forts cost double", [FORT]),
        ("Drop the Horde bonus", ["if Rule = Horde: Iron + 2"]),
        ("Morale should grow faster, say 5 a year", ["if Gold < 0: Morale − 1", "Every 3 turns: Morale + 1"]),
        ("Iron should grow faster, say 5 a year", ["if Rule = Horde: Iron + 2"]),
        (
            "remove the fair",
            ["Gold + Iron × 4", "if Rule = Horde: Iron + 2", "if Gold < 0: Morale − 1", "Every 3 turns: Morale + 1"],
        ),
    ],
)
def test_a_line_that_is_not_understood_brings_up_the_lines_that_it_may_be_about(typed, present):
    before = read_rules(NATION, Rulebook(), [], "en")
    [mistake] = read_messages([typed], before.rulebook, before.figures, "en").mistakes
    assert list(mistake.present) == present
    for again in (read_rules(line, before.rulebook, before.figures, "en") for line in present):
        assert again.figures == before.figures
        assert sorted(map(str, again.rulebook.turn_rules)) == sorted(map(str, before.rulebook.turn_rules))


async def test_a_removal_by_description_is_offered_as_a_line_that_works(table):
    rules = "Держава\nСтрой: одно из орда, республика\nКазна: 1\nКаждый ход\nесли Строй = орда: Казна + 2"
    gm, _ = await own_game(table, rules, "Держава: Рим\nСтрой: орда")
    await gm.says("убери бонус орды")
    await gm.presses("Это правила игры")
    assert "убрать если Строй = орда: Казна + 2" in gm.last_message


EVENTS = NATION.replace("Gold − 40; 2+ nothing", "Gold − 40, Iron − 1; 2-5 nothing; 6 boom, Gold + 9")
FIRE, BOOM = "fire, Gold − 40, Iron − 1", "6+ boom, Gold + 9"


@pytest.mark.parametrize(
    ("typed", "outcomes"),
    [
        (["Fire: Gold -2"], f"up to 1 fire, Iron − 1, Gold − 2; 2–5 nothing; {BOOM}"),
        (["Fires now cost 10 Morale"], f"up to 1 {FIRE}, Morale − 10; 2–5 nothing; {BOOM}"),
        (["boom gives 50 gold"], f"up to 1 {FIRE}; 2–5 nothing; 6+ boom, Gold + 50"),
        (["1-2 fire"], f"up to 2 {FIRE}; 3–5 nothing; {BOOM}"),
        (["1-2: Bandits, lose 40 gold"], f"up to 2 Bandits, Gold − 40; 3–5 nothing; {BOOM}"),
        (["Events: 3 riot, Morale -1"], f"up to 1 {FIRE}; 2 nothing; 3 riot, Morale − 1; 4–5 nothing; {BOOM}"),
        (["Fire: Iron -2, Morale -1"], f"up to 1 fire, Iron − 2, Morale − 1; 2–5 nothing; {BOOM}"),
        (["Fire: 1-2"], f"up to 2 {FIRE}; 3–5 nothing; {BOOM}"),
        (["remove Iron − 1"], f"up to 1 fire, Gold − 40; 2–5 nothing; {BOOM}"),
        (["get rid of the fire event"], f"up to 5 nothing; {BOOM}"),
        (["No more fires"], f"up to 5 nothing; {BOOM}"),
        (["remove boom", "1-3 fire", "Roll «Events»: d8"], f"up to 3 {FIRE}; 4+ nothing"),
    ],
)
def test_one_outcome_is_changed_without_the_rest_of_its_table(typed, outcomes):
    before = read_rules(EVENTS, Rulebook(), [], "en")
    read = read_messages(typed, before.rulebook, before.figures, "en")
    assert not read.mistakes
    assert f"Outcomes: {outcomes}" in rules_as_typed(wording("en"), read.rules.rulebook, read.rules.figures).split("\n")


@pytest.mark.parametrize("typed", ["fire: gold -1", "fire: gold -1 (GM only)"])
def test_a_secret_table_stays_secret_when_an_outcome_changes(typed):
    before = read_rules(EVENTS.replace("d6", "d6 (GM only)"), Rulebook(), [], "en")
    after = read_rules(typed, before.rulebook, before.figures, "en")
    assert [each.secret for each in after.rulebook.turn_rules if each.table] == [True]


def test_a_secret_outcome_is_not_put_in_a_table_that_players_see():
    before = read_rules(EVENTS, Rulebook(), [], "en")
    read = read_messages(["5 spy, gold -20 (secret)"], before.rulebook, before.figures, "en")
    assert [(each.refusal.code, each.refusal.details) for each in read.mistakes] == [
        ("secret-outcome", {"name": "Events"})
    ]
    assert read.rules.rulebook == before.rulebook


@pytest.mark.parametrize("typed", ["Forts have no upkeep\nPort gives 8 gold", "Some small changes\nPort gives 8 gold"])
def test_a_few_sentences_are_never_a_new_sheet(typed):
    before = read_rules(NATION, Rulebook(), [], "en")
    for read in (
        read_messages([typed], before.rulebook, before.figures, "en"),
        read_messages([NATION, typed], Rulebook(), [], "en"),
    ):
        assert (read.rules.rulebook.name_label, read.rules.figures[-1].entry.yields) == ("Nation", {"Gold": "+ 8"})


def test_an_outcome_does_not_give_up_totals_to_nobody():
    before = read_rules(EVENTS.replace("1 fire", "1-2 fire").replace("2-5", "3-5"), Rulebook(), [], "en")
    [mistake] = read_messages(["1 fire, Gold -1"], before.rulebook, before.figures, "en").mistakes
    assert mistake.refusal.code == "table-line-unread"


def test_a_line_that_was_turned_down_does_not_hold_up_the_next():
    before = read_rules(NATION, Rulebook(), [], "en")
    read = read_messages(["Forts cost double", "Iron + 1"], before.rulebook, before.figures, "en")
    assert (read.mistakes, [each.typed for each in read.passed_over]) == ([], ["Forts cost double"])


WEATHER = """Держава
Еда: 50
Смута: 0, только мастер
Каждый ход
Бросок «Погода»: d2
Исходы: 1 град, Еда − 1; 2 зной, Еда − 2"""


async def test_a_known_outcome_can_get_a_secret_change_and_its_table_stays_in_view(table):
    gm, anna = await own_game(table, WEATHER, "Держава: Рим")
    await open_turn(gm)
    anna.catch_up()
    await set_rules(gm, "град: смута +3\nзной: смута +3")
    assert not anna.news
    await next_turn(gm)
    assert re.search("град|зной", anna.ever_shown.rpartition("Еда: 50 →")[2])
    await anna.says("/rules")
    assert "Погода" in anna.news
    assert "мута" not in anna.ever_shown
    assert next(iter((await table.game(gm)).play.sheets.values())).figures["смута"] == 3


async def test_a_new_outcome_with_a_secret_change_hides_its_table_and_the_gm_is_told(table):
    gm, anna = await own_game(table, WEATHER, "Держава: Рим")
    await set_rules(gm, "2 лазутчик, смута +3")
    assert "перестанут видеть всю таблицу «Погода»" in gm.ever_shown
    await anna.says("/rules")
    assert "лазутчик" not in anna.ever_shown
    await set_rules(gm, "Погода: для всех")
    assert "лазутчик" in anna.news
    assert "мута" not in anna.ever_shown


def test_a_table_that_loses_its_only_secret_change_does_not_come_into_view():
    before = read_rules(EVENTS.replace("Gold + 9", "Graft + 1"), Rulebook(), [], "en")
    after = read_rules("remove boom", before.rulebook, before.figures, "en")
    assert [each.secret for each in after.rulebook.turn_rules if each.table] == [True]


def test_a_table_of_one_period_leaves_another_table_of_another():
    before = read_rules(f"{NATION}\nRoll «Raids»: d2\nOutcomes: 1 raid, Gold − 1; 2 calm", Rulebook(), [], "en")
    after = read_rules("Every 5 turns roll d4: 1 flood, -9 gold; 2-4 calm", before.rulebook, before.figures, "en")
    assert [each.every for each in after.rulebook.turn_rules if each.table] == [1, 3, 5]


@pytest.mark.parametrize("typed", ["Catalogue\nHut: costs 5 Pearls", "Each turn\nPearls + 1", "World\nYear: soon + 1"])
def test_a_part_whose_only_line_is_wrong_stays_as_it_was(typed):
    before = read_rules(f"{NATION}\nWorld\nAge: 1", Rulebook(), [], "en")
    read = read_messages([typed], before.rulebook, before.figures, "en")
    assert (len(read.mistakes), read.rules.rulebook, read.rules.figures) == (1, before.rulebook, before.figures)
