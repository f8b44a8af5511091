"""A table of outcomes: `до 6 провал; 7-9 ничья; 10+ успех, Слава + 1`, or `Провал: 1-3` on a line of its own."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.core.basics import LARGEST, Refusal
from rules.core.basics.figure import LONGEST_NAME
from rules.own.rulebook import MOST_OUTCOMES, Effect, Outcome
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.fields import whole_number
from tgbot.parsing.common.markup import DASHES, split_outside_brackets
from tgbot.parsing.rules.on_line import on_line

_N = rf"[{DASHES}]?[0-9]{{1,9}}"
_TOTALS = (
    rf"(?:(?:меньше|ниже|under|below|<) ?(?P<under>{_N})|(?:до|up to|≤|<=) ?(?P<to>{_N})|"
    rf"(?:от|from|≥|>=) ?(?P<from>{_N})(?: (?:до|to) (?P<until>{_N}))?|"
    rf"(?P<first>{_N})(?: ?(?:[{DASHES}]|\.\.) ?(?P<last>{_N})|"
    r"(?P<up>\+| (?:и|или) (?:выше|больше|более)| (?:and|or) (?:up|more|above|higher))|"
    rf"(?P<down>[{DASHES}]| (?:и|или) (?:ниже|меньше|менее)| (?:and|or) (?:less|under|below|lower)))?)"
)
_BANDS = (
    re.compile(rf"{_TOTALS}[ :={DASHES}]+(?P<name>[^\W\d].*)", re.I),
    re.compile(rf"(?P<name>[^\W\d][^:]*?)(?::| [{DASHES}])? {_TOTALS}", re.I),
)
_NEXT_BAND = re.compile(rf"[;,.] (?=(?:(?:до|от|up to|from) |[≤≥<>=]+ ?)?{_N})|;|(?<=[0-9+]), ", re.I)
_BEFORE_CHANGES = re.compile(rf"[,:] |[.!]+ | ?\(| [{DASHES}→]>? ")


class Row(NamedTuple):
    """An outcome with the totals that it is for, and its changes as they were typed."""

    low: int
    high: int
    name: str
    changes: str = ""


def row_in(typed: str) -> Row | None:
    gap = next((each for each in _BEFORE_CHANGES.finditer(typed) if _band(typed[: each.start()])), None)
    if not (found := _band(typed[: gap.start()] if gap else typed)):
        return None
    return Row(*_totals(found), found["name"], typed[gap.end() :].removesuffix(")" * ("(" in gap[0])) if gap else "")


def starts_with_outcome(line: str) -> bool:
    return bool(_band(_NEXT_BAND.split(line)[0]))


def read_outcomes(lines: Sequence[str], words: RuleWords) -> list[Outcome]:
    bands: list[tuple[int, int, str, str]] = []
    effects: dict[str, list[Effect]] = {}
    for line, typed, changes in _parted(lines, words):
        with on_line(line):
            if not (found := _band(typed)) or len(found["name"]) > 2 * LONGEST_NAME:
                raise Refusal("outcome-unread", place=typed[:100])
            if re.search("[-+][9d]|C.*[9d]|[9d].*C|,[uv]w*C", words.vocabulary.read(found["name"]).shape):
                raise Refusal("outcome-changes", place=typed[:100])
            effects[typed] = [effect for each in changes for effect in words.effects(each)]
        bands.append((*_totals(found), found["name"], typed))
    if not 2 <= len(bands) <= MOST_OUTCOMES:
        raise Refusal("outcome-count", limit=MOST_OUTCOMES)
    bands.sort(key=lambda band: (band[1], band[0]))
    for (_, end, _, one), (start, last, _, other) in pairwise(bands):
        if start not in (end + 1, -LARGEST) or last == end:
            raise Refusal("outcomes-apart", one=one[:60], other=other[:60])
    return [
        Outcome(name=band[2], effects=effects[band[3]], up_to=None if band is bands[-1] else band[1]) for band in bands
    ]


def _band(typed: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(typed) for form in _BANDS)), None)


def _totals(band: re.Match[str]) -> tuple[int, int]:
    low = None if band["down"] else band["from"] or band["first"]
    high = band["to"] or band["until"] or band["last"] or (None if band["up"] else band["first"])
    high = str(whole_number(band["under"]) - 1) if band["under"] else high
    return whole_number(low) if low else -LARGEST, whole_number(high) if high else LARGEST


def _parted(lines: Sequence[str], words: RuleWords) -> list[tuple[str, str, list[str]]]:
    """Each outcome's line, its totals with its name, and the changes that follow them."""
    found: list[tuple[str, str, list[str]]] = []
    for line in lines:
        for piece in filter(None, map(str.strip, split_outside_brackets(_NEXT_BAND, line))):
            if found and words.are_changes(piece):
                found[-1][2].append(piece)
                continue
            for gap in _BEFORE_CHANGES.finditer(piece):
                rest = piece[gap.end() :].removesuffix(")" * ("(" in gap[0]))
                if _band(piece[: gap.start()]) and words.are_changes(rest):
                    found.append((line, piece[: gap.start()], [rest]))
                    break
            else:
                found.append((line, piece, []))
    return found
