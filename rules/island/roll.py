"""Steps 2 and 3: the player settles on their stress, and the die is cast."""

from dataclasses import dataclass

from rules.core.action import Stage
from rules.core.events import Event, only
from rules.core.model import Token
from rules.core.refusal import Outdated
from rules.island.game import IslandCommand, IslandMove
from rules.island.odds import Roll
from rules.island.request import check_stress
from rules.island.tables import SIDES
from rules.island.views import ROLL, OwnAction, attempt_of, own_action


class DieCast(Event):
    action: OwnAction
    by_default: bool


@dataclass(frozen=True)
class ChooseStress(IslandCommand):
    wait: Token
    stress: int

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.own_wait(self.wait, ROLL).subject)
        check_stress(move.game.play.sheet(action.seat), self.stress)
        action.effort.stress = self.stress


@dataclass(frozen=True)
class CastDie(IslandCommand):
    wait: Token
    stress_shown: int | None = None
    """What the player believes they are spending. Nobody is charged another sum."""

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.answer(self.wait, ROLL).subject)
        attempt = attempt_of(move.game, action)
        if self.stress_shown not in (None, attempt.stress):
            raise Outdated
        move.game.play.sheet(action.seat).stress += attempt.stress
        action.roll = Roll(attempt=attempt, throw=move.throw(action.roll_id, SIDES))
        action.stage = Stage.ROLLED
        move.tell(DieCast(audience=only(action.seat), action=own_action(move.game, action), by_default=move.by_default))
