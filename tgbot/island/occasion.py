"""What a change or a blow is being made for, as a button's subject names it."""

from dataclasses import dataclass

from rules.core.action import Stage
from rules.core.model import SeatId
from rules.island.action import IslandAction
from rules.island.game import IslandGame
from tgbot.visit import Visit

EVENT, WORLD = "e", "w"
"""The other subjects are "a" with an action's id, and "s" with a seat."""


@dataclass(frozen=True)
class Occasion:
    game: IslandGame
    subject: str
    action: IslandAction | None = None
    seat: SeatId | None = None

    @classmethod
    def of(cls, game: IslandGame, subject: str) -> "Occasion":
        if subject.startswith("a"):
            return cls(game, subject, action=game.play.action(subject[1:], Stage.ROLLED))
        if subject.startswith("s"):
            game.character(int(subject[1:]))
            return cls(game, subject, seat=int(subject[1:]))
        return cls(game, subject)

    @property
    def names(self) -> dict[SeatId, str]:
        return {seat: sheet.name for seat, sheet in self.game.play.sheets.items()}

    async def go_back(self, visit: Visit, game: IslandGame) -> None:
        if self.action:
            await visit.go(game, "extras", self.action.id)
        elif self.seat:
            await visit.go(game, "sheet", str(self.seat))
        else:
            await visit.go(game, "turn" if self.subject == EVENT else "world")
