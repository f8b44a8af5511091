"""A seat, and a sheet's way past the GM and out of play."""

import pytest

from rules.core.basics import limits
from rules.core.kernel.views import seat_view
from rules.core.sheets.rewriting import RewriteSheet, SheetRewritten
from rules.core.state import events
from rules.core.turn.joining import (
    AmendSheet,
    Join,
    ReturnSheet,
    SheetAccepted,
    SheetReturned,
    SheetSubmitted,
    SubmitSheet,
)
from rules.core.turn.turn import HandIn
from rules.island.actions.leaving import EndCharacter
from rules.island.state.sheet import Character, Ending, Passion
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


def sheet(name="Other"):
    return Character(name=name, passions=[Passion(name="rum")], ambition="ambition")


def standing(bench, seat):
    return seat_view(bench.rules, bench.game, seat).standing


def retire(bench, seat):
    bench.do(GM, EndCharacter(seat, bench.play.sheets[seat].id, Ending.RETIRED, "epitaph"))


def test_joining_twice_takes_one_seat(bench):
    before = bench.game
    bench.do(ANNA, Join("Again"))
    assert bench.game == before


def test_a_sheet_is_seen_by_the_gm_and_its_player_alone(bench):
    bench.do(VERA, Join("Vera"))
    assert standing(bench, VERA) == "no-sheet"
    version = bench.apply(VERA)
    assert ([event.audience for event in bench.told(SheetSubmitted)], standing(bench, VERA)) == ([events.GM], "applied")
    bench.do(GM, ReturnSheet(VERA, version, "reason"))
    assert [(event.audience, event.reason) for event in bench.told(SheetReturned)] == [(events.only(VERA), "reason")]
    assert standing(bench, VERA) == "returned"
    bench.admit(VERA)
    assert [event.audience for event in bench.told(SheetAccepted)] == [events.only(VERA)]
    assert standing(bench, VERA) == "playing"


def test_a_player_has_one_sheet_in_play(bench):
    assert bench.refused(ANNA, SubmitSheet(sheet())) == "already-playing"


def test_a_sheet_is_checked_before_the_gm_sees_it(bench):
    bench.do(VERA, Join("Vera"))
    assert bench.refused(VERA, SubmitSheet(sheet("x" * (limits.SHORT_FIELD + 1)))) == "too-long"
    assert bench.refused(VERA, SubmitSheet(Character(name="Cold", passions=[], ambition="ambition"))) == "one-passion"


def test_the_gm_answers_only_the_sheet_that_they_saw_and_only_once(bench):
    old, new = bench.apply(VERA), bench.apply(VERA)
    assert bench.refused(GM, ReturnSheet(VERA, old, None)) == "outdated"
    assert bench.refused(GM, AmendSheet(VERA, old, sheet())) == "outdated"
    bench.do(GM, ReturnSheet(VERA, new, None))
    assert bench.refused(GM, ReturnSheet(VERA, new, None)) == "outdated"


def test_the_gm_amends_a_sheet_without_accepting_it(bench):
    bench.do(GM, AmendSheet(VERA, bench.apply(VERA), sheet("Amended")))
    assert (bench.play.applications[VERA].sheet.name, standing(bench, VERA)) == ("Amended", "applied")


def test_a_rewritten_sheet_is_news_to_its_player_alone(bench):
    bench.do(GM, RewriteSheet(ANNA, "name", "HERO 1"))
    assert bench.play.sheets[ANNA].name == "HERO 1"
    assert [event.audience for event in bench.told(SheetRewritten)] == [events.only(ANNA)]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (RewriteSheet(ANNA, "name", "hero 2"), "namesake"),
        (RewriteSheet(ANNA, "name", "x" * (limits.SHORT_FIELD + 1)), "too-long"),
        (RewriteSheet(ANNA, "stress", "0"), "outdated"),
        (RewriteSheet(VERA, "name", "Nobody"), "outdated"),
    ],
)
def test_a_rewriting_touches_only_words_and_keeps_names_short_and_distinct(bench, command, code):
    assert bench.refused(GM, command) == code


def test_a_sheet_leaves_play_with_its_own_actions_and_waits_only(bench):
    boriss, annas = bench.ruled(BORIS), bench.ruled(ANNA, allies=[BORIS])
    bench.do(ANNA, HandIn(1))
    retire(bench, ANNA)
    assert (list(bench.play.actions), [wait.subject for wait in bench.play.waits.values()]) == ([boriss], [boriss])
    assert annas not in bench.play.actions
    assert bench.play.turn.ready == []


def test_a_sheet_that_has_left_play_is_waited_for_no_longer(bench):
    bench.act(BORIS, allies=[ANNA])
    bench.do(BORIS, HandIn(1))
    retire(bench, ANNA)
    assert (bench.play.turn.phase, bench.play.waits) == ("reaction", {})
