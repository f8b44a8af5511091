"""Island, as the shared turn sees it."""

from rules.core.game import Wait
from rules.core.model import SeatId
from rules.core.ruleset import RuleSet
from rules.island import consequence, request, ruling
from rules.island.action import IslandAction, Reply
from rules.island.game import IslandCommand, IslandGame, IslandMove
from rules.island.roll import CastDie
from rules.island.sheet import Character, check_newcomer
from rules.island.views import ROLL, PlayerView, player_view


class Island(RuleSet[IslandGame]):
    name = "island"
    game_type = IslandGame
    action_type = IslandAction

    def check_sheet(self, game: IslandGame, sheet: Character) -> None:
        check_newcomer(sheet)

    def may_file_more(self, game: IslandGame, seat: SeatId) -> bool:
        return len(game.play.request(seat)) < game.settings.actions_per_turn

    def check_action(self, move: IslandMove, action: IslandAction) -> None:
        request.check_action(move.game, action)

    def send_ruling(self, move: IslandMove, action: IslandAction) -> None:
        ruling.send_ruling(move, action)

    def send_result(self, move: IslandMove, action: IslandAction) -> None:
        consequence.send_result(move, action)

    def default(self, game: IslandGame, wait: Wait) -> IslandCommand:
        return CastDie(wait.id) if wait.kind == ROLL else consequence.MeetConsequence(wait.id, Reply.ACCEPT)

    def view(self, game: IslandGame, seat: SeatId) -> PlayerView:
        return player_view(game, seat)


ISLAND = Island()
