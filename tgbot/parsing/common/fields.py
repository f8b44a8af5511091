"""Answers that take one message."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.core.basics import NUMBER, Number, Refusal, limits, within
from rules.core.basics.number import exactly, read_number
from states.stored.prose import Part, Prose
from tgbot.parsing.common.markup import (
    DASHES,
    IN_QUOTES,
    bare,
    comparable,
    is_blank,
    is_ornament,
    one_line,
    without_bullet,
)

K = TypeVar("K")

UNIT = r" ?(?![dдкkxхм]\b)[^\W\d]{1,20}| ?%"
"""One word after a number, which changes nothing: `5 очков`."""
_HELD_TOGETHER = rf"\([^()\n]*\)|{IN_QUOTES}|(?<=[0-9]),(?=[0-9])|, (?:но|а|хотя|котор\w{{2,3}}|but|which|who) "


def short_field(part: Part) -> str:
    if part.photo or not (text := one_line(part.body.text)):
        raise Refusal("words-expected")
    limits.check_length(text)
    return text


def name_field(part: Part) -> str:
    if "\n" in part.body.text.strip():
        raise Refusal("one-line-expected")
    return short_field(part)


def long_field(part: Part) -> Prose:
    if not part.body.text.strip():
        raise Refusal("words-expected")
    limits.check_length(part.body.text, limits.LONG_FIELD)
    return Prose(parts=(part,))


def whole_number(text: str) -> int:
    return int(number_in(text))


def number_in(text: str, fractional: bool = False) -> Number:
    """It may have a unit, as in `600g`. Where a fraction could not be meant, `1,500` is fifteen hundred."""
    if not (found := re.fullmatch(rf"(?:\+|([{DASHES}]))? ?({NUMBER})(?:{UNIT})?\.?", bare(text), re.I)):
        raise Refusal("number-expected")
    return exactly(read_number(found[2], commas_group=not fractional), found[0], fractional) * (-1 if found[1] else 1)


def number_from(low: int, high: int) -> Callable[[Part], int]:
    return lambda part: within(whole_number(part.body.text), low, high)


def items_of(text: str, commas: bool = True) -> list[str]:
    """A list, one item to a line or between semicolons. Without `commas`, a comma parts only items in quotes."""
    items: list[str] = []
    for found in re.finditer(rf"(?:{_HELD_TOGETHER}|[^{',' * commas};•\n])+", re.sub(r"(?i)\[(?:\*|li)\]", "\n", text)):
        item = without_bullet(bare(found[0]))
        if not commas and not re.sub(IN_QUOTES, "", item).strip(" ,."):
            items += (quoted[1:-1] for quoted in re.findall(IN_QUOTES, item))
        elif not is_blank(item) and not is_ornament(item):
            items.append(item)
        limits.check_count(items)
    return items


def pick_by_name(typed: str, names: Mapping[K, str]) -> K | None:
    """The one thing that has this name, or failing that the one whose name has all of its words. Never a guess."""
    wanted, known = _words(typed), {key: _words(name) for key, name in names.items()}
    found = (
        [key for key, name in names.items() if comparable(name) == comparable(typed)]
        or [key for key, words in known.items() if wanted and wanted in (words, [w for w in words if not w.isdigit()])]
        or [key for key, words in known.items() if wanted and set(wanted) <= set(words)]
    )
    if len(found) > 1:
        raise Refusal("ambiguous-name", name=typed[:100], first=names[found[0]], second=names[found[1]])
    return found[0] if found else None


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", comparable(name))
