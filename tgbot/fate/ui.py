"""Fate, as the shared screens see it."""

from markupsafe import Markup

from rules.core.game import Wait
from rules.core.model import Chore, SeatId
from rules.core.refusal import Refusal
from rules.fate import chores
from rules.fate.action import FateAction
from rules.fate.change import Change
from rules.fate.game import COST, INVOKE, FateGame
from rules.fate.ratings import Executor, Goal
from rules.fate.ruleset import FATE
from rules.fate.views import PlayerView
from states.fsm.fate import OutcomeDraft
from states.prose import Prose
from tgbot.fate import (
    batch,
    creation,
    ending,
    news,
    painting,
    reaction,
    result,
    roll,
    ruling,
    solidarity,
    strike,
    world,
)
from tgbot.fate.lines import change_line, colony_lines, signed
from tgbot.fate.parsing.changes import FateBooks
from tgbot.fate.verbs import FateVerb
from tgbot.table.change_target import EVENT
from tgbot.table.extra_figures import figure_rules
from tgbot.text.screen import GAP, Block, Button, Row, Screen
from tgbot.ui.notice import Notice
from tgbot.ui.screens import BatchEntry, RuleSetUI, ScreenContext
from tgbot.ui.verbs import Verb


class FateUI(RuleSetUI[FateGame]):
    rules = FATE
    reminder_verbs = {"compel": FateVerb.COMPEL}
    books = FateBooks
    painters = {painting.PAINTER: painting.paint_map}

    def own_sheet(self, ui: ScreenContext, view: PlayerView) -> Screen:
        if not (colony := view.colony):
            raise Refusal("no-sheet")
        rows: list[Row] = [
            [ui.button(FateVerb.STORY), ui.button(FateVerb.COMPEL)],
            [ui.button(FateVerb.GIFT), ui.button(FateVerb.DEFENCE)],
        ]
        return ui.card(GAP, *colony_lines(ui, colony, view.aspects), rows=[] if colony.phrases else rows)

    def wait_card(self, ui: ScreenContext, view: PlayerView, wait: Wait) -> Notice:
        if wait.kind == INVOKE:
            return roll.roll_card(ui, next(each for each in view.rolls if each.action == wait.subject))
        if wait.kind == COST:
            offer = next(each for each in view.bargains if each.action == wait.subject)
            return news.bargain_card(ui, offer.cost, wait, mortal=offer.mortal)
        return reaction.last_call_card(ui, wait, view.colony.solids if view.colony else 0)

    def world(self, ui: ScreenContext, view: PlayerView, page: str) -> Screen:
        return world.world(ui, view, page)

    def reference(self, ui: ScreenContext, game: FateGame) -> list[Block]:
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

    def gm_world(self, ui: ScreenContext, game: FateGame, page: str) -> Screen:
        return world.gm_world(ui, game, page)

    def briefing(self, ui: ScreenContext, game: FateGame) -> tuple[list[Block], list[Button | None]]:
        play = game.play
        lines: list[Block] = [ui.t("span-announced", span=play.next_span)] if play.next_span else []
        lines += [ui.t("held-results", count=len(play.held))] if play.held else []
        hazards, strikes = strike.hazard_reminder(ui, game)
        return [*lines, hazards], [*strikes, ui.button("change", ui.press(Verb.CHANGE, EVENT))]

    def npc_names(self, game: FateGame) -> list[str]:
        return [entity.name for entity in game.play.entities.values()]

    def batch_entry(self, ui: ScreenContext, game: FateGame, action: FateAction) -> BatchEntry:
        return batch.batch_entry(ui, game, action)

    def result_as_typed(self, ui: ScreenContext, game: FateGame, draft: OutcomeDraft) -> Prose:
        return batch.result_as_typed(ui, game, draft)

    def sheet(self, ui: ScreenContext, game: FateGame, seat: SeatId) -> Screen:
        return ending.gm_sheet(ui, game, seat)

    def application_card(self, ui: ScreenContext, game: FateGame, seat: SeatId) -> Screen:
        return creation.application_card(ui, game, seat)

    def ruling_card(self, ui: ScreenContext, game: FateGame, action: FateAction) -> Screen:
        return ruling.ruling_card(ui, game, action)

    def ruling_line(self, ui: ScreenContext, game: FateGame, action: FateAction) -> Markup:
        return ruling.ruling_line(ui, game, action)

    def result_lines(self, ui: ScreenContext, game: FateGame, action: FateAction) -> list[Block]:
        return result.result_lines(ui, game, action)

    def change_line(self, ui: ScreenContext, game: FateGame, change: Change) -> Markup:
        return change_line(ui, game, change)

    def chore_button(self, ui: ScreenContext, game: FateGame, chore: Chore) -> Button:
        match chore.kind:
            case chores.HAZARD:
                name = game.play.entities[chore.subject].name
                return ui.button("hazard", ui.press(FateVerb.HAZARD, chore.subject), name=name)
            case chores.SPAN:
                return ui.button("span", ui.press(FateVerb.SPAN, game.play.turn.number))
            case chores.PETITION:
                return solidarity.petition_button(ui, game, game.play.petitions[chore.subject])
        return ui.button(chore.kind, ui.press(Verb.SHEET, chore.seat), name=game.name_of(chore.seat))
