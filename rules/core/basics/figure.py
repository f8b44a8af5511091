"""A figure of the GM's own making, which any rule set's sheets can have."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from operator import not_
from typing import Any

from pydantic import Field

from rules.core.basics.effort import spend
from rules.core.basics.formula import EFFORT, Formula, Values
from rules.core.basics.formula_parser import parse
from rules.core.basics.model import Model
from rules.core.basics.names import name_key
from rules.core.basics.number import LARGEST, Number, as_stored, rounded_down
from rules.core.basics.refusal import Refusal

MOST_FIGURES, MOST_KINDS, LONGEST_NAME = 30, 100, 40

_NOTHING: Mapping[str, Any] = {}


class Seen(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    GM = "gm"


class CatalogueEntry(Model):
    """What makes a figure the count of a kind of thing. Its formulas are by the names of other figures."""

    price: dict[str, str] | None = None
    """None if it is not for sale."""
    turns: int = 1
    yields: dict[str, str] = {}
    """What each one that is held adds every turn."""
    once: dict[str, str] = Field(default={}, exclude_if=not_)
    """What each one adds as it arrives."""
    staff: dict[str, str] = Field(default={}, exclude_if=not_)
    """What each one ties up without spending it, such as workers or land. All kinds draw on the same figure."""
    limit: str = ""
    needs: str = ""
    """A condition."""


class Figure(Model):
    """Its start, bounds and growth are formulas, each of which may be empty."""

    name: str
    seen: Seen = Seen.PRIVATE
    start: str = ""
    """With none, the player chooses it."""
    low: str = ""
    high: str = ""
    growth: str = ""
    """What each turn after the first adds."""
    from_first: bool = False
    fractional: bool = Field(default=False, exclude_if=not_)
    percent: bool = Field(default=False, exclude_if=not_)
    """Whether it counts per cent, so that `+5%` adds 5 to it."""
    start_high: str = Field(default="", exclude_if=not_)
    """The most that a player may choose."""
    entry: CatalogueEntry | None = Field(default=None, exclude_if=not_)

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def is_worked_out(self) -> bool:
        return bool(self.start) and self.start == self.low == self.high


class Misread(Model):
    """A line of rules that an earlier release took for something other than its writer is likely to have meant."""

    typed: str
    kept: str = ""
    """What is played. Empty for a line that became a text field."""


class Figures:
    """The figures of a sheet or of the world, and the sums on their values.

    `outer` has whatever else their formulas may name, with who may know it. Values must hold those names too.
    """

    def __init__(self, figures: Sequence[Figure], outer: Mapping[str, Seen] = _NOTHING) -> None:
        self.all, self.by_key = figures, {each.key: each for each in figures}
        self.outer = {name: seen for name, seen in outer.items() if name_key(name) not in self.by_key}
        self.names = (*(each.name for each in figures), *self.outer)
        self._read: dict[tuple[str, bool], Formula] = {}

    def formula(self, text: str, condition: bool = False) -> Formula:
        if (text, condition) not in self._read:
            self._read[text, condition] = parse(text, self.names, "", condition)
        return self._read[text, condition]

    def named(self, name: str) -> Figure:
        if not (figure := self.by_key.get(name_key(name))):
            raise Refusal("no-such-figure", name=name[:LONGEST_NAME])
        return figure

    @cached_property
    def secrets(self) -> dict[str, str]:
        """The names that only the GM knows, by their keys."""
        seen = {each.name: each.seen for each in self.all} | self.outer
        return {name_key(name): name for name in seen if seen[name] is Seen.GM}

    def is_secret(self, text: str, condition: bool = False) -> bool:
        """Whether a formula draws on anything that only the GM sees."""
        return bool(text) and not self.formula(text, condition).names.isdisjoint(self.secrets)

    def bounds(self, figure: Figure, values: Values) -> tuple[Number, Number]:
        """A bound that cannot be worked out for these values does not bind."""
        low = self._value_or(figure, figure.low, values, -LARGEST)
        return low, max(low, self._value_or(figure, figure.high, values, LARGEST))

    def settle(self, values: dict[str, Number]) -> None:
        """Give a start to each figure that has no value, and bring every one within its bounds."""
        spend(EFFORT * 2 * len(self.all))
        for key, figure in self._in_order:
            low, high = self.bounds(figure, values)
            value = values[key] if key in values else self._value_or(figure, figure.start, values, 0)
            values[key] = min(max(rounded_down(value, figure.fractional), low), high)

    def sample(self, outer: Values = _NOTHING) -> dict[str, Number]:
        """A new sheet on which the player has chosen 1 wherever there is a choice."""
        values: dict[str, Number] = {name_key(name): outer.get(name_key(name), 1) for name in self.outer}
        values |= {each.key: 1 for each in self.all if not each.start}
        self.settle(values)
        return values

    def check(self, outer: Values = _NOTHING) -> None:
        kinds = sum(bool(each.entry) for each in self.all)
        for count, limit in ((len(self.all) - kinds, MOST_FIGURES), (kinds, MOST_KINDS)):
            if count > limit:
                raise Refusal("too-many-items", limit=limit)
        for figure in self.all:
            for text in filter(None, (*self._fixed(figure), figure.start_high)):
                if self.formula(text).pools:
                    raise Refusal("formula-no-dice", place=text, name=figure.name)
        values = self.sample(outer)
        for figure in self.all:
            low, high, _ = (self.formula(each).exact(values) if each else None for each in self._fixed(figure))
            if low is not None and high is not None and low > high:
                raise Refusal("bounds-crossed", name=figure.name, low=as_stored(low), high=as_stored(high))
            if figure.growth:
                self.try_out(figure.growth, values)

    def try_out(self, text: str, values: Values) -> None:
        """Refuse a formula that the lowest or the highest dice would break."""
        formula = self.formula(text).with_counts(values)
        formula.exact(values, [pool.worth(1) for pool in formula.pools])
        formula.exact(values, [pool.count * pool.worth(pool.sides) for pool in formula.pools])

    def faults(self, values: Values) -> list[tuple[Figure, Refusal]]:
        """The bounds that cannot be worked out for these values."""
        found = []
        for figure in self.all:
            try:
                for text in filter(None, (figure.low, figure.high)):
                    if self.formula(text).names:
                        self.formula(text).exact(values)
            except Refusal as refusal:
                found.append((figure, refusal))
        return found

    @cached_property
    def _in_order(self) -> list[tuple[str, Figure]]:
        needs = {
            key: {
                name for text in self._fixed(each) if text for name in self.formula(text).names if name in self.by_key
            }
            for key, each in self.by_key.items()
        }
        try:
            return [(key, self.by_key[key]) for key in TopologicalSorter(needs).static_order()]
        except CycleError as cycle:
            raise Refusal("formula-circle", names=" → ".join(self.by_key[key].name for key in cycle.args[1])) from None

    def _fixed(self, figure: Figure) -> tuple[str, str, str]:
        return figure.low, figure.high, figure.start

    def _value_or(self, figure: Figure, text: str, values: Values, otherwise: int) -> Number:
        if not text:
            return otherwise
        try:
            formula = self.formula(text)
            value = formula.exact(values) if formula.constant is None else formula.checked(formula.constant)
        except Refusal:
            return otherwise
        return rounded_down(value, figure.fractional)
