"""The law of screens: on a phone 360 pixels wide, no keyboard has over six rows, and no label wraps.

A label may be cut to fit only if somebody's words are in it. The bot's own wording must fit whole.
"""

import re
from functools import cache
from pathlib import Path

from tgbot.text.keyboard import MOST_ROWS, room_in, width_of

_LOCALES = Path(__file__).parents[2] / "tgbot/locales"


@cache
def _own_wording():
    lines = (line for path in _LOCALES.glob("*/*.ftl") for line in path.read_text().splitlines())
    found = (re.sub(r"^[\w .-]+ = |^ +\*?\[\w+\] ", "", line) for line in lines)
    return [re.sub(r"\{ \$(count|number) \}", "1", each) for each in found if len(each) < 70]


@cache
def _is_own_wording(cut):
    head, _, tail = re.sub("[0-9]+", "1", cut).partition("…")
    head = re.sub("^(✓|✅|▫️) ", "", head)
    return bool(tail) and any(
        each.startswith(head) and each.endswith(tail) and "{" not in each for each in _own_wording()
    )


def faults_of(keyboard):
    labels = [[each["text"] for each in row] for row in keyboard]
    if len(labels) > MOST_ROWS:
        yield f"{len(labels)} rows: {labels}"
    for row in labels:
        yield from (f"«{each}» wraps in a row of {len(row)}" for each in row if width_of(each) > room_in(len(row)))
        yield from (f"«{each}» is cut" for each in row if "…" in each and _is_own_wording(each))


def check_screens(telegram, since):
    """Returns the mark to give it next time."""
    fresh = [each for chat in telegram.chats.values() for each in chat.messages[-12:] if each.touched > since]
    faults = [fault for each in fresh for fault in faults_of(each.keyboard)]
    assert not faults
    return max((each.touched for each in fresh), default=since)
