"""One d100 answers two questions, independently: is the goal reached, and is there a consequence?"""

from bisect import bisect_left

from rules.core.basics import Model
from rules.core.dice import Throw
from rules.island.state.tables import SIDES


class Modifier(Model):
    name: str | None
    """The asset's name, or None if it is hidden."""
    amount: int


class Terms(Model):
    """A ruling's figures. They are fixed when it is sent, so a later change of settings cannot alter it."""

    target: int
    threshold: int
    needs_effort: bool = False
    """At zero effectiveness no die is enough unless some stress is spent."""
    segments: int = 0
    modifiers: list[Modifier] = []


class Attempt(Model):
    """All that decides a roll but the die."""

    terms: Terms
    stress: int = 0
    helped: int = 0
    """The stress that allies pay."""
    modifiers: list[Modifier] = []

    @property
    def all_modifiers(self) -> list[Modifier]:
        return self.terms.modifiers + self.modifiers

    @property
    def bonus(self) -> int:
        return self.stress + self.helped + sum(modifier.amount for modifier in self.all_modifiers)

    def total(self, die: int) -> int:
        return min(SIDES, die + self.bonus)

    def reaches_goal(self, die: int) -> bool:
        return self.total(die) >= self.terms.target and (self.stress + self.helped > 0 or not self.terms.needs_effort)

    def has_consequence(self, die: int) -> bool:
        """Read off the bare die: stress buys success, never safety."""
        return die < self.terms.threshold

    @property
    def goal_chance(self) -> int:
        return SIDES - bisect_left(range(1, SIDES + 1), True, key=self.reaches_goal)

    @property
    def consequence_chance(self) -> int:
        return bisect_left(range(1, SIDES + 1), True, key=lambda die: not self.has_consequence(die))


class Roll(Model):
    attempt: Attempt
    throw: Throw

    @property
    def die(self) -> int:
        return self.throw.faces[0]

    @property
    def total(self) -> int:
        return self.attempt.total(self.die)

    @property
    def success(self) -> bool:
        return self.attempt.reaches_goal(self.die)

    @property
    def consequence(self) -> bool:
        return self.attempt.has_consequence(self.die)
