"""The odds of a formula: exact if they can be counted within a budget, and else estimated."""

import math
import random
import statistics
import threading
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate, product

from cachetools import LRUCache, cached

from rules.core.basics import Number
from rules.core.basics.effort import spend
from rules.core.basics.formula import CountedPool, Formula, Name, Node, Operation, Values
from rules.core.basics.pool import MOST_DICE, MOST_EXPLOSIONS, Pool
from rules.core.kernel.rolling import pool_total

_MOST_STEPS, _EFFORT_OF_STEP = 20_000, 20
_MOST_TOTALS_KEPT = 100_000
_FRACTION_STEPS = 8
"""What one step costs when it is made in fractions."""
_BITS_IN_STEP = 200
"""Keeping some of many dice multiplies long numbers, and each so many bits of them cost one more step."""

Ways = Mapping[Number, int]
"""How many equally likely ways lead to each value."""


class Odds:
    def __init__(self, ways: Ways, exact: bool) -> None:
        whole = Counter[int]()
        for value, count in ways.items():
            whole[math.floor(value)] += count
        self.exact, self.totals = exact, sorted(whole)
        self._below = [0, *accumulate(whole[total] for total in self.totals)]

    def less(self, other: "Odds") -> "Odds":
        """Of this total less another, which falls apart from it."""
        pairs = len(self.totals) * len(other.totals)
        spend(min(pairs, _MOST_STEPS) * _EFFORT_OF_STEP)
        own, theirs = (each.ways(math.isqrt(_MOST_STEPS) if pairs > _MOST_STEPS else pairs) for each in (self, other))
        found = Counter[Number]()
        for (one, ways), (another, more) in product(own.items(), theirs.items()):
            found[one - another] += ways * more
        return Odds(found, self.exact and other.exact and pairs <= _MOST_STEPS)

    def ways(self, most: int) -> Ways:
        """If it has more totals than that, so many evenly spread ones stand for them."""
        if len(self.totals) > most:
            return Counter(self.quantile(Fraction(2 * each + 1, 2 * most)) for each in range(most))
        return {total: self._below[place + 1] - self._below[place] for place, total in enumerate(self.totals)}

    def up_to(self, total: int | None) -> Fraction:
        """The chance of this total or less. None stands for any."""
        return Fraction(self._below[-1 if total is None else bisect_right(self.totals, total)], self._below[-1])

    def chance(self, test: str, target: int) -> Fraction:
        less, no_more = self.up_to(target - 1), self.up_to(target)
        return {"<": less, "<=": no_more, "=": no_more - less, ">": 1 - no_more, ">=": 1 - less}[test]

    def quantile(self, share: Fraction) -> int:
        """The lowest total that at least this share of the rolls do not exceed."""
        return self.totals[bisect_left(self._below, share * self._below[-1], 1) - 1]


@cached(
    LRUCache(_MOST_TOTALS_KEPT, lambda odds: len(odds.totals) + 50),
    key=lambda formula, values: (formula.text, *(values[key] for key in sorted(formula.names))),
    lock=threading.Lock(),
)
def odds_of(formula: Formula, values: Values) -> Odds:
    """Refuses a formula that a fall of the dice is seen to break."""
    formula = formula.with_counts(values)
    try:
        ways = _Counting(formula, values).of(formula.tree)
        formula.checked(max(-min(ways), max(ways)))
        return Odds(ways, exact=True)
    except _TooMany:
        return Odds(_sampled(formula, values), exact=False)


def _sampled(formula: Formula, values: Values) -> Ways:
    """The same formula always gets the same estimate."""
    spend(_MOST_STEPS * _EFFORT_OF_STEP)
    entropy, pools = random.Random(0), formula.pools
    trials = _MOST_STEPS // (len(formula.pieces) + sum(1 if _is_heap(pool) else pool.count for pool in pools))

    curves = {pool: _bell_of(pool) for pool in pools if _is_heap(pool)}

    def total_of(pool: Pool) -> int:
        if pool in curves:
            return round(entropy.gauss(*curves[pool]))
        return pool_total(pool, lambda _: entropy.randint(1, pool.sides))

    return Counter(formula.value(values, list(map(total_of, pools))) for _ in range(trials))


def _is_heap(pool: Pool) -> bool:
    """Whether it has so many plain dice that their sum follows the bell curve."""
    return pool.count > MOST_DICE // 2 and not (pool.keep or pool.explodes or pool.rerolls)


def _bell_of(pool: Pool) -> tuple[float, float]:
    worths = list(map(pool.worth, pool.faces))
    return pool.count * statistics.fmean(worths), math.sqrt(pool.count * statistics.pvariance(worths))


class _TooMany(Exception):
    pass


class _Counting:
    def __init__(self, formula: Formula, values: Values) -> None:
        self._formula, self._values, self._steps = formula, values, 0

    def of(self, node: Node) -> Ways:
        match node:
            case Name():
                return {self._values[node.key]: 1}
            case Pool():
                return {0: 1} if not node.count else self._kept(node) if node.keep else self._summed(node)
            case Operation(sign="if", right=Operation() as either) if len(ways := self.of(node.left)) == 1:
                return self.of(either.left if next(iter(ways)) else either.right)
            case Operation(sign="and" | "or") if not self._formula.has_dice(node):
                return {self._formula.of(node, self._values): 1}
            case CountedPool() | Operation(sign="if" | "and" | "or"):
                raise _TooMany
            case Operation():
                return self._combined(node.sign, self.of(node.left), self.of(node.right))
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
            raise _TooMany
        spend(steps * _EFFORT_OF_STEP)
