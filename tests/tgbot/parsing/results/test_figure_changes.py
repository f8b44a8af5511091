"""Change lines about a GM's own sheet, as GMs write them."""

import pytest

from rules.core.basics.refusal import Refusal
from states.stored.prose import Prose, Span, Text
from tests.support.books import OWN, doubts_in, own_books


def made(text, spans=()):
    rest, changes = OWN.take(Prose.of(Text(text=text, spans=spans)), [1])
    said = []
    for each in changes:
        what = f"{each.name} {each.signed}" if each.kind == "figure" else f"{each.field} {getattr(each, 'item', '…')}"
        said.append(f"{each.seat}: " * (each.seat != 1) + what + f" ({each.reason})" * bool(each.reason))
    return "; ".join([*said, *filter(None, [rest.words])])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Rewards: +30 Gold", "Gold +30"),
        ("-60 gold (road)", "Gold -60 (road)"),
        ("-60 gold for the new road", "Gold -60 (for the new road)"),
        ("Gold -60 — army upkeep", "Gold -60 (army upkeep)"),
        ("(-1 Army, +3 Fame)", "Army -1; Fame +3"),
        ("[Gold +5]", "Gold +5"),
        ("Gold +5 +3 Fame", "Gold +5; Fame +3"),
        ("gold +5 army -1", "Gold +5; Army -1"),
        ("Gold: 100 → 120", "Gold +20"),
        ("Gold from 100 to 120", "Gold +20"),
        ("Казна: было 200, стало 150", "Казна -50"),
        ("Марта — gold +5, Иона — gold -5", "2: Gold +5; 3: Gold -5"),
        ("Всем кроме Марты: gold -5", "Gold -5; 3: Gold -5"),
        ("fame +1 каждому", "Fame +1; 2: Fame +1; 3: Fame +1"),
        ("армия +10% от казны", "Армия + 10% × Казна"),
        ("gold +9 (tax), -3 (pay)", "Gold +9 (tax); Gold -3 (pay)"),
        ("Buildings + tower, +wall", "Buildings tower; Buildings wall"),
        ("Gold -7, +tower to buildings", "Gold -7; Buildings tower"),
        ("Gold -> 120", "Gold = 120"),
        ("+2 к славе и +1 к армии", "Слава +2; Армия +1"),
        ("Unrest decreases by 1", "Unrest -1"),
        ("Unrest drops to 2", "Unrest = 2"),
        ("Doom up 2", "Doom +2"),
        ("Казна выросла на 2 тыс", "Казна +2000"),
        ("казна - 10%", "Казна − 10% × max(0, Казна)"),
        ("казна + d6", "Казна + d6"),
        ("казна +5 + 10%", "Казна + 5 + 10% × Казна"),
        ("Gold -30 + 5", "Gold -25"),
        ("Gold ×2", "Gold = Gold × 2"),
        ("Gold +10 per Army", "Gold + 10 × Army"),
        ("Gold + max(Army, 2) × 3", "Gold + max(Army, 2) × 3"),
        ("казна +1 200", "Казна +1200"),
        ("Mood = Loving", "Mood …"),
        ("Buildings: +tower", "Buildings tower"),
        ("+Buildings: port, temple, gold -30", "Buildings port; Buildings temple; Gold -30"),
        ("Марта: gold +5, Иона: gold -5", "2: Gold +5; 3: Gold -5"),
        ("Марта и Иона: fame +1", "2: Fame +1; 3: Fame +1"),
        ("Everyone: fame +1", "Fame +1; 2: Fame +1; 3: Fame +1"),
        ("Итог:\n• казна −5;\n• слава +1.", "Казна -5; Слава +1"),
        ("gold +10 # for each town, next turn", "Gold +10 (for each town, next turn)"),
        ("Gold ~~+500~~ +50", "Gold +50"),
    ],
)
def test_a_line_is_taken_whole(typed, meant):
    assert made(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "In the crate:\n- 30 gold",
            "Gold: 1200",
            "Gold — 10",
            "Guard: -5 HP",
            "Gold +5 next turn",
            "Gold +5 if he wins",
        ),
        *(
            "Gold +5 (+3 more)",
            "Gold +5 (hidden)",
            "+5 gold and the gate opens",
            "+5 max HP",
            "Gold +5, +3",
            "+2к славе",
        ),
    ],
)
def test_a_line_that_may_mean_something_else_is_left_for_the_guard(typed):
    assert made(typed) == typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Gold +1,500", "number-ambiguous"),
        ("Gold +0.5", "number-fraction"),
        ("Gold: 90 → 120", "arrow-differs"),
        ("+Buildings: mine (hidden)", "cannot-be-hidden"),
        ("-Buildings: mill", "not-on-sheet"),
    ],
)
def test_a_line_that_cannot_be_made_names_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        made(typed)


def test_what_is_struck_through_is_neither_made_nor_sent():
    assert made("Утро.\nGold +500\nFame +1", (Span(kind="strikethrough", start=6, end=15),)) == "Fame +1; Утро."
    assert made("Утро.\n~~Doom +5~~") == "Утро."


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("HP: 8/10", ["HP = 8", "HP +8"]),
        ("HP -1d8+2", ["HP -(1d8+2)", "HP -1d8 +2"]),
        ("Spent: 12 gold", ["Gold -12"]),
        ("Казна: 200 + 20 (пошлины) − 25 (охрана) = 195", ["Казна: 200 → 195"]),
        ("gold +9 taxes", ["Gold +9 # taxes"]),
        ("Всем по 5 славы.", ["Everyone: Слава +5", "Everyone: Слава -5"]),
        ("Списал 45 из казны, как договорились.", ["Казна -45"]),
        ("Если согласитесь, казна -40, армия +4.", []),
        ("20 gold passes from you to the smith.", ["Gold +20", "Gold -20"]),
        ("gold -5 each turn", []),
        ("Ты выбираешься из паутины (−3 ХП, +100 экспы).", []),
        ("Add grey tower to your buildings.", ["+Buildings: grey tower"]),
    ],
)
def test_only_a_reading_that_uses_the_whole_line_is_offered(typed, offered):
    [doubt] = doubts_in(typed, OWN, as_read=True)
    assert [each.text.strip() for each in doubt.mends] == offered


@pytest.mark.parametrize(("typed", "code"), [("Казна — 700", "change-twofold"), ("казна -100 в ход", "change-time")])
def test_where_only_changes_are_awaited_a_line_is_still_never_guessed(typed, code):
    with pytest.raises(Refusal) as refused:
        OWN.take_all(Prose.of(Text(text=typed)), [1])
    assert refused.value.code == code


@pytest.mark.parametrize("line", ["hp back to full", "hydroponics used up", "gets a jerry can", "-1 hydroponics"])
def test_a_jotted_line_about_the_books_is_asked_about_though_it_has_no_sum(line):
    assert [each.looks for each in doubts_in(f"You win.\n{line}", OWN)] == ["bookkeeping"]


@pytest.mark.parametrize(
    ("line", "offered"), [("found 12 gold on him", "Gold +12"), ("gold 25-10=15", "Gold: 25 → 15")]
)
def test_loot_is_no_note_and_a_sum_keeps_what_it_started_from(line, offered):
    [doubt] = doubts_in(f"You win.\n{line}", OWN)
    assert doubt.mends[0].text.strip() == offered


@pytest.mark.parametrize(
    "who",
    ["Old Reed March", "Reed March", "Old March", "March Reed", "Reed", "Ben", "Reed March (Ben)", "Ben and Reed"],
)
@pytest.mark.parametrize("line", ["{}: gold -5", "{} — gold -5", "{} gold -5"])
def test_a_change_is_made_once_however_many_words_name_its_character(who, line):
    books = own_books("Name\nGold: 5", ("Highbank", "The Old Reed March"), ("Ada", "Ben"))
    rest, changes = books.take(Prose.of(Text(text=line.format(who))), [1])
    assert [(each.seat, each.signed) for each in changes] == [(2, "-5")] or (not changes and "Ben" in rest.words)
