"""What the batch document holds, line by line. Its Word file and its plain text are both made from this."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from rules.core.basics import ProseId
from states.stored.prose import Prose, Span, Text
from tgbot.parsing.results.marks import MARGIN, Stamp
from tgbot.text.markup import visible
from tgbot.text.screen import Block, Quote

_BREAKS = re.compile("[\r\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MOST_CHARACTERS, _MOST_LINES, _MOST_SPANS = 350_000, 6_000, 8_000
"""Of one file. They leave room, within what a file may bring back, for results far longer than the usual one."""
_USUAL_RESULT = 2_500


class Role(Enum):
    TITLE = auto()
    HEADING = auto()
    STAMP = auto()
    FACT = auto()
    PROSE = auto()
    ASIDE = auto()
    SLOT = auto()


class Line(NamedTuple):
    role: Role
    body: Text
    number: int | None = None
    """The action that it stands under."""
    own: bool = False
    """Whether that action's player wrote it."""
    by_gm: bool = False

    def in_margin(self) -> "Line":
        return self._replace(body=Text.joined([Text(text=MARGIN), self.body], ""))


@dataclass
class ActionPage:
    """An action, or the next opening post."""

    heading: str
    stamp: Stamp
    facts: list[Block]
    prose: list[Block]
    asides: list[Block]
    gms: list[Block]
    """The GM's own words, which a result may well repeat."""
    label: str | None = None
    """The label of its slot. What has been sent has none."""
    written: Text = field(default_factory=Text)
    blank_labels: tuple[str, ...] = ()
    verdict: str = ""
    byline: str = ""

    @property
    def prose_ids(self) -> set[ProseId]:
        blocks = (*self.facts, *self.prose, *self.asides, *self.gms)
        return {block.source for block in blocks if isinstance(block, Quote) and isinstance(block.source, str)}


def lines_of(entries: list[ActionPage], texts: Mapping[ProseId, Prose]) -> Iterator[Line]:
    for entry in entries:
        number = entry.stamp.number
        yield Line(Role.HEADING, Text(text=" ".join(_writable(entry.heading).split())), number)
        yield Line(Role.STAMP, Text(text=" ".join(_writable(f"{entry.byline} {entry.stamp}").split())), number)
        parts = (Role.FACT, entry.facts), (Role.PROSE, entry.prose), (Role.ASIDE, entry.asides), (Role.ASIDE, entry.gms)
        for role, blocks in parts:
            quoted = (line for block in blocks for line in _split(_text_of(block, texts)) if line.text.strip())
            for body in quoted:
                yield Line(role, body, number, role is Role.PROSE, blocks is entry.gms)
        if entry.label:
            first = Text.joined([_label(entry.label), entry.written], "")
            yield from (Line(Role.SLOT, body, number) for body in (*_split(first), *map(_label, entry.blank_labels)))


def in_files(
    entries: list[ActionPage], texts: Mapping[ProseId, Prose]
) -> Iterator[tuple[list[ActionPage], list[Line]]]:
    """A turn too long for one file goes in several, with every action whole."""
    pages, lines, characters, spans = list[ActionPage](), list[Line](), 0, 0
    for entry in entries:
        own = list(lines_of([entry], texts))
        length = sum(len(each.body.text) + 3 for each in own) + _USUAL_RESULT
        marks = sum(len(each.body.spans) for each in own)
        full = characters + length > _MOST_CHARACTERS or len(lines) + len(own) > _MOST_LINES
        if pages and (full or spans + marks > _MOST_SPANS):
            yield pages, lines
            pages, lines, characters, spans = [], [], 0, 0
        pages.append(entry)
        lines += own
        characters, spans = characters + length, spans + marks
    yield pages, lines


def as_text(lines: Iterable[Line]) -> Text:
    return Text.joined([line.body for line in lines], "\n")


def as_plain_text(lines: Iterable[Line]) -> str:
    rows: list[str] = []
    before = None
    for line in lines:
        gap = 2 if line.role is Role.HEADING else line.role is Role.SLOT and before is not Role.SLOT
        rows += [*[""] * gap, line.body.text]
        before = line.role
    return "\n".join(rows) + "\n"


def _label(label: str) -> Text:
    """The space after it is plain, so that what the GM types there is plain too."""
    return Text(text=f"{label} ", spans=(Span(kind="bold", start=0, end=len(label)),))


def _text_of(block: Block, texts: Mapping[ProseId, Prose]) -> Text:
    if not isinstance(block, Quote):
        return Text(text=visible(block or ""))
    prose = texts[block.source] if isinstance(block.source, str) else block.source
    if not prose or not prose.body.text:
        return Text()
    return Text.joined([_label(visible(block.label)), prose.body], "") if block.label else prose.body


def _writable(text: str) -> str:
    return _UNWRITABLE.sub(" ", _BREAKS.sub("\n", text))


def _split(body: Text) -> Iterator[Text]:
    text = _writable(body.text)
    return Text(text=text, spans=body.spans).cuts(found.span() for found in re.finditer(r"(?m)^.*$", text))
