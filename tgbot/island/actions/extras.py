"""What else the GM can put with a result."""

from rules.core.state import Stage
from rules.island.actions.result import DrawVictim, LimitResistance
from rules.island.state import IslandGame
from rules.island.state.change import OnAsset
from rules.island.state.harm import Resistance
from tgbot.island.actions.result import result_lines
from tgbot.island.sheets.lines import change_line
from tgbot.island.verbs import IslandVerb
from tgbot.table.turn.batch import card_title
from tgbot.text.screen import GAP, Block, Row
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who, button

routes = Routes()


@routes.verb(Verb.EXTRAS, Who.GM)
async def show_extras(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    ui, action = ctx.ui(game), game.play.action(press.subject, Stage.ROLLED)
    lines: list[Block] = [card_title(ui, game, action), *result_lines(ui, game, action), GAP]
    resistance = [
        button(
            ("✓ " if each is action.allowed_resistance else "") + ui.t.plain(f"resistance-{each}"),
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
