"""Running out the timers, stopping them, and moving them."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from rules.core.basics import Refusal, SeatId, limits
from rules.core.basics.timetable import QuietHours, Regular
from rules.core.features.voting import CloseVote, show_ballots
from rules.core.kernel import Command, Giver, Move, SeatView, seat_view
from rules.core.state import EVERYONE, GM, Event, Game, only
from rules.core.turn.attendance import come_back
from rules.core.turn.reminders import lengthen_phase, plan_reminder, remind
from rules.core.turn.turn import Closing, close_phase

SHORTEST_GRACE, LONGEST_GRACE = timedelta(minutes=15), timedelta(hours=24)


class TimersFailed(Event, stored_as="TimersFailed"):
    pass


class GamePaused(Event, stored_as="GamePaused"):
    pass


class GameResumed(Event, stored_as="GameResumed"):
    pass


class PauseRanOut(Event, stored_as="PauseRanOut"):
    pass


class AbsenceRanOut(Event, stored_as="AbsenceRanOut"):
    player: SeatView


class TimeGiven(Event, stored_as="TimeGiven"):
    """The timers were put off. Each seat is told separately, since who is being waited for may be a secret."""

    outage: bool
    resumed: bool = False
    player: SeatView | None = None


class OutageForgiven(Event, stored_as="OutageForgiven"):
    pass


class RunTimers(Command):
    """Does whatever has fallen due, earliest first. Running it again changes nothing."""

    giver = Giver.ANYONE

    def apply(self, move: Move) -> None:
        game, play = move.game, move.game.play
        while (due := game.next_due) and due <= move.now:
            if seat := next((seat.id for seat in game.seats.values() if seat.away and seat.away_until == due), None):
                come_back(move, seat)
                move.tell(AbsenceRanOut(audience=only(seat), player=seat_view(move.rules, game, seat)))
            elif game.paused_at:
                _resume(move, game.paused_at)
                move.tell(PauseRanOut(audience=GM))
            elif vote := next((vote for vote in game.votes.values() if vote.due == due), None):
                CloseVote(vote.id).apply(move)
            elif due == play.turn.deadline:
                close_phase(move, Closing.DEADLINE)
            elif due == play.turn.reminder:
                remind(move)
            else:
                move.expire(next(wait for wait in play.waits.values() if wait.due == due))


class HaltTimers(Command):
    """What is done instead when `RunTimers` fails: this game pauses, and no other is held up."""

    giver = Giver.ANYONE

    def apply(self, move: Move) -> None:
        game = move.game
        if game.paused_at is None or game.timers:
            game.paused_at, game.paused_until = game.paused_at or move.now, None
            for seat in game.seats.values():  # A return runs in a pause too, so it would fail again and again.
                seat.away_until = seat.away_until if seat.away_until and seat.away_until > move.now else None
            move.tell(TimersFailed(audience=GM))


@dataclass(frozen=True)
class Pause(Command):
    until: datetime | None = None
    """When the game resumes by itself. In a pause, it moves that moment."""

    def apply(self, move: Move) -> None:
        game = move.game
        if game.paused_at and self.until in (None, game.paused_until):
            raise Refusal("already-paused")
        if self.until:
            limits.check_phase(self.until - move.now)
        game.paused_at, game.paused_until = game.paused_at or move.now, self.until
        move.tell(GamePaused(audience=EVERYONE))


class Resume(Command):
    """Every timer goes on with the time that it had left."""

    def apply(self, move: Move) -> None:
        if not move.game.paused_at:
            raise Refusal("not-paused")
        _resume(move, move.game.paused_at)


@dataclass(frozen=True)
class Extend(Command):
    """More time for the Action phase and for every wait."""

    step = "extension"
    length: timedelta | datetime
    """How much time to add, or the moment at which the last timer is to end."""

    def apply(self, move: Move) -> None:
        game, turn = move.game, move.game.play.turn
        timers = [turn.deadline] if turn.deadline else [wait.due for wait in game.play.waits.values()]
        if not timers:
            raise Refusal("nothing-to-extend")
        if game.paused_at and isinstance(self.length, datetime):
            raise Refusal("date-in-pause")
        length = self.length - max(timers) if isinstance(self.length, datetime) else self.length
        if length <= timedelta():
            raise Refusal("not-later")
        limits.check_phase(length)
        limits.check_phase(max(timers) + length - move.game_time)
        if turn.deadline:
            lengthen_phase(turn, length)
        _put_off(move, length)
        _tell_of_time(move, _waited_for(game))


@dataclass(frozen=True)
class ForgiveOutage(Command):
    """Puts off whatever fell due while the bot could not be reached, by as long as that lasted."""

    giver = Giver.ANYONE
    length: timedelta

    def apply(self, move: Move) -> None:
        game, turn = move.game, move.game.play.turn
        grace, soonest = min(max(self.length, SHORTEST_GRACE), LONGEST_GRACE), move.now + SHORTEST_GRACE
        if game.paused_at:
            return
        missed = [wait for wait in game.play.waits.values() if wait.due <= move.now]
        seats, late = [wait.seat for wait in missed], turn.deadline and turn.deadline <= move.now
        for wait in missed:
            wait.due = game.after_quiet(max(wait.due + grace, soonest))
        if turn.deadline and late:
            turn.deadline, turn.reminder = max(turn.deadline + grace, soonest), None
            seats += (seat for seat in game.present if seat not in turn.ready)
        for vote in (vote for vote in game.votes.values() if vote.due <= move.now):
            vote.due = game.after_quiet(max(vote.due + grace, soonest))
            show_ballots(move, vote, put_off=True)
        if missed or late:
            _tell_of_time(move, seats, outage=True)
            move.tell(OutageForgiven(audience=GM))


@dataclass(frozen=True)
class SetHours(Command):
    """A deadline that is already running keeps its moment."""

    zone: str
    regular: Regular | None
    quiet: QuietHours | None

    def apply(self, move: Move) -> None:
        game = move.game
        game.zone, game.regular, game.quiet = self.zone, self.regular, self.quiet
        if game.play.turn.reminder and not game.play.turn.deadline:
            game.play.turn.reminder = game.after_quiet(game.play.turn.reminder)
        _put_off(move, timedelta())


def _resume(move: Move, paused_at: datetime) -> None:
    game, turn, lost = move.game, move.game.play.turn, move.now - paused_at
    game.paused_at = game.paused_until = None
    if turn.reminder:
        turn.reminder = game.after_quiet(turn.reminder + lost)
    _put_off(move, lost)
    for vote in game.votes.values():
        vote.due += lost
        show_ballots(move, vote, put_off=True)
    for step in game.steps:
        step.paused += lost
    awaited = [wait.seat for wait in game.play.awaited]
    others = only(*(seat for seat in game.seats if seat not in awaited)) if awaited else EVERYONE
    move.tell(GameResumed(audience=others))
    _tell_of_time(move, awaited, resumed=True)


def _tell_of_time(move: Move, seats: list[SeatId], outage: bool = False, resumed: bool = False) -> None:
    for seat in dict.fromkeys(seats):
        player = seat_view(move.rules, move.game, seat)
        move.tell(TimeGiven(audience=only(seat), outage=outage, resumed=resumed, player=player))


def _put_off(move: Move, length: timedelta) -> None:
    game, turn = move.game, move.game.play.turn
    for wait in game.play.waits.values():
        wait.due = game.after_quiet(wait.due + length)
    if turn.deadline:
        turn.deadline += length
        plan_reminder(move)


def _waited_for(game: Game) -> list[SeatId]:
    turn = game.play.turn
    unready = (seat for seat in game.present if turn.deadline and seat not in turn.ready)
    return list(dict.fromkeys([*unready, *(wait.seat for wait in game.play.awaited)]))
