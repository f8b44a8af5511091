"""Running out the timers, and stopping them."""

from rules.core.events import EVERYONE, GM, Event
from rules.core.move import Command, Move
from rules.core.refusal import Refusal
from rules.core.turn import Closing, close_phase


class TimersFailed(Event):
    pass


class GamePaused(Event):
    pass


class GameResumed(Event):
    pass


class RunTimers(Command):
    """Does whatever has fallen due, earliest first. Running it again changes nothing."""

    def apply(self, move: Move) -> None:
        play = move.game.play
        while (due := move.game.next_due) and due <= move.now:
            if due == play.turn.deadline:
                close_phase(move, Closing.DEADLINE)
            else:
                move.expire(next(wait for wait in play.waits.values() if wait.due == due))


class HaltTimers(Command):
    """What is done instead when `RunTimers` fails: this game pauses, and no other is held up."""

    def apply(self, move: Move) -> None:
        if move.game.paused_at is None:
            move.game.paused_at = move.now
            move.tell(TimersFailed(audience=GM))


class Pause(Command):
    def apply(self, move: Move) -> None:
        move.require_gm()
        if move.game.paused_at:
            raise Refusal("already-paused")
        move.game.paused_at = move.now
        move.tell(GamePaused(audience=EVERYONE))


class Resume(Command):
    """Every timer goes on with the time that it had left."""

    def apply(self, move: Move) -> None:
        move.require_gm()
        game = move.game
        if not game.paused_at:
            raise Refusal("not-paused")
        lost, game.paused_at = move.now - game.paused_at, None
        if game.play.turn.deadline:
            game.play.turn.deadline += lost
        for wait in game.play.waits.values():
            wait.due += lost
        move.tell(GameResumed(audience=EVERYONE))
