"""A formula that has been read, and its value. Arithmetic is exact, and the result is rounded down once, at the end."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules.core.basics.effort import spend
from rules.core.basics.number import LARGEST, Number
from rules.core.basics.pool import COMPARISONS, MOST_BY_FIGURE, Pool
from rules.core.basics.refusal import Refusal

EFFORT = 50
"""Of reading one character, or working out one piece."""
_FINEST, _HIGHEST_POWER = 10**30, 500
"""What a formula passes through on its way may be this large, and this finely divided."""


@dataclass(frozen=True)
class Name:
    key: str


@dataclass(frozen=True)
class Operation:
    """A choice is "if" with its condition on the left, and on the right "else" with the two values."""

    sign: str
    left: "Node"
    right: "Node"


@dataclass(frozen=True)
class CountedPool:
    count: "Node"
    pool: Pool


Node = int | Fraction | Name | Pool | CountedPool | Operation
Piece = str | Name | Pool
Values = Mapping[str, Number]
"""By `name_key`."""


class Addend(NamedTuple):
    """One of the terms of a formula's outermost sum, with its sign."""

    text: str
    tree: Node
    pieces: slice


@dataclass(frozen=True)
class Formula:
    text: str
    """Written anew from what was read. It reads back as the same formula in any language."""
    tree: Node
    pieces: tuple[Piece, ...]
    """As it reads from left to right."""
    addends: tuple[Addend, ...] = field(default=(), compare=False)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(each.key for each in self.pieces if isinstance(each, Name))

    @cached_property
    def pools(self) -> list[Pool]:
        return [each for each in self.pieces if isinstance(each, Pool)]

    @cached_property
    def constant(self) -> Number | None:
        """Its exact value, if that depends on nothing."""
        return None if self.names or self.pools else self.of(self.tree, {})

    def value(self, values: Values, dice: Sequence[int] = ()) -> int:
        """`dice` has the total of each pool."""
        return math.floor(self.exact(values, dice))

    def exact(self, values: Values, dice: Sequence[int] = ()) -> Number:
        spend(EFFORT * len(self.pieces))
        return self.checked(self.of(self.tree, values, dice))

    def checked(self, result: Number) -> Number:
        if not -LARGEST <= result <= LARGEST:
            raise self._too_large()
        return result

    def with_counts(self, values: Values) -> "Formula":
        """With as many dice in each pool as these values give it."""
        if not any(pool.by_figure for pool in self.pools):
            return self
        pools: dict[int, Pool] = {}

        def counted(node: Node) -> Node:
            if isinstance(node, Operation):
                return Operation(node.sign, counted(node.left), counted(node.right))
            if not isinstance(node, CountedPool):
                return node
            if (count := max(0, math.floor(self.of(node.count, values)))) > MOST_BY_FIGURE:
                raise Refusal("formula-many-dice", place=self.text, dice=MOST_BY_FIGURE)
            keep = max(-count, min(node.pool.keep, count))
            return pools.setdefault(node.pool.place, replace(node.pool, count=count, keep=keep))

        tree = counted(self.tree)
        pieces = (pools.get(each.place, each) if isinstance(each, Pool) else each for each in self.pieces)
        return replace(self, tree=tree, pieces=tuple(pieces))

    def combine(self, sign: str, left: Number, right: Number) -> Number:
        if (sign == "/" and not right) or (sign == "^" and not left and right < 0):
            raise Refusal("formula-zero", place=self.text)
        if sign == "^" and (right.denominator != 1 or abs(right.numerator) > _HIGHEST_POWER):
            raise Refusal("formula-power", place=self.text, limit=_HIGHEST_POWER)
        result = _OPERATIONS[sign](left, right)
        if not -_FINEST <= result <= _FINEST:
            raise self._too_large()
        return result if result.denominator <= _FINEST else Fraction(round(result * _FINEST), _FINEST)

    def of(self, node: Node, values: Values, dice: Sequence[int] = ()) -> Number:
        """The value of any part. What a condition has made needless is not worked out, and so cannot fail."""
        match node:
            case Name():
                return values[node.key]
            case Pool():
                return dice[node.place]
            case CountedPool():
                return dice[node.pool.place]
            case Operation():
                left = self.of(node.left, values, dice)
                if node.sign == "if" and isinstance(node.right, Operation):
                    return self.of(node.right.left if left else node.right.right, values, dice)
                if node.sign == ("or" if left else "and"):
                    return int(bool(left))
                return self.combine(node.sign, left, self.of(node.right, values, dice))
        return node

    def has_dice(self, node: Node) -> bool:
        if isinstance(node, Operation):
            return self.has_dice(node.left) or self.has_dice(node.right)
        return isinstance(node, Pool | CountedPool)

    def _too_large(self) -> Refusal:
        return Refusal("formula-large", place=self.text, limit=LARGEST)


def _as_number(test: Callable[[Number, Number], object]) -> Callable[[Number, Number], int]:
    return lambda left, right: int(bool(test(left, right)))


_OPERATIONS: Mapping[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left) / right,
    "^": lambda left, right: Fraction(left) ** int(right),
    **{sign: _as_number(test) for sign, test in COMPARISONS.items()},
    "≠": _as_number(operator.ne),
    "and": _as_number(lambda left, right: left and right),
    "or": _as_number(lambda left, right: left or right),
    "min": lambda left, right: min(left, right),
    "max": lambda left, right: max(left, right),
    "round": lambda left, _: math.floor(left + Fraction(1, 2)),
    "ceil": lambda left, _: math.ceil(left),
    "floor": lambda left, _: math.floor(left),
}
