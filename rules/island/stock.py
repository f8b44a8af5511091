"""What a character can hand over in a deal: the assets that they know of. A status is not a thing to give."""

from rules.core.deal import Stock, Ware
from rules.core.model import SeatId, remark
from rules.island.change import Transfer
from rules.island.game import IslandGame
from rules.island.sheet import Asset


def stock(game: IslandGame, seat: SeatId) -> Stock:
    return Stock([_ware(seat, asset) for asset in game.play.sheet(seat).known_assets if not asset.status])


def _ware(seat: SeatId, asset: Asset) -> Ware:
    traits = remark("asset", value=asset.value or 0, modifier=asset.modifier, against=int(asset.against))
    return Ware(asset.name, traits, lambda to: [Transfer(seat=seat, asset=asset.id, name=asset.name, to=to)])
