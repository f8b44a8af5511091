"""A game's hours follow the wall clock of its zone."""

from datetime import datetime, time, timedelta

import pytest

from rules.core.basics.timetable import QuietHours, Regular
from rules.core.turn.timers import SetHours
from rules.core.turn.turn import OpenTurn
from tests.support.fakes import START
from tests.support.rules import GM, IslandBench


def utc(text):
    return datetime.fromisoformat(f"2026-{text}Z")


@pytest.mark.parametrize(
    ("now", "days", "deadline"),
    [
        ("03-10 17:00", 1, "03-10 20:00"),
        ("03-10 17:01", 1, "03-11 20:00"),
        ("03-10 12:00", 2, "03-11 20:00"),
        ("03-10 20:30", 2, "03-12 20:00"),
        ("03-28 20:00", 1, "03-29 19:00"),
    ],
)
def test_a_regular_deadline_keeps_its_local_hour_and_is_three_hours_off_at_least(now, days, deadline):
    assert Regular(at=time(21), days=days).next_after(utc(now), "Europe/Berlin") == utc(deadline)


@pytest.mark.parametrize(
    ("moment", "quiet"), [("03-10 19:59", False), ("03-10 20:00", True), ("03-11 04:59", True), ("03-11 05:00", False)]
)
def test_quiet_hours_run_across_midnight_from_their_start_up_to_their_end(moment, quiet):
    spell = QuietHours(start=time(23), end=time(8)).around(utc(moment), "Europe/Moscow")
    assert spell == ((utc("03-10 20:00"), utc("03-11 05:00")) if quiet else None)


def test_a_turn_with_no_length_needs_a_regular_deadline():
    bench, opening = IslandBench(), OpenTurn(2, "post", None, settle=True)
    assert bench.refused(GM, opening) == "no-regular-deadline"
    bench.do(GM, SetHours("Europe/Moscow", Regular(at=time(21)), None))
    bench.do(GM, opening)
    assert bench.play.turn.deadline == START + timedelta(hours=6)


def test_a_turn_opened_late_at_night_skips_a_deadline_just_after_midnight():
    assert Regular(at=time(1)).next_after(utc("03-10 23:00"), "UTC") == utc("03-12 01:00")


@pytest.mark.parametrize(
    ("now", "weekdays", "deadline"),
    [
        ("03-09 15:00", [0, 3], "03-09 18:00"),
        ("03-09 15:01", [0, 3], "03-12 18:00"),
        ("03-12 18:00", [0, 3], "03-16 18:00"),
        ("03-09 15:01", [0], "03-16 18:00"),
        ("03-26 18:00", [0, 3], "03-30 17:00"),
        ("10-22 17:00", [0, 3], "10-26 18:00"),
    ],
)
def test_a_weekday_deadline_is_the_first_that_is_three_hours_off_by_the_local_clock(now, weekdays, deadline):
    assert Regular(at=time(19), weekdays=weekdays).next_after(utc(now), "Europe/Berlin") == utc(deadline)


def test_a_weekday_is_the_games_own_and_an_hour_that_the_clocks_skip_still_comes():
    assert Regular(at=time(1), weekdays=[0]).next_after(utc("03-07 12:00"), "Asia/Tokyo") == utc("03-08 16:00")
    assert Regular(at=time(2, 30), weekdays=[6]).next_after(utc("03-27 12:00"), "Europe/Berlin") == utc("03-29 01:30")
