"""Island, as the shared screens see it, and all that answers its buttons and events."""

from typing import Any

from rules.core.basics import Refusal
from rules.core.basics.model import Chore
from rules.core.state import Wait
from rules.island.reports import chores
from rules.island.ruleset import ISLAND
from rules.island.sheets.views import PlayerView
from rules.island.state import IslandAction, IslandGame
from rules.island.state.game import HELP, RESIST, ROLL
from rules.island.state.sheet import Ending
from rules.island.state.world import npcs_among
from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.island.actions import (
    action,
    batch,
    blow,
    consequence,
    event,
    extras,
    helping,
    result,
    roll,
    ruling,
    ruling_options,
)
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.sheets import (
    approval,
    career,
    change,
    clocks,
    creation,
    foresight,
    leaving,
    painting,
    passions,
    world,
)
from tgbot.island.sheets.lines import change_line
from tgbot.island.sheets.reference import reference
from tgbot.island.sheets.sheet import sheet_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.routes import SHARED
from tgbot.table.setup.extra_figures import figure_rules
from tgbot.text.screen import GAP, Block, Button, Screen
from tgbot.ui import Notice, Routes, ScreenContext
from tgbot.ui.screens import ActionScreens, ChangeScreens, GmScreens, PlayerScreens, RuleSetUI, SetupScreens


def _own_sheet(ui: ScreenContext, view: PlayerView) -> Screen:
    if not view.sheet:
        raise Refusal("no-sheet")
    return ui.card(GAP, *sheet_lines(ui, view.sheet))


def _wait_card(ui: ScreenContext, view: PlayerView, wait: Wait) -> Notice:
    subject = _wait_subject(view, wait)
    if wait.kind == ROLL:
        return roll.odds_card(ui, subject)
    if wait.kind == RESIST:
        return consequence.harm_card(ui, subject)
    if wait.kind == HELP:
        return helping.help_card(ui, subject)
    return clocks.invitation_card(ui, subject, wait)


def _wait_subject(view: PlayerView, wait: Wait) -> Any:
    if wait.kind == HELP:
        return next(each for each in view.requests if each.action == wait.subject)
    subjects: Any = {ROLL: view.actions, RESIST: view.harms}.get(wait.kind, view.invitations)
    return next(each for each in subjects if each.id == wait.subject)


def _other_live_cards(ui: ScreenContext, view: PlayerView) -> list[Notice]:
    return [helping.help_card(ui, each) for each in view.requests if each.offer and each.track]


def _reference(ui: ScreenContext, game: IslandGame) -> list[Block]:
    return [*reference(ui, game.settings), *figure_rules(ui.t, game)]


def _briefing(ui: ScreenContext, game: IslandGame) -> tuple[list[Block], list[Button | None]]:
    lines, buttons = event.briefing(ui, game)
    return [*lines, *foresight.turn_warnings(ui, game)], buttons


def _npc_names(game: IslandGame) -> list[str]:
    return [npc.name for npc in npcs_among(game.play.statuses.values())]


def _result_lines(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Block]:
    return [*result.result_lines(ui, game, action), *foresight.batch_warnings(ui, game, action)]


def _chore_button(ui: ScreenContext, game: IslandGame, chore: Chore) -> Button:
    match chore.kind:
        case chores.WEAKENED_FORM:
            return consequence.weakened_form_button(ui, game, game.play.harms[chore.subject])
        case chores.FULL_CLOCK:
            return clocks.achieved_button(ui, game.play.clock(chore.subject))
        case chores.PASSION:
            return ui.button("proposal", ui.press(IslandVerb.PROPOSAL, chore.seat), name=game.name_of(chore.seat))
        case chores.AMBITION:
            return career.price_button(ui, game, chore.seat)
    return leaving.ending_button(ui, game, chore.seat, Ending.RETIRED, "retire-due")


ISLAND_UI = RuleSetUI(
    rules=ISLAND,
    books=IslandBooks,
    painters={painting.PAINTER: painting.paint_clocks},
    player=PlayerScreens(
        sheet=_own_sheet,
        world=world.world,
        wait_card=_wait_card,
        wait_subject=_wait_subject,
        other_live_cards=_other_live_cards,
        number_verbs={ROLL: IslandVerb.EFFORT},
        reminder_verbs={"passion": IslandVerb.PASSION, "ambition": IslandVerb.AMBITION},
    ),
    gm=GmScreens(
        sheet=career.gm_sheet,
        world=world.gm_world,
        application_card=approval.application_card,
        briefing=_briefing,
        npc_names=_npc_names,
        chore_button=_chore_button,
    ),
    setup=SetupScreens(reference=_reference),
    actions=ActionScreens(
        ruling=ruling.ruling_parts,
        ruling_options=ruling_options.ruling_options,
        extras=extras.extras,
        ruling_line=ruling.reviewed_ruling,
        result_lines=_result_lines,
        batch_entry=batch.batch_entry,
        result_as_typed=batch.result_as_typed,
    ),
    changes=ChangeScreens(line=change_line, warnings=foresight.change_warnings),
)


ISLAND_ROUTES = Routes.merged(
    SHARED,
    CHRONICLE,
    BATCH,
    Routes.of(approval, career, change, clocks, creation, leaving, passions, world),
    Routes.of(action, blow, consequence, event, extras, helping, result, roll, ruling, ruling_options),
).checked(IslandVerb)
