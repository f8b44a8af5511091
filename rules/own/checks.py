"""A way of rolling, applied to one sheet: its odds, and what a total comes to."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rules.core.basics import Figures, Number, name_key
from rules.core.basics.formula import Formula, Values
from rules.core.basics.formula_names import opponents
from rules.core.basics.formula_parser import parse
from rules.core.basics.pool import COMPARISONS
from rules.core.kernel.odds import Odds, odds_of
from rules.core.kernel.rolling import Rolled
from rules.own.game import Chance, Roll
from rules.own.rulebook import CHOSEN, SPENT, ActionRules, Check, Rulebook

_USUAL_CHANCES = [Fraction(tenths, 10) for tenths in (9, 7, 5, 3, 1)]


def formulas_of(check: Check, names: Sequence[str]) -> list[Formula]:
    """The roll's, and the target's or the other side's if it has one."""
    return [parse(text, (*names, *CHOSEN, *SPENT)) for text in (check.formula, check.target, check.against) if text]


def uses(check: Check | None, names: Sequence[str], words: Sequence[str]) -> bool:
    return bool(check and any(each.names & set(map(name_key, words)) for each in formulas_of(check, names)))


def takes_spending(rules: ActionRules, check: Check | None, names: Sequence[str]) -> bool:
    """If no roll has a use for it, it is simply what an action costs."""
    buys_a_bonus = any(uses(each, names, SPENT) for each in rules.checks)
    return bool(rules.spend) and (uses(check, names, SPENT) or not buys_a_bonus)


@dataclass
class Attempt:
    """Whatever it is asked may be refused, since a formula can fail on any one sheet."""

    check: Check
    names: Sequence[str]
    figures: Values
    stat: str = ""
    spent: int = 0

    @cached_property
    def values(self) -> Values:
        chosen = self.figures.get(name_key(self.stat), 0)
        return {**self.figures, **{name_key(w): chosen for w in CHOSEN}, **{name_key(w): self.spent for w in SPENT}}

    @property
    def formula(self) -> Formula:
        return formulas_of(self.check, self.names)[0]

    @property
    def other_side(self) -> Formula | None:
        return formulas_of(self.check, self.names)[1] if self.check.against else None

    def draws_on(self, keys: Set[str]) -> bool:
        return any(each.names & keys for each in formulas_of(self.check, self.names))

    @cached_property
    def odds(self) -> Odds:
        """Of the total or, against another's roll, of the difference."""
        own = odds_of(self.formula, self.values)
        return own.less(odds_of(other, self.values)) if (other := self.other_side) else own

    def target(self, difficulty: int | None) -> int | None:
        if self.check.target:
            return formulas_of(self.check, self.names)[1].value(self.values)
        return 0 if self.check.against else difficulty

    def chances(self, difficulty: int | None = None) -> list[Chance]:
        """Empty for a bare total, and until a difficulty is set."""
        if self.check.test and (target := self.target(difficulty)) is not None:
            shares = {"": self.odds.chance(self.check.test, target)}
        else:
            shares, below = {}, Fraction(0)
            for each in self.check.outcomes:
                reached = max(below, self.odds.up_to(each.up_to))
                shares[each.name], below = shares.get(each.name, Fraction(0)) + reached - below, reached
        return [Chance(outcome=name, share=float(share), exact=self.odds.exact) for name, share in shares.items()]

    def usual_difficulties(self) -> dict[int, float]:
        """From easy to hard, each with its chance."""
        low_wins = self.check.test.startswith("<")
        targets = (self.odds.quantile(share if low_wins else 1 - share) + (not low_wins) for share in _USUAL_CHANCES)
        return {target: float(self.odds.chance(self.check.test, target)) for target in targets}

    def judged(self, rolled: Rolled, difficulty: int | None, against: Rolled | None = None) -> Roll:
        check, stat = self.check, self.stat if uses(self.check, self.names, CHOSEN) else ""
        roll = Roll(check=check.name, stat=stat, rolled=rolled, odds=self.chances(difficulty), against=against)
        if check.test and (target := self.target(difficulty)) is not None:
            roll.test, roll.target, roll.success = check.test, target, COMPARISONS[check.test](roll.total, target)
        roll.outcome = outcome.name if (outcome := check.outcome_at(roll.total)) else ""
        return roll


def against_itself(rulebook: Rulebook, figures: Figures, values: Values) -> dict[str, Number]:
    """A sample sheet's values, with its twin for an opponent."""
    return {**values, **{name_key(opponents(name)): values[name_key(name)] for name in rulebook.of_opponent(figures)}}
