"""The GM writes a result, and its player gets it."""

from collections.abc import Iterator

from rules.core.basics import Refusal
from rules.core.turn.batch import DraftResult
from rules.own.actions import ResultGiven
from rules.own.game import OwnAction, OwnGame, OwnResult
from rules.own.views import sheet_view
from states.fsm.own import ResultStates
from states.fsm.shared import NoteDraft
from states.stored.prose import Prose
from tgbot.dialog import DialogContext, ProseStore, SaveProse, Step, Write
from tgbot.own.lines import entry_lines
from tgbot.own.parsing.changes import OwnBooks
from tgbot.own.ruling import kind_lines, terms_lines
from tgbot.parsing.results.blocks import TEXT
from tgbot.parsing.results.results import read_result
from tgbot.table.turn.cards import GOAL
from tgbot.table.turn.result import ResultDialog
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.table.widgets.note_lines import character_notes
from tgbot.text.screen import EXCERPT, GAP, Block, Quote
from tgbot.ui import Notice, Routes, ScreenContext

routes = Routes()

ResultContext = DialogContext[NoteDraft, tuple[OwnGame, OwnAction]]


class OwnResultDialog(ResultDialog[NoteDraft, OwnGame, OwnAction]):
    wording = "own-result"
    states = ResultStates
    draft_type = NoteDraft

    async def draft_of(self, result: OwnResult, texts: ProseStore) -> NoteDraft:
        return NoteDraft(text=await texts.get(result.source))

    def steps(self, dlg: ResultContext) -> Iterator[Step]:
        ui, (game, action) = dlg.ui, dlg.view
        entries = sheet_view(game, game.play.sheet(action.seat)).entries
        context: list[Block] = [
            Quote(action.plan.goal, ui.goal_label, longer_than=GOAL),
            Quote(action.plan.description, folded=True),
            Quote(action.plan.note, ui.t("label-note")),
            *terms_lines(ui, game, action),
            GAP,
            *entry_lines(ui.t, (each for each in entries if not each.text), EXCERPT),
            *character_notes(ui, game, action.seat),
            *reviewed_changes(ui, game, action.attached),
            ui.t("own-drafted") if action.drafted and action.attached else None,
            ui.t("own-for-opponent", name=game.name_of(rival)) if (rival := game.opponent_of(action)) else None,
        ]
        yield Write(
            ResultStates.text,
            context=context,
            arguments=examples(ui, game),
            check=lambda text: _drafted(dlg, text, lambda prose: prose.id),
            buttons=self.ways_out(dlg),
        )

    def command(self, dlg: ResultContext, save: SaveProse) -> DraftResult:
        return _drafted(dlg, dlg.draft.text, save)


routes.dialog(OwnResultDialog())


def examples(ui: ScreenContext, game: OwnGame) -> dict[str, str | int]:
    """Change lines in this game's own words."""
    lines = [f"{each.name.lower()} -3" for each in game.play.figures[:1]]
    lists = [each for each in game.play.rulebook.fields if each.is_list]
    lines += (f"+{each.name.lower()}: {ui.t.plain('own-some-item')}" for each in lists[:1])
    return {"examples": "\n".join(lines), "count": len(lines)}


def result_lines(ui: ScreenContext, game: OwnGame, action: OwnAction) -> list[Block]:
    result = action.result or OwnResult()
    changes = reviewed_changes(ui, game, action.changes)
    terms = [*kind_lines(ui, game, action)[1:], *terms_lines(ui, game, action)[2:][-1 - len(action.paid) :]]
    rival = game.opponent_of(action)
    touched = rival and not game.seats[rival].npc and any(getattr(each, "seat", 0) == rival for each in action.changes)
    if rival and touched and action.result and all(each.seat != rival for each in result.asides):
        changes.append(ui.t("own-for-opponent.missing", name=game.name_of(rival)))
    return [*terms, Quote(result.text, "✍️", ends=ui.t) if action.result else ui.t("no-result-yet"), *changes]


@routes.tell_player(ResultGiven)
def result_given(ui: ScreenContext, event: ResultGiven) -> Iterator[Notice]:
    if event.text:
        yield Notice(ui.card(Quote(event.about, ui.t("result-for"), excerpt=EXCERPT), GAP, Quote(event.text)))


def _drafted(dlg: ResultContext, typed: Prose, save: SaveProse) -> DraftResult:
    game, action = dlg.view
    books = OwnBooks(game, save)
    books.opponent = game.opponent_of(action)
    written = read_result(books, [typed], action.seat, books.opponent)
    if written.shared.get("public") and not written[TEXT]:
        raise Refusal("public-alone")
    changes = [change for _, change in written.changes]
    return DraftResult(action.id, OwnResult.model_validate(written.shared | {"changes": changes}))
