"""Aspects, regions and entities."""

from rules.core.basics import Model, SeatId, Token

Ref = str
"""Anything that can bear an aspect or be acted against: a region's or an entity's id, a colony, or the world."""
WORLD: Ref = "w"


def colony_ref(seat: SeatId) -> Ref:
    return f"#{seat}"


def seat_in(ref: Ref | None) -> SeatId | None:
    return int(ref[1:]) if ref and ref.startswith("#") else None


class Aspect(Model):
    id: Token
    name: str
    on: Ref
    temporary: bool = False
    boost: bool = False
    """A boost is removed once it has been invoked."""
    consequence: bool = False
    hidden: bool = False
    known_to: list[SeatId] = []
    """Who knows of it even while it is hidden."""
    free: dict[SeatId, int] = {}
    prepaid: dict[SeatId, int] = {}
    """Invokes that an ally has paid for. Unlike free ones, they count as this roll's one paid invoke of it."""

    @property
    def holders(self) -> set[SeatId]:
        """Who has invokes of it left to spend."""
        return {seat for held in (self.free, self.prepaid) for seat, count in held.items() if count}


class Entity(Model):
    """A swarm, a volcano, a nation: a character of the GM's, with approaches of any name."""

    id: Token
    name: str
    region: Token
    approaches: dict[str, int]
    stunts: list[str] = []
    untouchable: bool = False
    hazard: bool = False
    hidden: bool = False
    last_struck: int = 0
    """The turn in which it last rolled against its neighbours."""

    def approach_for(self, chosen: str | None) -> str:
        """Its best, unless the GM has chosen one that it still has."""
        return chosen if chosen and chosen in self.approaches else max(self.approaches, key=self.approaches.__getitem__)
