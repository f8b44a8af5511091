"""What a request may hold, and the order in which the GM meets the actions."""

from rules.core.basics import Refusal, SeatId
from rules.island.sheets.passions import check_stress
from rules.island.state import IslandAction, IslandGame
from rules.island.state.game import IslandPlay


def check_action(game: IslandGame, action: IslandAction) -> None:
    sheet, plan = game.play.sheet(action.seat), action.plan
    if plan.rest:
        if plan.stress or plan.target or plan.clock:
            raise Refusal("rest-is-rest")
        if rests_filed(game, action.seat) > game.settings.rests_per_turn:
            raise Refusal("rested-enough", limit=game.settings.rests_per_turn)
    elif not plan.goal:
        raise Refusal("no-goal")
    if not set(plan.assets) <= {asset.id for asset in sheet.known_assets}:
        raise Refusal("asset-gone")
    check_stress(game, action.seat, plan.stress)

    for other in (*plan.allies, *([plan.target] if plan.target else [])):
        if game.character(other) and other in plan.allies and game.seats[other].left:
            raise Refusal("character-gone", name=game.name_of(other))
        if other == action.seat or (other == plan.target and other in plan.allies):
            raise Refusal("ally-and-target")
    if plan.clock and not game.play.clock(plan.clock).seen_by(action.seat):
        raise Refusal("clock-gone")


def rests_filed(game: IslandGame, seat: SeatId) -> int:
    return sum(action.plan.rest for action in game.play.request(seat))


def arrange(play: IslandPlay) -> None:
    """Put actions that cross next to each other, and otherwise keep the order of filing."""
    touches = {action.id: play.touched_by(action) for action in play.actions.values()}
    ordered: dict[str, IslandAction] = {}
    for first in play.actions:
        pending = [first]
        while pending:
            if (current := pending.pop()) not in ordered:
                ordered[current] = play.actions[current]
                pending += reversed(
                    [each for each in touches if each not in ordered and touches[each] & touches[current]]
                )
    play.actions = ordered
