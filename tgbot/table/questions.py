"""Whose question to the GM has had no answer."""

from rules.core.game import Game
from rules.core.model import ProseId, SeatId, UserId
from rules.core.reading import Viewer
from rules.core.record import Kind
from states.chronicle import Chronicle
from tgbot.ui.update_context import UpdateContext


async def seats_asking(ctx: UpdateContext, game: Game) -> set[SeatId]:
    """Of this turn and the last. A question is its asker's, so it does not pass with the seat."""
    turn, asking = game.play.turn.number, set[UserId]()
    chronicle = Chronicle(ctx.unit.db, game.id, turn, Viewer.of(game, ctx.user.id))
    for number in range(max(turn - 1, 0), turn + 1):
        for record in await chronicle.turn(number):
            if record.kind is Kind.QUESTION:
                asking.update(record.readers.users)
            elif record.kind is Kind.LETTER:
                asking.difference_update(record.readers.users)
    return {seat.id for seat in game.seats.values() if seat.user in asking}


async def question_of(ctx: UpdateContext, game: Game, asker: UserId, turn: int | None, start: str) -> ProseId | None:
    """The asker's last question of that turn whose id has this start. With no turn, of this turn and the last."""
    now = game.play.turn.number
    chronicle = Chronicle(ctx.unit.db, game.id, now, Viewer.of(game, ctx.user.id))
    asked = [
        text
        for number in (range(max(now - 1, 0), now + 1) if turn is None else [turn])
        for record in await chronicle.turn(number)
        if record.kind is Kind.QUESTION and asker in record.readers.users
        for text in record.texts
    ]
    return next((text for text in reversed(asked) if text.startswith(start)), None)
