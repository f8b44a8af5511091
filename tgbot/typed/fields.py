"""Answers that take one message."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.core import limits
from rules.core.refusal import Refusal, within
from states.prose import Part, Prose

K = TypeVar("K")

DASHES = r"\-‐‑‒–—―−"
"""For use inside a regular expression's square brackets."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_bullet(line: str) -> str:
    return re.sub(rf"^(?:[{DASHES}•·▪*]|[0-9]{{1,2}}[.)](?= )) ?", "", line)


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


def pick_by_name(typed: str, names: Mapping[K, str]) -> K | None:
    """The one thing that has this name, or failing that the one whose name contains it. Never a guess."""

    def plain(name: str) -> str:
        return one_line(name).casefold().replace("ё", "е").strip(" .«»\"'")

    wanted = plain(typed)
    exact = [key for key, name in names.items() if plain(name) == wanted]
    found = exact or [key for key, name in names.items() if wanted and wanted in plain(name)]
    if len(found) > 1:
        raise Refusal("ambiguous-name", name=typed, first=names[found[0]], second=names[found[1]])
    return found[0] if found else None
