"""Buying from the catalogue, calling a purchase off, and moving its day."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.basics import (
    Figure,
    Outdated,
    Refusal,
    SeatId,
    Token,
    limits,
    name_key,
    remark,
)
from rules.core.kernel import Giver
from rules.core.kernel.ruleset import Told
from rules.core.sheets.figure_books import MoveFigure, move_figures, tell_of_changes
from rules.core.state import Kind, Phase, Readers, line
from rules.own.game import OwnCommand, OwnGame, OwnMove, Purchase
from rules.own.shop import Order, Shop, entry_of

MOST_PURCHASES, LONGEST_BUILDING = 100, 1000


def check_open(game: OwnGame) -> None:
    if game.play.turn.phase is not Phase.ACTION:
        raise Refusal("shop-closed")


def arrival(game: OwnGame, kind: Figure) -> int:
    return game.play.turn.number + entry_of(kind).turns


@dataclass(frozen=True)
class Buy(OwnCommand):
    giver, cause = Giver.PLAYER, "purchase"
    orders: Sequence[Order]
    """At the prices that their buyer was shown. All are bought, or none."""

    def apply(self, move: OwnMove) -> None:
        game, seat = move.game, move.seat
        check_open(game)
        sheet, turn = game.play.sheet(seat), game.play.turn.number
        limits.check_count([*sheet.building, *self.orders], MOST_PURCHASES)
        shop = Shop(game, seat)
        if shop.orders([(each.name, each.count) for each in self.orders]) != list(self.orders):
            raise Refusal("price-changed")
        for each in self.orders:
            move_figures(game, *(MoveFigure(seat=seat, name=name, amount=-paid) for name, paid in each.price.items()))
            due = arrival(game, shop.kind(each.name))
            sheet.building.append(
                Purchase(id=move.dice.token(), name=each.name, count=each.count, turn=turn, due=due, paid=each.price)
            )


@dataclass(frozen=True)
class CallOff(OwnCommand):
    """A player takes back a purchase of this turn."""

    giver, cause = Giver.PLAYER, "purchase"
    purchase: Token

    def apply(self, move: OwnMove) -> None:
        purchase = purchase_of(move.game, move.seat, self.purchase)
        if not may_call_off(move.game, purchase):
            raise Refusal("too-late-to-call-off")
        refund(move.game, move.seat, purchase)


@dataclass(frozen=True)
class CancelPurchase(OwnCommand):
    """The GM stops one of any turn. Its price goes back."""

    step = "change"
    seat: SeatId
    purchase: Token

    def apply(self, move: OwnMove) -> None:
        tell_of_changes(move, refund(move.game, self.seat, purchase_of(move.game, self.seat, self.purchase)))


@dataclass(frozen=True)
class Reschedule(OwnCommand):
    """The GM has one arrive sooner or later."""

    step = "change"
    seat: SeatId
    purchase: Token
    due: int

    def apply(self, move: OwnMove) -> None:
        purchase, soonest = purchase_of(move.game, self.seat, self.purchase), move.game.next_turn
        if purchase.due == self.due or not soonest <= self.due <= soonest + LONGEST_BUILDING:
            raise Outdated
        purchase.due = self.due
        told = remark("rescheduled", name=purchase.name, count=str(purchase.count), turn=str(self.due))
        move.recorder.add(Kind.CHANGE, Readers(seats=(self.seat,)), line(told.code, **told.details), about=[self.seat])
        tell_of_changes(move, [(self.seat, told)])


def may_call_off(game: OwnGame, purchase: Purchase) -> bool:
    return game.play.turn.phase is Phase.ACTION and purchase.turn == game.play.turn.number


def refund(game: OwnGame, seat: SeatId, purchase: Purchase) -> Told:
    game.play.sheet(seat).building.remove(purchase)
    payable = {each.key for each in game.play.figures if not each.is_worked_out}
    back = (MoveFigure(seat=seat, name=n, amount=v) for n, v in purchase.paid.items() if name_key(n) in payable)
    return [(seat, remark("cancelled", name=purchase.name, count=str(purchase.count))), *move_figures(game, *back)]


def purchase_of(game: OwnGame, seat: SeatId, purchase: Token) -> Purchase:
    sheet = game.play.sheets.get(seat)
    if not sheet or not (found := next((each for each in sheet.building if each.id == purchase), None)):
        raise Outdated
    return found
