"""Lines of rules that an earlier release misread. They stay on the GM's desk until they are corrected or kept."""

from rules.core.sheets.extra_figures import KeepRules
from rules.core.state import Game
from tgbot.text.screen import Block, Row
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who
from tgbot.ui.screens import DeskPart

routes = Routes()


def misread_lines(ui: ScreenContext, game: Game) -> list[Block]:
    lines = (ui.t("misread.line", typed=each.typed, kept=each.kept, text=not each.kept) for each in game.play.misread)
    return [ui.t("misread"), *lines] if game.play.misread else []


@routes.desk_part(-20)
def on_desk(ui: ScreenContext, game: Game) -> DeskPart:
    row: Row = [ui.rule_set.setup.rules_button(ui), ui.button(Verb.KEEP_RULES)] if game.play.misread else []
    return DeskPart(misread_lines(ui, game), [row])


@routes.verb(Verb.KEEP_RULES, Who.GM)
async def keep_rules(ctx: UpdateContext, game: Game, _: Press) -> None:
    await ctx.go(await ctx.play(game, KeepRules()), Verb.HOME)
