"""The exact odds of a formula."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from rules.core.basics import Refusal
from rules.core.basics.formula import MOST_EXPLOSIONS, Formula, Name, Node, Number, Operation, Pool, Values

_MOST_STEPS = 20_000
_FRACTION_STEPS = 8
"""What one step costs when it is made in fractions."""
_BITS_IN_STEP = 200
"""Keeping some of many dice multiplies long numbers, and each so many bits of them cost one more step."""

Ways = Mapping[Number, int]
"""How many equally likely ways lead to each value."""


class Odds:
    def __init__(self, formula: Formula, values: Values) -> None:
        """Refuses a formula that has too many outcomes to count, or that any fall of the dice would break."""
        self._formula, self._values, self._steps = formula, values, 0
        self._ways = Counter[int]()
        for value, ways in self._of(formula.tree).items():
            self._ways[math.floor(value)] += ways

    @property
    def totals(self) -> list[int]:
        return sorted(self._ways)

    def chance(self, fits: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(ways for total, ways in self._ways.items() if fits(total)), self._ways.total())

    def quantile(self, share: Fraction) -> int:
        """The lowest total that at least this share of the rolls do not exceed."""
        left = share * self._ways.total()
        return next(total for total in self.totals if (left := left - self._ways[total]) <= 0)

    def _of(self, node: Node) -> Ways:
        match node:
            case Name():
                return {self._values[node.key]: 1}
            case Pool():
                return self._kept(node) if node.keep else self._summed(node)
            case Operation():
                return self._combined(node.sign, self._of(node.left), self._of(node.right))
        return {node: 1}

    def _combined(self, sign: str, left: Ways, right: Ways) -> Ways:
        whole = sign != "/" and all(isinstance(value, int) for value in (*left, *right))
        self._spend(len(left) * len(right) * (1 if whole else _FRACTION_STEPS))
        found = Counter[Number]()
        for one, ways in left.items():
            for other, more in right.items():
                found[self._formula.combine(sign, one, other)] += ways * more
        return found

    def _summed(self, pool: Pool) -> Ways:
        total = die = self._die(pool)
        for _ in range(pool.count - 1):
            total = self._combined("+", total, die)
        return total

    def _kept(self, pool: Pool) -> Ways:
        """Goes through the faces from the best, and gives each to any number of the dice that have none yet."""
        states: Mapping[tuple[int, Number], int] = {(0, 0): 1}
        die = self._die(pool)
        cost = 1 + pool.count * sum(die.values()).bit_length() // _BITS_IN_STEP
        for worth, ways in sorted(die.items(), reverse=pool.keep > 0):
            following = Counter[tuple[int, Number]]()
            for (settled, total), before in states.items():
                self._spend((pool.count - settled + 1) * cost)
                for more in range(pool.count - settled + 1):
                    kept = max(0, min(more, abs(pool.keep) - settled))
                    choices = math.comb(pool.count - settled, more) * ways**more
                    following[settled + more, total + kept * worth] += before * choices
            states = following
        return {total: ways for (settled, total), ways in states.items() if settled == pool.count}

    def _die(self, pool: Pool) -> Ways:
        found, depth = Counter[Number](), MOST_EXPLOSIONS if pool.explodes else 0
        self._spend(pool.sides * (depth + 1))
        if pool.rerolls:
            again = sum(map(pool.is_rerolled, pool.faces))
            stands = sum(again**tries * pool.sides ** (pool.rerolls - tries) for tries in range(pool.rerolls + 1))
            for face in pool.faces:
                found[pool.worth(face)] += again**pool.rerolls if pool.is_rerolled(face) else stands
            return found
        for blasts in range(depth + 1):
            for face in range(1, pool.sides + (blasts == depth)):
                found[blasts * pool.worth(pool.sides) + pool.worth(face)] += pool.sides ** (depth - blasts)
        return found

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise Refusal("formula-odds", place=self._formula.text)
