"""The GM's own rules, as the shared screens see them."""

from markupsafe import Markup

from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.own.game import Change, OwnAction, OwnGame
from rules.own.ruleset import OWN
from rules.own.views import PlayerView, player_view, sheet_view
from states.fsm.shared import NoteDraft
from states.prose import Prose
from tgbot.own import creation, lines, result, ruling, setup, sheets
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.parsing.rules import looks_like_rules
from tgbot.own.rules_text import rules_in_words
from tgbot.own.verbs import OwnVerb
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote, Row, Screen
from tgbot.ui.buttons import Press
from tgbot.ui.screens import BatchEntry, RuleSetUI, ScreenContext


class OwnUI(RuleSetUI[OwnGame]):
    rules = OWN
    books = OwnBooks
    painters = {}
    reminder_verbs = {}

    def own_sheet(self, ui: ScreenContext, view: PlayerView) -> Screen:
        if not view.sheet:
            raise Refusal("no-sheet")
        return ui.card(GAP, *lines.sheet_lines(ui.t, view.rulebook, view.sheet))

    def world(self, ui: ScreenContext, view: PlayerView, page: str) -> Screen:
        return sheets.world(ui, view, page)

    def reference(self, ui: ScreenContext, game: OwnGame) -> list[Block]:
        view = player_view(game, None)
        return [GAP, *rules_in_words(ui.t, view.rulebook, view.figures)]

    def gm_world(self, ui: ScreenContext, game: OwnGame, page: str) -> Screen:
        return sheets.gm_world(ui, game, page)

    def desk_line(self, ui: ScreenContext, game: OwnGame) -> Block:
        return None if game.play.rulebook.name_label else ui.t("own-no-rules-yet")

    def desk_rows(self, ui: ScreenContext, game: OwnGame) -> list[Row]:
        return setup.desk_rows(ui, game)

    def rules_button(self, ui: ScreenContext) -> Button:
        return ui.button(OwnVerb.RULEBOOK)

    def number_asked(self, ui: ScreenContext, game: OwnGame, action: OwnAction) -> Press | None:
        return ruling.number_asked(ui, game, action)

    def verb_for(self, game: OwnGame, text: Prose) -> OwnVerb | None:
        return OwnVerb.EDIT_RULES if not game.play.rulebook.name_label or looks_like_rules(text.body.text) else None

    def batch_entry(self, ui: ScreenContext, game: OwnGame, action: OwnAction) -> BatchEntry:
        entries = sheet_view(game, game.play.sheet(action.seat)).entries
        return BatchEntry(
            plan=[Quote(action.plan.goal, ui.t("label-goal"))],
            verdict=ruling.terms_lines(ui, game, action),
            sheet=lines.entry_lines(ui.t, entries, EXCERPT),
            labels={},
        )

    def result_as_typed(self, ui: ScreenContext, game: OwnGame, draft: NoteDraft) -> Prose:
        return draft.text

    def sheet(self, ui: ScreenContext, game: OwnGame, seat: SeatId) -> Screen:
        return sheets.gm_sheet(ui, game, seat)

    def application_card(self, ui: ScreenContext, game: OwnGame, seat: SeatId) -> Screen:
        return creation.application_card(ui, game, seat)

    def ruling_card(self, ui: ScreenContext, game: OwnGame, action: OwnAction) -> Screen:
        return ruling.ruling_card(ui, game, action)

    def ruling_line(self, ui: ScreenContext, game: OwnGame, action: OwnAction) -> Markup:
        return ruling.ruling_line(ui, game, action)

    def result_lines(self, ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Block]:
        return result.result_lines(ui, game, action)

    def change_line(self, ui: ScreenContext, game: OwnGame, change: Change) -> Markup:
        return lines.change_line(ui.t, game, change)
