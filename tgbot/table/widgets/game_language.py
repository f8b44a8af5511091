"""The language and the zone in which a game speaks to its group."""

from markupsafe import Markup

from rules.core.basics import Outdated
from rules.core.running.founding import SetLanguage
from rules.core.state import Game, Phase
from tgbot.table.widgets.group_chat import language_is_known
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button

routes = Routes()


@routes.verb(Verb.LANGUAGE, Who.GM)
async def choose_language(ctx: UpdateContext, game: Game, press: Press) -> None:
    if press.value in LANGUAGES:
        game = await ctx.play(game, SetLanguage(press.value))
    elif press.value:
        raise Outdated
    ui = ctx.ui(game)
    choices = [
        button(("✓ " if each == game.language else "") + _name(each), ui.press(Verb.LANGUAGE, value=each))
        for each in LANGUAGES
    ]
    zone = ui.button("hours-zone", ui.press(Verb.HOURS, "zone"), value=ui.t.zone_name(game.zone))
    rows = [choices, [zone], [ui.button(Verb.HOME)]]
    await ctx.show(ui.card(language_line(ui, game), ui.t("game-language.about"), rows=rows))


async def settle_guess(ctx: UpdateContext, game: Game) -> Game:
    """Before the first turn, a language that was only guessed gives way to the GM's own, once Telegram tells it."""
    gathering = game.play.turn.phase is Phase.GATHERING
    if game.language_guessed and gathering and ctx.user.id in game.gms and language_is_known(ctx):
        return await ctx.play(game, SetLanguage(ctx.person.profile.language))
    return game


def language_line(ui: ScreenContext, game: Game) -> Markup:
    return ui.t("game-language", language=_name(game.language), zone=ui.t.zone_name(game.zone))


def _name(language: str) -> str:
    return wording(language).plain("language-name")
