"""Records as they are read: those of one subject together, under a title."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rules.core.basics import ProseId, Token
from rules.core.state import Kind, Line, Record
from rules.core.state.record import GM_ALONE, THE_WORLD, CharacterRef
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import Block, Quote
from tgbot.text.wording import Wording

_UNSHOWN = (Kind.SEAL, Kind.STEP)
_SHORT_TEXTS = ("goal", "reasons", "clarify", "fulfilled", "aside")
"""The other texts are prose, which a chat shows folded."""


@dataclass(frozen=True)
class Passage:
    turn: int
    subject: Token
    records: list[Record]

    @property
    def about(self) -> list[CharacterRef]:
        return list(dict.fromkeys(each for record in self.records for each in record.about))

    @property
    def texts(self) -> list[ProseId]:
        return list(dict.fromkeys(text for record in self.records for text in record.texts))

    def title(self, t: Wording) -> str:
        first, names = self.records[0], ", ".join(each.name for each in self.about[:1] if self.subject != THE_WORLD)
        return t.plain(f"passage-{first.kind}", name=names, named=bool(names))

    def blocks(self, t: Wording) -> list[Block]:
        """A text that was told twice, such as a published description, is quoted once."""
        blocks: list[Block] = []
        quoted: set[ProseId] = set()
        cause = None
        for record in self.records:
            if record.cause and record.cause != cause:
                blocks.append(cause_line(t, record))
            cause = record.cause
            blocks += record_blocks(t, record, quoted)
            quoted.update(() if record.undone else record.texts)
        return blocks


def passages(records: Iterable[Record]) -> list[Passage]:
    """A turn's passages, in the order in which their subjects came up, but with the post first and changes last."""
    by_subject: dict[Token, list[Record]] = {}
    for record in records:
        if record.kind not in _UNSHOWN:
            by_subject.setdefault(record.subject, []).append(record)
    found = [
        Passage(each[0].turn, subject, sorted(each, key=lambda record: record.kind is not Kind.ACTION))
        for subject, each in by_subject.items()
    ]
    return sorted(
        found,
        key=lambda each: min(
            {Kind.POST: -1, Kind.CHANGE: 1, Kind.STANDINGS: 2}.get(one.kind, 0) for one in each.records
        ),
    )


def record_blocks(t: Wording, record: Record, already_quoted: Iterable[ProseId] = ()) -> Iterator[Block]:
    if record.undone:
        yield t("record-mark.undone")
    for line in record.lines:
        if not line.text:
            yield line_of(t, record, line)
        elif line.text not in already_quoted or record.undone:
            yield Quote(line.text, worded(t, line), folded=line.code not in _SHORT_TEXTS)
        elif line.code == "published":
            yield t("record-mark.published")
    if record.edited:
        yield t("record-mark.edited")


def line_of(t: Wording, record: Record, line: Line) -> Markup:
    """A change that no player knows of is marked."""
    hidden = record.kind is Kind.CHANGE and record.readers == GM_ALONE and line.code not in ("shown", "concealed")
    return t("record-mark.hidden", line=worded(t, line)) if hidden else worded(t, line)


def cause_line(t: Wording, record: Record) -> Markup:
    """Whose doing it was is named only if that is somebody else."""
    assert record.cause
    owner, cause = record.cause.owner, t(f"cause-{record.cause.code}")
    return (
        t("record-cause.of", cause=cause, name=owner.name)
        if owner and owner not in record.about
        else t("record-cause", cause=cause)
    )
