"""All that answers the batch document's buttons."""

from rules.core.game import Game
from tgbot.ui.buttons import Press
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

BATCH = Routes()


@BATCH.verb(Verb.BATCH, Who.GM)
@BATCH.verb(Verb.PIECE, Who.GM)
async def review(ctx: UpdateContext, game: Game, _: Press) -> None:
    await ctx.go(game, Verb.RESULTS)
