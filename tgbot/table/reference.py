"""Looking things up: the rules and the world."""

from rules.core.game import Game
from tgbot.ui.buttons import Press
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()


@routes.verb(Verb.RULES, Who.MEMBER)
async def show_rules(ctx: UpdateContext, game: Game, _: Press) -> None:
    ui = ctx.ui(game)
    await ctx.say(ui.card(*ui.rule_set.reference(ui, game.settings)))


@routes.verb(Verb.WORLD, Who.MEMBER)
async def show_world(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui = ctx.ui(game)
    if ctx.user.id in game.gms:
        await ctx.show(ui.rule_set.gm_world(ui, game, press.value))
    else:
        view = ui.rules.view(game, game.seat_of(ctx.user.id))
        await ctx.say(ui.rule_set.world(ui, view, press.value))
