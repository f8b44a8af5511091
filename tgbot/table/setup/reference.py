"""Looking things up: the rules, the premise and the world."""

from rules.core.basics import ProseId
from rules.core.state import Game
from tgbot.text.screen import GAP, Quote, Row, Screen
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("world", Verb.WORLD, menu=3, group_menu=2)
routes.command("rules", Verb.RULES, menu=5, group_menu=3)
routes.menu(24, Verb.RULES, Who.MEMBER, "recap-rules")


@routes.verb(Verb.RULES, Who.MEMBER)
async def show_rules(ctx: UpdateContext, game: Game, _: Press) -> None:
    """A GM sees what players do, with the way to the rest."""
    ui = ctx.ui(game)
    await ctx.say(rules_card(ui, game, [ui.rule_set.setup.rules_button(ui)] * (ctx.user.id in game.gms)))


@routes.verb(Verb.WORLD, Who.MEMBER)
async def show_world(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui = ctx.ui(game)
    if ctx.user.id in game.gms:
        await ctx.show(ui.rule_set.gm.world(ui, game, press.value))
    else:
        view = ui.rules.sheets.whole_view(game, game.seat_of(ctx.user.id))
        await ctx.say(ui.rule_set.player.world(ui, view, press.value))


def rules_card(ui: ScreenContext, game: Game, row: Row = ()) -> Screen:
    """It holds nothing that the group may not see."""
    house_rules = Quote(game.house_rules, ui.t("label-house-rules"), folded=True)
    return ui.card(*ui.rule_set.setup.reference(ui, game), GAP, house_rules, rows=[row])


def premise_card(ui: ScreenContext, premise: ProseId) -> Screen:
    return ui.card(GAP, Quote(premise, ui.t("label-premise")))
