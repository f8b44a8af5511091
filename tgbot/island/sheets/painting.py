"""Clocks as a picture."""

import json
from collections.abc import Sequence

from rules.island.sheets.views import ClockView
from states.queues.outbox import Picture
from tgbot.text.palette import ACCENT, FAINT, INK, PAPER

PAINTER = "clocks"
MOST_CLOCKS = 12

_CELL, _RADIUS, _ROW = 360, 120, 400


def clock_picture(clocks: Sequence[ClockView]) -> Picture | None:
    data = json.dumps([(clock.name, clock.filled, clock.size) for clock in clocks])
    return Picture(painter=PAINTER, data=data) if clocks else None


def paint_clocks(data: str) -> bytes:
    from tgbot.text.canvas import Canvas  # Pillow takes 4 MB of memory, so the thread that first paints loads it.

    clocks = json.loads(data)
    columns = 3 if len(clocks) > 4 else min(len(clocks), 2)
    width = _CELL * max(columns, 2)  # A lone clock is not to fill the whole screen.
    canvas = Canvas(width, _ROW * -(-len(clocks) // columns))
    for place, (name, filled, size) in enumerate(clocks):
        x, y = width * (place % columns + 0.5) / columns, _ROW * (place // columns) + _RADIUS + 30
        for segment in range(size):
            start, end = (360 * each / size - 90 for each in (segment, segment + 1))
            canvas.sector(x, y, _RADIUS, start, end, ACCENT if segment < filled else FAINT, gap=PAPER)
        canvas.disc(x, y, _RADIUS * 0.46, PAPER)
        canvas.write(f"{filled}/{size}", x, y, 36, INK, bold=True)
        canvas.write(name, x, y + _RADIUS + 58, 32, INK, width=width / columns - 24, lines=2)
    return canvas.png()
