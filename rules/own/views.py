"""What a player, or the group, may see of the rules and the sheets."""

from collections.abc import Container

from rules.core.basics import Figure, Model, ProseId, SeatId, Seen
from rules.core.sheets.figure_books import public_figures
from rules.own.game import OwnGame, OwnSheet
from rules.own.rulebook import Rulebook

_BY_ITS_PLAYER = (Seen.PUBLIC, Seen.PRIVATE)


class FieldView(Model):
    """One field or figure of a sheet."""

    name: str
    seen: Seen
    figure: int | None = None
    items: list[str] = []
    text: ProseId | None = None


class SheetView(Model):
    name: str
    entries: list[FieldView]
    backstory: ProseId | None


class PlayerView(Model):
    rulebook: Rulebook
    figures: list[Figure]
    everyone: list[SheetView] = []
    sheet: SheetView | None = None


def player_view(game: OwnGame, seat: SeatId | None) -> PlayerView:
    play = game.play
    view = PlayerView(rulebook=public_rulebook(game), figures=public_figures(game))
    if seat and (sheet := play.applications[seat].sheet if seat in play.applications else play.sheets.get(seat)):
        view.sheet = sheet_view(game, sheet, _BY_ITS_PLAYER)
    return view


def whole_view(game: OwnGame, seat: SeatId | None) -> PlayerView:
    view = player_view(game, seat)
    view.everyone = [sheet_view(game, sheet, [Seen.PUBLIC]) for sheet in game.play.sheets.values()]
    return view


def public_rulebook(game: OwnGame) -> Rulebook:
    rulebook = game.play.rulebook
    fields = [each.model_copy() for each in rulebook.fields if each.seen is not Seen.GM]
    known = {each.key for each in fields} | {each.key for each in game.play.figures if each.seen is not Seen.GM}
    order = [key for key in rulebook.order if key in known]
    return Rulebook(name_label=rulebook.name_label, fields=fields, order=order, action=rulebook.action)


def sheet_view(game: OwnGame, sheet: OwnSheet, shown: Container[Seen] = tuple(Seen)) -> SheetView:
    """An application has no values yet but those that its player chose."""
    entries = {
        each.key: FieldView(name=each.name, seen=each.seen, items=list(sheet.lists.get(each.key, ())))
        if each.is_list
        else FieldView(name=each.name, seen=each.seen, text=sheet.texts.get(each.key))
        for each in game.play.rulebook.fields
        if each.seen in shown
    }
    entries |= {
        each.key: FieldView(name=each.name, seen=each.seen, figure=sheet.figures.get(each.key))
        for each in game.play.figures
        if each.seen in shown
    }
    in_order = [entries[key] for key in game.play.rulebook.order if key in entries]
    return SheetView(name=sheet.name, entries=in_order, backstory=sheet.backstory if Seen.PRIVATE in shown else None)
