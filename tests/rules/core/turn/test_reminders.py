"""Who is reminded, and when. A bench starts at noon."""

from datetime import time, timedelta

import pytest

from rules.core.basics.timetable import QuietHours
from rules.core.state import events
from rules.core.turn.joining import SetAway
from rules.core.turn.reminders import BatchWaiting, Reminded
from rules.core.turn.timers import Extend, SetHours
from rules.core.turn.turn import ClosePhase, HandIn
from tests.support.fakes import START
from tests.support.rules import ANNA, BORIS, GM, VERA, IslandBench


def keep_quiet(bench, start, end):
    bench.do(GM, SetHours("UTC", None, QuietHours(start=time(start), end=time(end))))


@pytest.mark.parametrize(("phase", "reminder"), [(1, 0.75), (8, 6), (48, 42)])
def test_a_reminder_comes_a_quarter_of_the_phase_early_and_six_hours_at_most(phase, reminder):
    assert IslandBench(hours=phase).game.next_due == START + timedelta(hours=reminder)


def test_a_phase_under_an_hour_has_no_reminder():
    assert IslandBench(hours=0.9).play.turn.reminder is None


def test_only_players_who_are_waited_for_are_reminded_and_only_once():
    bench = IslandBench(players=(ANNA, BORIS, VERA))
    bench.do(ANNA, HandIn(1))
    bench.do(VERA, SetAway(True))
    bench.wait(hours=42)
    assert [(event.audience, event.player.seat) for event in bench.told(Reminded)] == [(events.only(BORIS), BORIS)]
    bench.do(GM, Extend(timedelta(days=1)))
    assert bench.play.turn.reminder is None


def test_a_reminder_that_the_deadline_overtook_is_dropped():
    bench = IslandBench()
    bench.wait(hours=48)
    assert not bench.told(Reminded)


def test_a_reminder_comes_just_before_the_quiet_hours_that_it_would_fall_in():
    bench = IslandBench()
    keep_quiet(bench, 23, 8)
    assert bench.play.turn.reminder == START + timedelta(hours=34, minutes=59)


@pytest.mark.parametrize(("end", "reminder"), [(19, START + timedelta(hours=7)), (20, None)])
def test_once_quiet_hours_have_begun_a_reminder_comes_after_them_if_there_is_time(end, reminder):
    bench = IslandBench(hours=8)
    keep_quiet(bench, 11, end)
    assert bench.play.turn.reminder == reminder


def test_a_delayed_reminder_wakes_nobody():
    bench = IslandBench()
    keep_quiet(bench, 23, 8)
    bench.wait(hours=36)
    assert bench.events == []


def test_the_gm_is_reminded_once_of_a_batch_left_for_a_day():
    bench = IslandBench()
    bench.act()
    bench.do(GM, ClosePhase(1))
    bench.wait(hours=24)
    assert ([event.audience for event in bench.told(BatchWaiting)], bench.game.next_due) == ([events.GM], None)


def test_the_gm_is_not_reminded_of_an_empty_batch():
    bench = IslandBench()
    bench.do(GM, ClosePhase(1))
    bench.wait(hours=24)
    assert bench.events == []
