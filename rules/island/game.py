"""The state of an Island game."""

from rules.core.game import Game, Play
from rules.core.model import SeatId
from rules.core.move import Command, Move
from rules.island.action import IslandAction
from rules.island.sheet import Character
from rules.island.tables import IslandSettings


class IslandPlay(Play[Character, IslandAction]):
    legacy: dict[SeatId, int] = {}


class IslandGame(Game):
    settings: IslandSettings = IslandSettings()
    play: IslandPlay = IslandPlay()

    def legacy_of(self, seat: SeatId) -> int:
        return self.play.legacy.get(seat, self.settings.starting_legacy)


IslandMove = Move[IslandGame]
IslandCommand = Command[IslandGame]
