"""Drawing the map by typing."""

import pytest

from tests.support.island import new_game


@pytest.fixture
async def gm(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Долина: Тундра")
    return gm


async def added(gm):
    return [region.name for region in (await gm.table.game(gm)).play.regions.values()][2:]


@pytest.mark.parametrize(
    "typed", ["Берег: Лес, Белые Горы", "Берег (соседи: Лес, Белые Горы)", "Берег — соседи: Лес; «Белые Горы»"]
)
async def test_a_clear_line_applies_at_once(gm, typed):
    await gm.says(f"/map {typed}")
    assert await added(gm) == ["Берег", "Лес", "Белые Горы"]


@pytest.mark.parametrize(
    ("typed", "new"),
    [
        ("Долина: Лес Горы", ["Лес Горы"]),
        ("Долина: Тундры", ["Тундры"]),
        ("Долина: Лес (на севере)", ["Лес (на севере)"]),
        ("Долина (север, юг)", ["север", "юг"]),
        ("покажи", ["покажи"]),
    ],
)
async def test_a_doubtful_new_region_waits_for_a_tap(gm, typed, new):
    await gm.says(f"/map {typed}")
    assert f"Новые регионы: «{new[0]}»" in gm.last_message
    assert await added(gm) == []
    save = gm.button("Сохранить")
    await gm.taps(*save)
    await gm.taps(*save)
    assert await added(gm) == new


async def test_a_doubtful_line_is_corrected_by_editing_it(gm):
    typed = await gm.says("/map Долина: Лес Горы")
    await gm.edits(typed, "/map Долина: Лес, Горы")
    await gm.presses("Сохранить")
    assert await added(gm) == ["Лес", "Горы"]


async def test_a_doubtful_line_that_is_typed_again_can_no_longer_be_saved(gm):
    await gm.says("/map Долина: Лес Горы")
    save = gm.button("Сохранить")
    await gm.says("/map Долина: Лес, Горы")
    await gm.taps(*save)
    assert await added(gm) == ["Лес", "Горы"]


async def test_a_player_cannot_draw(table, gm):
    irma = table.person("Ирма")
    await irma.presses("Вступить", where=table.group)
    await irma.says("/map Долина: Лес Горы")
    assert not irma.find("Сохранить")
    assert await added(gm) == []
