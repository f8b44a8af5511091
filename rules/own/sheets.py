"""A sheet's way into the game and out of it, and the changes to it."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Seen, Token, limits, name_key, remark
from rules.core.kernel.ruleset import Told
from rules.core.state import Event, Stage, only
from rules.core.state.deal import Stock, Ware
from rules.core.state.events import SheetNews
from rules.core.turn.joining import admit, dismiss
from rules.own.game import OwnCommand, OwnGame, OwnMove, OwnSheet, SetItem, SetText
from rules.own.rulebook import Field


class SheetUpdated(SheetNews, stored_as="SheetUpdated"):
    pass


class CharacterEnded(Event, stored_as="OwnCharacterEnded"):
    name: str


def check_sheet(game: OwnGame, sheet: OwnSheet) -> None:
    """It may hold only what its player is asked for."""
    figures = game.figures
    chosen = [each for each in figures.all if not each.start and each.seen is not Seen.GM]
    written = {each.key for each in game.play.rulebook.fields if each.seen is not Seen.GM}
    if sheet.figures.keys() != {each.key for each in chosen} or not {*sheet.texts, *sheet.lists} <= written:
        raise Refusal("blank-changed")
    for items in sheet.lists.values():
        limits.check_count(items)
        for item in items:
            limits.check_length(item)
    figures.settle(settled := dict(sheet.figures))
    for each in chosen:
        if sheet.figures[each.key] != settled[each.key]:
            raise Refusal("figure-out-of-bounds", name=each.name, value=str(sheet.figures[each.key]))


@dataclass(frozen=True)
class AcceptSheet(OwnCommand):
    step, cause = "acceptance", "start"
    seat: SeatId
    version: Token

    def apply(self, move: OwnMove) -> None:
        move.game.play.application(self.seat, self.version).sheet.id = move.dice.token()
        admit(move, self.seat)


@dataclass(frozen=True)
class EndCharacter(OwnCommand):
    """Its player may bring in another."""

    step, cause = "ending", "ending"
    seat: SeatId
    character: Token

    def apply(self, move: OwnMove) -> None:
        play = move.game.play
        if not (sheet := play.sheets.get(self.seat)) or sheet.id != self.character:
            raise Outdated
        if any(action.stage is Stage.ROLLED for action in play.request(self.seat)):
            raise Refusal("own-result-owed", name=sheet.name)
        move.tell(CharacterEnded(audience=only(self.seat), name=sheet.name))
        dismiss(move, self.seat)


def make_change(game: OwnGame, change: SetItem | SetText) -> Told:
    if not (sheet := game.play.sheets.get(change.seat)):
        raise Refusal("character-gone", name=game.name_of(change.seat))
    field = field_called(game, change.field, isinstance(change, SetItem))
    if isinstance(change, SetItem):
        _set_item(sheet, field, change)
        told = remark("item", field=field.name, item=change.item, gained=int(change.gained))
    else:
        sheet.texts.pop(field.key, None)
        sheet.texts |= {field.key: change.text} if change.text else {}
        told = remark("text", field=field.name)
    return [] if field.seen is Seen.GM else [(change.seat, told)]


def field_called(game: OwnGame, name: str, is_list: bool) -> Field:
    for field in game.play.rulebook.fields:
        if (field.key, field.is_list) == (name_key(name), is_list):
            return field
    raise Refusal("no-such-field", name=name)


def _set_item(sheet: OwnSheet, field: Field, change: SetItem) -> None:
    items = sheet.lists.get(field.key, [])
    if change.gained:
        limits.check_length(change.item)
        limits.check_count([*items, change.item])
        sheet.lists[field.key] = [*items, change.item]
    elif change.item in items:
        items.remove(change.item)
    else:
        raise Refusal("not-on-sheet", name=change.item, holder=sheet.name)


def stock(game: OwnGame, seat: SeatId) -> Stock:
    """The items of the lists that a character's player sees."""
    play, sheet = game.play, game.play.sheet(seat)
    lists = (field for field in play.rulebook.fields if field.is_list and field.seen is not Seen.GM)
    wares = [_ware(seat, field.name, item) for field in lists for item in sheet.lists.get(field.key, ())]
    to_spend = sum(action.plan.spend for action in play.request(seat) if not action.ruling_sent)
    return Stock(wares, {name_key(play.rulebook.action.spend): to_spend})


def _ware(seat: SeatId, field: str, item: str) -> Ware:
    lost = SetItem(seat=seat, field=field, item=item, gained=False)
    return Ware(
        item, remark("item", field=field), lambda to: [lost, SetItem(seat=to, field=field, item=item, gained=True)]
    )
