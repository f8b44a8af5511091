"""A figure of the GM's own making, which any rule set's sheets can have."""

from collections.abc import Sequence
from enum import StrEnum
from graphlib import CycleError, TopologicalSorter

from rules.core.basics.formula import LARGEST, Formula, Values, parse
from rules.core.basics.model import Model
from rules.core.basics.names import name_key
from rules.core.basics.refusal import Refusal

MOST_FIGURES, LONGEST_NAME = 30, 40


class Seen(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    GM = "gm"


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
    """A game's figures, and the sums on one sheet's values."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        self.all, self.names = figures, tuple(each.name for each in figures)
        self.by_key = {each.key: each for each in figures}

    def formula(self, text: str) -> Formula:
        return parse(text, self.names)

    def named(self, name: str) -> Figure:
        if not (figure := self.by_key.get(name_key(name))):
            raise Refusal("no-such-figure", name=name[:LONGEST_NAME])
        return figure

    def is_secret(self, text: str) -> bool:
        """Whether a formula draws on a figure that only the GM sees."""
        return bool(text) and any(self.by_key[key].seen is Seen.GM for key in self.formula(text).names)

    def bounds(self, figure: Figure, values: Values) -> tuple[int, int]:
        """A bound that cannot be worked out for these values does not bind."""
        low, high = self._value_or(figure.low, values, -LARGEST), self._value_or(figure.high, values, LARGEST)
        return low, max(low, high)

    def settle(self, values: dict[str, int]) -> None:
        """Give a start to each figure that has no value, and bring every one within its bounds."""
        for figure in self._in_order():
            low, high = self.bounds(figure, values)
            value = values[figure.key] if figure.key in values else self._value_or(figure.start, values, 0)
            values[figure.key] = min(max(value, low), high)

    def sample(self) -> dict[str, int]:
        """A new sheet on which the player has chosen 1 wherever there is a choice."""
        self.settle(values := {each.key: 1 for each in self.all if not each.start})
        return values

    def check(self) -> None:
        if len(self.all) > MOST_FIGURES:
            raise Refusal("too-many-items", limit=MOST_FIGURES)
        for figure in self.all:
            for text in filter(None, (figure.start, figure.low, figure.high)):
                if self.formula(text).pools:
                    raise Refusal("formula-no-dice", place=text, name=figure.name)
        values = self.sample()
        for figure in self.all:
            low, high, _ = (self.formula(each).value(values) if each else None for each in self._fixed(figure))
            if low is not None and high is not None and low > high:
                raise Refusal("bounds-crossed", name=figure.name, low=low, high=high)
            if figure.growth:
                growth = self.formula(figure.growth)
                growth.value(values, [pool.worth(1) for pool in growth.pools])
                growth.value(values, [pool.count * pool.worth(pool.sides) for pool in growth.pools])

    def faults(self, values: Values) -> list[tuple[Figure, Refusal]]:
        """The bounds that cannot be worked out for these values."""
        found = []
        for figure in self.all:
            try:
                for text in filter(None, (figure.low, figure.high)):
                    self.formula(text).value(values)
            except Refusal as refusal:
                found.append((figure, refusal))
        return found

    def _in_order(self) -> list[Figure]:
        needs = {
            each.key: {key for text in self._fixed(each) if text for key in self.formula(text).names}
            for each in self.all
        }
        try:
            return [self.by_key[key] for key in TopologicalSorter(needs).static_order()]
        except CycleError as cycle:
            raise Refusal("formula-circle", names=" → ".join(self.by_key[key].name for key in cycle.args[1])) from None

    def _fixed(self, figure: Figure) -> tuple[str, str, str]:
        return figure.low, figure.high, figure.start

    def _value_or(self, text: str, values: Values, otherwise: int) -> int:
        try:
            return self.formula(text).value(values) if text else otherwise
        except Refusal:
            return otherwise
