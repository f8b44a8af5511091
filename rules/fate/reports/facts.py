"""Fate's colonies and world as facts, each with who knows of it, and the few that sum a colony up."""

from collections.abc import Iterator

from rules.core.basics import SeatId
from rules.core.sheets.figure_books import figure_facts
from rules.core.state import Fact
from rules.core.state.facts import NO_PLAYER, WORLD, Facts, Knowers
from rules.fate.state import FateGame, FatePlay, Ref
from rules.fate.state.colony import Straits
from rules.fate.state.ratings import TECHNOLOGY_BONUS
from rules.fate.state.world import Aspect, seat_in

Found = Iterator[tuple[object, Fact]]


def facts(game: FateGame, holder: SeatId) -> Facts:
    if holder != WORLD:
        return dict(_colony(game, holder))
    known = _who_knows_of(game.play)
    aspects = (fact for aspect in game.play.aspects.values() for fact in _aspect(game.play, aspect, known))
    return dict((*_regions(game.play, known), *_entities(game.play, known), *aspects))


def _who_knows_of(play: FatePlay) -> dict[Ref, Knowers]:
    """For each region and entity: `FatePlay.shows`, for all seats at once."""
    known: dict[Ref, Knowers] = {
        region.id: frozenset(play.holders(region.id)) if region.hidden else None for region in play.regions.values()
    }
    return known | {each.id: NO_PLAYER if each.hidden else known[each.region] for each in play.entities.values()}


def _colony(game: FateGame, seat: SeatId) -> Found:
    if not (colony := game.play.sheets.get(seat)):
        return
    own, about = frozenset([seat]), (seat,)
    yield (colony.id, "name"), Fact("colony", colony.name, "", None, about)
    yield (colony.id, "captain"), Fact("captain", colony.captain, "", None, about)
    yield (colony.id, "solids"), Fact("solids", "", colony.solids, own, about)
    yield (colony.id, "refresh"), Fact("refresh", "", colony.refresh, own, about)
    yield from figure_facts(game, seat)
    for rating, figure in colony.ratings.items():
        yield (colony.id, rating), Fact(f"rating-{rating}", "", figure, own, about)
    for technology in colony.technologies:
        yield technology.id, Fact("technology", technology.name, technology.text, own, about)
        if technology.bonus and technology.rating:
            bonus = Fact(f"rating-{technology.rating}", technology.name, f"+{TECHNOLOGY_BONUS}", own, about)
            yield (technology.id, "bonus"), bonus
    if colony.straits is not Straits.BY_MAP:
        yield (colony.id, colony.straits), Fact(f"straits-{colony.straits}", "", "", own, about)
    for place, blow in enumerate(colony.fatal_blows):
        yield (colony.id, "fatal", place), Fact("fatal-blow", blow, "", own, about)
    if colony.backstory:
        yield (colony.id, "backstory"), Fact("backstory", "", "", own, about, colony.backstory)
    if pair := colony.defence:
        for rating in (pair.goal, pair.executor):
            yield (colony.id, "defence", rating), Fact(f"defence-{rating}", "", "", own, about)


def _regions(play: FatePlay, known: dict[Ref, Knowers]) -> Found:
    for region in play.regions.values():
        known_to = known[region.id]
        yield region.id, Fact("region", region.name, "", known_to)
        if region.hostile:
            yield (region.id, "hostile"), Fact("hostile", region.name, "", known_to)
        for other in (play.regions[each] for each in region.neighbours if each > region.id):
            far = known[other.id]
            both = known_to if far is None else far if known_to is None else known_to & far
            yield (region.id, other.id), Fact("border", f"{region.name} — {other.name}", "", both)
    for seat, colony in play.sheets.items():
        for held in colony.regions:
            yield (colony.id, held), Fact("holding", play.regions[held].name, "", known[held], (seat,))


def _entities(play: FatePlay, known: dict[Ref, Knowers]) -> Found:
    for entity in play.entities.values():
        yield entity.id, Fact("entity", entity.name, play.regions[entity.region].name, known[entity.id])
        rated = "; ".join([*(f"{name} {figure:+}" for name, figure in entity.approaches.items()), *entity.stunts])
        yield (entity.id, "approaches"), Fact("approaches", entity.name, rated[:500], NO_PLAYER)
        for trait, on in (("hazard", entity.hazard), ("untouchable", entity.untouchable)):
            if on:
                yield (entity.id, trait), Fact(trait, entity.name, "", NO_PLAYER)


def _aspect(play: FatePlay, aspect: Aspect, known: dict[Ref, Knowers]) -> Found:
    host, colony = known.get(aspect.on), seat_in(aspect.on)
    open_to = NO_PLAYER if aspect.hidden else host
    known_to = None if open_to is None else open_to | frozenset(aspect.known_to)
    what, about = "consequence" if aspect.consequence else "aspect", (colony,) if colony else ()
    where = "" if colony or host is not None else play.name_at(aspect.on) or ""  # A hidden host is not named.
    yield aspect.id, Fact(what, aspect.name, where, known_to, about)
    if aspect.temporary:
        yield (aspect.id, "temporary"), Fact("boost" if aspect.boost else "temporary", aspect.name, "", known_to, about)
    for seat in aspect.free.keys() | aspect.prepaid.keys():
        if count := aspect.free.get(seat, 0) + aspect.prepaid.get(seat, 0):
            yield (aspect.id, seat), Fact("invokes", aspect.name, count, frozenset([seat]), (seat,))


def figures(game: FateGame, holder: SeatId) -> Iterator[Fact]:
    if holder == WORLD:
        return
    play, own = game.play, frozenset([holder])
    yield Fact("solids", "", play.free_solids(holder), own)
    yield from (fact for _, fact in figure_facts(game, holder))
    for aspect in play.consequences(holder):
        yield Fact("consequence", aspect.name, "", own if play.knows(holder, aspect) else NO_PLAYER)
    yield from (Fact("region", play.regions[held].name, "", own) for held in play.sheet(holder).regions)
