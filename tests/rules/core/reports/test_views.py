"""A player's view holds all of their own affairs and nobody else's."""

import pytest

from rules.core.kernel.views import seat_view, table_view
from rules.core.turn.timers import Pause
from rules.core.turn.turn import HandIn
from tests.support.rules import ANNA, BORIS, GM, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


def views(bench):
    return [seat_view(bench.rules, bench.game, seat) for seat in (ANNA, BORIS)]


def test_a_player_sees_their_own_actions_and_waits_alone(bench):
    action = bench.ruled(ANNA)
    annas, boriss = views(bench)
    assert [(each.id, each.subject) for each in annas.actions] == [(action, "goal")]
    assert [wait.subject for wait in annas.waits] == [action]
    assert (boriss.actions, boriss.waits) == ([], [])


def test_a_secret_action_changes_nothing_that_others_see(bench):
    before = table_view(bench.game), views(bench)[1]
    bench.ruled(ANNA, target=BORIS)
    assert (table_view(bench.game), views(bench)[1]) == before


def test_a_player_sees_whether_they_have_handed_in(bench):
    bench.do(ANNA, HandIn(1))
    assert [view.ready for view in views(bench)] == [True, False]


def test_the_group_sees_a_pause(bench):
    assert not table_view(bench.game).paused
    bench.do(GM, Pause())
    assert table_view(bench.game).paused
