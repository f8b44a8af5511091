"""Island, as the shared screens see it."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from rules.core.game import Wait
from rules.core.model import Chore, SeatId
from rules.core.refusal import Refusal
from rules.island import chores
from rules.island.action import IslandAction
from rules.island.change import Change
from rules.island.game import HELP, RESIST, ROLL, IslandGame
from rules.island.ruleset import ISLAND
from rules.island.sheet import Ending
from rules.island.views import PlayerView
from rules.island.world import npcs_among
from states.fsm.island import ResultDraft
from states.prose import Prose
from tgbot.island import (
    approval,
    batch,
    career,
    clocks,
    consequence,
    event,
    foresight,
    helping,
    leaving,
    painting,
    result,
    roll,
    ruling,
    world,
)
from tgbot.island.lines import change_line
from tgbot.island.parsing.changes import IslandBooks
from tgbot.island.reference import reference
from tgbot.island.sheet import sheet_lines
from tgbot.island.verbs import IslandVerb
from tgbot.table.extra_figures import figure_rules
from tgbot.text.screen import GAP, Block, Button, Screen
from tgbot.ui.notice import Notice
from tgbot.ui.screens import BatchEntry, RuleSetUI, ScreenContext


class IslandUI(RuleSetUI[IslandGame]):
    rules = ISLAND
    reminder_verbs = {"passion": IslandVerb.PASSION, "ambition": IslandVerb.AMBITION}
    books = IslandBooks
    painters = {painting.PAINTER: painting.paint_clocks}

    def own_sheet(self, ui: ScreenContext, view: PlayerView) -> Screen:
        if not view.sheet:
            raise Refusal("no-sheet")
        return ui.card(GAP, *sheet_lines(ui, view.sheet))

    def wait_card(self, ui: ScreenContext, view: PlayerView, wait: Wait) -> Notice:
        subject = self.wait_subject(view, wait)
        if wait.kind == ROLL:
            return roll.odds_card(ui, subject)
        if wait.kind == RESIST:
            return consequence.harm_card(ui, subject)
        if wait.kind == HELP:
            return helping.help_card(ui, subject)
        return clocks.invitation_card(ui, subject, wait)

    def wait_subject(self, view: PlayerView, wait: Wait) -> Any:
        if wait.kind == HELP:
            return next(each for each in view.requests if each.action == wait.subject)
        subjects: Any = {ROLL: view.actions, RESIST: view.harms}.get(wait.kind, view.invitations)
        return next(each for each in subjects if each.id == wait.subject)

    def other_live_cards(self, ui: ScreenContext, view: PlayerView) -> list[Notice]:
        return [helping.help_card(ui, each) for each in view.requests if each.offer and each.track]

    def world(self, ui: ScreenContext, view: PlayerView, page: str) -> Screen:
        return world.world(ui, view, page)

    def reference(self, ui: ScreenContext, game: IslandGame) -> list[Block]:
        return [*reference(ui, game.settings), *figure_rules(ui.t, game)]

    def gm_world(self, ui: ScreenContext, game: IslandGame, page: str) -> Screen:
        return world.gm_world(ui, game, page)

    def briefing(self, ui: ScreenContext, game: IslandGame) -> tuple[list[Block], list[Button | None]]:
        lines, buttons = event.briefing(ui, game)
        return [*lines, *foresight.turn_warnings(ui, game)], buttons

    def npc_names(self, game: IslandGame) -> list[str]:
        return [npc.name for npc in npcs_among(game.play.statuses.values())]

    def batch_entry(self, ui: ScreenContext, game: IslandGame, action: IslandAction) -> BatchEntry:
        return batch.batch_entry(ui, game, action)

    def result_as_typed(self, ui: ScreenContext, game: IslandGame, draft: ResultDraft) -> Prose:
        return batch.result_as_typed(ui, game, draft)

    def sheet(self, ui: ScreenContext, game: IslandGame, seat: SeatId) -> Screen:
        return career.gm_sheet(ui, game, seat)

    def application_card(self, ui: ScreenContext, game: IslandGame, seat: SeatId) -> Screen:
        return approval.application_card(ui, game, seat)

    def ruling_card(self, ui: ScreenContext, game: IslandGame, action: IslandAction) -> Screen:
        return ruling.ruling_card(ui, game, action)

    def ruling_line(self, ui: ScreenContext, game: IslandGame, action: IslandAction) -> Markup:
        return ruling.reviewed_ruling(ui, game, action)

    def result_lines(self, ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Block]:
        return [*result.result_lines(ui, game, action), *foresight.batch_warnings(ui, game, action)]

    def change_line(self, ui: ScreenContext, game: IslandGame, change: Change) -> Markup:
        return change_line(ui, game, change)

    def change_warnings(self, ui: ScreenContext, game: IslandGame, changes: Sequence[Change]) -> list[Block]:
        return foresight.change_warnings(ui, game, changes)

    def chore_button(self, ui: ScreenContext, game: IslandGame, chore: Chore) -> Button:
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
