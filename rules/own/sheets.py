"""A sheet's way into the game and out of it, and the changes to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.basics import Number, Outdated, Refusal, SeatId, Seen, Token, limits, name_key, remark
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text
from rules.core.kernel.ruleset import Told
from rules.core.sheets.lasting import countdown
from rules.core.sheets.namesakes import check_name
from rules.core.state import Event, Stage, only
from rules.core.state.deal import Stock, Ware
from rules.core.state.events import SheetNews
from rules.core.state.holder import Countdown, with_time
from rules.core.state.seat import Seat
from rules.core.turn.joining import admit, dismiss
from rules.core.turn.people import NOBODY
from rules.own.game import Expiring, FieldChange, OwnCommand, OwnGame, OwnMove, OwnSheet, SetChoice, SetItem
from rules.own.paying import set_aside
from rules.own.places import place_wares
from rules.own.rulebook import Field, Points


class SheetUpdated(SheetNews, stored_as="SheetUpdated"):
    pass


class CharacterEnded(Event, stored_as="OwnCharacterEnded"):
    name: str


def check_sheet(game: OwnGame, sheet: OwnSheet) -> None:
    """It may hold only what its player is asked for."""
    figures = game.figures
    chosen = [each for each in figures.all if not each.start and each.seen is not Seen.GM]
    written = {each.key for each in game.play.rulebook.fields if each.seen is not Seen.GM}
    choices = {each.key: each.choices for each in game.play.rulebook.fields if each.choices and each.key in written}
    picked = sheet.choices.keys() == choices.keys() and all(sheet.choices[key] in choices[key] for key in choices)
    if (
        sheet.figures.keys() != {each.key for each in chosen}
        or not {*sheet.texts, *sheet.lists} <= written
        or not picked
    ):
        raise Refusal("blank-changed")
    for items in sheet.lists.values():
        limits.check_count(items)
        for item in items:
            limits.check_length(item)
    figures.settle(settled := game.values_of(sheet))
    for each in chosen:
        value = sheet.figures[each.key]
        if value != settled[each.key] or (each.start_high and value > figures.formula(each.start_high).exact(settled)):
            raise Refusal("figure-out-of-bounds", name=each.name, value=amount_text(value))
    for points in game.play.rulebook.points:
        if (left := points_left(points, sheet.figures)) < 0:
            spent = amount_text(points.total - left)
            raise Refusal("points-over", names=", ".join(points.figures), total=str(points.total), spent=spent)


def points_left(points: Points, chosen: Values) -> Number:
    return points.total - sum(chosen.get(name_key(each), 0) for each in points.figures)


@dataclass(frozen=True)
class AcceptSheet(OwnCommand):
    step, cause = "acceptance", "start"
    seat: SeatId
    version: Token

    def apply(self, move: OwnMove) -> None:
        move.game.play.application(self.seat, self.version).sheet.id = move.dice.token()
        admit(move, self.seat)


MOST_NPCS = 50


@dataclass(frozen=True)
class AddNpcs(OwnCommand):
    """Sheets that the GM runs. Each takes a seat, which can be handed to a player like any other."""

    step, cause = "acceptance", "start"
    names: Sequence[str]

    def apply(self, move: OwnMove) -> None:
        game, figures = move.game, move.game.figures
        limits.check_count([*(seat for seat in game.play.sheets if game.seats[seat].npc), *self.names], MOST_NPCS)
        for name in self.names:
            limits.check_length(name)
            check_name(game, seat := max(game.seats, default=0) + 1, name)
            game.seats[seat] = Seat(id=seat, user=NOBODY, name=name, npc=True, left=True, away=True)
            game.play.sheets[seat] = OwnSheet(id=move.dice.token(), name=name)
            game.settle(figures, game.play.sheets[seat])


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


def make_change(game: OwnGame, change: FieldChange) -> Told:
    if not (sheet := game.play.sheets.get(change.seat)):
        raise Refusal("character-gone", name=game.name_of(change.seat))
    field = game.play.rulebook.field(change.field)
    if not field or (field.is_list, bool(field.choices)) != (change.kind == "item", change.kind == "choice"):
        raise Refusal("no-such-field", name=change.field)
    if isinstance(change, SetItem):
        ends = countdown(game, change.turns * change.gained)
        _set_item(sheet, field, change, ends)
        told = remark("item", field=field.name, item=with_time(change.item, ends), gained=int(change.gained))
    elif isinstance(change, SetChoice):
        if change.choice not in field.choices:
            raise Refusal("not-a-choice", name=change.choice, choices=", ".join(field.choices))
        sheet.choices[field.key] = change.choice
        told = remark("choice", field=field.name, choice=change.choice)
    else:
        sheet.texts.pop(field.key, None)
        sheet.texts |= {field.key: change.text} if change.text else {}
        told = remark("text", field=field.name)
    return [] if field.seen is Seen.GM else [(change.seat, told)]


def _set_item(sheet: OwnSheet, field: Field, change: SetItem, ends: Countdown | None) -> None:
    items = sheet.lists.get(field.key, [])
    timed = [each for each in sheet.expiring if (each.field, each.item) == (field.key, change.item)]
    if change.gained:
        limits.check_length(change.item)
        limits.check_count([*items, change.item])
        sheet.lists[field.key] = [*items, change.item]
        sheet.expiring += [Expiring(field=field.key, item=change.item, **dict(ends))] if ends else []
    elif change.item in items:
        items.remove(change.item)
        if len(timed) > items.count(change.item):
            sheet.expiring.remove(timed[0])
    else:
        raise Refusal("not-on-sheet", name=change.item, holder=sheet.name)


def stock(game: OwnGame, seat: SeatId) -> Stock:
    """The items of the lists that a character's player sees, but for those that are there for a time."""
    play, sheet = game.play, game.play.sheet(seat)
    lists = (field for field in play.rulebook.fields if field.is_list and field.seen is not Seen.GM)
    timed = {(each.field, each.item) for each in sheet.expiring}
    wares = [
        _ware(seat, f.name, item) for f in lists for item in sheet.lists.get(f.key, ()) if (f.key, item) not in timed
    ]
    return Stock([*wares, *place_wares(game, seat)], set_aside(game, seat))


def _ware(seat: SeatId, field: str, item: str) -> Ware:
    lost = SetItem(seat=seat, field=field, item=item, gained=False)
    return Ware(
        item, remark("item", field=field), lambda to: [lost, SetItem(seat=to, field=field, item=item, gained=True)]
    )
