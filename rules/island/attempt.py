"""Gathering what goes into a roll: stress, allies' stress, and modifiers."""

from rules.core.model import SeatId
from rules.island.action import IslandAction
from rules.island.game import IslandGame
from rules.island.odds import Attempt, Modifier
from rules.island.sheet import Asset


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
    """Those that the player may apply. One that the GM applied while it was hidden does not count twice."""
    known = game.play.sheet(action.seat).known_assets
    return [asset for asset in known if asset.modifier > 0 and asset.id not in action.penalties]


def lent_asset(game: IslandGame, action: IslandAction, ally: SeatId) -> Asset | None:
    offer = action.help[ally].offer
    asset = game.play.sheet(ally).asset(offer.asset) if offer else None
    return asset if asset and not asset.hidden else None


def stress_of_allies(action: IslandAction) -> dict[SeatId, int]:
    """The stress that each ally promised. It is paid in full, since a smaller sum would reveal the ally's stress."""
    return {seat: offer.stress for seat, offer in action.offers.items()}
