"""Missed turns, last goals, and reminding those who are late."""

from datetime import timedelta

import pytest

from rules.core.basics.timetable import QuietHours
from rules.core.reports.overview import Progress, figures_known_to, summary_of, table_figures
from rules.core.turn.attendance import RecapDue
from rules.core.turn.joining import SetAway
from rules.core.turn.latecomers import RemindedByGm, RemindLate
from rules.core.turn.people import Invite, TakeInvitation
from rules.core.turn.timers import Pause, Resume, SetHours
from rules.core.turn.turn import ClosePhase, HandIn
from rules.island.sheets.clocks import InviteToProject, SetClock
from rules.island.state.world import Clock
from tests.support.rules import ANNA, BORIS, GM, STRANGER, VERA, IslandBench


@pytest.fixture
def bench():
    return IslandBench((ANNA, BORIS, VERA))


def summary(bench, seat):
    return summary_of(bench.rules, bench.game, seat)


def remind(bench):
    bench.do(GM, RemindLate(bench.play.turn.number))
    assert all(event.audience.seats == (event.player.seat,) and not event.audience.group for event in bench.events)
    return [event.player.seat for event in bench.told(RemindedByGm)]


def test_silence_is_a_miss_and_neither_a_pass_nor_being_away_is(bench):
    bench.do(ANNA, HandIn(1))
    bench.do(BORIS, SetAway(True))
    assert [summary(bench, seat).progress for seat in (ANNA, BORIS, VERA)] == ["passed", "away", "silent"]
    bench.open_turn(settle=True)
    assert [summary(bench, seat).missed for seat in (ANNA, BORIS, VERA)] == [0, 0, 1]


def test_a_turn_that_was_under_way_when_a_player_came_is_no_miss(bench):
    bench.do(ANNA, SetAway(True))
    bench.do(GM, ClosePhase(1))
    bench.do(ANNA, SetAway(False))
    bench.admit(4)
    bench.open_turn()
    assert (summary(bench, ANNA).missed, summary(bench, 4).missed) == (0, 0)
    bench.open_turn(settle=True)
    assert [(summary(bench, seat).missed, summary(bench, seat).last_missed) for seat in (ANNA, 4)] == [(1, 2)] * 2


def test_a_replacement_inherits_the_last_goals_and_not_the_misses(bench):
    action = bench.ruled(goal="the reef")
    assert summary(bench, ANNA).progress is Progress.AWAITED
    bench.roll(action, 90)
    bench.open_turn(settle=True)
    bench.open_turn(settle=True)
    assert summary(bench, ANNA).missed == 1
    bench.do(GM, Invite(ANNA))
    bench.do(STRANGER, TakeInvitation(next(iter(bench.game.invitations)), "Heir"))
    assert [event.user for event in bench.told(RecapDue)] == [STRANGER]
    heir = summary(bench, ANNA)
    assert (heir.missed, heir.goals.turn, heir.goals.goals) == (0, 1, ["the reef"])


def test_each_clock_is_listed_with_its_members_or_else_for_the_table(bench):
    for clock in ({"name": "own", "seats": [ANNA]}, {"name": "open", "public": True}, {"name": "secret"}):
        bench.do(GM, SetClock(Clock(id="", size=4, **clock)))

    def clocks(figures):
        return [fact.name for fact in figures if fact.what == "clock"]

    assert clocks(summary(bench, ANNA).figures) == ["own"]
    assert clocks(table_figures(bench.rules, bench.game)) == ["open", "secret"]
    assert clocks(figures_known_to(bench.rules, bench.game, ANNA)) == ["own", "open"]
    assert clocks(figures_known_to(bench.rules, bench.game, BORIS)) == ["open"]


def test_a_player_is_reminded_once_of_each_thing_that_they_owe(bench):
    bench.do(BORIS, HandIn(1))
    bench.do(VERA, SetAway(True))
    assert remind(bench) == [ANNA]
    assert bench.refused(GM, RemindLate(1)) == "already-reminded"
    action = bench.ruled()
    assert remind(bench) == [ANNA]
    bench.roll(action, 90)
    assert bench.refused(GM, RemindLate(1)) == "already-reminded"
    bench.open_turn(settle=True)
    assert bench.refused(GM, RemindLate(1)) == "outdated"
    assert remind(bench) == [ANNA, BORIS]


def test_an_undo_does_not_bring_a_second_reminder(bench):
    bench.do(GM, SetClock(Clock(id="", name="tide", size=4)))
    remind(bench)
    bench.do(GM, bench.last_step_undone())
    assert bench.refused(GM, RemindLate(1)) == "already-reminded"


def test_an_open_invitation_makes_nobody_late(bench):
    bench.do(GM, SetClock(Clock(id="", name="raft", size=4, seats=[ANNA])))
    bench.do(ANNA, InviteToProject(next(iter(bench.play.clocks)), BORIS))
    bench.do(GM, ClosePhase(1))
    assert bench.refused(GM, RemindLate(1)) == "nobody-late"


def test_nobody_is_reminded_in_a_pause_or_in_quiet_hours(bench):
    bench.do(GM, Pause())
    assert bench.refused(GM, RemindLate(1)) == "reminder-in-pause"
    bench.do(GM, Resume())
    hour = timedelta(hours=1)
    bench.do(GM, SetHours("UTC", None, QuietHours(start=(bench.now - hour).time(), end=(bench.now + hour).time())))
    assert bench.refused(GM, RemindLate(1)) == "reminder-in-quiet-hours"
    bench.wait(hours=1)
    assert remind(bench) == [ANNA, BORIS, VERA]
