"""The GM reminds all who are late. Nobody is reminded twice of the same thing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from rules.core.basics import Outdated, Refusal, SeatId
from rules.core.kernel import Command, Move, SeatView, seat_view
from rules.core.state import Event, Game, Phase, only


class RemindedByGm(Event, stored_as="RemindedByGm"):
    """The timers were put off. Each seat is told separately, since who is being waited for may be a secret."""

    player: SeatView


@dataclass(frozen=True)
class RemindLate(Command):
    turn: int

    def apply(self, move: Move) -> None:
        game = move.game
        if self.turn != game.play.turn.number:
            raise Outdated
        if refusal := bar_to_reminding(game, move.now):
            raise refusal
        owed = _owed(game)
        for seat in to_remind(game):
            game.seats[seat].reminded_of = owed[seat]
            move.tell(RemindedByGm(audience=only(seat), player=seat_view(move.rules, game, seat)))


def late_seats(game: Game) -> list[SeatId]:
    """The seats that have not handed in, and those that owe the answer to a wait. Nobody who is away is late."""
    return list(_owed(game))


def to_remind(game: Game) -> list[SeatId]:
    return [seat for seat, owed in _owed(game).items() if set(owed) - set(game.seats[seat].reminded_of)]


def bar_to_reminding(game: Game, now: datetime) -> Refusal | None:
    """Why nobody can be reminded now, if that is so."""
    if not late_seats(game):
        return Refusal("nobody-late")
    if not to_remind(game):
        return Refusal("already-reminded")
    if game.paused_at:
        return Refusal("reminder-in-pause")
    if game.quiet and game.quiet_around(now):
        return Refusal("reminder-in-quiet-hours", until=f"{game.quiet.end:%H:%M}")
    return None


def _owed(game: Game) -> dict[SeatId, list[str]]:
    """What each late seat owes: the ids of its waits, and the turn's number while it has not handed in."""
    turn, waits = game.play.turn, defaultdict[SeatId, list[str]](list)
    for wait in game.play.awaited:
        waits[wait.seat].append(wait.id)
    owed = {
        seat: waits[seat] + ([str(turn.number)] if turn.phase is Phase.ACTION and seat not in turn.ready else [])
        for seat in game.present
    }
    return {seat: each for seat, each in owed.items() if each}
