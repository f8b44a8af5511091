"""Who may read which records. History, search and the exports all go through here, and nothing else decides it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.basics import SeatId, UserId
from rules.core.state import Fact, Game, Kind, Record
from rules.core.state.record import BY_THE_GM, Cause

_REWOUND = {Kind.RULING, Kind.RESULT, Kind.HARM, Kind.STORY, Kind.NEWS}
"""What an undo takes back. Dice and talk stand. The step's changes are marked, and reversed by changes of their own."""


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
    """This reader's records of one turn, as they now stand. The turn's must come in the order of their writing."""
    own = [_as_known_to(viewer, record) for record in _standing(turn) if viewer.may_read(record)]
    return [record for record in (own if viewer.sees_all else _without_slips(own)) if record.lines]


def _without_slips(records: list[Record]) -> list[Record]:
    """Leaves out what came into the open world and was hidden or undone in the same turn.

    Nobody is sent a change to the open world, so a GM who makes a secret open by mistake can still take it back.
    """
    appeared: dict[tuple[str, object], list[list[int]]] = defaultdict(list)
    slips: set[int] = set()
    for record in (each for each in records if each.kind is Kind.CHANGE and each.readers.group):
        taken_back = not record.readers.gm or record.reverses
        for line in record.lines:
            mentions = appeared[line.terms.get("what", ""), line.details.get("name")]
            if line.code == "gained":
                mentions.append([id(line)])
            elif line.code == "moved" and mentions:
                mentions[-1].append(id(line))
            elif line.code == "lost" and mentions:
                since = mentions.pop()
                slips.update([*since, id(line)] if taken_back else ())
    if not slips:
        return records
    return [each.model_copy(update={"lines": tuple(x for x in each.lines if id(x) not in slips)}) for each in records]


def _standing(turn: Iterable[Record]) -> Iterable[Record]:
    """The last version of each record. Those that an undo took back are still there, and marked."""
    records: dict[str, Record] = {}
    for record in turn:
        if (old := records.get(record.id)) and old.undone and not record.undone:
            # It is told anew, so it belongs after the undo. If it was told otherwise before, that stays too.
            earlier = f"{record.id}~{len(records)}" if old.lines != record.lines else None
            records = {key: each for old_key, each in records.items() if (key := earlier if each is old else old_key)}
        records[record.id] = record
        if record.kind is Kind.UNDO and record.subject in records:
            _mark_undone(records, record)
    return records.values()


def _mark_undone(records: dict[str, Record], undo: Record) -> None:
    """A roll falls with its ruling, though its dice stand."""
    since = [each for each in list(records.items())[list(records).index(undo.subject) :] if each[0] not in undo.spared]
    overruled = {record.subject for _, record in since if record.kind is Kind.RULING}
    for key, record in since:
        own_change = key in records[undo.subject].made
        if record.kind in _REWOUND or own_change or (record.kind is Kind.ROLL and record.subject in overruled):
            records[key] = record.model_copy(update={"undone": True})


def _as_known_to(viewer: Viewer, record: Record) -> Record:
    """Of another's sheet, a player cannot tell the GM's word from a cause that is its owner's secret."""
    if not (cause := record.cause) or viewer.sees_all:
        return record
    if cause == BY_THE_GM or (cause.owner and viewer.seat not in (cause.owner.seat, *cause.shared_with)):
        is_of_others = record.about and all(each.seat != viewer.seat for each in record.about)
        return record.model_copy(update={"cause": Cause(code="unseen") if is_of_others else BY_THE_GM})
    return record
