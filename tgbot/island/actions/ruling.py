"""The GM's card for an action, with its one-tap grid."""

from functools import partial

from markupsafe import Markup

from rules.core.sheets.extra_figures import figures_on
from rules.island.actions.cautions import about_ruling
from rules.island.actions.ruling import DraftRuling
from rules.island.sheets.views import ally_view, clock_view
from rules.island.state import IslandAction, IslandGame
from rules.island.state.action import IslandRuling
from rules.island.state.tables import REST_CLEARS, Effect, Risk
from tgbot.island.actions.grid import grid, grid_key, mark
from tgbot.island.sheets.lines import ally_line, caution_lines, clock_line, ruling_line
from tgbot.island.sheets.sheet import asset_list, holdings, passion_list
from tgbot.island.verbs import IslandVerb
from tgbot.table.setup.extra_figures import figure_list
from tgbot.text.screen import Block, Row
from tgbot.ui import Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows
from tgbot.ui.screens import RulingParts

routes = Routes()


def ruling_parts(ui: ScreenContext, game: IslandGame, action: IslandAction) -> RulingParts:
    t, plan, sheet = ui.t, action.plan, game.play.sheet(action.seat)
    cell = partial(ui.press, IslandVerb.GRID, action.id, action.version)
    return RulingParts(
        sheet=[
            passion_list(ui, sheet.passions),
            *holdings(ui, [asset for asset in sheet.assets if asset.id not in plan.assets]),
            figure_list(ui.t, t("extra-figures.label"), figures_on(game, sheet, secrets=True)),
        ],
        terms=[
            t("rest-title") if plan.rest else None,
            t("indulges", passion=plan.passion) if plan.passion else None,
            asset_list(ui, "card-uses", (asset for asset in sheet.assets if asset.id in plan.assets)),
            t("card-stress", stress=sheet.stress, planned=plan.stress),
            *circumstances(ui, game, action),
        ],
        question=t("card-hint-rest") if plan.rest else t("card-hint", risks=grid_key(t)),
        choices=_rest_buttons(ui, action) if plan.rest else grid(t, cell, action.ruling),
    )


def circumstances(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Block]:
    """Who and what else the action involves."""
    plan, sheet = action.plan, game.play.sheet(action.seat)
    clock = (not action.ruling_sent and action.impossible) or game.play.clocks.get(action.step_toward or "")
    return [
        ui.t("aimed-at", name=game.name_of(plan.target)) if plan.target else None,
        ui.t("card-impossible") if action.impossible else None,
        clock_line(ui, clock_view(game, clock)) if clock else None,
        *(ally_line(ui, ally_view(game, action, ally, judged=True)) for ally in action.help),
        asset_list(ui, "card-penalties", (asset for asset in sheet.assets if asset.id in action.penalties)),
        *caution_lines(ui, about_ruling(game, action)),
    ]


def reviewed_ruling(ui: ScreenContext, game: IslandGame, action: IslandAction) -> Markup:
    assert action.ruling
    return Markup("\n").join([ruling_line(ui, action.ruling), *caution_lines(ui, about_ruling(game, action))])


@routes.verb(IslandVerb.GRID, Who.GM)
async def rule(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    risk, effect = press.pair
    ruling = IslandRuling(risk=Risk(risk) if risk else None, effect=Effect(effect))
    await ctx.go(
        await ctx.play(game, DraftRuling(press.subject, press.version, ruling)), Verb.NEXT_RULING, press.subject
    )


def _rest_buttons(ui: ScreenContext, action: IslandAction) -> list[Row]:
    buttons = []
    for effect, clears in REST_CLEARS.items():
        label = f"{mark(action.ruling, None, effect)}{ui.t.plain(f'effect-{effect}').capitalize()} (−{clears})"
        buttons.append(button(label, ui.press(IslandVerb.GRID, action.id, action.version, f".{effect}")))
    return [*in_rows(buttons, 2)]
