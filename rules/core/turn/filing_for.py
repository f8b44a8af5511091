"""The GM files an action for a player who sent it by other means, or cannot send it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules.core.basics import Refusal, SeatId, Token
from rules.core.kernel import Command, Move, RuleSet
from rules.core.state import Event, Game, Play, Stage, only
from rules.core.state.action import Plan
from rules.core.turn.filing import check_room, place

_PLAYERS_OWN = {"public": False, "open": False, "note": None, "source": None}
"""Only its player can let the group read an action, or add to it words that are out of character."""


class FiledForPlayer(Event, stored_as="FiledForPlayer"):
    action: Token
    number: int
    plan: Plan


@dataclass(frozen=True)
class FileFor(Command):
    """It is checked as the player's own would be. It needs no admitting, and ends nobody's absence."""

    step = "filed-for"
    seat: SeatId
    plan: Plan

    def apply(self, move: Move) -> None:
        check_room_for(move.rules, move.game, self.seat)
        action = place(move, self.seat, self.plan.model_copy(update=_PLAYERS_OWN))
        action.stage, action.gm_version = Stage.FILED, action.version
        move.rules.actions.check(move, action)
        move.rules.actions.take(move, action)
        move.tell(FiledForPlayer(audience=only(self.seat), action=action.id, number=action.number, plan=action.plan))


def check_seated(game: Game, seat: SeatId) -> None:
    if seat not in game.play.sheets or game.seats[seat].left:
        raise Refusal("nobody-to-file-for")


def check_room_for(rules: RuleSet[Any], game: Game, seat: SeatId) -> None:
    check_seated(game, seat)
    check_room(rules, game, seat)


def seats_with_room(rules: RuleSet[Any], game: Game) -> list[SeatId]:
    seats = []
    for seat in game.play.sheets:
        with suppress(Refusal):
            check_room_for(rules, game, seat)
            seats.append(seat)
    return seats


def take_back(move: Move, checkpoint: Play) -> None:
    """For an undo. The action stays if its player has changed it, or has seen its die."""
    play = move.game.play
    for action in list(play.actions.values()):
        if action.in_gms_words and action.id not in checkpoint.actions and action.roll_id not in move.game.dice.seen:
            move.rules.actions.drop(move, action)
            play.drop_waits(action.id)
            del play.actions[action.id]
