"""Who sits at the table, and who is asked to."""

from datetime import datetime
from operator import not_

from pydantic import Field

from rules.core.basics import (
    Model,
    ProseId,
    SeatId,
    Token,
    UserId,
)


class LastGoals(Model):
    """The goals of the last turn in which a character acted."""

    character: Token
    turn: int
    goals: list[ProseId]


class Seat(Model):
    """A player's place at the table. It outlives their characters."""

    id: SeatId
    user: UserId
    name: str
    away: bool = False
    """Nobody waits for a player who is away, and the turn costs them nothing."""
    away_until: datetime | None = None
    left: bool = False
    removed: bool = False
    """The GM removed the player, who therefore cannot come back by the group's link."""
    npc: bool = Field(default=False, exclude_if=not_)
    """The GM runs its sheet. Nobody is in it, so it also counts as left."""
    orders: dict[str, int] = {}
    arrived_in: int = 0
    """The turn in which the player last came into play: with a new sheet, to somebody's seat, or from being away."""
    away_since: int = 0
    """The turn in which they last went away or left."""
    missed: int = 0
    last_missed: int = 0
    """How many turns they have let go by without a word, and the number of the last."""
    last_goals: LastGoals | None = None
    reminded_of: list[str] = []
    """What they owed when the GM last reminded them."""
    blank_since: datetime | None = None
    """When it was taken, for as long as nothing has been sent from it or to it alone."""

    @property
    def in_play(self) -> bool:
        """Whether turns apply to its sheet, and others can deal with it."""
        return self.npc or not self.left


class Invitation(Model):
    """To take over a seat or, with none, to be a GM: beside the one who made it, or in their place."""

    by: UserId
    seat: SeatId | None = None
    handover: bool = False
