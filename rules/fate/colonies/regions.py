"""The map: drawing it, distance, taking and losing regions, and dire straits."""

from enum import StrEnum

from rules.core.basics import Refusal, SeatId, Token, limits, remark
from rules.core.features.mapping import same_name
from rules.core.state.region import Region
from rules.fate.colonies import aspects
from rules.fate.colonies.aspects import Told
from rules.fate.colonies.growth import roll_back
from rules.fate.state import Colony, FateMove, FatePlay, still_there
from rules.fate.state.change import (
    DropRegion,
    HideRegion,
    LoseRegion,
    RemoveBorder,
    RenameRegion,
    SeizeRegion,
    SetHostility,
    ShareRegion,
)
from rules.fate.state.colony import Straits


class Distance(StrEnum):
    OWN = "own"
    ADJACENT = "adjacent"
    FAR = "far"


def distance(play: FatePlay, colony: Colony, region: Token) -> Distance:
    if region in colony.reach:
        return Distance.OWN
    neighbours = play.regions[region].neighbours if region in play.regions else []
    return Distance.ADJACENT if set(neighbours) & set(colony.reach) else Distance.FAR


def in_dire_straits(play: FatePlay, seat: SeatId) -> bool:
    """By the map, a colony is when it has no region that is both its alone and fit to live in."""
    colony = play.sheet(seat)
    if colony.straits is not Straits.BY_MAP:
        return colony.straits is Straits.DIRE
    return not any(play.holders(each) == [seat] and not play.regions[each].hostile for each in colony.regions)


def seize(move: FateMove, change: SeizeRegion) -> Told:
    play = move.game.play
    region, colony = still_there(play.regions, change.region), still_there(play.sheets, change.seat)
    if (holders := play.holders(region.id)) == [change.seat]:
        return []
    before = _straits(play, [*holders, change.seat])
    if change.seat not in holders:
        colony.regions.append(region.id)
    lost = (said for seat in holders if seat != change.seat for said in _give_up(play, seat, region))
    return [(change.seat, remark("region-gained", name=region.name)), *lost, *_straits_news(play, before)]


def share(move: FateMove, change: ShareRegion) -> Told:
    play = move.game.play
    region, colony = still_there(play.regions, change.region), still_there(play.sheets, change.seat)
    if change.seat in (holders := play.holders(region.id)):
        return []
    before = _straits(play, [*holders, change.seat])
    colony.regions.append(region.id)
    return [
        (change.seat, remark("region-shared" if holders else "region-gained", name=region.name)),
        *((seat, remark("region-joined", name=region.name, colony=colony.name)) for seat in holders),
        *_straits_news(play, before),
    ]


def lose(move: FateMove, change: LoseRegion) -> Told:
    play = move.game.play
    region, colony = still_there(play.regions, change.region), still_there(play.sheets, change.seat)
    if region.id not in colony.regions:
        raise Refusal("not-held", name=colony.name, region=region.name)
    before = _straits(play, play.holders(region.id))
    return [*_give_up(play, change.seat, region), *_straits_news(play, before)]


def hostility(move: FateMove, change: SetHostility) -> Told:
    play, region = move.game.play, still_there(move.game.play.regions, change.region)
    if region.hostile == change.flag:
        return []
    before = _straits(play, play.holders(region.id))
    region.hostile = change.flag
    said = remark("region-hostile", name=region.name, hostile=int(change.flag))
    return [*((seat, said) for seat in before), *_straits_news(play, before)]


def _give_up(play: FatePlay, seat: SeatId, region: Region) -> Told:
    colony = play.sheet(seat)
    colony.regions.remove(region.id)
    colony.last_lost = region.id
    return [(seat, remark("region-lost", name=region.name)), *roll_back(play, seat)]


def _straits(play: FatePlay, seats: list[SeatId]) -> dict[SeatId, bool]:
    return {seat: in_dire_straits(play, seat) for seat in seats}


def _straits_news(play: FatePlay, before: dict[SeatId, bool]) -> Told:
    changed = (seat for seat, dire in before.items() if dire != in_dire_straits(play, seat))
    return [(seat, remark("straits-safe" if before[seat] else "straits-dire")) for seat in changed]


def region_secrecy(move: FateMove, change: HideRegion) -> Told:
    still_there(move.game.play.regions, change.region).hidden = change.hidden
    return []


def rename_region(move: FateMove, change: RenameRegion) -> Told:
    region = still_there(move.game.play.regions, change.region)
    limits.check_length(change.name)
    if any(same_name(each.name, change.name) and each is not region for each in move.game.play.regions.values()):
        raise Refusal("name-taken", name=change.name)
    region.name = change.name
    return []


def unlink(move: FateMove, change: RemoveBorder) -> Told:
    one, other = (
        still_there(move.game.play.regions, change.region),
        still_there(move.game.play.regions, change.neighbour),
    )
    one.neighbours = [each for each in one.neighbours if each != other.id]
    other.neighbours = [each for each in other.neighbours if each != one.id]
    return []


def drop_region(move: FateMove, change: DropRegion) -> Told:
    play, region = move.game.play, still_there(move.game.play.regions, change.region)
    used = {each.region for each in play.entities.values()} | {each.plan.region for each in play.actions.values()}
    if play.holders(region.id) or region.id in used:
        raise Refusal("region-in-use", name=region.name)
    for neighbour in region.neighbours:
        play.regions[neighbour].neighbours.remove(region.id)
    aspects.clear(play, region.id)
    del play.regions[region.id]
    return []
