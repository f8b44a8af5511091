"""What the batch document says under each heading."""

from rules.core.features import notebook
from rules.core.state import Action, Game, Stage
from states.stored.batch import POST
from states.stored.prose import Prose
from tgbot.batch.document import ActionPage
from tgbot.batch.drafts import verdict_code
from tgbot.parsing.results.marks import Stamp
from tgbot.table.widgets.crossing import crossing_lines
from tgbot.table.widgets.outlook import troubles_ahead
from tgbot.text.screen import Block, Quote
from tgbot.ui import ScreenContext


def action_entry(ui: ScreenContext, game: Game, action: Action, stamp: Stamp, written: Prose) -> ActionPage:
    t, plan, own = ui.t, action.plan, ui.rule_set.actions.batch_entry(ui, game, action)
    sent = (action.result.source or action.result.text) if action.result and action.result_sent else None
    state = "sent" if action.result_sent else None if action.stage is Stage.ROLLED else "unrolled"
    facts: list[Block] = [*own.plan, *own.verdict, Quote(action.reasons, t("label-reasons"))]
    facts += [*crossing_lines(ui, game, action), t(f"batch-state.{state}") if state else None]
    notes = notebook.on_character(game, game.play.sheet(action.seat).id)
    gms: list[Block] = [Quote(note.text, t("batch-note")) for note in notes]
    if action.public_result != (action.result and action.result.public):
        gms.append(Quote(action.public_result, t("batch-public")))
    parts = ui.rule_set.books(game).split(written, action.seat)
    return ActionPage(
        heading=f"{action.batch_number}. {game.name_of(action.seat)}",
        byline=t.plain("batch-byline", player=game.seats[action.seat].name),
        stamp=stamp._replace(number=action.batch_number),
        facts=facts,
        prose=[Quote(plan.description)],
        asides=[Quote(plan.note, t("label-note")), *own.sheet],
        gms=[*gms, Quote(sent, t("batch-sent-text"))],
        label=None if action.result_sent else t.plain("batch-label.result"),
        written=written.body,
        blank_labels=(*(label for part, label in own.labels.items() if not parts[part]), *_last_labels(ui)),
        verdict=verdict_code(own) if action.stage is Stage.ROLLED else "",
    )


def post_entry(ui: ScreenContext, game: Game, stamp: Stamp, written: Prose) -> ActionPage:
    notes = (Quote(note.text, ui.t("batch-note")) for note in notebook.for_next_post(game))
    return ActionPage(
        heading=ui.t.plain("batch-post", turn=game.next_turn),
        stamp=stamp._replace(number=POST),
        facts=[],
        prose=[],
        asides=[
            *ui.rule_set.gm.briefing(ui, game)[0],
            *ui.rule_set.gm.batch_notes(ui, game),
            *troubles_ahead(ui, game),
        ],
        gms=list(notes),
        label=ui.t.plain("batch-label.post"),
        written=written.body,
        blank_labels=_last_labels(ui),
    )


def _last_labels(ui: ScreenContext) -> tuple[str, ...]:
    """Whatever is added at the foot of a section falls under the last, which leads back to the text itself."""
    return ui.t.plain("batch-label.note"), f"{ui.t.plain('typed-word.changes')}:"
