"""The GM's card for an action, with its one-tap grid."""

from rules.island.action import IslandAction, IslandRuling
from rules.island.game import IslandGame
from rules.island.request import related
from rules.island.ruling import DraftRuling
from rules.island.tables import REST_CLEARS, Effect, Risk
from rules.island.views import ally_view, clock_view
from tgbot.buttons import Press, Style, button, caption, in_rows
from tgbot.island.lines import ally_line, clock_line, goal_line, ruling_line
from tgbot.island.sheet import asset_list, holdings, passion_list
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.batch import card_row, card_title
from tgbot.text.screen import GAP, Block, Quote, Row, Screen, listing
from tgbot.visit import Visit

routes = Routes()

_COLOURS: dict[Risk, Style] = {Risk.SAFE: "success", Risk.RISKY: None, Risk.DESPERATE: "danger"}


def ruling_card(r: Reader, game: IslandGame, action: IslandAction) -> Screen:
    t, plan, sheet = r.t, action.plan, game.play.sheet(action.seat)
    near = dict.fromkeys(game.name_of(other.seat) for other in related(game.play, action) if other.seat != action.seat)
    hint = t("card-hint-rest" if plan.rest else "card-hint")
    return r.card(
        card_title(r, game, action),
        goal_line(r, plan.goal),
        t("indulges", passion=plan.passion) if plan.passion else None,
        asset_list(r, "card-uses", (asset for asset in sheet.assets if asset.id in plan.assets)),
        t("card-stress", stress=sheet.stress, planned=plan.stress),
        *circumstances(r, game, action),
        listing(t("card-related"), near),
        GAP,
        passion_list(r, sheet.passions),
        *holdings(r, [asset for asset in sheet.assets if asset.id not in plan.assets]),
        Quote(plan.description, folded=True),
        Quote(plan.note, t("label-note")),
        Quote(action.question, t("label-question")),
        Quote(action.reasons, t("label-reasons")),
        t("card-ruled", ruling=ruling_line(r, action.ruling)) if action.ruling else hint,
        rows=[
            *(_rest_buttons(r, action) if plan.rest else _grid(r, action)),
            [r.button("other", r.press("rarer", action.id))],
            card_row(r, game, action),
        ],
    )


def circumstances(r: Reader, game: IslandGame, action: IslandAction) -> list[Block]:
    """Who and what else the action involves."""
    plan, sheet = action.plan, game.play.sheet(action.seat)
    clock = (not action.ruling_sent and action.impossible) or game.play.clocks.get(action.step_toward or "")
    return [
        r.t("aimed-at", name=game.name_of(plan.target)) if plan.target else None,
        r.t("card-impossible") if action.impossible else None,
        clock_line(r, clock_view(game, clock)) if clock else None,
        *(ally_line(r, ally_view(game, action, ally, judged=True)) for ally in action.help),
        asset_list(r, "card-penalties", (asset for asset in sheet.assets if asset.id in action.penalties)),
    ]


@routes.verb("grid", Who.GM)
async def rule(visit: Visit, game: IslandGame, press: Press) -> None:
    risk, _, effect = press.value.partition(".")
    ruling = IslandRuling(risk=Risk(risk) if risk else None, effect=Effect(effect))
    await visit.go(await visit.play(game, DraftRuling(press.subject, press.version, ruling)), "rule", press.subject)


def _grid(r: Reader, action: IslandAction) -> list[Row]:
    rows: list[Row] = [[caption(r.t.plain(f"risk-{risk}.column")) for risk in Risk]]
    for effect in Effect:
        cells = []
        for risk in Risk:
            label = _mark(action, risk, effect) + r.t.plain(f"effect-{effect}.cell")
            cells.append(button(label, r.press("grid", action.id, action.version, f"{risk}.{effect}"), _COLOURS[risk]))
        rows.append(cells)
    return rows


def _rest_buttons(r: Reader, action: IslandAction) -> list[Row]:
    buttons = []
    for effect, clears in REST_CLEARS.items():
        label = f"{_mark(action, None, effect)}{r.t.plain(f'effect-{effect}').capitalize()} (−{clears})"
        buttons.append(button(label, r.press("grid", action.id, action.version, f".{effect}")))
    return [*in_rows(buttons, 2)]


def _mark(action: IslandAction, risk: Risk | None, effect: Effect) -> str:
    return "✓ " if action.ruling == IslandRuling(risk=risk, effect=effect) else ""
