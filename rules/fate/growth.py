"""A colony's figures and technologies. Each region beyond the first allows one advance, which Rollback takes back."""

from rules.core import limits
from rules.core.model import Remark, Token, remark
from rules.core.refusal import Refusal, within
from rules.fate.aspects import Told
from rules.fate.change import Change
from rules.fate.colony import Advance, Colony, Technology
from rules.fate.game import FateMove, still_there
from rules.fate.ratings import BEST, STARTING_SOLIDS, WORST

_MOST_SOLIDS = 99


def check_technology(technology: Technology) -> None:
    limits.check_length(technology.name)
    limits.check_length(technology.text, limits.LONG_FIELD)
    if technology.bonus and not technology.rating:
        raise Refusal("technology-rating", name=technology.name)


def solids(move: FateMove, change: Change) -> Told:
    play, colony = move.game.play, _colony(move, change)
    left = within(play.free_solids(change.seat) + change.amount, 0, _MOST_SOLIDS)
    colony.solids += change.amount
    return [(change.seat, remark("solids", amount=f"{change.amount:+}", left=left))]


def refresh(move: FateMove, change: Change) -> Told:
    colony = _colony(move, change)
    colony.refresh = within(colony.refresh + change.amount, 0, _MOST_SOLIDS)
    return [(change.seat, remark("refresh", value=colony.refresh))]


def rating(move: FateMove, change: Change) -> Told:
    assert change.rating
    ratings = _colony(move, change).ratings
    value = ratings[change.rating] = within(ratings[change.rating] + change.amount, WORST, BEST)
    return [(change.seat, remark("rating", rating=change.rating, value=f"{value:+}" if value else "0"))]


def add_technology(move: FateMove, change: Change) -> Told:
    assert change.invention
    technologies = _colony(move, change).technologies
    check_technology(change.invention)
    limits.check_count([*technologies, change.invention])
    technologies.append(change.invention.model_copy(update={"id": move.dice.token()}))
    return [(change.seat, remark("technology-new", name=change.invention.name))]


def drop_technology(move: FateMove, change: Change) -> Told:
    colony = _colony(move, change)
    technology = still_there({each.id: each for each in colony.technologies}, change.technology)
    colony.technologies.remove(technology)
    return [(change.seat, remark("technology-gone", name=technology.name))]


def straits(move: FateMove, change: Change) -> Told:
    _colony(move, change).straits = change.straits
    return [(change.seat, remark(f"straits-{change.straits}"))]


def advance(move: FateMove, change: Change) -> Told:
    colony = _colony(move, change)
    if not (region := region_for_advance(colony)):
        raise Refusal("no-advance", name=colony.name)
    gain = rating if change.rating else add_technology if change.invention else refresh
    told = gain(move, change.model_copy(update={"amount": 1}))
    technology = colony.technologies[-1].id if change.invention else None
    colony.advances.append(Advance(region=region, rating=change.rating, technology=technology))
    return told


def region_for_advance(colony: Colony) -> Token | None:
    used = {each.region for each in colony.advances}
    spare = [region for region in colony.regions if region not in used]
    return spare[1] if len(spare) > 1 else None


def roll_back(colony: Colony) -> list[Remark]:
    """Undo the advances of regions that were lost, and the latest ones if there are still too many."""
    kept = [each for each in colony.advances if each.region in colony.regions][: max(len(colony.regions) - 1, 0)]
    lost, colony.advances = [each for each in colony.advances if each not in kept], kept
    return [_undo(colony, each) for each in lost]


def _undo(colony: Colony, lost: Advance) -> Remark:
    """Never below the starting sheet."""
    if lost.rating:
        now = colony.ratings[lost.rating]
        value = colony.ratings[lost.rating] = now - (now > colony.starting_ratings[lost.rating])
        return remark("rollback-rating", rating=lost.rating, value=f"{value:+}" if value else "0")
    if lost.technology:
        names = [each.name for each in colony.technologies if each.id == lost.technology]
        colony.technologies = [each for each in colony.technologies if each.id != lost.technology]
        return remark("rollback-technology", name=names[0] if names else "—")
    colony.refresh -= colony.refresh > STARTING_SOLIDS
    return remark("rollback-refresh", value=colony.refresh)


def _colony(move: FateMove, change: Change) -> Colony:
    return still_there(move.game.play.sheets, change.seat)
