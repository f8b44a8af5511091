"""Places in change lines: `+место: Лаций`, `Лаций: Доход +2`, `-граница: Лаций, Умбрия`, `+карта: Лаций = Рим`."""

import re
from collections.abc import Callable, Iterator, Sequence

from rules.core.basics import Figure, Figures, Number, Refusal, SeatId
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import amount_text, exactly
from rules.core.features.mapping import same_name
from rules.own.game import Land, MovePlaceFigure, OwnGame, PlaceChange, RedrawPlace, SetOwner
from tgbot.parsing.common.fields import items_of, pick_by_name
from tgbot.parsing.common.markup import unquoted, without_full_stop
from tgbot.parsing.common.vocabulary import Noun, stems_of
from tgbot.parsing.results.books import with_shares
from tgbot.parsing.results.changes import Stated

PLACE = "place:"
OF_PLACE = "place:figure:"
"""It is followed by a place's id and a figure's key."""
_LISTS = {"owner": "место регион провинция place region province", "border": "граница border", "map": "карта map"}


def place_nouns(game: OwnGame) -> Iterator[Noun]:
    """A word that the sheet uses for something of its own keeps that meaning."""
    play = game.play
    if not play.regions:
        return
    taken = {stems_of(each.name) for each in (*play.figures, *play.rulebook.world)} | {
        stems_of(e.name) for e in play.rulebook.fields
    }
    yield from (
        Noun(PLACE + key, "L", name)
        for key, names in _LISTS.items()
        for name in names.split()
        if stems_of(name) not in taken
    )
    for figure in play.rulebook.places:
        for land in play.regions.values():
            spellings = f"{land.name}: {figure.name}", f"{land.name} {figure.name}", f"{figure.name} {land.name}"
            yield from (figure_noun(land, figure, each) for each in spellings)
        yield Noun(f"{OF_PLACE}:{figure.key}", "C", figure.name)


def figure_noun(land: Land, figure: Figure, name: str) -> Noun:
    return Noun(f"{OF_PLACE}{land.id}:{figure.key}", "C", name)


def place_value(game: OwnGame, noun: Noun) -> Number:
    place, _, key = noun.key.removeprefix(OF_PLACE).partition(":")
    return game.play.regions[place].figures[key]


def with_place_carried(changes: Sequence[Stated]) -> Iterator[Stated]:
    """In `Лаций: Доход +2, Стены +1`, the walls are Latium's too."""
    place = ""
    for change in changes:
        own, _, key = change.noun.key.removeprefix(OF_PLACE).partition(":")
        if change.noun.key.startswith(OF_PLACE):
            place = own or place
            change = change._replace(noun=change.noun._replace(key=f"{OF_PLACE}{place}:{key}"))
        yield change


def place_changes(game: OwnGame, change: Stated, whom: Callable[[], Sequence[SeatId]]) -> list[PlaceChange]:
    if change.noun.key.startswith(OF_PLACE):
        return [_figure(game, change)]
    what, reason = change.noun.key.removeprefix(PLACE), change.reason
    if what == "map" and change.sign == "+":
        old, *new = re.split(" ?(?:=|→|->) ?", change.value, maxsplit=1)
        if not any(new):
            raise Refusal("draw-with-map")
        return [
            RedrawPlace(place=(land := _land(game, old)).id, name=land.name, new_name=unquoted(new[0]), reason=reason)
        ]
    value, known = change.value, any(same_name(each.name, change.value) for each in game.play.regions.values())
    if not known and (bracketed := re.fullmatch(r"(.+?) \((.+)\)\.?", value)):
        value, reason = bracketed[1], reason or bracketed[2]
    lands = [_land(game, each) for each in ([value] if known else items_of(re.sub(" (?:и|and|[–—]) ", ", ", value)))]
    if what == "border":
        if change.sign == "+" or len(lands) != 2:
            raise Refusal("draw-with-map")
        return [
            RedrawPlace(
                place=lands[0].id, name=f"{lands[0].name} — {lands[1].name}", neighbour=lands[1].id, reason=reason
            )
        ]
    if what == "map":
        return [RedrawPlace(place=each.id, name=each.name, reason=reason) for each in lands]
    if len(seats := whom()) > 1:
        raise Refusal("one-owner")
    return [
        SetOwner(seat=seats[0], place=each.id, name=each.name, gained=change.sign == "+", reason=reason)
        for each in lands
    ]


def _land(game: OwnGame, typed: str) -> Land:
    name, lands = unquoted(without_full_stop(typed.strip())), game.play.regions
    alike = [key for key, each in lands.items() if stems_of(each.name) == stems_of(name)]
    if not (
        place := pick_by_name(name, {key: each.name for key, each in lands.items()}) or (len(alike) == 1 and alike[0])
    ):
        raise Refusal("no-such-place", name=name[:100])
    return lands[place]


def _figure(game: OwnGame, change: Stated) -> MovePlaceFigure:
    place, _, key = change.noun.key.removeprefix(OF_PLACE).partition(":")
    figures = Figures(game.play.rulebook.places)
    figure = figures.by_key[key]
    if not (land := game.play.regions.get(place)):
        raise Refusal("which-place", name=figure.name, example=next(iter(game.play.regions.values())).name)
    text = change.value.replace(change.noun.name, figure.name)
    if change.was and parse(change.was, (), game.language).constant != land.figures[key]:
        raise Refusal(
            "arrow-differs", name=change.noun.name, now=amount_text(land.figures[key]), was=change.was, value=text
        )
    formula = figures.formula(with_shares(text, figure.name, figures.names, game.language))
    if formula.pools:
        raise Refusal("formula-no-dice", place=formula.text, name=figure.name)
    exactly(formula.constant or 0, change.value, figure.fractional)
    exact = change.sign == "="
    return MovePlaceFigure(
        place=place, place_name=land.name, name=figure.name, formula=formula.text, exact=exact, reason=change.reason
    )
