"""What waits for the GM."""

from dataclasses import dataclass
from typing import Any

from rules.core.basics import SeatId
from rules.core.basics.model import Chore
from rules.core.kernel import RuleSet
from rules.core.state import Action, Game, Stage
from rules.core.turn.batch import drafted_results, drafted_rulings
from rules.core.turn.turn import needs_settling


@dataclass(frozen=True)
class ToDo:
    applications: list[SeatId]
    late: list[Action]
    unruled: int
    unsent_rulings: int
    unwritten: int
    unsent_results: int
    chores: list[Chore]
    """The rule set's own."""
    next_turn: bool
    """Whether nothing is left to settle before it opens."""


def to_do(rules: RuleSet[Any], game: Game) -> ToDo:
    play, rulings, results = game.play, len(drafted_rulings(game)), len(drafted_results(game))
    return ToDo(
        applications=[seat for seat, application in play.applications.items() if not application.returned],
        late=play.at_stage(Stage.LATE),
        unruled=len(play.at_stage(Stage.FILED)) - rulings,
        unsent_rulings=rulings,
        unwritten=len(play.at_stage(Stage.ROLLED)) - results,
        unsent_results=results,
        chores=list(rules.turn.chores(game)),
        next_turn=not needs_settling(game),
    )
