"""What a colony can hand over in a deal: its technologies. Solids are its people's own unity, and stay."""

from rules.core.deal import Stock, Ware
from rules.core.model import SeatId, remark
from rules.fate.change import AddTechnology, DropTechnology
from rules.fate.colony import Technology
from rules.fate.game import FateGame


def stock(game: FateGame, seat: SeatId) -> Stock:
    return Stock([_ware(seat, technology) for technology in game.play.sheet(seat).technologies])


def _ware(seat: SeatId, technology: Technology) -> Ware:
    rating = technology.rating.value if technology.rating and technology.bonus else ""
    traits = remark(
        "technology", bonus=int(bool(rating)), rating=rating, worded=int(bool(technology.text)), text=technology.text
    )
    dropped = DropTechnology(seat=seat, technology=technology.id)
    return Ware(technology.name, traits, lambda to: [dropped, AddTechnology(seat=to, invention=technology)])
