"""Lines of rules that their GM has agreed to read otherwise. Each goes to the part that its new wording is of."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tgbot.own.parsing.action_rules import is_action_rule
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.kind_words import OPENINGS
from tgbot.own.parsing.looks import is_conditional
from tgbot.own.parsing.parts import ACTION, KINDS, PROSE, SHEET, Typed, heading_of

ONLY_TEXT = ""
"""The reading of a line that is not to be played."""
LEFT_OUT = "-"
"""Of one that is no house rule either."""


def as_read(messages: Iterable[Sequence[Typed]], readings: Mapping[str, str]) -> Iterator[list[Typed]]:
    """The `readings` stand for the lines that were typed as their keys. One that was left as text can be sent again."""
    for lines in messages:
        yield list(_reworded(lines, readings))
        sent = {each.raw for each in lines}
        readings = {raw: text for raw, text in readings.items() if text not in (ONLY_TEXT, LEFT_OUT) or raw not in sent}


def _reworded(lines: Sequence[Typed], readings: Mapping[str, str]) -> Iterator[Typed]:
    for line in lines:
        if (reading := readings.get(line.raw)) is None:
            yield line
            continue
        for text in reading.split("\n"):
            read = line.reworded(line if text in (ONLY_TEXT, LEFT_OUT) else text)
            read.belongs, read.is_left_out = _part_of(text), text == LEFT_OUT
            yield read


def _part_of(reading: str) -> str:
    if reading in (ONLY_TEXT, LEFT_OUT):
        return PROSE
    if heading := heading_of(reading):
        return heading[0]
    if reading[0].isdigit():  # An outcome stays with its table, and a chance is known for one.
        return ""
    if is_conditional(reading) or not re.match("[^:]+: ", reading):
        return "turn"
    is_of_a_kind = is_kind(reading) or reading.endswith(" ≥ 1") or re.match(f"[^:]+: (?:{OPENINGS['staff']}) ", reading)
    return KINDS if is_of_a_kind else ACTION if is_action_rule(reading) else SHEET
