"""Places on the map: each has at most one owner, and figures of its own."""

from collections.abc import Iterator, Mapping

from rules.core.basics import LARGEST, Figures, Refusal, SeatId, Seen, Token, limits, name_key, remark, within
from rules.core.basics.number import as_stored
from rules.core.features.mapping import same_name
from rules.core.kernel.ruleset import Told
from rules.core.sheets.figure_books import knowers, moves
from rules.core.state import Fact, Stage
from rules.core.state.deal import Ware
from rules.core.state.facts import NO_PLAYER, WORLD
from rules.own.game import Land, MovePlaceFigure, OwnGame, PlaceChange, RedrawPlace, SetOwner


def owner_of(game: OwnGame, place: Token) -> SeatId | None:
    return next((seat for seat, sheet in game.play.sheets.items() if place in sheet.places), None)


def owners(game: OwnGame) -> dict[Token, SeatId]:
    return {place: seat for seat, sheet in game.play.sheets.items() for place in sheet.places}


def promised_to(game: OwnGame, place: Token) -> list[SeatId]:
    """The seats that results not yet sent would give it to."""
    waiting = game.play.at_stage(Stage.ROLLED)
    changes = (
        each for action in waiting for each in (*action.attached, *(action.result.changes if action.result else ()))
    )
    return sorted({each.seat for each in changes if isinstance(each, SetOwner) and each.gained and each.place == place})


def change_place(game: OwnGame, change: PlaceChange) -> Told:
    if not (land := game.play.regions.get(change.place)):
        raise Refusal("no-such-place", name=change.place_name if isinstance(change, MovePlaceFigure) else change.name)
    owner = owner_of(game, land.id)
    if isinstance(change, SetOwner):
        return _set_owner(game, change, land, owner)
    if isinstance(change, RedrawPlace):
        return _redraw(game, change, land, owner)
    figures, before = Figures(game.play.rulebook.places), dict(land.figures)
    figure, amount = figures.named(change.name), figures.formula(change.formula).exact(land.figures)
    if figure.is_worked_out:
        raise Refusal("figure-worked-out", name=figure.name, formula=figure.start)
    land.figures[figure.key] = within(amount + (0 if change.exact else before[figure.key]), -LARGEST, LARGEST)
    figures.settle(land.figures)
    moved = moves(figures, before, land.figures) if owner else []
    return [(owner or WORLD, remark("place-figure", place=land.name, **each.details)) for each in moved]


def settle_places(game: OwnGame, renamed: Mapping[str, str]) -> None:
    """After a change of the rules. `renamed` gives the earlier name of a figure, by its key."""
    figures = Figures(game.play.rulebook.places)
    for land in game.play.regions.values():
        land.figures |= {
            key: land.figures[name_key(was)] for key, was in renamed.items() if name_key(was) in land.figures
        }
        figures.settle(land.figures)


def place_facts(game: OwnGame, seat: SeatId) -> Iterator[tuple[object, Fact]]:
    """Who owns a place is on its owner's sheet. The world has the places, and their figures once those have moved."""
    regions = game.play.regions
    if sheet := game.play.sheets.get(seat):
        yield from (
            ((sheet.id, "place", each), Fact("place", regions[each].name, "", None, (seat,))) for each in sheet.places
        )
    elif seat == WORLD and regions:
        figures, held = Figures(game.play.rulebook.places), owners(game)
        start = figures.sample()
        for land in regions.values():
            yield (land.id, "place"), Fact("region", land.name, "", None)
            for other in (regions[each] for each in land.neighbours if land.id < each):
                yield (land.id, other.id), Fact("border", f"{land.name} — {other.name}", "", None)
            for key, figure in figures.by_key.items():
                if land.figures[key] != start[key]:
                    known_to = (
                        knowers(figure.seen, held[land.id])
                        if land.id in held or figure.seen is Seen.PUBLIC
                        else NO_PLAYER
                    )
                    yield (
                        (land.id, "figure", key),
                        Fact("place-figure", f"{land.name}: {figure.name}", as_stored(land.figures[key]), known_to),
                    )


def place_wares(game: OwnGame, seat: SeatId) -> list[Ware]:
    def ware(land: Land) -> Ware:
        return Ware(
            land.name, remark("place"), lambda to: [SetOwner(seat=to, place=land.id, name=land.name, gained=True)]
        )

    return [ware(game.play.regions[each]) for each in game.play.sheet(seat).places]


def _set_owner(game: OwnGame, change: SetOwner, land: Land, owner: SeatId | None) -> Told:
    if change.seat not in game.play.sheets:
        raise Refusal("character-gone", name=game.name_of(change.seat))
    if not change.gained and owner != change.seat:
        raise Refusal("not-on-sheet", name=land.name, holder=game.name_of(change.seat))
    if change.gained and owner == change.seat:
        return []
    told = []
    if owner:
        game.play.sheet(owner).places.remove(land.id)
        told.append(
            (owner, remark("place-lost", name=land.name, to=game.name_of(change.seat), taken=int(change.gained)))
        )
    if change.gained:
        game.play.sheet(change.seat).places.append(land.id)
        told.append((change.seat, remark("place-gained", name=land.name)))
    return told


def _redraw(game: OwnGame, change: RedrawPlace, land: Land, owner: SeatId | None) -> Told:
    regions = game.play.regions
    if change.new_name:
        limits.check_length(change.new_name)
        if any(same_name(each.name, change.new_name) and each is not land for each in regions.values()):
            raise Refusal("name-taken", name=change.new_name)
        old, land.name = land.name, change.new_name
        return [(owner, remark("place-renamed", old=old, name=land.name))] if owner else []
    for other in [each for each in land.neighbours if change.neighbour in ("", each)]:
        land.neighbours.remove(other)
        regions[other].neighbours.remove(land.id)
    if change.neighbour:
        return []
    del regions[land.id]
    if not owner:
        return []
    game.play.sheet(owner).places.remove(land.id)
    return [(owner, remark("place-lost", name=land.name, to="", taken=0))]
