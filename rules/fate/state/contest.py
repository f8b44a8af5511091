"""The one roll: 2d4-5 plus bonuses, against a difficulty or an opponent's like roll."""

import itertools
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from rules.core.basics import Model, SeatId, Token
from rules.core.dice import Throw
from rules.fate.state.ratings import INVOKE_BONUS
from rules.fate.state.world import Ref

SIDES, COUNT, OFFSET = 4, 2, -5
ALL_DICE = [sum(faces) + OFFSET for faces in itertools.product(range(1, SIDES + 1), repeat=COUNT)]
GREAT_MARGIN = 3


class Kind(StrEnum):
    """Defence, the fourth action, is automatic."""

    OVERCOME = "overcome"
    ADVANTAGE = "advantage"
    ATTACK = "attack"


class Outcome(StrEnum):
    FAIL = "fail"
    TIE = "tie"
    SUCCESS = "success"
    GREAT = "great"


def grade(margin: int) -> Outcome:
    if margin <= 0:
        return Outcome.FAIL if margin else Outcome.TIE
    return Outcome.GREAT if margin >= GREAT_MARGIN else Outcome.SUCCESS


def chance_of_success(bonus: int, difficulty: int) -> int:
    """The chance of success, out of sixteen."""
    return sum(dice + bonus > difficulty for dice in ALL_DICE)


def dice_sum(faces: Sequence[int], bonus: int) -> str:
    return f"{faces[0]} + {faces[1]} − {-OFFSET} {'−' if bonus < 0 else '+'} {abs(bonus)}"


class Payment(StrEnum):
    FREE = "free"
    PREPAID = "prepaid"
    SOLID = "solid"


class Invoke(Model):
    id: Token
    aspect: Token
    name: str
    boost_on: Ref | None = None
    """Where a boost was, so that it can be put back if the GM strikes this."""
    payment: Payment
    reroll: Throw | None = None
    """The new dice, for an invoke that buys them instead of +2."""


class Side(Model):
    seat: SeatId | None
    """The colony's seat, or None for an entity."""
    name: str
    bonus: int
    throw: Throw
    invokes: list[Invoke] = []

    @property
    def dice(self) -> Throw:
        return next((invoke.reroll for invoke in self.invokes if invoke.reroll), self.throw)

    @property
    def invoked(self) -> int:
        return INVOKE_BONUS * sum(not invoke.reroll for invoke in self.invokes)

    @property
    def total(self) -> int:
        return sum(self.dice.faces) + OFFSET + self.bonus + self.invoked


class Contest(Model):
    """Its figures are fixed when the ruling is sent. Distance, and the GM's invokes, are part of a side's bonus."""

    kind: Kind
    actor: Side
    defender: Side | None = None
    opponent_name: str = ""
    """For the GM alone: the defender's name, even if it was hidden or has left the game since."""
    approach: str = ""
    """For the GM alone: the approach of the entity that strikes or defends."""
    difficulty: int = 0
    silent: bool = False
    all_or_nothing: bool = False
    """Whether a failed defence is the attacker's great success, as the rulebook has it."""

    @property
    def against(self) -> int:
        return self.defender.total if self.defender else self.difficulty

    @property
    def margin(self) -> int:
        return self.actor.total - self.against

    @property
    def outcome(self) -> Outcome:
        return self.outcome_at(self.margin)

    @property
    def players(self) -> list[Side]:
        """The colonies that know of it."""
        sides = [self.actor, None if self.silent else self.defender]
        return [side for side in sides if side and side.seat]

    def side_of(self, seat: SeatId) -> Side:
        return next(side for side in self.players if side.seat == seat)

    def outcome_at(self, margin: int, defending: bool = False) -> Outcome:
        """The outcome for one side, given the margin by which that side leads."""
        return Outcome.GREAT if self.all_or_nothing and margin > 0 and not defending else grade(margin)

    def odds(self, margin_without_dice: int, defending: bool) -> dict[Outcome, int]:
        """The chance of success, out of sixteen."""
        counts = Counter(self.outcome_at(margin_without_dice + dice, defending) for dice in ALL_DICE)
        return {outcome: counts[outcome] for outcome in Outcome if counts[outcome]}

    def sealed_for(self, seat: SeatId) -> "Contest":
        """A copy without the other side's invokes, which are secret while the window is open."""
        known = self.model_copy(deep=True)
        for side in filter(None, (known.actor, known.defender)):
            if side.seat != seat:
                side.invokes = []
        return known
