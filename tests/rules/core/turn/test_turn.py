from datetime import timedelta

import pytest

from rules.core.basics import limits
from rules.core.running.founding import EndGame
from rules.core.turn.filing import AdmitLate, FileAction, WithdrawAction
from rules.core.turn.joining import Join
from rules.core.turn.timers import Pause, Resume
from rules.core.turn.turn import ClosePhase, HandIn, OpenTurn, PhaseClosed
from tests.support.rules import ANNA, BORIS, GM, STRANGER, IslandBench, plan


@pytest.fixture
def bench():
    return IslandBench()


def test_the_deadline_closes_the_phase_once(bench):
    bench.wait(hours=47, minutes=59)
    assert bench.play.turn.phase == "action"
    bench.wait(minutes=1)
    assert len(bench.told(PhaseClosed)) == 1
    bench.wait(minutes=1)
    assert bench.events == []


def test_an_action_counts_even_if_the_turn_was_never_handed_in(bench):
    action = bench.act()
    bench.wait(hours=48)
    assert bench.play.actions[action].stage == "filed"


def test_everyone_handing_in_closes_the_phase_unless_the_game_says_otherwise(bench):
    bench.game.settings.close_when_ready = False
    for player in (ANNA, BORIS):
        bench.do(player, HandIn(1))
    assert bench.play.turn.phase == "action"
    bench.game.settings.close_when_ready = True
    bench.do(ANNA, HandIn(1))
    assert bench.play.turn.phase == "reaction"


@pytest.mark.parametrize(
    ("phase_hours", "window"),
    [(0.1, timedelta(minutes=10)), (24, timedelta(hours=6)), (24 * 7, timedelta(hours=12))],
)
def test_a_window_is_a_quarter_of_the_phase_within_bounds(phase_hours, window):
    bench = IslandBench(hours=phase_hours)
    bench.ruled()
    [wait] = bench.play.waits.values()
    assert wait.due - bench.now == window


@pytest.mark.parametrize("length", [timedelta(seconds=9), timedelta(days=90, seconds=1)])
def test_a_deadline_is_from_ten_seconds_to_ninety_days_ahead(bench, length):
    assert bench.refused(GM, OpenTurn(2, "post", length, settle=True)) == "deadline-range"


def test_a_turn_does_not_open_over_an_unsettled_one_unasked(bench):
    assert bench.refused(GM, OpenTurn(2, "post", timedelta(days=1))) == "unsettled"


def test_commands_for_another_turn_are_outdated(bench):
    bench.open_turn(settle=True)
    assert bench.refused(GM, OpenTurn(2, "post", timedelta(days=1), settle=True)) == "outdated"
    assert bench.refused(GM, ClosePhase(1)) == "outdated"
    assert bench.refused(ANNA, HandIn(1)) == "outdated"


def test_rights_are_checked_by_the_rules_themselves(bench):
    action = bench.act()
    assert bench.refused(ANNA, ClosePhase(1)) == "gm-only"
    assert bench.refused(STRANGER, FileAction(plan())) == "players-only"
    assert bench.refused(BORIS, WithdrawAction(action)) == "not-yours"
    assert bench.refused(BORIS, FileAction(plan(goal="other"), action)) == "not-yours"
    assert bench.refused(GM, Join("GM")) == "players-only"


def test_after_the_deadline_an_action_cannot_change_and_a_new_one_is_late(bench):
    action = bench.act()
    bench.wait(hours=48)
    assert bench.refused(ANNA, WithdrawAction(action)) == "phase-closed"
    late = bench.act(BORIS)
    assert bench.play.actions[late].stage == "late"
    bench.do(GM, AdmitLate(late, bench.play.actions[late].version))
    assert bench.play.actions[late].stage == "filed"


def test_a_pause_keeps_the_time_left_on_every_timer(bench):
    bench.wait(hours=43)
    bench.do(GM, Pause())
    bench.wait(days=30)
    bench.ruled()
    bench.wait(days=30)
    bench.do(GM, Resume())
    [wait] = bench.play.waits.values()
    assert (bench.play.turn.deadline - bench.now, wait.due - bench.now) == (timedelta(hours=5), timedelta(hours=12))


def test_a_game_seats_a_hundred(bench):
    for user in range(1000, 1000 + limits.PLAYERS - 2):
        bench.do(user, Join("Player"))
        bench.play.sheets[bench.game.seat_of(user)] = bench.play.sheets[ANNA]
    assert bench.refused(STRANGER, Join("One more")) == "table-full"


def test_an_ended_game_has_no_timers_and_takes_no_commands(bench):
    bench.do(GM, EndGame())
    assert bench.game.next_due is None
    assert bench.refused(ANNA, FileAction(plan())) == "game-over"
