"""Fate, as the shared screens see it, and all that answers its buttons and events."""

from rules.core.basics import Refusal
from rules.core.basics.model import Chore
from rules.core.state import Wait
from rules.fate.reports import chores
from rules.fate.reports.views import PlayerView
from rules.fate.ruleset import FATE
from rules.fate.state import Executor, FateGame, Goal
from rules.fate.state.game import COST, INVOKE
from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.fate.actions import action, batch, news, reaction, result, roll, ruling, ruling_options, strike
from tgbot.fate.colonies import change, creation, ending, solidarity, world
from tgbot.fate.colonies.lines import change_line, colony_lines, signed
from tgbot.fate.parsing.changes import FateBooks
from tgbot.fate.verbs import FateVerb
from tgbot.table.map import painting
from tgbot.table.routes import SHARED
from tgbot.table.setup.extra_figures import figure_rules
from tgbot.table.widgets.change_target import EVENT
from tgbot.text.screen import GAP, Block, Button, Row, Screen
from tgbot.ui import Notice, Routes, ScreenContext, Verb
from tgbot.ui.screens import ActionScreens, ChangeScreens, GmScreens, PlayerScreens, RuleSetUI, SetupScreens


def _own_sheet(ui: ScreenContext, view: PlayerView) -> Screen:
    if not (colony := view.colony):
        raise Refusal("no-sheet")
    rows: list[Row] = [
        [ui.button(FateVerb.STORY), ui.button(FateVerb.COMPEL)],
        [ui.button(FateVerb.GIFT), ui.button(FateVerb.DEFENCE)],
    ]
    return ui.card(GAP, *colony_lines(ui, colony, view.aspects), rows=[] if colony.phrases else rows)


def _wait_card(ui: ScreenContext, view: PlayerView, wait: Wait) -> Notice:
    if wait.kind == INVOKE:
        return roll.roll_card(ui, next(each for each in view.rolls if each.action == wait.subject))
    if wait.kind == COST:
        offer = next(each for each in view.bargains if each.action == wait.subject)
        return news.bargain_card(ui, offer, wait)
    return reaction.last_call_card(ui, wait, view.colony.solids if view.colony else 0)


def _reference(ui: ScreenContext, game: FateGame) -> list[Block]:
    settings = game.settings
    executors, goals = (" / ".join(map(signed, settings.spread(kind))) for kind in (Executor, Goal))
    return [
        GAP,
        ui.t("fate-reference-roll", graded=settings.graded_attacks),
        GAP,
        ui.t("fate-reference-solids", compels=settings.compels_per_turn, last=settings.last_requests),
        GAP,
        ui.t("fate-reference-regions"),
        GAP,
        ui.t("fate-reference-harm", margin=settings.consequence_margin, healing=settings.healing_difficulty),
        GAP,
        ui.t("fate-reference-colony", executors=executors, goals=goals),
        *figure_rules(ui.t, game),
    ]


def _briefing(ui: ScreenContext, game: FateGame) -> tuple[list[Block], list[Button | None]]:
    play = game.play
    lines: list[Block] = [ui.t("span-announced", span=play.next_span)] if play.next_span else []
    lines += [ui.t("held-results", count=len(play.held))] if play.held else []
    hazards, strikes = strike.hazard_reminder(ui, game)
    return [*lines, hazards], [*strikes, ui.button("change", ui.press(Verb.CHANGE, EVENT))]


def _npc_names(game: FateGame) -> list[str]:
    return [entity.name for entity in game.play.entities.values()]


def _chore_button(ui: ScreenContext, game: FateGame, chore: Chore) -> Button:
    match chore.kind:
        case chores.HAZARD:
            name = game.play.entities[chore.subject].name
            return ui.button("hazard", ui.press(FateVerb.HAZARD, chore.subject), name=name)
        case chores.SPAN:
            return ui.button("span", ui.press(FateVerb.SPAN, game.play.turn.number))
        case chores.PETITION:
            return solidarity.petition_button(ui, game, game.play.petitions[chore.subject])
    return ui.button(chore.kind, ui.press(Verb.SHEET, chore.seat), name=game.name_of(chore.seat))


FATE_UI = RuleSetUI(
    rules=FATE,
    books=FateBooks,
    painters={painting.PAINTER: painting.paint_map},
    player=PlayerScreens(
        sheet=_own_sheet, world=world.world, wait_card=_wait_card, reminder_verbs={"compel": FateVerb.COMPEL}
    ),
    gm=GmScreens(
        sheet=ending.gm_sheet,
        world=world.gm_world,
        application_card=creation.application_card,
        briefing=_briefing,
        npc_names=_npc_names,
        chore_button=_chore_button,
    ),
    setup=SetupScreens(reference=_reference),
    actions=ActionScreens(
        goal_label="label-aim",
        ruling=ruling.ruling_parts,
        ruling_options=ruling_options.ruling_options,
        number_asked=ruling.number_asked,
        extras=result.extras,
        may_publish=lambda action: not action.last,
        ruling_line=ruling.ruling_line,
        result_lines=result.result_lines,
        batch_entry=batch.batch_entry,
        result_as_typed=batch.result_as_typed,
    ),
    changes=ChangeScreens(line=change_line),
)


FATE_ROUTES = Routes.merged(
    SHARED,
    CHRONICLE,
    BATCH,
    Routes.of(change, creation, ending, solidarity, world),
    Routes.of(action, news, reaction, result, roll, ruling, ruling_options, strike),
).checked(FateVerb)
