"""A question that the GM has put to the players."""

from datetime import datetime

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.state.change import Renames, followed


class Vote(Model):
    id: Token
    question: ProseId
    options: list[str]
    listed: bool
    """Whether the question lists them itself."""
    seats: list[SeatId]
    public: bool
    """Whether it is put to everyone, so that the group hears of it."""
    secret: bool
    weight: str
    """The figure that a vote weighs as much as, when they are counted."""
    due: datetime
    ballots: dict[SeatId, int] = {}

    def follow(self, names: Renames) -> None:
        self.weight = followed(self.weight, names)
