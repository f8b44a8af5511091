"""The numbers by which the GM knows a turn's actions."""

from rules.core.action import Action
from rules.core.game import Game


def number_new_actions(game: Game) -> None:
    """A number is never given twice in a turn, so a withdrawn action leaves a gap."""
    for action in game.play.actions.values():
        if not action.batch_number:
            action.batch_number = game.last_batch_number = game.last_batch_number + 1


def by_number(game: Game) -> list[Action]:
    return sorted(game.play.actions.values(), key=lambda action: action.batch_number)
