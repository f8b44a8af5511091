"""Drawing the map: places and their borders, and a picture of the GM's own."""

from dataclasses import dataclass
from typing import cast

from rules.core.basics import ProseId, Refusal, Token, limits
from rules.core.kernel import Command, Move
from rules.core.state import EVERYONE, Game, Kind, quoted
from rules.core.state.region import Region


def regions_of(game: Game) -> dict[Token, Region]:
    if (regions := getattr(game.play, "regions", None)) is None:
        raise Refusal("not-in-these-rules")
    return cast(dict[Token, Region], regions)


def region_called(move: Move, name: str) -> Region:
    """Naming a region creates it."""
    known = (each for each in regions_of(move.game).values() if same_name(each.name, name))
    return next(known, None) or _new_region(move, name)


def _new_region(move: Move, name: str) -> Region:
    regions = regions_of(move.game)
    limits.check_length(name)
    limits.check_count([*regions, name])
    region = move.game.new_region(move.dice.token(), name)
    regions[region.id] = region
    return region


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _folded(name: str) -> str:
    return name.casefold().replace("ё", "е")


@dataclass(frozen=True)
class DrawMap(Command):
    step = "map"
    lines: list[tuple[str, list[str]]]
    """Regions with their neighbours. Borders run both ways."""

    def apply(self, move: Move) -> None:
        found = {_folded(each.name): each for each in reversed(regions_of(move.game).values())}

        def called(name: str) -> Region:
            """A map names each region many times, so they are not searched for one by one."""
            if (key := _folded(name)) not in found:
                found[key] = _new_region(move, name)
            return found[key]

        for name, neighbours in self.lines:
            region = called(name)
            for other in map(called, neighbours):
                if other is region:
                    raise Refusal("own-neighbour", name=name)
                if other.id not in region.neighbours:
                    region.neighbours.append(other.id)
                    other.neighbours.append(region.id)


@dataclass(frozen=True)
class SetMapPicture(Command):
    """Everyone sees it in place of the one that the bot draws. None brings that one back."""

    picture: ProseId | None

    def apply(self, move: Move) -> None:
        move.game.map_picture = self.picture
        if self.picture:
            move.recorder.add(Kind.PREMISE, EVERYONE.readers, quoted("map", self.picture), subject="map", part="text")
