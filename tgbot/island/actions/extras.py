"""What else the GM can put with a result."""

from rules.core.state import Stage
from rules.island.actions.result import DrawVictim, LimitResistance
from rules.island.state import IslandGame
from rules.island.state.action import IslandAction
from rules.island.state.change import OnAsset
from rules.island.state.harm import Resistance
from tgbot.island.sheets.lines import change_line
from tgbot.island.verbs import IslandVerb
from tgbot.text.screen import Row
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button

routes = Routes()


def extras(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Row]:
    now, kinds = action.allowed_resistance, list(Resistance)
    following = ui.press(IslandVerb.RESISTANCE, action.id, value=kinds[(kinds.index(now) + 1) % len(kinds)])
    resistance = button(f"🔁 {ui.t.plain(f'resistance-{now}')}", following)
    return [
        [ui.button("blow", ui.press(IslandVerb.BLOW, f"a{action.id}"))],
        [None if action.draw else ui.button("draw", ui.press(IslandVerb.DRAW, action.id))],
        [resistance if action.ruling and action.ruling.risk else None],
    ]


@routes.verb(IslandVerb.RESISTANCE, Who.GM)
async def limit_resistance(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    game = await ctx.play(game, LimitResistance(press.subject, press.choice(Resistance)))
    await ctx.go(game, Verb.EXTRAS, press.subject)


@routes.verb(IslandVerb.DRAW, Who.GM)
async def draw_victim(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    before = game.play.action(press.subject, Stage.ROLLED).blow
    game = await ctx.play(game, DrawVictim(press.subject))
    ui, after = ctx.ui(game), game.play.action(press.subject).blow
    if before and after and set(after.seats) - set(before.seats):
        ctx.notes.append(ui.t("blow-redirected"))
        gone = [
            each.change for each in before.changes if isinstance(each.change, OnAsset) and each not in after.changes
        ]
        ctx.notes += [ui.t("blow-changes-dropped"), *(change_line(ui, game, each) for each in gone)] if gone else []
    await ctx.go(game, Verb.EXTRAS, press.subject)
