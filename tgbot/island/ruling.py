"""The GM's card for an action, with its one-tap grid."""

from markupsafe import Markup

from rules.island.action import IslandAction, IslandRuling
from rules.island.game import IslandGame
from rules.island.ruling import DraftRuling
from rules.island.tables import Effect, Risk
from tgbot.buttons import Press, Style, button, caption
from tgbot.island.sheet import asset_list, holdings
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.text.screen import GAP, Quote, Row, Screen, listing
from tgbot.visit import Visit

routes = Routes()

_COLOURS: dict[Risk, Style] = {Risk.SAFE: "success", Risk.RISKY: None, Risk.DESPERATE: "danger"}


def ruling_card(r: Reader, game: IslandGame, action: IslandAction) -> Screen:
    t, plan, sheet = r.t, action.plan, game.play.sheet(action.seat)
    return r.card(
        card_title(r, game, action),
        Quote(plan.goal, t("label-goal")),
        asset_list(r, "card-uses", (asset for asset in sheet.assets if asset.id in plan.assets)),
        t("card-stress", stress=sheet.stress, planned=plan.stress),
        GAP,
        listing(t("sheet-passions"), sheet.passions),
        *holdings(r, [asset for asset in sheet.assets if asset.id not in plan.assets]),
        Quote(plan.description, folded=True),
        t("card-ruled", ruling=ruling_line(r, action.ruling)) if action.ruling else t("card-hint"),
        rows=[*_grid(r, action), card_row(r, game, action)],
    )


def ruling_line(r: Reader, ruling: IslandRuling) -> Markup:
    return r.t("ruling", risk=r.t(f"risk-{ruling.risk}"), effect=r.t(f"effect-{ruling.effect}"))


@routes.verb("grid", Who.GM)
async def rule(visit: Visit, game: IslandGame, press: Press) -> None:
    risk, _, effect = press.value.partition(".")
    ruling = IslandRuling(risk=Risk(risk), effect=Effect(effect))
    await visit.go(await visit.play(game, DraftRuling(press.subject, press.version, ruling)), "rule", press.subject)


def _grid(r: Reader, action: IslandAction) -> list[Row]:
    rows: list[Row] = [[caption(r.t.plain(f"risk-{risk}.column")) for risk in Risk]]
    for effect in Effect:
        cells = []
        for risk in Risk:
            chosen = action.ruling == IslandRuling(risk=risk, effect=effect)
            label = ("✓ " if chosen else "") + r.t.plain(f"effect-{effect}.cell")
            cells.append(button(label, r.press("grid", action.id, action.version, f"{risk}.{effect}"), _COLOURS[risk]))
        rows.append(cells)
    return rows
