"""Dice outside any action."""

import pytest

from rules.core import events
from rules.core.free_rolls import MOST_ROLLS, DiceRolled, RollFreely
from states.fsm.shared import DiceDraft
from tests.support.rules import ANNA, BORIS, GM, STRANGER, IslandBench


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
    assert bench.game.dice.salts == {}


def test_a_roll_of_format_1_keeps_its_id_and_its_draft_is_still_read(bench):
    bench.game.dice.salts["1.free.1"] = "salt"
    formula = DiceDraft.model_validate({"dice": [[[2, 4], [-1, 6]], -5]}).roll.formula
    assert formula == "2d4-1d6-5"
    assert rolled(bench, GM, formula) == (events.GM, ["1.free.2", "1.free.2.2"])


@pytest.mark.parametrize(
    ("by", "command", "code"),
    [
        (STRANGER, RollFreely("d6"), "members-only"),
        (GM, RollFreely("20"), "dice-unread"),
        (GM, RollFreely("101d6"), "formula-dice"),
        (GM, RollFreely("d6", 0), "roll-too-big"),
        (GM, RollFreely("d6+d6", 11), "roll-too-big"),
        (GM, RollFreely("51d6", 2), "roll-too-big"),
    ],
)
def test_a_roll_has_bounds(bench, by, command, code):
    assert bench.refused(by, command) == code


def test_nobody_uses_up_the_rolls_of_another(bench):
    for _ in range(MOST_ROLLS):
        bench.do(ANNA, RollFreely("d6", in_the_open=True))
    assert bench.refused(ANNA, RollFreely("d6", in_the_open=True)) == "too-many-rolls"
    assert all(rolled(bench, by, "d6", in_the_open=True) for by in (BORIS, GM))
    assert rolled(bench, ANNA, "d6")
