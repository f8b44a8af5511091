"""Answers that take one message."""

import re
from collections.abc import Callable

from rules.core import limits
from rules.core.refusal import Refusal, within
from states.prose import Part, Prose

DASHES = "-‐‑‒–—―−"


def one_line(text: str) -> str:
    return " ".join(text.split())


def short_field(part: Part) -> str:
    if part.photo or not (text := one_line(part.body.text)):
        raise Refusal("words-expected")
    limits.check_length(text)
    return text


def long_field(part: Part) -> Prose:
    if not part.body.text.strip():
        raise Refusal("words-expected")
    limits.check_length(part.body.text, limits.LONG_FIELD)
    return Prose(parts=(part,))


def whole_number(text: str) -> int:
    if not (found := re.fullmatch(rf"\s*(?:\+|([{DASHES}]))?\s*([0-9]{{1,9}})\.?\s*", text)):
        raise Refusal("number-expected")
    return -int(found[2]) if found[1] else int(found[2])


def number_from(low: int, high: int) -> Callable[[Part], int]:
    return lambda part: within(whole_number(part.body.text), low, high)
