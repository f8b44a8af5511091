"""The catalogue for one sheet: what a thing costs, and whether it may be had."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import islice, product

from rules.core.basics import (
    LARGEST,
    Figure,
    Model,
    Number,
    Refusal,
    SeatId,
    Seen,
    name_key,
    within,
)
from rules.core.basics.figure import LONGEST_NAME, CatalogueEntry
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text, rounded_down
from rules.own.game import OwnGame
from rules.own.sheets import stock

MOST_PRICED_SINGLY = 1000
Price = dict[str, Number]
"""By the figures' names."""


class Order(Model):
    name: str
    count: int
    price: Price


class Shop:
    """Several bought at once cost, and are allowed, just as they would be one by one."""

    def __init__(self, game: OwnGame, seat: SeatId) -> None:
        sheet, self._figures, self._coming = game.play.sheet(seat), game.figures, Counter[str]()
        self._held, self._set_aside = game.values_of(sheet), stock(game, seat).set_aside
        for each in sheet.building:
            self._coming[name_key(each.name)] += each.count
        self.kinds = [each for each in self._figures.all if each.entry and each.seen is not Seen.GM]

    @property
    def _ordered(self) -> dict[str, Number]:
        """What is held, with what is being built."""
        return self._held | {key: self._held[key] + count for key, count in self._coming.items()}

    def kind(self, name: str) -> Figure:
        if not (found := next((each for each in self.kinds if each.key == name_key(name)), None)):
            raise Refusal("no-such-kind", name=name[:LONGEST_NAME])
        return found

    def spare(self, name: str) -> Number:
        figure = self._figures.named(name)
        floor = 0 if self._figures.is_secret(figure.low) else max(0, self._figures.bounds(figure, self._held)[0])
        return max(0, self._held[figure.key] - floor - self._set_aside.get(figure.key, 0))

    def unit_price(self, kind: Figure) -> Price:
        return self._unit_price(kind, self._ordered)

    def price(self, kind: Figure, count: int) -> Price:
        """Or a refusal that says why so many cannot be bought."""
        if not self._varies(kind):
            total = {name: amount * count for name, amount in self.unit_price(kind).items()}
            self._check(kind, count, total, self._held, self._ordered)
            return total
        return next(islice(self._one_by_one(kind), within(count, 1, MOST_PRICED_SINGLY) - 1, None))

    def orders(self, wishes: Sequence[tuple[str, int]]) -> list[Order]:
        """For kinds and counts, each as if those before it were bought."""
        shop, orders = self, list[Order]()
        for name, count in wishes:
            kind = shop.kind(name)
            try:
                orders.append(Order(name=kind.name, count=count, price=shop.price(kind, within(count, 1, LARGEST))))
            except Refusal as refusal:
                refusal.details |= {"kind": kind.name, "nth": len(orders) + 1}
                raise
            shop = shop.after(orders[-1:])
        return orders

    def after(self, orders: Sequence[Order]) -> "Shop":
        shop = copy(self)
        shop._held, shop._coming = dict(self._held), self._coming.copy()
        for each in orders:
            shop._held |= {name_key(name): shop._held[name_key(name)] - paid for name, paid in each.price.items()}
            shop._coming[name_key(each.name)] += each.count
        self._figures.settle(shop._held)
        return shop

    def most(self, kind: Figure) -> int:
        """How many can be bought now."""
        count = 0
        with suppress(Refusal):
            if self._varies(kind):
                for _ in islice(self._one_by_one(kind), MOST_PRICED_SINGLY):
                    count += 1
            else:
                affordable = (self.spare(name) // amount for name, amount in self.price(kind, 1).items())
                staffed = (free // each for _, each, free in self._staff(kind, self._ordered))
                count = min([self._room(kind, self._ordered), *affordable, *staffed])
        return count

    def _varies(self, kind: Figure) -> bool:
        """Whether buying one alters the terms for the next."""
        entry, figures = entry_of(kind), self._figures
        texts = [(each, False) for each in (*(entry.price or {}).values(), entry.limit) if each]
        named = {
            key for each in (*texts, *[(entry.needs, True)] * bool(entry.needs)) for key in figures.formula(*each).names
        }
        return not (named | {*map(name_key, entry.staff)}).isdisjoint((kind.key, *map(name_key, entry.price or ())))

    def _one_by_one(self, kind: Figure) -> Iterator[Price]:
        """The total after each."""
        held, ordered, total = dict(self._held), dict(self._ordered), defaultdict[str, Number](int)
        while True:
            unit = self._unit_price(kind, ordered)
            for name, amount in unit.items():
                total[name] += amount
            self._check(kind, 1, total, held | {kind.key: ordered[kind.key]}, ordered)
            for values, (name, amount) in product((held, ordered), unit.items()):
                values[name_key(name)] -= amount
            ordered[kind.key] += 1
            yield dict(total)

    def _unit_price(self, kind: Figure, ordered: Values) -> Price:
        if (price := entry_of(kind).price) is None:
            raise _barred("not-for-sale")
        figures = self._figures
        amounts = {
            n: rounded_down(figures.formula(text).exact(ordered), figures.named(n).fractional)
            for n, text in price.items()
        }
        return {name: amount for name, amount in amounts.items() if amount > 0}

    def _room(self, kind: Figure, ordered: Values) -> int:
        limit = entry_of(kind).limit
        return math.floor((self._figures.formula(limit).exact(ordered) if limit else LARGEST) - ordered[kind.key])

    def _staff(self, kind: Figure, ordered: Values) -> Iterator[tuple[str, Number, Number]]:
        """Each figure that it ties up, how much of it, and how much no thing that the player knows of has taken."""

        def of_one(each: Figure, name: str) -> Number:
            return self._figures.formula(entry_of(each).staff.get(name, "0")).exact(ordered)

        for name in (name for name in entry_of(kind).staff if of_one(kind, name) > 0):
            taken = sum(of_one(each, name) * ordered[each.key] for each in self.kinds)
            yield name, of_one(kind, name), max(0, ordered[name_key(name)] - taken)

    def _check(self, kind: Figure, count: int, total: Price, held: Values, ordered: Values) -> None:
        entry = entry_of(kind)
        if entry.needs and not self._figures.formula(entry.needs, condition=True).exact(held):
            is_coming = self._figures.formula(entry.needs, condition=True).exact(ordered)
            raise _barred("buy-needs", needs=entry.needs, coming=int(bool(is_coming)))
        if count > (room := self._room(kind, ordered)):
            most = amount_text(max(0, room + ordered[kind.key]))
            if (left := room + ordered[kind.key] - self._ordered[kind.key]) > 0:
                raise _barred("buy-room", most=most, left=amount_text(left))
            raise _barred("buy-limit", most=most, held=amount_text(self._ordered[kind.key]))
        for name, each, free in self._staff(kind, ordered):
            if count * each > free:
                raise _barred("buy-staff", name=name, amount=amount_text(count * each), most=amount_text(free))
        for name, amount in total.items():
            if amount > self.spare(name):
                raise _barred("buy-short", name=name, amount=amount_text(amount), most=amount_text(self.spare(name)))


def _barred(code: str, **details: str | int) -> Refusal:
    """Of several orders, `Shop.orders` says which it is about."""
    return Refusal(code, kind="", nth=0, **details)


def entry_of(kind: Figure) -> CatalogueEntry:
    assert kind.entry
    return kind.entry
