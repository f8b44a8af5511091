"""Dice as people write them: `d100`, `1к20`, `2d4-5`, `d4-d4`."""

import re

from rules.core.refusal import Refusal
from tgbot.parsing.markup import DASHES, bare

_TERM = r"(?:([0-9]{0,3})d([0-9]{1,5})|([0-9]{1,5}))"
_MOST_TERMS = 6


def read_dice(typed: str) -> tuple[list[tuple[int, int]], int]:
    """The dice as counts and sides, and the modifier."""
    text = re.sub(rf"[{DASHES}]", "-", bare(typed).lower().strip("🎲(). ").replace("%", "100"))
    text = re.sub(r" ?([-+d]) ?", r"\1", re.sub("[кдk]", "d", text))
    if not re.fullmatch(rf"{_TERM}(?:[+-]{_TERM}){{0,{_MOST_TERMS}}}", text) or "d" not in text:
        raise Refusal("dice-unread")
    dice, modifier = [], 0
    for sign, count, sides, figure in re.findall(rf"([+-]?){_TERM}", text):
        if sides:
            dice.append((int(sign + (count or "1")), int(sides)))
        else:
            modifier += int(sign + figure)
    return dice, modifier
