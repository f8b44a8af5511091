"""What stands outside the sheets: clocks, and the statuses of the colony, its people and its running events."""

from collections.abc import Iterable
from enum import StrEnum
from operator import not_
from typing import NamedTuple

from pydantic import Field

from rules.core.basics import Model, SeatId, Token, Words, name_key
from rules.core.dice import Throw
from rules.core.state.holder import Countdown


class Clock(Model):
    """A progress clock. Unless it is public, only the GM and its `seats` see it."""

    id: Token
    name: Words
    size: int
    filled: int = 0
    seats: list[SeatId] = []
    public: bool = False

    @property
    def full(self) -> bool:
        return self.filled >= self.size

    def seen_by(self, seat: SeatId | None) -> bool:
        return self.public or seat in self.seats


class Bearer(StrEnum):
    COLONY = "colony"
    NPC = "npc"
    EVENT = "event"


class WorldStatus(Model):
    id: Token = ""
    bearer: Bearer
    npc: Words = ""
    name: Words
    hidden: bool = False
    ends: Countdown | None = Field(default=None, exclude_if=not_)

    @property
    def title(self) -> str:
        return f"{self.npc}: {self.name}" if self.npc else self.name


class Npc(NamedTuple):
    name: str
    statuses: list[WorldStatus]


def npcs_among(statuses: Iterable[WorldStatus], others: Iterable[str] = ()) -> list[Npc]:
    """Whoever has any of these statuses, and the `others`: each once, as first spelt, in alphabetical order."""
    found: dict[str, Npc] = {}
    for status in (each for each in statuses if each.bearer is Bearer.NPC):
        found.setdefault(name_key(status.npc), Npc(status.npc, [])).statuses.append(status)
    for name in others:
        found.setdefault(name_key(name), Npc(name, []))
    return [found[key] for key in sorted(found)]


class Luck(Model):
    """A roll for the GM's eyes alone."""

    throw: Throw
    modifier: int = 0

    @property
    def total(self) -> int:
        return self.throw.faces[0] + self.modifier
