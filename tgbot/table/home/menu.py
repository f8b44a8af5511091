"""All that is not on the home screen or the desk, one tap from it."""

from rules.core.state import Game
from tgbot.table.widgets.status import status_lines
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who, in_rows

routes = Routes()


@routes.verb(Verb.MENU, Who.MEMBER)
async def show_menu(ctx: UpdateContext, game: Game, _: Press) -> None:
    ui, entries = ctx.ui(game), ctx.routes(game).in_menu
    mine = (entries[at] for at in sorted(entries) if entries[at].who.includes(game, ctx.user.id))
    buttons = [ui.button(each.label, ui.press(each.verb)) for each in mine if each.when(game)]
    await ctx.show(
        ui.card(*status_lines(ui), rows=in_rows([*buttons, ui.button("back", ui.press(Verb.HOME))], 3)), shows=Verb.MENU
    )
