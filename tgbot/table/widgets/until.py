"""The words after `/away` and `/pause`, which say until when."""

from datetime import UTC, datetime

from rules.core.basics import Outdated, Refusal
from rules.core.state import Game
from states.stored.prose import Prose
from tgbot.parsing.time.until import read_until
from tgbot.text.screen import EXCERPT, Quote
from tgbot.ui import Press, UpdateContext, Verb, button


async def end_asked_for(ctx: UpdateContext, game: Game, press: Press, current: datetime | None) -> datetime | None:
    """From the command's words, or from the button that settled them. With None, the user has been answered."""
    ui = ctx.ui(game)
    if not ctx.argument:
        if press.number <= ui.now.timestamp():
            raise Outdated
        return datetime.fromtimestamp(press.number, UTC)
    words, home = ctx.argument.part.body, [ui.button(Verb.HOME)]
    try:
        moments = read_until(words.text, ui.now, game.zone, current)
    except Refusal as refusal:
        cause = None if refusal.code == "duration-unread" else ui.t.refusal(refusal)
        quoted = Quote(Prose.of(words), ui.t("until-unread"), excerpt=EXCERPT)
        await ctx.show(ui.card(quoted, cause, ui.t("until-examples", command=press.verb), rows=[home]))
        return None
    if len(moments) == 1:
        return moments[0]
    choices = [
        [button(ui.t.local_time(moment, game.zone), press.model_copy(update={"value": str(int(moment.timestamp()))}))]
        for moment in moments
    ]
    await ctx.show(ui.card(ui.t("until-which"), rows=[*choices, home]))
    return None
