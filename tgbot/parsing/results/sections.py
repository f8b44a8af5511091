"""Cutting a text with several results into one section for each, with none of the bot's own lines in any."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rules.core.basics import Refusal, limits
from states.stored.batch import ANY, POST, Batch
from states.stored.prose import Text
from tgbot.parsing.common.markup import is_ornament
from tgbot.parsing.results.addressees import Cast, Heading, HeadingReader
from tgbot.parsing.results.marks import MARGIN, POST_LABEL, RESULT_LABEL, Stamp, line_code, signs_of, stamp_in
from tgbot.parsing.results.outline import free_headings, stamped_headings

_TELLING_LINE = 20
"""Letters. A shorter line of a result may equal one of the bot's by chance."""
_MOST_LINES, _MOST_SECTIONS = 20_000, 1_000


@dataclass
class Section:
    heading: Heading | None = None
    stamp: Stamp | None = None
    result: Text = field(default_factory=Text)
    outside: Text = field(default_factory=Text)
    """What the GM typed among the bot's lines, or above the slot."""
    labelled: bool = False
    intact: bool = True
    """False if the result runs into the bot's lines with no heading between, so that its end is a guess."""

    @property
    def fits(self) -> list[int]:
        heading, own = self.heading, self.stamp.number if self.stamp else None
        if own is None:
            return heading.fits if heading else []
        named = heading.named if heading and heading.sure_of_name else None
        return [own, *named] if named and own not in named else [own]

    @property
    def sure(self) -> bool:
        stamped = self.stamp is not None and self.stamp.number is not None
        return stamped or bool(self.heading and self.heading.sure_of_name)


def split_results(
    body: Text, cast: Iterable[Cast], batch: Batch, is_change: Callable[[str], bool] = lambda _: False
) -> list[Section]:
    """The first section is whatever stands above the first heading."""
    if len(body.text) > limits.FILE_TEXT:
        raise Refusal("prose-too-long", limit=limits.FILE_TEXT)
    if len(lines := body.text.split("\n")) > _MOST_LINES:
        raise Refusal("too-many-lines", limit=_MOST_LINES)
    cutter = _Cutter(lines, batch)
    reader, unmarked = HeadingReader(cast), ["" if cutter.in_margin(line) else line for line in lines]
    stamps = {place: stamp for place, line in enumerate(unmarked) if (stamp := stamp_in(line))}
    headings = stamped_headings(unmarked, stamps, reader) if stamps else free_headings(unmarked, reader, is_change)
    for place in range(len(lines)):
        cutter.take(place, headings.get(place), stamps.get(place))
    return cutter.finish(body)


_Stretch = tuple[int, int]
"""A line's place, and where in it the GM's words begin."""


@dataclass
class _Open:
    section: Section
    above: list[_Stretch] = field(default_factory=list)
    slot: list[_Stretch] = field(default_factory=list)
    below: list[_Stretch] = field(default_factory=list)
    has_ours: bool = False
    closed: bool = False


class _Cutter:
    def __init__(self, lines: list[str], batch: Batch) -> None:
        self._lines, self._ours = lines, set(batch.lines)
        self._own = {number: set(codes) for number, codes in batch.own_lines.items()}
        self._labels = set(map(signs_of, batch.labels))
        self._from_file = any(map(stamp_in, lines))
        self._parts = [_Open(Section(), has_ours=self._from_file)]

    def in_margin(self, line: str) -> bool:
        return line.startswith(MARGIN.strip()) and (self._from_file or line_code(line) in self._ours)

    def take(self, place: int, heading: Heading | None, stamp: Stamp | None) -> None:
        line, part = self._lines[place], self._parts[-1]
        if heading:
            part = self._begin(Section(heading))
            if heading.inline:
                labelled = RESULT_LABEL.match(line, heading.end)
                part.section.labelled = bool(labelled)
                (part.slot if labelled else part.above).append((place, labelled.end() if labelled else heading.end))
        elif stamp:
            if stamp.number is not None and (part.section.stamp or part.section.labelled or part is self._parts[0]):
                part.section.intact = False
                part = self._begin(Section())
            part.section.stamp, part.has_ours = part.section.stamp or stamp, True
            if line_code(line) not in self._ours and signs_of(line) != signs_of(str(stamp)):
                part.above.append((place, 0))
        elif (label := POST_LABEL.match(line) or RESULT_LABEL.match(line)) and not self._quotes_label(part, line):
            is_post = label.re is POST_LABEL
            if part.section.labelled or is_post != (part.section.fits == [POST]):
                part = self._begin(Section(Heading(label[0].strip(), None, [POST], True, 0) if is_post else None))
            part.section.labelled = True
            part.slot.append((place, label.end()))
        elif self._is_ours(part, line):
            part.has_ours = True
            if part.section.labelled and not part.closed:
                while part.slot[1:] and self._is_known(self._lines[part.slot[-1][0]]):
                    part.slot.pop()
                part.closed, part.section.intact = True, False
            if not self._is_known(line):  # The GM has typed in the margin.
                (part.below if part.closed else part.above).append((place, len(MARGIN)))
        else:
            (part.below if part.closed else part.slot if part.section.labelled else part.above).append((place, 0))

    def finish(self, body: Text) -> list[Section]:
        starts = list(itertools.accumulate((len(line) + 1 for line in self._lines), initial=0))
        wanted = sorted(each for part in self._parts for each in (*part.above, *part.slot, *part.below))
        bounds = ((starts[place] + offset, starts[place + 1] - 1) for place, offset in wanted)
        texts = dict(zip(wanted, body.cuts(bounds), strict=True))
        for part in self._parts:
            if part.section.heading and not part.section.labelled and not part.has_ours:
                part.above, part.slot = [], part.above
            part.section.result = _joined(self._without_blank_labels([texts[each] for each in part.slot]))
            part.section.outside = _joined([texts[each] for each in (*part.above, *part.below)])
        return [part.section for part in self._parts]

    def _begin(self, section: Section) -> _Open:
        if len(self._parts) > _MOST_SECTIONS:
            raise Refusal("too-many-items", limit=_MOST_SECTIONS)
        self._parts.append(_Open(section))
        return self._parts[-1]

    def _is_known(self, line: str) -> bool:
        return not signs_of(line) or line_code(line) in self._ours

    def _is_quoted(self, part: _Open, line: str) -> bool:
        """Whether a line is the GM's own or its result's player's, or stood in the result when the file was made."""
        fits, code = part.section.fits, line_code(line)
        by_gm = code in self._own.get(ANY, ()) and not self.in_margin(line)
        return by_gm or (part.section.labelled and len(fits) == 1 and code in self._own.get(fits[0], ()))

    def _quotes_label(self, part: _Open, line: str) -> bool:
        return self._is_quoted(part, line) and bool(line.partition(":")[2].strip())

    def _is_ours(self, part: _Open, line: str) -> bool:
        in_slot = part.section.labelled and not part.closed
        if self._is_quoted(part, line) and (in_slot or not part.has_ours):
            return False
        if line_code(line) not in self._ours:
            return self.in_margin(line) and not in_slot
        among_ours = part.has_ours and not in_slot
        return among_ours or self.in_margin(line) or len(signs_of(line)) >= _TELLING_LINE

    def _without_blank_labels(self, lines: list[Text]) -> list[Text]:
        kept, filled = list[Text](), False
        for line in reversed(lines):
            label, colon, value = line.text.partition(":")
            is_label = bool(colon) and signs_of(label) in self._labels
            if not is_label or value.strip() or filled:
                kept.append(line)
            filled = not is_label and (filled or bool(line.text.strip()))
        return kept[::-1]


def _joined(lines: list[Text]) -> Text:
    """A rule drawn between two results is part of neither."""
    while lines and is_ornament(lines[-1].text):
        lines.pop()
    return Text.joined(lines, "\n").stripped()
