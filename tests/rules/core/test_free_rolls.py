"""Dice outside any action."""

import pytest

from rules.core import events
from rules.core.free_rolls import MOST_DICE, MOST_ROLLS, MOST_SIDES, RolledFreely, RollFreely
from tests.support.rules import GM, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


def test_a_free_roll_is_the_gms_secret_and_each_throw_is_new(bench):
    bench.do(GM, RollFreely([(1, 2)], 0))
    bench.do(GM, RollFreely([(1, 6), (-MOST_DICE, MOST_SIDES)], 3))
    [rolled] = bench.told(RolledFreely)
    assert (rolled.audience, rolled.signs, rolled.modifier) == (events.GM, [1, -1], 3)
    throws = [(throw.id, throw.sides, len(throw.faces)) for throw in rolled.throws]
    assert throws == [("1.free.2", 6, 1), ("1.free.3", MOST_SIDES, MOST_DICE)]


@pytest.mark.parametrize("dice", [(0, 6), (MOST_DICE + 1, 6), (1, 1), (1, MOST_SIDES + 1)])
def test_a_free_roll_has_bounds(bench, dice):
    assert bench.refused(GM, RollFreely([dice], 0)) == "out-of-range"


def test_a_turn_holds_only_so_many_free_rolls(bench):
    bench.do(GM, RollFreely([(1, 6)] * MOST_ROLLS, 0))
    assert bench.refused(GM, RollFreely([(1, 6)], 0)) == "too-many-items"
