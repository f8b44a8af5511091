"""A passage as the HTML chronicle sets it: the aim, the story, the ruling and dice, the outcome, and the changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from markupsafe import Markup

from rules.core.basics import ProseId
from rules.core.state import Kind, Line, Record
from tgbot.chronicle.reading.passages import Passage, cause_line, line_of
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Wording

_STORIES = ("text", "story", "published")
_TOLD_AS_STORY = (Kind.POST, Kind.ANNOUNCEMENT, Kind.LETTER, Kind.QUESTION, Kind.NOTE)
_OUTCOMES = (Kind.RESULT, Kind.HARM, Kind.STORY)


class Style(StrEnum):
    AIM = auto()
    STORY = auto()
    FACTS = auto()
    OUTCOME = auto()
    CHANGES = auto()


@dataclass
class Section:
    style: Style
    undone: bool
    cause: Markup | None
    edited: bool = False
    blocks: list[Block] = field(default_factory=list)


def sections(t: Wording, passage: Passage) -> list[Section]:
    """Neighbouring lines of one style share a section. An edited text has its own, so the mark is on it alone."""
    found: list[Section] = []
    quoted: set[ProseId] = set()
    for record in passage.records:
        cause = cause_line(t, record) if record.cause else None
        for line, block in _blocks(t, record, quoted):
            style, edited = _style(record, line), record.edited and isinstance(block, Quote)
            section = Section(style, record.undone, cause, edited)
            if not found or replace(found[-1], blocks=[]) != section:
                found.append(section)
            found[-1].blocks.append(block)
        quoted.update(() if record.undone else record.texts)
    return found


def _blocks(t: Wording, record: Record, quoted: set[ProseId]) -> Iterator[tuple[Line, Block]]:
    """A text that was told twice, such as a published description, is quoted once."""
    for line in record.lines:
        if not line.text:
            yield line, line_of(t, record, line)
        elif line.text not in quoted or record.undone:
            yield line, Quote(line.text, line_of(t, record, line))
        elif line.code == "published":
            yield line, t("record-mark.published")


def _style(record: Record, line: Line) -> Style:
    if record.kind is Kind.CHANGE:
        return Style.CHANGES
    if line.text and (line.code in _STORIES or record.kind in _TOLD_AS_STORY):
        return Style.STORY
    if line.code == "goal" or (record.kind is Kind.ACTION and not line.text):
        return Style.AIM
    return Style.OUTCOME if record.kind in _OUTCOMES or line.code == "result" else Style.FACTS
