"""What an action takes from its sheet: what its player spends, its fixed price, and the price that the GM names."""

import math
from collections import defaultdict
from contextlib import suppress

from rules.core.basics import LARGEST, Number, Refusal, Remark, SeatId, Token, name_key
from rules.core.basics.number import amount_text, rounded_down
from rules.core.sheets.figure_books import MoveFigure, move_figures
from rules.own.checks import takes_spending
from rules.own.game import OwnAction, OwnGame
from rules.own.rulebook import ActionRules


def available(game: OwnGame, seat: SeatId, name: str) -> Number:
    """How much of a figure can be paid. One with no lower bound is still not spent below zero."""
    figures, values = game.figures, game.values_of(game.play.sheet(seat))
    figure = figures.named(name)
    bounded = figure.low and not figures.is_secret(figure.low)
    return max(0, values[figure.key] - (figures.bounds(figure, values)[0] if bounded else 0))


def fixed_price(game: OwnGame, seat: SeatId, rules: ActionRules) -> dict[str, Number]:
    """By the figures' names. A part that cannot be worked out is left out."""
    price: dict[str, Number] = {}
    if rules.cost:
        figures, values = game.figures, game.values_of(game.play.sheet(seat))
        for name, text in rules.cost.items():
            with suppress(Refusal):
                price[name] = max(0, rounded_down(figures.formula(text).exact(values), figures.named(name).fractional))
    return price


def set_aside(game: OwnGame, seat: SeatId, but: Token | None = None) -> dict[str, Number]:
    """By key: what the seat's actions that await their rulings are to spend and to cost."""
    found = defaultdict[str, Number](int)
    for action in (each for each in game.play.request(seat) if each.id != but and not each.ruling_sent):
        rules = game.rules_of(action)
        for name, amount in ((rules.spend, action.plan.spend), *fixed_price(game, seat, rules).items()):
            found[name_key(name)] += amount
    return dict(found)


def spare_for(game: OwnGame, seat: SeatId, name: str, action: Token | None) -> Number:
    return max(0, available(game, seat, name) - set_aside(game, seat, action).get(name_key(name), 0))


def check_price(game: OwnGame, seat: SeatId, rules: ActionRules, action: Token | None) -> None:
    for name, amount in fixed_price(game, seat, rules).items():
        if amount > (most := spare_for(game, seat, name, action)):
            raise Refusal("buy-short", name=name, amount=amount_text(amount), most=amount_text(most))


def may_spend(game: OwnGame, seat: SeatId, rules: ActionRules, action: Token | None) -> int:
    """On one action, after its own price and what the seat's other actions have set aside."""
    if not rules.spend:
        return 0
    spare = spare_for(game, seat, rules.spend, action) - fixed_price(game, seat, rules).get(rules.spend, 0)
    return max(0, min(math.floor(spare), rules.most_spent or LARGEST))


def spending(game: OwnGame, action: OwnAction, rolls: bool) -> int:
    """What was offered for a roll is not taken if that roll is not made."""
    rules = game.rules_of(action)
    if not rules.spend:
        return 0
    names = game.play.rulebook.of_action(game.figures, rules).names
    if not takes_spending(rules, rules.check_called(action.judgement.check) if rolls else None, names):
        return 0
    return min(action.plan.spend, math.floor(available(game, action.seat, rules.spend)), rules.most_spent or LARGEST)


def affordable(game: OwnGame, action: OwnAction) -> int:
    """The highest price that can be named, after those of the seat's other drafted rulings."""
    if not (name := game.rules_of(action).price):
        return 0
    others = (
        each for each in game.play.request(action.seat) if each.ruling and not each.ruling_sent and each.id != action.id
    )
    promised = sum(each.judgement.price for each in others if game.rules_of(each).price == name)
    return max(0, math.floor(spare_for(game, action.seat, name, None)) - promised)


def charge(game: OwnGame, action: OwnAction, name: str, amount: Number) -> list[Remark]:
    if not name or not (amount := min(amount, available(game, action.seat, name))):
        return []
    action.paid[name] = action.paid.get(name, 0) + amount
    return [told for _, told in move_figures(game, MoveFigure(seat=action.seat, name=name, amount=-amount))]
