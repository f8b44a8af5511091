"""A player's request as a whole: handing it in, withdrawing an action, being late."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from aiogram.fsm.state import State

from rules.core.action import Stage
from rules.core.filing import (
    ActionAdmitted,
    ActionFiled,
    ActionWithdrawn,
    AdmitLate,
    RulingVoided,
    WithdrawAction,
    check_changeable,
    check_room,
)
from rules.core.game import Game, Phase
from rules.core.model import Token, UserId
from rules.core.refusal import Outdated, Refusal
from rules.core.turn import HandIn
from states.fsm.shared import FilingDraft
from states.prose import Prose, Text
from tgbot.buttons import Press
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.dialog import Dialog, Scene
from tgbot.dialog.filling import fill, fits
from tgbot.dialog.handlers import set_aside
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.kit import ACT
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import EXCERPT, Block, Quote
from tgbot.typed.request import DESCRIPTION, NOTE, RequestReader
from tgbot.visit import Visit

routes = Routes()

D = TypeVar("D", bound=FilingDraft)
V = TypeVar("V")


def own_action_id(game: Game, user: UserId, subject: Token) -> Token | None:
    """The action that a filing dialog is changing. None for a new one, or for one that has gone since."""
    game.play.sheet(seat := game.seat_of(user))
    if (filed := game.play.actions.get(subject)) and filed not in game.play.request(seat):
        raise Refusal("not-yours")
    return subject if filed else None


def plan_to_change(game: Game, user: UserId, subject: Token) -> Any:
    """What a filing dialog starts from: the version that an undo set aside, or else the filed one."""
    action = game.play.shelved_actions.get(subject) or game.play.actions.get(subject)
    return action.plan if action and action.seat == game.seat_of(user) else None


def audience_steps(r: Reader, public: State, secret: State) -> Iterator[Step]:
    answers = [Option(r.t.plain("switch", on=on), on) for on in (True, False)]
    yield Ask(public, None, answers, extra=True)
    if r.table.open:
        yield Ask(secret, None, answers, extra=True)


def audience_lines(r: Reader, draft: FilingDraft, hostile: bool, otherwise: str = "seen-by-gm") -> list[Block]:
    digest = draft.open = r.table.open and not draft.secret and not hostile
    return [
        r.t("seen-published") if draft.public else None,
        r.t("seen-in-digest" if digest else otherwise) if digest or not draft.public else None,
        Quote(draft.more, r.t("paste-more"), excerpt=EXCERPT),
    ]


class FilingDialog(Dialog[D, V]):
    """What every rule set's action dialog has in common. Its subject is the action to change, or nothing."""

    name = ACT
    who = Who.PLAYER
    may_be_prose = True
    reader: RequestReader

    def adopt(self, scene: Scene[D, V], fields: dict[str, Text]) -> list[str]:
        """Take from a paste what decides the steps. Returns the steps that need no asking if it is silent on them."""
        return []

    def paste(self, scene: Scene[D, V], pasted: Prose, notes: list[Block]) -> list[str] | None:
        if not (action := self.reader.first_action(pasted.body, partial(fits, self, scene))):
            return None
        t, draft, fields = scene.r.t, scene.draft, action.fields
        unasked = [key for key in self.adopt(scene, fields) if key not in fields]
        answered = fill(self, scene, fields, {}, notes)
        if action.values.keys() <= {NOTE} and not action.rest_of_paste.text:  # More of the story may be on its way.
            answered, unasked = [], []
        notes.append(Quote(Prose.of(action.title), t("paste-title")))
        notes.append(Quote(Prose.of(Text(text="; ".join(action.remarks))), t("paste-remark")))
        notes += (Quote(Prose.of(each), t("paste-overridden"), excerpt=EXCERPT) for each in action.overridden[-3:])
        for name in fields.keys() - {step.key for step in self.steps(scene)}:
            notes.append(Quote(Prose.of(fields[name]), t("paste-unused"), excerpt=EXCERPT))
        draft.description = Prose.of(fields[DESCRIPTION]).with_photos_of(pasted)
        draft.more = Prose.of(action.rest_of_paste)
        draft.source = Prose() if draft.more or not any(part.message for part in pasted.parts) else pasted
        return answered + unasked

    def pasted_from(self, draft: D) -> Prose:
        return draft.source

    def goes_on(self, draft: D) -> bool:
        return bool(draft.more)

    async def open(self, visit: Visit, game: Game, press: Press) -> None:
        if press.subject and not plan_to_change(game, visit.user.id, press.subject):
            raise Outdated
        if filed := own_action_id(game, visit.user.id, press.subject):
            check_changeable(game, game.play.action(filed))
        else:
            check_room(visit.reader(game).kit.rules, game, game.seat_of(visit.user.id))
        conversation = await Conversation.begin(visit, game, self, press.subject)
        if (action := game.play.actions.get(press.subject)) and action.stage is Stage.RETURNED:
            visit.notes.append(Quote(action.question, visit.t("label-gm-asks")))
            conversation.record.step = conversation.steps[0].key  # So that the answer can simply be typed.
        await conversation.start()

    async def after(self, visit: Visit, game: Game, scene: Scene[D, V]) -> None:
        visit.notes.append(visit.t("filed", open=game.play.turn.phase is Phase.ACTION))
        if scene.draft.more:
            await self._take_next(visit, game, scene.draft.more)
        else:
            await visit.go(game, "home")

    async def _take_next(self, visit: Visit, game: Game, pasted: Prose) -> None:
        """An action that this turn has no room for stays a draft. It has a subject of its own, so it replaces none."""
        conversation = await Conversation.afresh(visit, game, self, visit.unit.dice.token())
        try:
            check_room(visit.reader(game).kit.rules, game, game.seat_of(visit.user.id))
            visit.notes.append(visit.t("paste-next"))
        except Refusal as refusal:
            visit.notes.append(visit.t("paste-no-room", cause=visit.t.refusal(refusal)))
        await conversation.start_from(pasted)

    def sent_subjects(self, game: Game, user: UserId) -> Iterable[str]:
        return [action.id for action in game.play.request(game.seat_of(user))]


@routes.verb("hand-in", Who.PLAYER)
async def hand_in(visit: Visit, game: Game, press: Press) -> None:
    await visit.go(await visit.play(game, HandIn(int(press.subject))), "home")


@routes.verb("withdraw", Who.PLAYER)
async def withdraw(visit: Visit, game: Game, press: Press) -> None:
    """What was written goes back to being a draft."""
    conversation = await Conversation.begin(visit, game, visit.reader(game).kit.routes.dialogs[ACT], press.subject)
    game = await visit.play(game, WithdrawAction(press.subject))
    await visit.leave_dialog()
    conversation.save()
    await set_aside(visit, game, conversation.record, "withdrawn")
    await visit.go(game, "home")


@routes.verb("late", Who.GM)
async def show_late(visit: Visit, game: Game, press: Press) -> None:
    await visit.post(_late_card(visit.reader(game), game, press.subject))


@routes.verb("admit", Who.GM)
async def admit(visit: Visit, game: Game, press: Press) -> None:
    game = await visit.play(game, AdmitLate(press.subject, press.version))
    r = visit.reader(game)
    await visit.show(r.kit.ruling_card(r, game, game.play.action(press.subject)), spends_tap=True)


@routes.tell_gm(ActionFiled)
def filed_late(r: Reader, game: Game, event: ActionFiled) -> Iterator[Notice]:
    if event.late:
        yield _late_card(r, game, event.action)


@routes.tell_player(ActionAdmitted)
def admitted(r: Reader, event: ActionAdmitted) -> Iterator[Notice]:
    yield Notice(r.card(r.t("admitted"), Quote(event.action.subject, excerpt=EXCERPT)))


@routes.tell_player(ActionWithdrawn)
def lapsed(r: Reader, event: ActionWithdrawn) -> Iterator[Notice]:
    if event.by_default:
        yield Notice(r.card(r.t("lapsed"), Quote(event.plan.goal), Quote(event.plan.description, folded=True)))


@routes.tell_gm(RulingVoided)
def ruling_voided(r: Reader, game: Game, event: RulingVoided) -> Iterator[Notice]:
    yield Notice(r.card(r.t("ruling-voided", name=game.name_of(event.seat)), rows=[[r.button("home")]]))


def _late_card(r: Reader, game: Game, action_id: Token) -> Notice:
    action = game.play.action(action_id, Stage.LATE)
    screen = r.card(
        r.t("filed-late", name=game.name_of(action.seat)),
        Quote(action.plan.goal or action.plan.description, excerpt=EXCERPT),
        rows=[[r.button("admit", r.press("admit", action.id, action.version), "success")]],
    )
    return Notice(screen, f"late:{game.id}:{action.id}")
