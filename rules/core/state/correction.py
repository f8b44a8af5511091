"""Which texts on record can be corrected, and what a game keeps of its corrections."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.state.record import Kind, Line, Record

POST = "post"
"""The subject of a turn's opening post."""

_BY_THE_GM = {
    Kind.POST: ("text",),
    Kind.ANNOUNCEMENT: ("text",),
    Kind.LETTER: ("text", "sheet-returned"),
    Kind.RESULT: ("result", "public-result", "cost"),
    Kind.HARM: ("result", "consequence", "if-weakened", "weakened"),
    Kind.STORY: ("story-told", "complication"),
    Kind.PUBLICATION: ("result",),
}
_BY_A_PLAYER = {Kind.PUBLICATION: ("published", "story")}


class Correction(Model):
    """It is kept until the turn ends, since an undo would bring the old text back."""

    old: ProseId
    new: ProseId
    subject: Token = ""
    """Empty for a text as it was typed, which its message makes unique."""
    victim: SeatId | None = None


class PublishedProse(Model):
    """The group's copy of a description. No undo takes it back, so it is kept apart from the play."""

    seat: SeatId
    turn: int
    action: Token
    first: ProseId
    """As it was first published. With the turn and the action of that time, it names the record."""
    filed_as: Token
    filed: ProseId
    shown: ProseId
    """It differs from what was filed once the player has corrected the group's copy alone."""


class Reworded(Model):
    subject: Token
    kind: Kind
    name: str
    old: ProseId
    line: Line
    """With the new text."""


class Written(NamedTuple):
    """A field of the play that holds words of the GM's."""

    holder: Model
    field: str
    subject: Token = ""
    victims: tuple[SeatId, ...] = ()
    """For harm that gets its subject only as it lands."""
    typed_in: tuple[str | None, ...] = ()
    """The holder's fields with the text and the addendum that it was read from."""
    part: str = ""
    """The part of the typed texts that it came from."""

    @property
    def text(self) -> ProseId | None:
        text: ProseId | None = getattr(self.holder, self.field)
        return text

    @property
    def typed(self) -> tuple[ProseId | None, ...]:
        return tuple(getattr(self.holder, field) if field else None for field in self.typed_in)

    def is_in(self, record: Record, line: Line) -> bool:
        return self.text == line.text and (self.subject == record.subject or victim_of(record) in self.victims)


def victim_of(record: Record) -> SeatId | None:
    return record.about[0].seat if record.kind is Kind.HARM else None


def writer_of(record: Record, line: Line) -> SeatId | None:
    """Who wrote a line that can be corrected. None is the GM."""
    return record.about[0].seat if line.code in _BY_A_PLAYER.get(record.kind, ()) else None


def can_be_corrected(record: Record, line: Line) -> bool:
    by_a_player = record.about and line.code in _BY_A_PLAYER.get(record.kind, ())
    return bool(line.text and not record.undone and (by_a_player or line.code in _BY_THE_GM.get(record.kind, ())))


def correctable(records: Iterable[Record]) -> Iterator[tuple[Record, Line]]:
    return ((record, line) for record in records for line in record.lines if can_be_corrected(record, line))


def reworded(record: Record, line: Line, old: ProseId) -> Reworded:
    name = record.about[0].name if record.about else ""
    return Reworded(subject=record.subject, kind=record.kind, name=name, old=old, line=line)
