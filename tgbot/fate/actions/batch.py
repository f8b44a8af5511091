"""A Fate action in the batch document."""

from rules.fate.actions.result import at_stake, consequence_due, failed, rival_of
from rules.fate.reports.views import colony_view, gm_view
from rules.fate.state import FateAction, FateGame
from states.fsm.fate import OutcomeDraft
from states.stored.prose import Part, Prose, Text
from tgbot.fate.actions.result import contest_lines
from tgbot.fate.actions.ruling import circumstances
from tgbot.fate.colonies.lines import colony_lines
from tgbot.fate.parsing.changes import FateBooks
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.text.screen import Block, Quote
from tgbot.ui import ScreenContext
from tgbot.ui.screens import BatchEntry


def batch_entry(ui: ScreenContext, game: FateGame, action: FateAction) -> BatchEntry:
    t, contest, colony = ui.t, action.contest, game.play.sheet(action.seat)
    verdict: list[Block] = contest_lines(ui, game, action) if action.ruling else []
    verdict += [t(f"meaning-{'strike' if action.imposed else contest.kind}.{contest.outcome}")] if contest else []
    due = {
        "advantage": at_stake(action, False) is not None,
        "consequence": consequence_due(game, action),
        "cost": failed(action),
        "to_opponent": bool(rival_of(action)),
    }
    return BatchEntry(
        plan=[
            t("last-request") if action.last else None,
            Quote(action.plan.goal, t("label-aim")),
            *([] if action.imposed else circumstances(ui, game, action)),
            *reviewed_changes(ui, game, action.attached),
        ],
        verdict=verdict,
        sheet=colony_lines(ui, colony_view(game, action.seat, colony, secrets=True), gm_view(game).aspects)[:-1],
        labels={part: t.plain(f"batch-label.{part}") for part, is_due in due.items() if is_due},
    )


def result_as_typed(ui: ScreenContext, game: FateGame, draft: OutcomeDraft) -> Prose:
    typed = FateBooks(game).split(draft.text)
    names = {"advantage": draft.advantage, "consequence": draft.consequence}
    asked = (f"{ui.t.plain(f'batch-label.{part}')} {name}" for part, name in names.items() if name and not typed[part])
    return Prose(parts=(*draft.text.parts, *(Part(body=Text(text=line)) for line in asked)))
