"""One reminder before a deadline, and one to a GM who has left a batch waiting. Neither comes in quiet hours."""

from datetime import timedelta

from rules.core.kernel import Move, SeatView, seat_view
from rules.core.state import GM, Event, Stage, only
from rules.core.state.play import Turn

_SHORTEST_PHASE = timedelta(hours=1)
_LONGEST_NOTICE = timedelta(hours=6)
_GM_LEFT_ALONE = timedelta(days=1)


class Reminded(Event, stored_as="Reminded"):
    player: SeatView


class BatchWaiting(Event, stored_as="BatchWaiting"):
    pass


def plan_reminder(move: Move) -> None:
    """A quarter of the phase before its end, or else just before the quiet hours that this falls in, or after them."""
    game, turn = move.game, move.game.play.turn
    turn.reminder = None
    if turn.deadline and not turn.reminded and turn.length >= _SHORTEST_PHASE:
        moment = turn.deadline - min(turn.length / 4, _LONGEST_NOTICE)
        if quiet := game.quiet_around(moment):
            eve = quiet[0] - timedelta(minutes=1)
            moment = eve if eve > move.game_time else quiet[1]
        turn.reminder = moment if move.game_time < moment < turn.deadline else None


def lengthen_phase(turn: Turn, extension: timedelta) -> None:
    """A phase that is doubled or more is as good as a new one, so it has a reminder of its own."""
    turn.reminded &= extension < turn.length
    turn.length += extension


def plan_batch_reminder(move: Move) -> None:
    move.game.play.turn.reminder = move.game.after_quiet(move.game_time + _GM_LEFT_ALONE)


def remind(move: Move) -> None:
    game, turn = move.game, move.game.play.turn
    turn.reminder = None
    if not turn.deadline:
        if game.play.at_stage(Stage.FILED, Stage.ROLLED):
            move.tell(BatchWaiting(audience=GM))
    elif move.now < turn.deadline and not game.quiet_around(move.now):
        turn.reminded = True
        for seat in game.present:
            if seat not in turn.ready:
                move.tell(Reminded(audience=only(seat), player=seat_view(move.rules, game, seat)))
