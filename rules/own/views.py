"""What a player, or the group, may see of the rules and the sheets."""

from collections.abc import Container

from rules.core.basics import Figure, Figures, Model, Number, ProseId, SeatId, Seen
from rules.core.sheets.figure_books import public_figures, public_of
from rules.core.sheets.forecast import Forecaster, Foreseen
from rules.core.sheets.lasting import lasting_on
from rules.core.state.facts import WORLD
from rules.core.state.holder import Lasting, with_time
from rules.core.state.region import Region
from rules.own.effects import public_action, public_turn_rules
from rules.own.game import OwnGame, OwnSheet, Purchase
from rules.own.opening import own_terms
from rules.own.paying import set_aside
from rules.own.places import owners
from rules.own.rulebook import Field, Rulebook

_BY_ITS_PLAYER = (Seen.PUBLIC, Seen.PRIVATE)


class FieldView(Model):
    """One field or figure of a sheet."""

    name: str
    seen: Seen
    figure: Number | None = None
    percent: bool = False
    is_thing: bool = False
    only_gives: bool = False
    """Whether it is a thing that adds something as it arrives, and does nothing after."""
    lasting: list[Lasting] = []
    choice: str = ""
    items: list[str] = []
    text: ProseId | None = None


class SheetView(Model):
    name: str
    entries: list[FieldView]
    backstory: ProseId | None
    building: list[Purchase] = []
    spent: list[str] = []
    """What is there for a time, and will no longer count as the next turn opens."""
    places: list[str] = []
    seat: SeatId = 0
    """Given only among everyone's."""


class PlaceView(Model):
    region: Region
    owner: SeatId | None
    figures: list[FieldView]


class PlayerView(Model):
    rulebook: Rulebook
    figures: list[Figure]
    everyone: list[SheetView] = []
    sheet: SheetView | None = None
    world: list[FieldView] = []
    set_aside: dict[str, Number] = {}
    forecast: list[Foreseen] = []
    places: list[PlaceView] = []


def player_view(game: OwnGame, seat: SeatId | None) -> PlayerView:
    play = game.play
    view = PlayerView(rulebook=public_rulebook(game), figures=public_figures(game))
    if seat and (sheet := play.applications[seat].sheet if seat in play.applications else play.sheets.get(seat)):
        view.sheet = sheet_view(game, sheet, _BY_ITS_PLAYER)
        if seat in play.sheets and not game.ended:
            aside, named = set_aside(game, seat), game.figures.by_key
            view.set_aside = {named[key].name: amount for key, amount in aside.items() if amount and key in named}
            view.forecast = Forecaster(game, own_terms).of(seat, aside)
    view.world = world_view(game, [Seen.PUBLIC])
    return view


def whole_view(game: OwnGame, seat: SeatId | None) -> PlayerView:
    view = player_view(game, seat)
    sheets = game.play.sheets.items()
    view.everyone = [sheet_view(game, sheet, [Seen.PUBLIC]).model_copy(update={"seat": each}) for each, sheet in sheets]
    view.places = places_view(game, seat)
    return view


def places_view(game: OwnGame, seat: SeatId | None, secrets: bool = False) -> list[PlaceView]:
    """A place's figure with no mark is seen by its owner."""
    held, views = owners(game), []
    for land in game.play.regions.values():
        own = seat is not None and held.get(land.id) == seat
        shown = tuple(Seen) if secrets else _BY_ITS_PLAYER if own else (Seen.PUBLIC,)
        known = (each for each in game.play.rulebook.places if each.seen in shown)
        figures = [FieldView(name=each.name, seen=each.seen, figure=land.figures[each.key]) for each in known]
        region = Region(id=land.id, name=land.name, neighbours=list(land.neighbours))
        views.append(PlaceView(region=region, owner=held.get(land.id), figures=figures))
    return views


def public_rulebook(game: OwnGame) -> Rulebook:
    rulebook, figures = game.play.rulebook, game.figures
    fields = [each.model_copy() for each in rulebook.fields if each.seen is not Seen.GM]
    known = {each.key for each in fields} | {each.key for each in game.play.figures if each.seen is not Seen.GM}
    return Rulebook(
        name_label=rulebook.name_label,
        fields=fields,
        order=[key for key in rulebook.order if key in known],
        action=public_action(rulebook, figures, rulebook.action),
        more_actions=[public_action(rulebook, figures, each) for each in rulebook.more_actions],
        places=public_of(Figures(rulebook.places)),
        points=rulebook.points,
        world=public_figures(game, WORLD),
        turn_rules=public_turn_rules(rulebook, figures),
    )


def world_view(game: OwnGame, shown: Container[Seen] = tuple(Seen)) -> list[FieldView]:
    figures, world = game.figures_of(WORLD), game.play.world
    return [
        FieldView(
            name=each.name,
            seen=each.seen,
            figure=world.figures[key],
            percent=each.percent,
            lasting=lasting_on(figures, world, each, Seen.GM in shown),
        )
        for key, each in figures.by_key.items()
        if each.seen in shown
    ]


def sheet_view(game: OwnGame, sheet: OwnSheet, shown: Container[Seen] = tuple(Seen)) -> SheetView:
    """An application has no values yet but those that its player chose. Things follow the blank, if it has any."""
    rulebook, own = game.play.rulebook, Seen.PRIVATE in shown
    figures = game.figures if own and sheet.lasting else None
    entries = {each.key: _field_view(sheet, each, own) for each in rulebook.fields if each.seen in shown}
    for each in game.play.figures:
        if each.seen in shown and (
            not each.entry or sheet.figures.get(each.key) or (figures and lasting_on(figures, sheet, each))
        ):
            lasting = lasting_on(figures, sheet, each, Seen.GM in shown) if figures else []
            entries[each.key] = FieldView(
                name=each.name,
                seen=each.seen,
                figure=sheet.figures.get(each.key),
                percent=each.percent,
                is_thing=bool(each.entry),
                only_gives=bool(each.entry and each.entry.once and not (each.entry.yields or each.entry.staff)),
                lasting=lasting,
            )
    return SheetView(
        name=sheet.name,
        entries=[
            *(entries[key] for key in rulebook.order if key in entries),
            *(e for e in entries.values() if e.is_thing),
        ],
        backstory=sheet.backstory if own else None,
        places=[game.play.regions[each].name for each in sheet.places],
        building=[each.model_copy() for each in sheet.building] if own else [],
        spent=[
            *(entry.name for entry in entries.values() if any(each.is_spent for each in entry.lasting)),
            *(each.item for each in sheet.expiring if each.is_spent and own and each.field in entries),
        ],
    )


def _field_view(sheet: OwnSheet, field: Field, own: bool) -> FieldView:
    view = FieldView(name=field.name, seen=field.seen)
    if field.is_list:
        timed = [each for each in sheet.expiring if each.field == field.key and own]
        for item in sheet.lists.get(field.key, ()):
            ends = next((timed.pop(place) for place, each in enumerate(timed) if each.item == item), None)
            view.items.append(with_time(item, ends))
    elif field.choices:
        view.choice = sheet.choices.get(field.key, "")
    else:
        view.text = sheet.texts.get(field.key)
    return view
