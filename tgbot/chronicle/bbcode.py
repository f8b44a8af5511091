"""To be written."""

from rules.core.game import Game
from tgbot.ui.buttons import Press
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()


@routes.verb(Verb.BBCODE, Who.MEMBER)
async def placeholder(ctx: UpdateContext, game: Game, _: Press) -> None:
    await ctx.go(game, Verb.HOME)
