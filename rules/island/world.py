"""What stands outside the sheets: clocks, and the statuses of the colony, its people and its running events."""

from enum import StrEnum

from rules.core.dice import Throw
from rules.core.model import Model, SeatId, Token


class Clock(Model):
    """Private with one seat, shared with several, and the GM's alone with none, unless it is public."""

    id: Token
    name: str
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
    npc: str = ""
    name: str
    hidden: bool = False

    @property
    def title(self) -> str:
        return f"{self.npc}: {self.name}" if self.npc else self.name


class Luck(Model):
    """A roll for the GM's eyes alone."""

    throw: Throw
    modifier: int = 0

    @property
    def total(self) -> int:
        return self.throw.faces[0] + self.modifier
