"""Carrying out changes, and telling each player the part of them that they may know."""

from collections.abc import Callable
from typing import Any

from rules.core.basics import SeatId, remark
from rules.core.state.deal import Stock, Ware
from rules.core.state.events import SheetNews
from rules.fate.colonies import aspects, entities, growth, regions
from rules.fate.colonies.aspects import Told
from rules.fate.state import Change, FateGame, FateMove
from rules.fate.state.change import AddTechnology, DropTechnology
from rules.fate.state.colony import Technology

_MAKERS: dict[str, Callable[[FateMove, Any], Told]] = {
    "add-aspect": aspects.add_aspect,
    "rename-aspect": aspects.rename_aspect,
    "drop-aspect": aspects.drop_aspect,
    "aspect-secrecy": aspects.aspect_secrecy,
    "aspect-lifetime": aspects.aspect_lifetime,
    "free-invokes": aspects.free_invokes,
    "consequence": aspects.consequence,
    "solids": growth.solids,
    "refresh": growth.refresh,
    "rating": growth.rating,
    "add-technology": growth.add_technology,
    "drop-technology": growth.drop_technology,
    "straits": growth.straits,
    **dict.fromkeys(("advance-rating", "advance-technology", "advance-refresh"), growth.advance),
    "seize": regions.seize,
    "share": regions.share,
    "lose": regions.lose,
    "hostility": regions.hostility,
    "region-secrecy": regions.region_secrecy,
    "rename-region": regions.rename_region,
    "unlink": regions.unlink,
    "drop-region": regions.drop_region,
    "add-entity": entities.add_entity,
    "approaches": entities.approaches,
    "move-entity": entities.move_entity,
    **dict.fromkeys(("hazard", "untouchable", "entity-secrecy"), entities.set_trait),
    "drop-entity": entities.drop_entity,
    "entity-to-aspect": entities.entity_to_aspect,
    "entity-to-technology": entities.entity_to_technology,
    "aspect-to-entity": entities.aspect_to_entity,
}
"""Each refuses, if at all, before it has changed anything."""


class ColonyChanged(SheetNews, stored_as="ColonyChanged"):
    pass


def make_change(move: FateMove, change: Change) -> Told:
    return _MAKERS[change.kind](move, change)


def stock(game: FateGame, seat: SeatId) -> Stock:
    """A colony's technologies. Solids are its people's own unity, and stay."""
    return Stock([_ware(seat, technology) for technology in game.play.sheet(seat).technologies])


def _ware(seat: SeatId, technology: Technology) -> Ware:
    rating = technology.rating.value if technology.rating and technology.bonus else ""
    traits = remark(
        "technology", bonus=int(bool(rating)), rating=rating, worded=int(bool(technology.text)), text=technology.text
    )
    dropped = DropTechnology(seat=seat, technology=technology.id)
    return Ware(technology.name, traits, lambda to: [dropped, AddTechnology(seat=to, invention=technology)])
