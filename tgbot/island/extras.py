"""What else the GM can put with a result."""

from rules.core.action import Stage
from rules.island.game import IslandGame
from rules.island.harm import Resistance
from rules.island.result import Attach, DrawVictim, LimitResistance
from tgbot.buttons import Press, button
from tgbot.island.result import result_lines
from tgbot.kit import RESULT
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_title
from tgbot.text.screen import GAP, Block, Row
from tgbot.visit import Visit

routes = Routes()


@routes.verb("extras", Who.GM)
async def show_extras(visit: Visit, game: IslandGame, press: Press) -> None:
    r, action = visit.reader(game), game.play.action(press.subject, Stage.ROLLED)
    lines: list[Block] = [card_title(r, game, action), *result_lines(r, game, action), GAP]
    if draw := action.draw:
        hit = game.name_of(draw.seat) if draw.seat else r.t.plain("nameless-resident")
        lines.append(r.t("victim-drawn", name=hit, face=draw.throw.faces[0], sides=draw.throw.sides))
    resistance = [
        button(
            ("✓ " if each is action.resistance else "") + r.t.plain(f"resistance-{each}"),
            r.press("resistance", action.id, value=each),
        )
        for each in Resistance
    ]
    rows: list[Row] = [
        [r.button("change", r.press("change", f"a{action.id}"))],
        [r.button("detach", r.press("detach", action.id)) if action.attached else None],
        *([each] for each in resistance if action.ruling and action.ruling.risk),
        [r.button("blow", r.press("blow", f"a{action.id}"))],
        [None if action.draw else r.button("draw", r.press("draw", action.id))],
        [r.button("public-result", r.press("public", action.id))],
        [r.button("to-result", r.press(RESULT, action.id), "primary")],
    ]
    await visit.show(r.card(*lines, rows=rows))


@routes.verb("detach", Who.GM)
async def detach(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.go(await visit.play(game, Attach(press.subject, [])), "extras", press.subject)


@routes.verb("resistance", Who.GM)
async def limit_resistance(visit: Visit, game: IslandGame, press: Press) -> None:
    game = await visit.play(game, LimitResistance(press.subject, Resistance(press.value)))
    await visit.go(game, "extras", press.subject)


@routes.verb("draw", Who.GM)
async def draw_victim(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.go(await visit.play(game, DrawVictim(press.subject)), "extras", press.subject)
