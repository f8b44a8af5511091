"""Who may read which records. History, search and the exports all go through here, and nothing else decides it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.facts import Fact
from rules.core.game import Game
from rules.core.model import SeatId, UserId
from rules.core.record import BY_THE_GM, Kind, Record

_REWOUND = {Kind.RULING, Kind.RESULT, Kind.HARM, Kind.STORY, Kind.NEWS}
"""What an undo takes back. Dice stand, talk stands, and a change is reversed by a change of its own."""


@dataclass(frozen=True)
class Viewer:
    user: UserId | None = None
    seat: SeatId | None = None
    gm: bool = False
    sees_all: bool = False
    """A GM, or a member of a game that was revealed."""

    @classmethod
    def of(cls, game: Game, user: UserId) -> "Viewer":
        """By the game as it is now: a former GM keeps no rights, and a replacement inherits the seat's past."""
        seat, gm = game.find_seat(user), user in game.gms
        return cls(user, seat.id if seat else None, gm, gm or bool(seat and game.revealed))

    def may_read(self, record: Record) -> bool:
        readers = record.readers
        if self.gm or (self.sees_all and not readers.sealed):
            return readers.gm
        return (
            self.user in readers.users or self.seat in readers.seats or (readers.group and self.seat not in readers.but)
        )

    def knows(self, fact: Fact) -> bool:
        return self.sees_all or fact.known_to is None or self.seat in fact.known_to


THE_GROUP = Viewer()


def records_for(viewer: Viewer, turn: Iterable[Record]) -> list[Record]:
    """Of all the records of one turn, in the order of their writing: this reader's, as they now stand."""
    return [_as_known_to(viewer, record) for record in _standing(turn) if record.lines and viewer.may_read(record)]


def _standing(turn: Iterable[Record]) -> Iterable[Record]:
    """The last version of each record. Those that an undo took back are still there, and marked."""
    records: dict[str, Record] = {}
    for record in turn:
        if record.id in records and records[record.id].undone and not record.undone:
            del records[record.id]  # It is told anew, so it belongs after the undo.
        records[record.id] = record
        if record.kind is Kind.UNDO and record.subject in records:
            ids = list(records)
            for each in ids[ids.index(record.subject) :]:
                if records[each].kind in _REWOUND:
                    records[each] = records[each].model_copy(update={"undone": True})
    return records.values()


def _as_known_to(viewer: Viewer, record: Record) -> Record:
    owner = record.cause.owner if record.cause else None
    if owner and owner.seat != viewer.seat and not viewer.sees_all:
        return record.model_copy(update={"cause": BY_THE_GM})
    return record
