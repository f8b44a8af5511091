"""What a sheet can part with, and the exchange itself."""

import math
from collections import Counter
from typing import Any

from rules.core.basics import Figures, Refusal, Remark, SeatId, Seen, name_key
from rules.core.basics.number import amount_text
from rules.core.kernel import Move, RuleSet
from rules.core.sheets.figure_books import MoveFigure, move_figures, moves
from rules.core.state import Game
from rules.core.state.deal import Deal, Goods, Sort, Ware


def open_figures(game: Game) -> list[Goods]:
    """Every sheet has them all, so the list tells nothing of any one."""
    return [Goods(sort=Sort.FIGURE, name=each.name) for each in game.play.figures if each.seen is not Seen.GM]


def spare(rules: RuleSet[Any], game: Game, seat: SeatId) -> dict[str, int]:
    """How much of each figure a player may offer, by its key. A bound that is secret binds only at the exchange."""
    figures, values = game.figures, game.values_of(game.play.sheet(seat))
    set_aside, found = rules.sheets.stock(game, seat).set_aside, {}
    for each in (each for each in figures.all if each.seen is not Seen.GM):
        floor = 0 if figures.is_secret(each.low) else max(0, figures.bounds(each, values)[0])
        found[each.key] = max(0, math.floor(values[each.key] - floor - set_aside.get(each.key, 0)))
    return found


def on_hand(rules: RuleSet[Any], game: Game, seat: SeatId) -> list[Goods]:
    """What a player may offer. Things that are alike are listed once."""
    amounts = spare(rules, game, seat)
    things = {ware.goods.code: ware.goods for ware in rules.sheets.stock(game, seat).wares}
    return [*(each for each in open_figures(game) if amounts[name_key(each.name)]), *things.values()]


def check_has(rules: RuleSet[Any], game: Game, seat: SeatId, goods: Goods) -> None:
    """The refusal tells of this seat's sheet, so it is only for that player or the GM."""
    if goods.sort is not Sort.FIGURE:
        _ware(rules, game, seat, goods)
    elif not 0 < goods.amount <= (most := spare(rules, game, seat).get(name_key(goods.name), 0)):
        holder = game.name_of(seat)
        raise Refusal("deal-short", holder=holder, name=goods.name, amount=str(goods.amount), most=str(most))


def can_be_made(rules: RuleSet[Any], game: Game, deal: Deal) -> bool:
    try:
        for seat, _, goods in deal.halves:
            check_has(rules, game, seat, goods)
    except Refusal:
        return False
    return True


def exchange(move: Move, deal: Deal) -> dict[SeatId, list[Remark]]:
    """Both halves, or a refusal that is for the GM alone. Returns how each player's own figures have moved."""
    game, rules = move.game, move.rules
    before = {seat: dict(game.play.sheet(seat).figures) for seat in deal.seats}
    gains, changes = {seat: Counter[str]() for seat in deal.seats}, list[Any]()
    for source, target, goods in deal.halves:
        check_has(rules, game, source, goods)
        if goods.sort is Sort.FIGURE:
            gains[source][name_key(goods.name)] -= goods.amount
            gains[target][name_key(goods.name)] += goods.amount
        else:
            changes += _ware(rules, game, source, goods).handing_to(target)
    for change in changes:
        rules.changes.make(move, change)
    figures = game.figures
    for seat in deal.seats:
        _move_in_full(game, figures, seat, gains[seat])
    return {seat: moves(figures, before[seat], game.play.sheet(seat).figures) for seat in deal.seats}


def _move_in_full(game: Game, figures: Figures, seat: SeatId, gains: Counter[str]) -> None:
    """A bound that would swallow any part of an amount stops the deal."""
    sheet = game.play.sheet(seat)
    due = {key: sheet.figures[key] + amount for key, amount in gains.items()}
    for key in sorted(gains, key=gains.__getitem__):
        move_figures(game, MoveFigure(seat=seat, name=key, amount=gains[key]))
    game.settle(figures, sheet)
    for key, value in due.items():
        if sheet.figures[key] != value:
            name, bound = figures.by_key[key].name, amount_text(sheet.figures[key])
            raise Refusal("deal-bound", holder=sheet.name, name=name, value=amount_text(value), bound=bound)


def _ware(rules: RuleSet[Any], game: Game, seat: SeatId, goods: Goods) -> Ware:
    for ware in rules.sheets.stock(game, seat).wares:
        if ware.goods == goods:
            return ware
    raise Refusal("deal-lacks", holder=game.name_of(seat), name=goods.name)
