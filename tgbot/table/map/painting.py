"""The map as a picture."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from rules.core.basics import Model
from tgbot.table.map.layout import BOX_HEIGHT, BOX_WIDTH, Point, lay_out
from tgbot.text.palette import INK, PAPER

if TYPE_CHECKING:
    from tgbot.text.canvas import Canvas

PAINTER = "map"

_WIDTH, _NARROWEST, _TALLEST = 1080, 640, 4400
_NAME, _STRIP, _ENTRY_WIDTH, _ENTRY_HEIGHT = 26, 34, 340, 52
_LINK, _BORDER, _DANGER, _WHITE = "#6b6558", "#4a463d", "#b3261e", "#ffffff"
_COLOURS = "#1769aa", "#b85c00", "#23803f", "#8e44ad", "#c2256e", "#0b7f86", "#7a5230", "#6f7500", "#323a8c", "#5c6770"
"""All dark enough for white figures. They repeat, and the figures do not."""


class MapRegion(Model):
    name: str
    neighbours: list[int]
    """Places in `MapData.regions`; symmetric."""
    holders: list[int]
    """Places in `MapData.colonies`."""
    hostile: bool = False
    hidden: bool = False
    """A secret region, which this reader may see."""


class MapData(Model):
    regions: list[MapRegion]
    colonies: list[str]
    hostile_label: str
    hidden_label: str


def paint_map(data: str) -> bytes:
    from tgbot.text.canvas import Canvas  # Pillow takes 4 MB of memory, so the thread that first paints loads it.

    world = MapData.model_validate_json(data)
    layout = lay_out([region.neighbours for region in world.regions])
    width, entries = max(layout.width, _NARROWEST), _legend(world)
    columns = max(2, width // _ENTRY_WIDTH)
    height = layout.height + (math.ceil(len(entries) / columns) * _ENTRY_HEIGHT + 36 if entries else 0)
    # The cap on height bounds the memory that a huge map takes; Telegram would shrink it anyway.
    canvas = Canvas(width, height, zoom=min(max(1, _WIDTH / width), _TALLEST / height))
    shift = (width - layout.width) / 2
    paths = [[(x + shift, y) for x, y in path] for path in layout.paths.values()]
    crowded = len(paths) > 1500  # Finish is lost on such a tangle, and would take seconds.
    for path in paths:
        if not crowded:
            path = _rounded(path)
            canvas.line(path, 11, PAPER)  # The gap shows that two links cross and do not meet.
        canvas.line(path, 1 if crowded else 4.5, _LINK)
    for x, y in {_port(*ends) for path in paths for ends in ((path[0], path[1]), (path[-1], path[-2]))}:
        canvas.disc(x, y, 8, _LINK)
    for region, (x, y) in zip(world.regions, layout.centres, strict=True):
        _paint_region(canvas, region, x + shift, y)
    if entries:
        canvas.line([(28, layout.height), (width - 28, layout.height)], 1, tint(INK))
    pitch = (width - 40) / columns
    for place, entry in enumerate(entries):
        x, y = 56 + pitch * (place % columns), layout.height + 18 + _ENTRY_HEIGHT * (place // columns + 0.5)
        if entry.holders:
            _paint_holders(canvas, entry.holders, x, y, 56)
        else:
            _paint_frame(canvas, entry, x, y, 56, 42)
            if entry.hostile:
                _paint_warning(canvas, x, y)
        canvas.label(entry.name, x + 40, y, 28, pitch - 84, lines=1, left=True)
    return canvas.png()


def _legend(world: MapData) -> list[MapRegion]:
    """A sample region for each mark that appears."""
    holders = sorted({holder for region in world.regions for holder in region.holders})
    entries = [MapRegion(name=world.colonies[holder], neighbours=[], holders=[holder]) for holder in holders]
    if any(region.hostile for region in world.regions):
        entries.append(MapRegion(name=world.hostile_label, neighbours=[], holders=[], hostile=True))
    if any(region.hidden for region in world.regions):
        entries.append(MapRegion(name=world.hidden_label, neighbours=[], holders=[], hidden=True))
    return entries


def _paint_region(canvas: Canvas, region: MapRegion, x: float, y: float) -> None:
    _paint_frame(canvas, region, x, y, BOX_WIDTH, BOX_HEIGHT)
    foot, sign = y + (BOX_HEIGHT - _STRIP) / 2 - 6, 40 * region.hostile
    if region.hostile:
        _paint_warning(canvas, x - (BOX_WIDTH / 2 - 26 if region.holders else 0), foot)
    if region.holders:
        _paint_holders(canvas, sorted(set(region.holders)), x + sign / 2, foot, BOX_WIDTH - 12 - sign)
    if region.holders or region.hostile:
        canvas.label(region.name, x, y - _STRIP / 2 - 2, _NAME, BOX_WIDTH - 14, lines=2)
    else:
        canvas.label(region.name, x, y, _NAME, BOX_WIDTH - 14, lines=3)


def _paint_frame(canvas: Canvas, region: MapRegion, x: float, y: float, width: float, height: float) -> None:
    fill = tint(colour_of(region.holders[0])) if len(set(region.holders)) == 1 else _WHITE
    edge = 4 if region.hostile or region.hidden else 2
    canvas.block(x, y, width, height, _DANGER if region.hostile else _BORDER, radius=10)
    if region.hidden:
        across, down = round(width / 24), round(height / 24)
        for dash in range(across):
            canvas.block(x + width * ((dash + 0.5) / across - 0.5), y, 10, height + 1, PAPER)
        for dash in range(down):
            canvas.block(x, y + height * ((dash + 0.5) / down - 0.5), width + 1, 10, PAPER)
    canvas.block(x, y, width - 2 * edge, height - 2 * edge, fill, radius=10 - edge)


def _paint_holders(canvas: Canvas, holders: Sequence[int], x: float, y: float, width: float) -> None:
    marks = [(str(holder + 1), colour_of(holder)) for holder in holders]
    room = int(width // (30 if holders[-1] < 99 else 40))
    if len(marks) > room:
        marks[room - 1 :] = [(f"+{len(marks) - room + 1}", INK)]
    each = width / len(marks)
    for place, (text, colour) in enumerate(marks):
        middle = x - width / 2 + each * (place + 0.5)
        canvas.block(middle, y, each - 2, _STRIP - 2, colour, radius=6)
        canvas.write(text, middle, y, min(28, int((each - 4) / len(text) / 0.57)), _WHITE, bold=True)


def _paint_warning(canvas: Canvas, x: float, y: float) -> None:
    canvas.polygon([(x, y - 16), (x + 18, y + 14), (x - 18, y + 14)], _DANGER)
    canvas.write("!", x, y + 2, 24, _WHITE, bold=True)


def colour_of(holder: int) -> str:
    return _COLOURS[holder % len(_COLOURS)]


def tint(colour: str) -> str:
    return "#" + bytes(round(255 - (255 - part) * 0.18) for part in bytes.fromhex(colour[1:])).hex()


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _port(centre: Point, aim: Point) -> Point:
    """Where a link leaves its box."""
    beyond = max(abs(aim[0] - centre[0]) / BOX_WIDTH, abs(aim[1] - centre[1]) / BOX_HEIGHT) * 2
    return _towards(centre, aim, 1 / beyond)


def _rounded(path: list[Point]) -> list[Point]:
    """A curve shows which way a link turns where it meets another."""
    for reach in (22, 9, 4):
        cuts = [
            _towards(start, end, min(0.3, reach / math.dist(a, b)))
            for a, b in pairwise(path)
            for start, end in ((a, b), (b, a))
        ]
        path = [path[0], *cuts[1:-1], path[-1]]
    return path
