"""The GM's words on an action before its roll: a question that returns it, or the reasons for a ruling."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core.action import Action, Stage
from rules.core.batch import GiveReasons
from rules.core.clarifying import ActionHandedBack, ActionReturned, ReturnAction
from rules.core.game import Game, Wait
from rules.core.model import UserId
from rules.core.views import ActionBrief
from states.fsm.shared import NoteDraft, ReasonStates
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.kit import ACT
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import EXCERPT, GAP, Quote
from tgbot.typed.fields import long_field

routes = Routes()

Filed = tuple[str, Action]
FiledScene = Scene[NoteDraft, Filed]


class _AboutAction(Dialog[NoteDraft, Filed]):
    who = Who.GM
    states = ReasonStates
    draft_type = NoteDraft

    def look(self, game: Game, user: UserId, subject: str) -> Filed:
        action = game.play.action(subject, Stage.FILED)
        return game.name_of(action.seat), action

    def title(self, scene: FiledScene) -> Markup:
        return scene.r.t(self.name, name=scene.view[0])


class QuestionDialog(_AboutAction):
    name = "question"
    returns_to = "rule"

    def steps(self, scene: FiledScene) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field)

    def command(self, scene: FiledScene, keep: Keep) -> ReturnAction:
        return ReturnAction(scene.subject, scene.view[1].version, keep(scene.draft.text))


class ReasonsDialog(_AboutAction):
    name = "reasons"
    returns_to = "card"

    def steps(self, scene: FiledScene) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field, optional=True)

    def command(self, scene: FiledScene, keep: Keep) -> GiveReasons:
        return GiveReasons(scene.subject, keep(scene.draft.text) if scene.draft.text else None)


routes.dialog(QuestionDialog())
routes.dialog(ReasonsDialog())


def question_card(r: Reader, action: ActionBrief, wait: Wait) -> Notice:
    screen = r.card(
        Quote(action.subject, r.t("asked-about"), excerpt=EXCERPT),
        GAP,
        Quote(action.question),
        GAP,
        r.t("asked-default", time=r.due(wait.due)),
        rows=[[r.button("clarify", r.press(ACT, action.id), "primary")]],
    )
    return Notice(screen, f"question:{r.table.id}:{action.id}")


@routes.tell_player(ActionReturned)
def returned(r: Reader, event: ActionReturned) -> Iterator[Notice]:
    yield question_card(r, event.action, event.wait)


@routes.tell_gm(ActionHandedBack)
def handed_back(r: Reader, game: Game, event: ActionHandedBack) -> Iterator[Notice]:
    if action := game.play.actions.get(event.action):
        note = r.t("handed-back", name=game.name_of(action.seat), silent=event.by_default)
        yield Notice(r.kit.ruling_card(r, game, action).led_by(note))
