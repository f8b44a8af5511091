"""Step 1: the GM rules risk and effectiveness."""

from dataclasses import dataclass

from rules.core.action import Stage
from rules.core.events import Event, only
from rules.core.model import Token
from rules.island.action import Effort, IslandAction, IslandRuling
from rules.island.game import IslandCommand, IslandGame, IslandMove
from rules.island.odds import Terms
from rules.island.tables import Effect
from rules.island.views import ROLL, OwnAction, own_action


class RulingSent(Event):
    action: OwnAction


@dataclass(frozen=True)
class DraftRuling(IslandCommand):
    action: Token
    version: Token
    ruling: IslandRuling

    def apply(self, move: IslandMove) -> None:
        move.require_gm()
        move.game.play.action(self.action, Stage.FILED, version=self.version).ruling = self.ruling


def terms_of(game: IslandGame, ruling: IslandRuling) -> Terms:
    return Terms(
        target=game.settings.targets[ruling.effect],
        threshold=game.settings.thresholds[ruling.risk],
        needs_effort=ruling.effect is Effect.ZERO,
    )


def send_ruling(move: IslandMove, action: IslandAction) -> None:
    assert action.ruling
    action.terms = terms_of(move.game, action.ruling)
    action.effort = Effort(stress=action.plan.stress)
    move.wait_for(action.seat, ROLL, action.id)
    move.tell(RulingSent(audience=only(action.seat), action=own_action(move.game, action)))
