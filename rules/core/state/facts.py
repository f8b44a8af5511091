"""The sheets and the world as plain facts. Comparing them is what puts every change on record, whatever made it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.core.basics import ProseId, SeatId
from rules.core.state.record import GM_ALONE, Line, Readers

Knowers = frozenset[SeatId] | None
"""The seats that know of a fact, besides the GM. None is everyone."""
NO_PLAYER: Knowers = frozenset()
WORLD: SeatId = 0
"""Holds the facts that are on no sheet."""
FACTLESS = frozenset({"turn", "actions", "waits"})
"""The fields of the play that no fact may depend on. Most commands change only these, and so skip the comparison."""
BY_SEAT = frozenset({"sheets", "applications"})
"""The fields of the play whose entries bear only on the facts of their own seat, and of the world."""


class Fact(NamedTuple):
    what: str
    """A term of the game: "stress", "asset", "clock"."""
    name: str
    value: str | int
    known_to: Knowers
    about: tuple[SeatId, ...] = ()
    text: ProseId | None = None


Facts = Mapping[object, Fact]
"""By any key that stays with the fact while it changes."""


class Difference(NamedTuple):
    readers: Readers
    about: tuple[SeatId, ...]
    line: Line


def differences(before: Facts, after: Facts) -> Iterator[Difference]:
    for key, old in before.items():
        if key not in after:
            yield Difference(_readers(old.known_to), old.about, _line("lost", old))
    for key, new in after.items():
        if key not in before:
            yield Difference(_readers(new.known_to), new.about, _line("gained", new))
        elif before[key] != new:
            yield from _altered(before[key], new)


def _altered(old: Fact, new: Fact) -> Iterator[Difference]:
    both = (
        new.known_to if old.known_to is None else old.known_to if new.known_to is None else old.known_to & new.known_to
    )
    if old.name != new.name:
        yield Difference(_readers(both), new.about, _line("renamed", new, old=old.name))
    if old.text != new.text:
        yield Difference(_readers(both), new.about, _line("gained", new))
    if old.value != new.value:
        yield Difference(_readers(both), new.about, _line("moved", new, old=old.value))
    # To a player, a thing that is revealed or hidden simply comes or goes.
    for code, for_gm, fact, other in (("gained", "shown", new, old), ("lost", "concealed", old, new)):
        if readers := _except(fact.known_to, other.known_to):
            yield Difference(readers, fact.about, _line(code, fact))
            yield Difference(GM_ALONE, fact.about, _line(for_gm, fact))


def _readers(knowers: Knowers) -> Readers:
    return Readers(group=True) if knowers is None else Readers(seats=tuple(sorted(knowers)))


def _except(knowers: Knowers, others: Knowers) -> Readers | None:
    if others is None:
        return None
    if knowers is None:
        return Readers(group=True, but=tuple(sorted(others)), gm=False)
    return Readers(seats=tuple(sorted(knowers - others)), gm=False) if knowers - others else None


def _line(code: str, fact: Fact, **more: str | int) -> Line:
    details = {"name": fact.name, "value": fact.value} | more
    return Line(code=code, terms={"what": fact.what}, details=details, text=None if code == "lost" else fact.text)
