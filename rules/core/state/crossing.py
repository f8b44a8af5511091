"""Actions that cross: the GM should not rule or answer one without seeing the other."""

from abc import ABC, abstractmethod
from typing import Any

from rules.core.basics import SeatId, Token
from rules.core.state.action import Action
from rules.core.state.game import Game


class Crossable(ABC):
    """A rule set's play inherits this if its actions can cross."""

    @abstractmethod
    def touched_by(self, action: Any) -> set[SeatId | Token]:
        """The seats, its own among them, and the things in the world that an action involves."""


def crossing(game: Game, action: Action) -> list[Action]:
    """Other people's actions that touch something that this one does. Those that meet it head on come first."""
    play = game.play
    if not isinstance(play, Crossable):
        return []
    own, found = play.touched_by(action), []
    for other in play.actions.values():
        same_hand = (other.seat, other.imposed) == (action.seat, action.imposed)
        if not same_hand and (shared := own & play.touched_by(other)):
            found.append((shared.isdisjoint((action.seat, other.seat)), other))
    return [other for _, other in sorted(found, key=lambda each: (each[0], each[1].batch_number))]
