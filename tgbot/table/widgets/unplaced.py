"""The pieces of a batch that have found no place: the way to them, and handing back those that cannot be kept."""

from collections.abc import Sequence

from rules.core.basics import UserId
from rules.core.state import Game
from states.queues.outbox import Address
from states.stored import batch as stored
from states.stored.batch import Batch, Piece
from states.stored.prose import Prose, Text
from tgbot.text.screen import GAP, Block, Quote, Row, Screen
from tgbot.ui import Notice, ScreenContext, UpdateContext, Verb, post


async def unplaced_row(ctx: UpdateContext, game: Game) -> Row:
    count = len((await ctx.batch(game)).pieces)
    return [ctx.ui(game).button("pieces", ctx.ui(game).press(Verb.PIECE), count=count)] if count else []


async def make_room(ctx: UpdateContext, game: Game, batch: Batch) -> None:
    """Hand back the earliest pieces past the limit."""
    extra = stored.make_room(batch)
    for user in game.gms:
        if own := pieces_of(game, user, extra):
            ui = ctx.config.ui(game, (await ctx.unit.profile(user)).language, ctx.unit.now)
            await post(ctx.unit, Address(user), Notice(pieces_card(ui, own, "pieces-too-many")))


def pieces_of(game: Game, gm: UserId, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces that this GM sent, and those whose sender is a GM no longer."""
    return [piece for piece in pieces if piece.by == gm or piece.by not in game.gms]


def pieces_card(ui: ScreenContext, pieces: Sequence[Piece], why: str) -> Screen:
    lines: list[Block] = [ui.t(why, limit=stored.MOST_PIECES)]
    for piece in pieces:
        heading = Quote(Prose.of(Text(text=piece.heading)), "❓")
        lines += [GAP, heading, Quote(piece.prose, folded=True)]
    return ui.card(*lines)
