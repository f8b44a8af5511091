"""Fitting a keyboard to a phone 360 pixels wide: no label wraps, and no more than six rows are in view."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from tgbot.text.canvas import font_of

Button = dict[str, Any]
Keyboard = list[list[Button]]

MOST_ROWS = 6
_WIDTH, _GAP, _PADDING, _FONT, _EMOJI, _TICK = 312, 3, 10, 15, 19, 13
"""In pixels, as the playground draws it."""
_MOST_MERGED = 3


def room_in(row_length: int) -> float:
    return (_WIDTH - _GAP * (row_length - 1)) / row_length - _PADDING


@lru_cache(4096)
def width_of(label: str) -> float:
    """The font has the letters of both languages. Any other sign is taken to be as wide as an emoji."""
    letters = "".join(each for each in label if each < "\u2190" or each in "−≈≤≥")
    signs = len(label) - len(letters) - label.count("\ufe0f")
    return float(font_of(_FONT, bold=True).getlength(letters)) + signs * _EMOJI - label.count("✓") * (_EMOJI - _TICK)


def narrowed(button: Button, row_length: int) -> Button:
    """It loses its middle, since names often differ at their ends, and a count stands there."""
    label = whole = button["text"]
    for length in range(min(len(whole), 60), 1, -1):
        if width_of(label) <= room_in(row_length):
            break
        tail = length // 3
        label = f"{whole[: length - tail - 1].rstrip()}…{whole[len(whole) - tail :].lstrip()}"
    return button | {"text": label}


def fitted(rows: Sequence[Sequence[Button]]) -> Keyboard:
    """A row whose labels do not fit becomes several. If a few rows are then too many, short ones are joined."""
    keyboard = [[narrowed(each, len(part)) for each in part] for row in rows for part in _split(list(row))]
    joined = list(keyboard)
    for place in reversed(range(1, len(joined))):
        both = joined[place - 1] + joined[place]
        if (
            len(joined) > MOST_ROWS
            and len(both) <= _MOST_MERGED
            and _fits(both)
            and not any("style" in b for b in both)
        ):
            joined[place - 1 : place + 1] = [both]
    return joined if len(joined) <= MOST_ROWS else keyboard


def _split(row: list[Button]) -> Iterator[list[Button]]:
    width = next(n for n in range(len(row), 0, -1) if all(_fits(row[at : at + n]) for at in range(0, len(row), n)))
    if (parts := -(-len(row) // width)) > 1:
        even = -(-len(row) // parts)
        width = even if all(_fits(row[at : at + even]) for at in range(0, len(row), even)) else width
    return (row[at : at + width] for at in range(0, len(row), width))


def _fits(row: list[Button]) -> bool:
    return len(row) == 1 or all(width_of(each["text"]) <= room_in(len(row)) for each in row)
