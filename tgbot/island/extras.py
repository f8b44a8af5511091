"""What else the GM can put with a result."""

from rules.core.action import Stage
from rules.island.game import IslandGame
from rules.island.harm import Resistance
from rules.island.result import DrawVictim, LimitResistance
from tgbot.island.result import result_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.batch import card_title
from tgbot.text.screen import GAP, Block, Row
from tgbot.ui.buttons import Press, button
from tgbot.ui.routes import Routes, Who
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes()


@routes.verb(Verb.EXTRAS, Who.GM)
async def show_extras(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    ui, action = ctx.ui(game), game.play.action(press.subject, Stage.ROLLED)
    lines: list[Block] = [card_title(ui, game, action), *result_lines(ui, game, action), GAP]
    if draw := action.draw:
        hit = game.name_of(draw.seat) if draw.seat else ui.t.plain("nameless-resident")
        lines.append(ui.t("victim-drawn", name=hit, face=draw.throw.faces[0], sides=draw.throw.sides))
    resistance = [
        button(
            ("✓ " if each is action.resistance else "") + ui.t.plain(f"resistance-{each}"),
            ui.press(IslandVerb.RESISTANCE, action.id, value=each),
        )
        for each in Resistance
    ]
    rows: list[Row] = [
        [ui.button("change", ui.press(Verb.CHANGE, f"a{action.id}"))],
        [ui.button("detach", ui.press(Verb.DETACH, action.id)) if action.attached else None],
        *([each] for each in resistance if action.ruling and action.ruling.risk),
        [ui.button("blow", ui.press(IslandVerb.BLOW, f"a{action.id}"))],
        [None if action.draw else ui.button("draw", ui.press(IslandVerb.DRAW, action.id))],
        [ui.button("public-result", ui.press(Verb.PUBLIC_RESULT, action.id))],
        [ui.button("to-result", ui.press(Verb.RESULT, action.id), "primary")],
    ]
    await ctx.show(ui.card(*lines, rows=rows))


@routes.verb(IslandVerb.RESISTANCE, Who.GM)
async def limit_resistance(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    game = await ctx.play(game, LimitResistance(press.subject, Resistance(press.value)))
    await ctx.go(game, Verb.EXTRAS, press.subject)


@routes.verb(IslandVerb.DRAW, Who.GM)
async def draw_victim(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    await ctx.go(await ctx.play(game, DrawVictim(press.subject)), Verb.EXTRAS, press.subject)
