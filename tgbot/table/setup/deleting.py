"""Deleting an ended game for good."""

from rules.core.running.founding import check_deletion, members
from rules.core.state import Game
from states.queues.outbox import Address
from tgbot.text.screen import GAP, Screen
from tgbot.text.wording import wording
from tgbot.ui import Notice, Press, Routes, UpdateContext, Verb, Who, post

routes = Routes()

_SURE = "sure"


@routes.verb(Verb.DELETE_GAME, Who.GM)
async def delete_game(ctx: UpdateContext, game: Game, press: Press) -> None:
    check_deletion(game, ctx.user.id)
    if press.value != _SURE:
        await _ask(ctx, game)
        return
    await ctx.unit.delete(game)
    await ctx.show(Screen([ctx.t("game-deleted", title=game.title)]), spends_tap=True)
    for user in members(game):
        if user != ctx.user.id:
            t = wording((await ctx.unit.profile(user)).language)
            await post(ctx.unit, Address(user), Notice(Screen([t("game-deleted.by-gm", title=game.title)])))


async def _ask(ctx: UpdateContext, game: Game) -> None:
    ui = ctx.ui(game)
    rows = [
        [ui.button(Verb.EXPORT)],
        [ui.button(Verb.SPREADSHEET)],
        [ui.button("delete-for-good", ui.press(Verb.DELETE_GAME, value=_SURE), "danger")],
        [ui.button("back", ui.press(Verb.HOME))],
    ]
    await ctx.show(ui.card(ui.t("delete-warning"), GAP, ui.t("delete-export-first"), rows=rows))
