"""What a request may hold."""

from rules.core.refusal import Refusal
from rules.island.action import IslandAction
from rules.island.game import IslandGame
from rules.island.sheet import Character


def check_action(game: IslandGame, action: IslandAction) -> None:
    sheet, plan = game.play.sheet(action.seat), action.plan
    if not plan.goal:
        raise Refusal("no-goal")
    if not set(plan.assets) <= {asset.id for asset in sheet.known_assets}:
        raise Refusal("asset-gone")
    check_stress(sheet, plan.stress)


def check_stress(sheet: Character, stress: int) -> None:
    if not 0 <= stress <= sheet.room:
        raise Refusal("stress-room", stress=stress, room=sheet.room)
