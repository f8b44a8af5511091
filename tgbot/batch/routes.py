"""All that answers the batch document's buttons."""

from rules.core.state import Game
from tgbot.batch import pieces
from tgbot.batch.receiving import take_argument
from tgbot.batch.sending import PLAIN, send_document
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who

_routes = Routes()
_routes.command("batch", Verb.BATCH, takes_text=True, menu=16)
_routes.menu(25, Verb.BATCH, Who.GM, when=lambda game: game.play.actions)


@_routes.verb(Verb.BATCH, Who.GM)
async def batch(ctx: UpdateContext, game: Game, press: Press) -> None:
    """Given a text, it reads the results in it. Otherwise it sends the document."""
    words = ctx.argument.text.strip(". ").lower() if ctx.argument else press.value
    if words in ("", "docx", PLAIN):
        ctx.argument.take()
        await send_document(ctx, game, words == PLAIN)
    else:
        await take_argument(ctx, game)


BATCH = Routes.merged(_routes, pieces.routes)
