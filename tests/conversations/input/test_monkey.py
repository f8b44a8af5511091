"""Random input breaks nothing."""

import pytest

from tests.support.loop_law import watch_the_loop
from tests.support.monkey import INPUTS, RULE_SETS, SEEDS, Monkey


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rules", "opening", "sheet", "lines"), RULE_SETS)
async def test_nothing_breaks_under_random_input(table, caplog, monkeypatch, rules, opening, sheet, lines, seed):
    overruns = watch_the_loop(monkeypatch)
    monkey = Monkey(table, seed, sheet, lines)
    await monkey.sit_down(rules, opening)
    due = INPUTS // 2
    while monkey.inputs < INPUTS or (await table.game(monkey.gm)).play.turn.number < 2:
        assert monkey.inputs < 4 * INPUTS, "the game should get past its first turn"
        await monkey.take_the_floor()
        if monkey.inputs > due:
            due += INPUTS // 2
            await monkey.press_on()
        assert not [record for record in caplog.records if record.exc_info]
        assert overruns == []
