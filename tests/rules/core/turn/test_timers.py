"""Pausing, extending, forgiving an outage, and quiet hours. A bench starts at noon, with 48 hours to the deadline."""

from datetime import time, timedelta

import pytest

from rules.core.basics.timetable import QuietHours
from rules.core.state import events
from rules.core.turn.timers import (
    Extend,
    ForgiveOutage,
    GamePaused,
    GameResumed,
    HaltTimers,
    OutageForgiven,
    Pause,
    Resume,
    SetHours,
    TimeGiven,
    TimersFailed,
)
from rules.core.turn.turn import ClosePhase, HandIn
from tests.support.fakes import START
from tests.support.rules import ANNA, BORIS, GM, IslandBench

HOUR = timedelta(hours=1)
NIGHT = QuietHours(start=time(23), end=time(8))


@pytest.fixture
def bench():
    return IslandBench()


def dues(bench):
    return [wait.due for wait in bench.play.waits.values()]


def given(bench):
    return [(event.audience, event.outage) for event in bench.told(TimeGiven)]


def test_each_wait_runs_out_at_its_own_time(bench):
    annas = bench.ruled(ANNA)
    bench.wait(hours=1)
    boriss = bench.ruled(BORIS)
    bench.wait(hours=11)
    assert [bench.play.actions[action].stage for action in (annas, boriss)] == ["rolled", "ruled"]


def test_a_game_pauses_once_and_resumes_once_before_everyone(bench):
    bench.do(GM, Pause())
    assert [event.audience for event in bench.told(GamePaused)] == [events.EVERYONE]
    assert bench.refused(GM, Pause()) == "already-paused"
    bench.do(GM, Resume())
    assert [event.audience for event in bench.told(GameResumed)] == [events.EVERYONE]
    assert bench.refused(GM, Resume()) == "not-paused"


def test_a_pause_puts_off_the_gms_reminder_too(bench):
    bench.do(GM, ClosePhase(1))
    bench.do(GM, Pause())
    bench.wait(hours=5)
    bench.do(GM, Resume())
    assert bench.game.next_due == START + 29 * HOUR


def test_failed_timers_pause_the_game_and_tell_the_gm_once(bench):
    bench.do(None, HaltTimers())
    assert [event.audience for event in bench.told(TimersFailed)] == [events.GM]
    bench.now += HOUR
    bench.do(None, HaltTimers())
    assert (bench.game.paused_at, bench.events) == (START, [])


@pytest.mark.parametrize("length", [2 * HOUR, START + 50 * HOUR], ids=["by", "until"])
def test_an_extension_moves_every_timer_alike(bench, length):
    bench.ruled()
    bench.do(GM, Extend(length))
    assert (bench.play.turn.deadline, dues(bench)) == (START + 50 * HOUR, [START + 14 * HOUR])
    assert bench.play.turn.reminder == START + 44 * HOUR


def test_an_extension_is_told_apart_to_each_player_who_has_not_handed_in(bench):
    bench.do(ANNA, HandIn(1))
    bench.do(GM, Extend(HOUR))
    assert given(bench) == [(events.only(BORIS), False)]


def test_after_the_deadline_an_extension_is_only_for_those_who_owe_an_answer(bench):
    action = bench.act()
    bench.do(GM, ClosePhase(1))
    assert bench.refused(GM, Extend(HOUR)) == "nothing-to-extend"
    bench.draft_ruling(action)
    bench.send_rulings()
    bench.do(GM, Extend(HOUR))
    assert (given(bench), dues(bench)) == ([(events.only(ANNA), False)], [START + 13 * HOUR])


@pytest.mark.parametrize(
    ("length", "code"),
    [
        (START + 48 * HOUR, "not-later"),
        (-HOUR, "not-later"),
        (timedelta(seconds=9), "deadline-range"),
        (timedelta(days=89), "deadline-range"),
    ],
)
def test_an_extension_goes_forward_and_within_the_longest_phase(bench, length, code):
    assert bench.refused(GM, Extend(length)) == code


def test_a_paused_game_is_extended_by_a_length_but_not_to_a_date(bench):
    bench.do(GM, Pause())
    assert bench.refused(GM, Extend(START + 50 * HOUR)) == "date-in-pause"
    bench.do(GM, Extend(HOUR))
    assert bench.play.turn.deadline == START + 49 * HOUR


@pytest.mark.parametrize(
    ("outage", "grace"), [(timedelta(minutes=3), timedelta(minutes=15)), (5 * HOUR, 5 * HOUR), (40 * HOUR, 24 * HOUR)]
)
def test_a_deadline_missed_in_an_outage_is_put_off_by_its_length_within_bounds(bench, outage, grace):
    bench.do(ANNA, HandIn(1))
    bench.now += 48 * HOUR
    bench.do(None, ForgiveOutage(outage))
    assert bench.game.timers == [bench.now + grace]
    assert given(bench) == [(events.only(BORIS), True)]
    assert [event.audience for event in bench.told(OutageForgiven)] == [events.GM]


def test_an_outage_puts_off_only_what_fell_due_in_it(bench):
    bench.ruled(ANNA)
    bench.wait(hours=1)
    bench.ruled(BORIS)
    bench.now += 11 * HOUR
    bench.do(None, ForgiveOutage(2 * HOUR))
    assert (dues(bench), bench.play.turn.deadline) == ([START + 14 * HOUR, START + 13 * HOUR], START + 48 * HOUR)
    assert given(bench) == [(events.only(ANNA), True)]


def test_the_longest_outage_still_leaves_a_quarter_of_an_hour_and_is_forgiven_once(bench):
    bench.ruled()
    bench.now += timedelta(days=10)
    bench.do(None, ForgiveOutage(timedelta(days=10)))
    assert given(bench) == [(events.only(ANNA), True), (events.only(BORIS), True)]
    bench.do(None, ForgiveOutage(timedelta(days=10)))
    assert (bench.game.timers, bench.events) == ([bench.now + timedelta(minutes=15)] * 2, [])


def test_a_paused_game_misses_nothing_in_an_outage(bench):
    bench.do(GM, Pause())
    bench.now += timedelta(days=10)
    bench.do(None, ForgiveOutage(timedelta(days=10)))
    assert (bench.play.turn.deadline, bench.events) == (START + 48 * HOUR, [])


def test_a_wait_never_runs_out_in_quiet_hours_but_an_hour_after_them(bench):
    bench.ruled(ANNA)
    bench.do(GM, SetHours("UTC", None, NIGHT))
    bench.ruled(BORIS)
    assert (dues(bench), bench.play.turn.deadline) == ([START + 21 * HOUR] * 2, START + 48 * HOUR)


def test_new_quiet_hours_move_the_gms_reminder(bench):
    bench.do(GM, ClosePhase(1))
    bench.do(GM, SetHours("UTC", None, QuietHours(start=time(11), end=time(14))))
    assert bench.game.next_due == START + 27 * HOUR


def test_an_invitation_stays_open_until_the_deadline(bench):
    bench.act(allies=[BORIS])
    assert (dues(bench), bench.play.awaited) == ([bench.play.turn.deadline], [])


def test_an_outage_is_told_to_a_player_who_has_handed_in_but_missed_a_wait(bench):
    bench.ruled(ANNA)
    bench.do(ANNA, HandIn(1))
    bench.now += 48 * HOUR
    bench.do(None, ForgiveOutage(48 * HOUR))
    assert given(bench) == [(events.only(ANNA), True), (events.only(BORIS), True)]


def test_hours_can_be_set_before_any_timer_runs():
    bench = IslandBench(players=())
    bench.do(GM, SetHours("Europe/Moscow", None, NIGHT))
    assert (bench.game.zone, bench.game.quiet, bench.game.timers) == ("Europe/Moscow", NIGHT, [])
