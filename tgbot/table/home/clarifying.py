"""The GM's words on an action before its roll: a question that returns it, or the reasons for a ruling."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.basics import UserId
from rules.core.kernel.views import ActionBrief
from rules.core.state import Action, Game, Stage, Wait
from rules.core.turn.batch import GiveReasons
from rules.core.turn.clarifying import ActionReturned, ReturnAction
from states.fsm.shared import NoteDraft, ReasonStates
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.parsing.common.fields import long_field
from tgbot.text.screen import EXCERPT, GAP, Quote
from tgbot.ui import Notice, Routes, ScreenContext, Verb, Who

routes = Routes()

Filed = tuple[str, Action]
FiledContext = DialogContext[NoteDraft, Filed]


class _AboutAction(Dialog[NoteDraft, Filed]):
    who = Who.GM
    states = ReasonStates
    draft_type = NoteDraft

    def view(self, game: Game, user: UserId, subject: str) -> Filed:
        action = game.play.action(subject, Stage.FILED)
        return game.name_of(action.seat), action

    def title(self, dlg: FiledContext) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[0])


class QuestionDialog(_AboutAction):
    name = Verb.QUESTION
    returns_to = Verb.NEXT_RULING

    def steps(self, dlg: FiledContext) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field)

    def command(self, dlg: FiledContext, save: SaveProse) -> ReturnAction:
        return ReturnAction(dlg.subject, dlg.view[1].version, save(dlg.draft.text))


class ReasonsDialog(_AboutAction):
    name = Verb.REASONS
    returns_to = Verb.CARD

    def steps(self, dlg: FiledContext) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field, optional=True)

    def command(self, dlg: FiledContext, save: SaveProse) -> GiveReasons:
        return GiveReasons(dlg.subject, save(dlg.draft.text) if dlg.draft.text else None)


routes.dialog(QuestionDialog())
routes.dialog(ReasonsDialog())


def question_card(ui: ScreenContext, action: ActionBrief, wait: Wait) -> Notice:
    asked = (Quote(action.subject, ui.t("asked-about"), excerpt=EXCERPT), GAP, Quote(action.question), GAP)
    if not ui.asks(wait):
        return Notice(ui.card(*asked, ui.t("asked-while-away")))
    screen = ui.card(
        *asked,
        ui.t("asked-default", time=ui.due(wait.due)),
        rows=[[ui.button("clarify", ui.press(Verb.ACT, action.id), "primary")]],
    )
    return Notice(screen, f"question:{ui.table.id}:{action.id}", replaceable=True)


@routes.tell_player(ActionReturned)
def returned(ui: ScreenContext, event: ActionReturned) -> Iterator[Notice]:
    yield question_card(ui, event.action, event.wait)
