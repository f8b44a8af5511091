"""Dice outside any action."""

import pytest

from rules.core.features.free_rolls import MOST_ROLLS, DiceRolled, RollFreely
from rules.core.state import events
from tests.support.rules import ANNA, BORIS, GM, IslandBench


@pytest.fixture
def bench():
    return IslandBench()


def rolled(bench, by, *how, **more):
    bench.do(by, RollFreely(*how, **more))
    [event] = bench.told(DiceRolled)
    return event.audience, [throw.id for throw in event.throws]


def test_each_set_of_readers_numbers_its_rolls_without_a_gap(bench):
    assert rolled(bench, GM, "d6 - d4") == (events.GM, ["1.free.1", "1.free.1.2"])
    assert rolled(bench, ANNA, "d6", 2) == (events.only(ANNA), [f"1.{ANNA}.free.1", f"1.{ANNA}.free.2"])
    assert rolled(bench, ANNA, "d6", in_the_open=True) == (events.EVERYONE, ["1.open.1"])
    assert rolled(bench, GM, "d6", in_the_open=True) == (events.EVERYONE, ["1.open.2"])
    assert rolled(bench, GM, "d6") == (events.GM, ["1.free.2"])
    assert bench.game.dice.salts.keys() == {""}


def test_nobody_uses_up_the_rolls_of_another(bench):
    for _ in range(MOST_ROLLS):
        bench.do(ANNA, RollFreely("d6", in_the_open=True))
    assert bench.refused(ANNA, RollFreely("d6", in_the_open=True)) == "too-many-rolls"
    assert all(rolled(bench, by, "d6", in_the_open=True) for by in (BORIS, GM))
    assert rolled(bench, ANNA, "d6")
