"""The GM's own rules, as the shared screens see them, and all that answers their buttons and events."""

from markupsafe import Markup

from rules.core.basics import Refusal
from rules.own.game import Change, OwnAction, OwnGame
from rules.own.ruleset import OWN
from rules.own.views import PlayerView, player_view, sheet_view
from states.fsm.shared import NoteDraft
from states.stored.prose import Prose
from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.own import (
    action,
    charts,
    creation,
    lines,
    purchases,
    result,
    rules_dialog,
    ruling,
    setup,
    sheets,
    shop,
    world,
)
from tgbot.own.chart_painting import CHART, paint_chart
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.parsing.orders import speaks_of_buying
from tgbot.own.parsing.rules import looks_like_rules
from tgbot.own.rules_text import rules_in_words
from tgbot.own.verbs import OwnVerb
from tgbot.parsing.results.blocks import OPPONENT
from tgbot.table.map.painting import PAINTER, paint_map
from tgbot.table.routes import SHARED
from tgbot.table.widgets.outlook import forecast_lines
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Screen, listing
from tgbot.text.wording import Wording
from tgbot.ui import Routes, ScreenContext
from tgbot.ui.screens import ActionScreens, BatchEntry, ChangeScreens, GmScreens, PlayerScreens, RuleSetUI, SetupScreens


def _own_sheet(ui: ScreenContext, view: PlayerView) -> Screen:
    if not view.sheet:
        raise Refusal("no-sheet")
    return ui.card(
        GAP,
        *lines.sheet_lines(ui.t, view.rulebook, view.sheet),
        ui.t("own-set-aside", price=lines.price_text(ui.t, view.set_aside)) if view.set_aside else None,
        *forecast_lines(ui.t, view.forecast),
        listing(ui.t("forecast.spent"), view.sheet.spent),
        rows=[[ui.button(OwnVerb.CHART) if view.figures and ui.table.turn > 1 else None]],
    )


def _reference(ui: ScreenContext, game: OwnGame) -> list[Block]:
    view = player_view(game, None)
    return [GAP, *rules_in_words(ui.t, view.rulebook, view.figures)]


def _written(t: Wording, game: OwnGame) -> list[Block]:
    return rules_in_words(t, game.play.rulebook, game.play.figures)


def _rules_button(ui: ScreenContext) -> Button:
    return ui.button(OwnVerb.RULEBOOK)


def _verb_for(game: OwnGame, text: Prose) -> OwnVerb | None:
    rulebook, names = game.play.rulebook, (each.name for each in (*game.play.figures, *game.play.rulebook.world))
    return OwnVerb.EDIT_RULES if not rulebook.name_label or looks_like_rules(text.body.text, names) else None


def _players_verb(view: PlayerView, text: Prose) -> OwnVerb | None:
    goods = [each.name for each in view.figures if each.entry]
    return OwnVerb.BUY if goods and speaks_of_buying(text.body.text, goods) else None


def _batch_entry(ui: ScreenContext, game: OwnGame, action: OwnAction) -> BatchEntry:
    sheet = sheet_view(game, game.play.sheet(action.seat))
    return BatchEntry(
        plan=[Quote(action.plan.goal, ui.t("label-goal"))],
        verdict=[
            *ruling.terms_lines(ui, game, action),
            *(lines.change_line(ui.t, game, each) for each in action.attached),
        ],
        sheet=[*lines.entry_lines(ui.t, sheet.entries, EXCERPT), *lines.building_lines(ui.t, sheet.building)],
        labels={OPPONENT: f"{ui.t.plain('own-for-opponent.label')}:"} if game.opponent_of(action) else {},
    )


def _result_as_typed(ui: ScreenContext, game: OwnGame, draft: NoteDraft) -> Prose:
    return draft.text


def _change_line(ui: ScreenContext, game: OwnGame, change: Change) -> Markup:
    return lines.change_line(ui.t, game, change)


OWN_UI = RuleSetUI(
    rules=OWN,
    books=OwnBooks,
    painters={PAINTER: paint_map, CHART: paint_chart},
    player=PlayerScreens(sheet=_own_sheet, world=world.world, verb_for=_players_verb),
    gm=GmScreens(
        sheet=sheets.gm_sheet,
        world=world.gm_world,
        application_card=creation.application_card,
        batch_notes=purchases.bought_this_turn,
    ),
    setup=SetupScreens(reference=_reference, written=_written, rules_button=_rules_button, verb_for=_verb_for),
    actions=ActionScreens(
        ruling=ruling.ruling_parts,
        ruling_options=ruling.ruling_options,
        ruling_line=ruling.ruling_line,
        number_asked=ruling.number_asked,
        result_lines=result.result_lines,
        batch_entry=_batch_entry,
        result_as_typed=_result_as_typed,
    ),
    changes=ChangeScreens(line=_change_line, warnings=purchases.also_on_order),
)


OWN_ROUTES = Routes.merged(
    SHARED,
    CHRONICLE,
    BATCH,
    Routes.of(action, charts, creation, purchases, result, rules_dialog, ruling, setup, sheets, shop, world),
).checked(OwnVerb)
