"""The GM takes the action of a player who is out of the game off the batch."""

from dataclasses import dataclass

from rules.core.basics import Refusal, Token
from rules.core.kernel import Command, Move
from rules.core.state import Action, Game, Stage
from rules.core.undo.refiling import shelve


def droppable(game: Game, action: Action) -> bool:
    """What has been ruled on stands, or leaving would be a way out of a bad roll."""
    return game.seats[action.seat].left and not action.imposed and not action.ruling_sent


@dataclass(frozen=True)
class DropAction(Command):
    """It becomes a draft of whoever plays the seat next."""

    action: Token
    version: Token

    def apply(self, move: Move) -> None:
        play = move.game.play
        action = play.action(self.action, Stage.LATE, Stage.FILED, version=self.version)
        if not droppable(move.game, action):
            raise Refusal("player-is-back", name=move.game.name_of(action.seat))
        move.rules.actions.drop(move, action)
        play.drop_waits(action.id)
        del play.actions[action.id]
        action.ruling, action.reasons = None, None
        shelve(play, action)
