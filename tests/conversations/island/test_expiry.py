"""Statuses that are given for a time."""

import pytest

from tests.support.island import blank, edit_sheet, join, new_game, open_turn, sheet_of
from tests.support.own import next_turn


@pytest.mark.parametrize("typed", ["простужен (3 хода)", "простужен на три хода", "простужен, 3 хода"])
@pytest.mark.parametrize("late", [False, True])
async def test_a_status_holds_for_as_many_turns_as_its_bearer_can_act_in(table, typed, late):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await join(gm, anna, table.group, blank("Флинт"))
    await open_turn(gm)
    if late:
        await gm.says("/close")
    await edit_sheet(gm, "Флинт", f"+статус: {typed}\n+колония: мор (1 ход) (открыто)")
    for left in (3, 3, 2, 1)[not late :]:
        assert f"простужен ⏳{left}" in await sheet_of(anna)
        await next_turn(gm)
    assert "больше нет: «простужен»" in anna.ever_shown
    assert "простужен" not in await sheet_of(anna)
    assert not (await table.game(gm)).play.statuses
