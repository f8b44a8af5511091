"""Collects the records that one command makes."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from rules.core.basics import SeatId, Token, UserId, name_key
from rules.core.dice import Throw
from rules.core.state.facts import WORLD, Facts, differences
from rules.core.state.game import Game
from rules.core.state.record import THE_WORLD, Cause, CharacterRef, Kind, Line, Readers, Record

_MADE_BY_A_STEP = (Kind.CHANGE, Kind.LETTER)
"""A note that a step sends is a part of its result or its post."""


@dataclass
class Recorder:
    game: Game
    """As the command has left it so far."""
    before: Game
    by: UserId | None
    now: datetime
    new_id: Callable[[], Token]
    facts_of: Callable[[Game, SeatId], Facts]
    records: list[Record] = field(default_factory=list)
    _accounted: dict[SeatId, Facts] = field(default_factory=dict)

    def blank(self) -> "Recorder":
        return replace(self, records=[], _accounted={})

    def add(
        self,
        kind: Kind,
        readers: Readers,
        *lines: Line | None,
        subject: Token = "",
        about: Iterable[SeatId] = (),
        part: str = "",
        throws: Iterable[Throw] = (),
    ) -> Record:
        """With a `part`, it takes the place of any earlier record of that part of its subject."""
        subject = subject or self.new_id()
        record = Record(
            id=f"{subject}.{part or self.new_id()}",
            turn=self.turn,
            at=self.now,
            kind=kind,
            subject=subject,
            readers=readers,
            about=tuple(map(self.character, about)),
            lines=tuple(filter(None, lines)),
            throws=tuple(throws),
        )
        self.records.append(record)
        return record

    @property
    def turn(self) -> int:
        return self.game.play.turn.number

    @property
    def accounted(self) -> set[SeatId]:
        """Those whose facts were compared midway. The rest of the command may have changed them back."""
        return set(self._accounted)

    def character(self, seat: SeatId) -> CharacterRef:
        sheet = self.game.play.sheets.get(seat) or self.before.play.sheets.get(seat)
        return CharacterRef(seat=seat, id=sheet.id if sheet else "", name=(sheet or self.game.seats[seat]).name)

    def sheet_subject(self, seat: SeatId) -> Token:
        """The subject of what befalls a character outside any action."""
        return f"{self.character(seat).id}-{seat}"

    def cause(self, code: str, owner: SeatId | None = None, subject: Token = "") -> Cause:
        return Cause(code=code, owner=self.character(owner) if owner else None, subject=subject)

    def begin_step(self, step: Token, place: int = 0) -> None:
        """The records from this place on belong to a step that can be undone."""
        marker = Record(id=step, turn=self.turn, at=self.now, kind=Kind.STEP, subject=step, readers=Readers(gm=False))
        self.records.insert(place, marker)

    def end_step(self) -> None:
        for place, marker in enumerate(self.records):
            if marker.kind is Kind.STEP:
                marker.made = tuple(each.id for each in self.records[place:] if each.kind in _MADE_BY_A_STEP)

    def account(self, cause: Cause, holders: Iterable[SeatId] | None = None) -> None:
        """Record whatever has changed since it was last accounted for: on these sheets, or else anywhere."""
        lines: dict[tuple[Readers, tuple[SeatId, ...]], list[Line]] = defaultdict(list)
        for holder in (*self.game.seats, WORLD) if holders is None else dict.fromkeys(holders):
            old = self._accounted[holder] if holder in self._accounted else self._facts_before(holder)
            self._accounted[holder] = new = self.facts_of(self.game, holder)
            for readers, about, line in differences(old, new) if old != new else ():
                lines[readers, about].append(line)
        for (readers, about), changed in lines.items():
            subject = self.sheet_subject(about[0]) if len(about) == 1 else THE_WORLD
            owner = (cause.owner.seat,) if cause.owner else None
            # It is read with what caused it, unless that would show anyone else the link.
            if cause.subject and owner and about in (owner, ()) and not readers.group and readers.seats in (owner, ()):
                subject, about = cause.subject, owner
            self.add(Kind.CHANGE, readers, *changed, subject=subject, about=about).cause = cause

    def _facts_before(self, holder: SeatId) -> Facts:
        """Under the keys that they have now, so that a rename is no loss. A figure's or a field's key is third."""
        facts, was, now = self.facts_of(self.before, holder), self.before.play, self.game.play
        undone = [{new: old for old, new in each.items()} for each in reversed(was.renames[len(now.renames) :])]
        for moved in (*now.renames[len(was.renames) :], *undone) if was.turn.number == now.turn.number else ():
            keys = {name_key(old): name_key(new) for old, new in moved.items()}
            facts = {
                (*key[:2], keys.get(key[2], key[2]), *key[3:]) if isinstance(key, tuple) and key[2:] else key: fact
                for key, fact in facts.items()
            }
        return facts
