"""A table that rolls at once: which actions go by their plan, and which still wait."""

from enum import StrEnum

from rules.island.action import IslandAction
from rules.island.game import IslandGame
from rules.island.track import Peril, track_of


class Hold(StrEnum):
    """Why an action waits at such a table."""

    UNTOLD = "untold"  # Its player planned it expecting to choose after the ruling.
    STRESS = "stress"  # The stress no longer fits the track.
    PASSION = "passion"  # The stress would bring a passion that the plan's preview did not warn of.
    ALLY = "ally"  # An ally still has time to answer.


def hold_of(game: IslandGame, action: IslandAction) -> Hold | None:
    """For an action that is ruled and not yet rolled. At any other table, waiting needs no cause."""
    if not action.at_once:
        return None
    stress, room = action.effort.stress, game.room_of(action.seat)
    if not action.plan.told_at_once:
        return Hold.UNTOLD
    if stress > room:
        return Hold.STRESS
    if track_of(game, action.seat).peril(stress) is not Peril.NONE and not action.plan.told_of_passion:
        return Hold.PASSION
    return Hold.ALLY if awaits_ally(game, action) else None


def goes_by_plan(game: IslandGame, action: IslandAction) -> bool:
    return action.at_once and not hold_of(game, action)


def awaits_ally(game: IslandGame, action: IslandAction) -> bool:
    allies = (seat for seat, asked in action.help.items() if not asked.groundless)
    return any(seat in game.present and game.play.wait_on(action.id, seat) for seat in allies)
