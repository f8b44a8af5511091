"""How much one player may add to a game in a turn. All of it stays on record, and much of it is sent to the GM."""

from rules.core.basics import Model, Refusal, UserId, limits
from rules.core.state import Game


class Spent(Model):
    turn: int = 0
    moves: int = 0
    text: int = 0


def spend(spent: Spent, before: Game, after: Game, user: UserId, text: int) -> Spent:
    """Count a command that took the game from `before` to `after`, with so many characters of text, or refuse it."""
    turn, seat = before.play.turn.number, before.find_seat(user) or after.find_seat(user)
    if not seat or _always_allowed(before, after, user):
        return spent
    spent = spent if spent.turn == turn else Spent(turn=turn)
    most = limits.MOVES_IN_A_TURN if seat.id in before.play.sheets else limits.NEWCOMERS_MOVES
    if spent.moves >= most:
        raise Refusal("too-many-moves", limit=most)
    if spent.text + text > limits.TEXT_IN_A_TURN:
        raise Refusal("too-much-text", limit=limits.TEXT_IN_A_TURN)
    return Spent(turn=turn, moves=spent.moves + 1, text=spent.text + text)


def _always_allowed(before: Game, after: Game, user: UserId) -> bool:
    """Leaving, handing in and answering. None can be repeated without a command that counts, or one of the GM's."""
    if not (seat := before.find_seat(user)):
        return False
    answered = any(wait.seat == seat.id and wait.id not in after.play.waits for wait in before.play.awaited)
    handed_in = seat.id in after.play.turn.ready and seat.id not in before.play.turn.ready
    return answered or handed_in or not after.find_seat(user)
