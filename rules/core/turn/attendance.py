"""What each seat has made of past turns, and coming to a game that is under way."""

from datetime import datetime, timedelta

from rules.core.basics import SeatId, UserId
from rules.core.kernel import Move
from rules.core.state import GM, Event, Game, only
from rules.core.state.seat import LastGoals

_MOST_GOALS = 3
_TIME_TO_CATCH_UP = timedelta(hours=12)


class RecapDue(Event, stored_as="RecapDue"):
    """For one person, whether a player or a GM."""

    user: UserId
    since: int = 0
    """The turn in which they went away. With 0, all of the game is new to them."""


def note_attendance(game: Game) -> None:
    """The turn is ending. A pass or a purchase is no miss, nor is a turn that the player was away for, even in part."""
    turn = game.play.turn
    for seat in (game.seats[each] for each in game.play.sheets):
        if goals := goals_filed(game, seat.id):
            seat.last_goals = goals
        elif not (seat.away or seat.id in turn.ready or game.has_moved(seat.id)) and seat.arrived_in < turn.number:
            seat.missed += 1
            seat.last_missed = turn.number


def goals_filed(game: Game, seat: SeatId) -> LastGoals | None:
    """A seat's goals of the present turn. An action without a goal goes by its description."""
    goals = [action.plan.goal or action.plan.description for action in game.play.request(seat)]
    character, turn = game.play.sheet(seat).id, game.play.turn.number
    return LastGoals(character=character, turn=turn, goals=goals[:_MOST_GOALS]) if goals else None


def go_away(game: Game, seat_id: SeatId, until: datetime | None = None) -> None:
    seat = game.seats[seat_id]
    seat.away_until = until
    if not seat.away:
        seat.away, seat.away_since = True, game.play.turn.number


def come_back(move: Move, seat_id: SeatId) -> None:
    seat = move.game.seats[seat_id]
    if seat.away:
        seat.away, seat.away_until = False, None
        arrive(move, seat_id, seat.away_since)


def arrive(move: Move, seat_id: SeatId, since: int = 0) -> None:
    """A player without a sheet gets their recap when it is accepted."""
    seat, play = move.game.seats[seat_id], move.game.play
    seat.arrived_in = play.turn.number
    if play.turn.number and seat_id in play.sheets:
        move.tell(RecapDue(audience=only(seat_id), user=seat.user, since=since))


def pressing_time(game: Game, seat: SeatId, now: datetime) -> datetime | None:
    """When a seat's turn or answer is due, if that is too soon for someone who has only just come."""
    turn = game.play.turn
    if game.paused_at or seat not in game.present:
        return None
    dues = [wait.due for wait in game.play.awaited if wait.seat == seat]
    if turn.deadline and seat not in turn.ready and turn.deadline - now < min(turn.length / 2, _TIME_TO_CATCH_UP):
        dues.append(turn.deadline)
    return min((due for due in dues if due - now < _TIME_TO_CATCH_UP), default=None)


def arrive_as_gm(move: Move, user: UserId) -> None:
    if move.game.play.turn.number or move.game.premise:
        move.tell(RecapDue(audience=GM, user=user))
