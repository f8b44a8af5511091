"""Records in a few lines: what was tried, what came of it, and what changed."""

from collections.abc import Iterator

from rules.core.state import Kind, Line, Record
from tgbot.chronicle.reading.passages import Passage, line_of, passages
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import EXCERPT, Block, Quote
from tgbot.text.wording import Wording

_OUTCOMES = {"rest", "reached", "missed", "no-roll", "absurd", "outcome", "bargain", "met-weaken", "met-negate"}
_EVENTS = {"defending", "help-given", "died", "retired", "landed", "fell"}
_TEXTS = {"goal", "published", "result", "public-result", "consequence", "weakened", "fulfilled"}
_TEXTS |= {"story-told", "complication"}
_NOT_THEIR_OWN = {"withdrawn", "help-asked"}
"""A record with one of these lines holds a goal that the character did not pursue."""
_DETAILS = {"invokes", "boost", "temporary"}
"""Facts that only qualify another."""
_WHOLE_SHEETS = {"character", "colony"}


def in_brief(t: Wording, records: list[Record]) -> Iterator[Block]:
    """The story, and then the changes in the order in which they were made. What was undone is left out."""
    for passage in passages(record for record in records if not record.undone and record.kind is not Kind.CHANGE):
        for line in _telling(passage):
            yield Quote(line.text, worded(t, line), excerpt=EXCERPT) if line.text else worded(t, line)
    for record in records:
        if record.kind is Kind.CHANGE:
            yield from _changes(t, record)


def _telling(passage: Passage) -> Iterator[Line]:
    own = (record for record in passage.records if _NOT_THEIR_OWN.isdisjoint(line.code for line in record.lines))
    lines, quoted = [line for record in own for line in record.lines], set[str]()
    last_outcome = next((line for line in reversed(lines) if line.code == "outcome"), None)  # A reroll has two.
    for line in lines:
        if line.code in _TEXTS and line.text and line.text not in quoted:
            quoted.add(line.text)
            yield line
        elif line.code in _OUTCOMES | _EVENTS and (line.code != "outcome" or line is last_outcome):
            yield line
        if line.code == "met-weaken":
            yield from (Line(code="weakened", text=each.text) for each in lines if each.code == "if-weakened")


def _changes(t: Wording, record: Record) -> Iterator[Block]:
    """A whole sheet that comes or goes is told by its name alone."""
    cause, lines = record.cause.code if record.cause else "", record.lines
    whole = [line for line in lines if line.terms.get("what") in _WHOLE_SHEETS and line.code != "renamed"]
    for line in whole or (() if cause in ("start", "ending") else lines):
        if line.terms.get("what") not in _DETAILS:
            change = line_of(t, record, line)
            yield t("past-change", change=change, cause=t(f"cause-{cause}")) if cause else change
