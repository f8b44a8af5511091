"""A colony's figures and technologies. Each region beyond the first allows one advance, which Rollback takes back."""

from rules.core.basics import Refusal, Remark, SeatId, Token, limits, remark, within
from rules.core.state import Phase
from rules.fate.colonies.aspects import Told
from rules.fate.colonies.refresh import top_up
from rules.fate.state import Colony, FateMove, FatePlay, still_there
from rules.fate.state.change import (
    AddRating,
    AddRefresh,
    AddSolids,
    AddTechnology,
    AdvanceRating,
    AdvanceRefresh,
    AdvanceTechnology,
    DropTechnology,
    SetStraits,
)
from rules.fate.state.colony import Advance, Technology
from rules.fate.state.ratings import BEST, STARTING_SOLIDS, WORST

_MOST_SOLIDS = 99


def check_technology(technology: Technology) -> None:
    limits.check_length(technology.name)
    limits.check_length(technology.text, limits.LONG_FIELD)
    if technology.bonus and not technology.rating:
        raise Refusal("technology-rating", name=technology.name)


def solids(move: FateMove, change: AddSolids) -> Told:
    play, colony = move.game.play, still_there(move.game.play.sheets, change.seat)
    if (free := play.free_solids(change.seat)) + change.amount < 0:
        raise Refusal("solids-short", name=colony.name, free=free, reserved=colony.solids - free)
    left = within(free + change.amount, 0, _MOST_SOLIDS)
    colony.solids += change.amount
    return [(change.seat, remark("solids", amount=f"{change.amount:+}", left=left))]


def refresh(move: FateMove, change: AddRefresh) -> Told:
    colony = still_there(move.game.play.sheets, change.seat)
    colony.refresh = within(colony.refresh + change.amount, 0, _MOST_SOLIDS)
    return [(change.seat, remark("refresh", value=colony.refresh))]


def rating(move: FateMove, change: AddRating) -> Told:
    ratings = still_there(move.game.play.sheets, change.seat).ratings
    value = ratings[change.rating] = within(ratings[change.rating] + change.amount, WORST, BEST)
    return [(change.seat, remark("rating", rating=change.rating, value=f"{value:+}" if value else "0"))]


def add_technology(move: FateMove, change: AddTechnology) -> Told:
    technologies = still_there(move.game.play.sheets, change.seat).technologies
    check_technology(change.invention)
    limits.check_count([*technologies, change.invention])
    held = {each.id for colony in move.game.play.sheets.values() for each in colony.technologies}
    traded = change.invention.id and change.invention.id not in held  # It keeps its id, by which Rollback finds it.
    technologies.append(change.invention.model_copy(update={} if traded else {"id": move.dice.token()}))
    return [(change.seat, remark("technology-new", name=change.invention.name))]


def drop_technology(move: FateMove, change: DropTechnology) -> Told:
    colony = still_there(move.game.play.sheets, change.seat)
    technology = still_there({each.id: each for each in colony.technologies}, change.technology)
    colony.technologies.remove(technology)
    return [(change.seat, remark("technology-gone", name=technology.name))]


def straits(move: FateMove, change: SetStraits) -> Told:
    still_there(move.game.play.sheets, change.seat).straits = change.straits
    return [(change.seat, remark(f"straits-{change.straits}"))]


def advance(move: FateMove, change: AdvanceRating | AdvanceTechnology | AdvanceRefresh) -> Told:
    """Refresh for a region that was held when the turn began counts for this turn, while actions can be filed."""
    play, colony = move.game.play, still_there(move.game.play.sheets, change.seat)
    if not (spare := regions_for_advance(play, change.seat)):
        raise Refusal("no-advance", name=colony.name)
    if (region := change.region or spare[0]) not in spare:
        raise Refusal("no-advance-here", name=colony.name, region=still_there(play.regions, region).name)
    gained = Advance(region=region)
    match change:
        case AdvanceRating():
            told = rating(move, AddRating(seat=change.seat, rating=change.rating, amount=1))
            gained.rating = change.rating
        case AdvanceTechnology():
            told = add_technology(move, AddTechnology(seat=change.seat, invention=change.invention))
            gained.technology = colony.technologies[-1].id
        case AdvanceRefresh():
            told = refresh(move, AddRefresh(seat=change.seat, amount=1))
            if play.turn.phase is Phase.ACTION and region in colony.reach:
                told += top_up(play, change.seat)
    colony.advances.append(gained)
    return [(change.seat, remark("advance", name=play.regions[region].name)), *told]


def regions_for_advance(play: FatePlay, seat: SeatId) -> list[Token]:
    """The regions that a colony holds alone and has had no advance for. The first only keeps it going."""
    colony = play.sheet(seat)
    used = {each.region for each in colony.advances}
    return [region for region in colony.regions if region not in used and play.holders(region) == [seat]][1:]


def roll_back(play: FatePlay, seat: SeatId) -> Told:
    """Undo the advances of regions that were lost, and the latest ones if there are still too many.

    A technology goes from whichever colony has it by now.
    """
    colony = play.sheet(seat)
    kept = [each for each in colony.advances if each.region in colony.regions][: max(len(colony.regions) - 1, 0)]
    lost, colony.advances = [each for each in colony.advances if each not in kept], kept
    holders = {each.id: other for other, sheet in play.sheets.items() for each in sheet.technologies}
    losers = ((holders.get(each.technology or "", seat), each) for each in lost)
    return [(loser, said) for loser, each in losers if (said := _undo(play.sheet(loser), each))]


def _undo(colony: Colony, lost: Advance) -> Remark | None:
    """Take back one advance, but never go below the starting sheet. None if it has already gone some other way."""
    if lost.rating:
        if colony.ratings[lost.rating] <= colony.starting_ratings[lost.rating]:
            return None
        value = colony.ratings[lost.rating] = colony.ratings[lost.rating] - 1
        return remark("rollback-rating", rating=lost.rating, value=f"{value:+}" if value else "0")
    if lost.technology:
        names = [each.name for each in colony.technologies if each.id == lost.technology]
        colony.technologies = [each for each in colony.technologies if each.id != lost.technology]
        return remark("rollback-technology", name=names[0]) if names else None
    if colony.refresh <= STARTING_SOLIDS:
        return None
    colony.refresh -= 1
    return remark("rollback-refresh", value=colony.refresh)
