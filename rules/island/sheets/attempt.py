"""What goes into a roll, and whether it is made at once or waits for its player."""

from enum import StrEnum

from rules.core.basics import SeatId
from rules.island.sheets.track import Peril, track_of
from rules.island.state import Asset, IslandAction, IslandGame
from rules.island.state.odds import Attempt, Modifier


def attempt_of(game: IslandGame, action: IslandAction) -> Attempt:
    """The roll as it was made, or as it would be made now. Another roll may have used up the room for the plan."""
    if action.roll:
        return action.roll.attempt
    assert action.terms
    applied = [asset for asset in good_assets(game, action) if asset.id in action.effort.assets]
    lent = filter(None, (lent_asset(game, action, ally) for ally in action.offers))
    return Attempt(
        terms=action.terms,
        stress=min(action.effort.stress, game.room_of(action.seat)),
        helped=sum(stress_of_allies(action).values()),
        modifiers=[Modifier(name=a.name, amount=a.modifier) for a in (*applied, *lent) if a.modifier > 0],
    )


def good_assets(game: IslandGame, action: IslandAction) -> list[Asset]:
    """The assets that the player may apply. One that the GM applied while it was hidden does not count twice."""
    known = game.play.sheet(action.seat).known_assets
    return [asset for asset in known if asset.modifier > 0 and asset.id not in action.penalties]


def lent_asset(game: IslandGame, action: IslandAction, ally: SeatId) -> Asset | None:
    offer = action.help[ally].offer
    asset = game.play.sheet(ally).asset(offer.asset) if offer else None
    return asset if asset and not asset.hidden else None


def stress_of_allies(action: IslandAction) -> dict[SeatId, int]:
    """The stress that each ally promised. It is paid in full, since a smaller sum would reveal the ally's stress."""
    return {seat: offer.stress for seat, offer in action.offers.items()}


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
