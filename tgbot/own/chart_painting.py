"""A figure over the turns, as a picture."""

import math

from babel.numbers import format_compact_decimal, format_decimal

from rules.core.basics import Model
from tgbot.table.map.painting import colour_of, tint
from tgbot.text.palette import INK

CHART = "chart"
_WIDTH, _PLOT_HEIGHT, _TOP, _RIGHT, _ENTRY_HEIGHT = 1080, 600, 120, 50, 56
_MOST_TICKS = 5


class Curve(Model):
    name: str
    colour: int
    """As on the map."""
    points: list[tuple[int, float]]


class ChartData(Model):
    title: str
    turn_label: str
    language: str
    curves: list[Curve]


def paint_chart(data: str) -> bytes:
    from tgbot.text.canvas import Canvas  # Pillow takes 4 MB of memory, so the thread that first paints loads it.

    chart = ChartData.model_validate_json(data)
    turns, values = ([point[axis] for each in chart.curves for point in each.points] for axis in (0, 1))
    first, last, levels = (
        int(min(turns)),
        int(max(max(turns), min(turns) + 1)),
        _levels(min(0, *values), max(0, *values)),
    )
    labels = [
        format_compact_decimal(each, locale=chart.language, fraction_digits=4)
        if abs(each) >= 10_000
        else format_decimal(each, "0.####", chart.language)
        for each in levels
    ]
    left, foot = 50 + 17 * max(map(len, labels)), _TOP + _PLOT_HEIGHT
    canvas = Canvas(_WIDTH, foot + 130 + _ENTRY_HEIGHT * math.ceil(len(chart.curves) / 2))

    def at(turn: float, value: float) -> tuple[float, float]:
        across, up = (turn - first) / (last - first), (value - levels[0]) / (levels[-1] - levels[0])
        return left + across * (_WIDTH - _RIGHT - left), foot - up * _PLOT_HEIGHT

    canvas.write(chart.title, _WIDTH / 2, 55, 44, INK, bold=True, width=_WIDTH - 60)
    for level, label in zip(levels, labels, strict=True):
        canvas.line([at(first, level), at(last, level)], 1 if level else 3, tint(INK) if level else INK)
        canvas.write(label, left / 2 - 4, at(first, level)[1], 30, INK)
    for turn in range(last, first - 1, -math.ceil((last - first) / 10)):
        canvas.write(str(turn), at(turn, 0)[0], foot + 32, 30, INK)
    canvas.write(chart.turn_label, (_WIDTH + left - _RIGHT) / 2, foot + 72, 28, INK)
    for place, curve in reversed(list(enumerate(chart.curves))):
        colour, points = colour_of(curve.colour), [at(*each) for each in curve.points]
        thinning = 2 * (len(chart.curves) <= 4) * place  # So that equal curves do not hide one another.
        canvas.line(points * (2 if len(points) == 1 else 1), 5 + thinning, colour)
        for x, y in points if last - first <= 20 else points[-1:]:
            canvas.disc(x, y, 7 + thinning, colour)
        canvas.disc(*points[-1], 20, colour)
        canvas.write(str(curve.colour + 1), *points[-1], 24, "#ffffff", bold=True)
        x, y = 70 + (_WIDTH / 2 - 20) * (place % 2), foot + 135 + _ENTRY_HEIGHT * (place // 2)
        canvas.block(x, y, 52, 36, colour, radius=6)
        canvas.write(str(curve.colour + 1), x, y, 26, "#ffffff", bold=True)
        canvas.label(curve.name, x + 40, y, 32, _WIDTH / 2 - 110, lines=1, left=True)
    return canvas.png()


def _levels(low: float, high: float) -> list[float]:
    """Round values that enclose these."""
    rough = (high - low or 1) / _MOST_TICKS
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough)
    step = max(step, 1) if high - low in (0, *range(1, _MOST_TICKS + 1)) else step
    start = math.floor(low / step)
    return [round(each * step, 6) for each in range(start, max(math.ceil(high / step), start + 1) + 1)]
