"""A player's request as a whole: handing it in, withdrawing an action, being late."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from aiogram.fsm.state import State

from rules.core.basics import Outdated, Refusal, Token, UserId
from rules.core.state import Game, Phase, Stage
from rules.core.turn.filing import (
    ActionAdmitted,
    ActionFiled,
    ActionWithdrawn,
    AdmitLate,
    DiscardShelved,
    RulingVoided,
    WithdrawAction,
    check_changeable,
    check_room,
)
from rules.core.turn.turn import HandIn
from states.fsm.shared import FilingDraft
from states.stored.prose import Prose, Text
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, Step
from tgbot.dialog.definition import DialogDefinition
from tgbot.dialog.filling import fill, fits
from tgbot.dialog.handlers import set_aside
from tgbot.dialog.open_draft import dialog_called
from tgbot.dialog.prompts import PREVIEW
from tgbot.parsing.forms.request import DESCRIPTION, NOTE, RequestReader
from tgbot.table.turn.dropping import drop_button, vacancy_line
from tgbot.table.turn.filing_for import FilingForDialog
from tgbot.text.screen import EXCERPT, Block, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who

routes = Routes()
routes.command("act", Verb.ACT, takes_text=True, menu=1)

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


def audience_steps(ui: ScreenContext, public: State, secret: State) -> Iterator[Step]:
    answers = [Option(ui.t.plain("switch", on=on), on) for on in (True, False)]
    yield Ask(public, None, answers, extra=True)
    if ui.table.open:
        yield Ask(secret, None, answers, extra=True)


def audience_lines(ui: ScreenContext, draft: FilingDraft, hostile: bool, otherwise: str = "seen-by-gm") -> list[Block]:
    digest = draft.open = ui.table.open and not draft.secret and not hostile
    return [
        ui.t("seen-published") if draft.public else None,
        ui.t("seen-in-digest" if digest else otherwise) if digest or not draft.public else None,
        Quote(draft.more, ui.t("paste-more"), excerpt=EXCERPT),
    ]


class FilingDialog(Dialog[D, V]):
    """What every rule set's action dialog has in common. Its subject is the action to change, or nothing."""

    name = Verb.ACT
    who = Who.PLAYER
    may_be_prose = True
    reader: RequestReader

    def adopt(self, dlg: DialogContext[D, V], fields: dict[str, Text]) -> list[str]:
        """Take from a paste what decides the steps. Returns the steps that need no asking if it is silent on them."""
        return []

    def paste(self, dlg: DialogContext[D, V], pasted: Prose, notes: list[Block]) -> list[str] | None:
        if not (action := self.reader.first_action(pasted.body, partial(fits, self, dlg))):
            return None
        t, draft, fields = dlg.ui.t, dlg.draft, action.fields
        unasked = [key for key in self.adopt(dlg, fields) if key not in fields]
        answered = fill(self, dlg, fields, {}, notes)
        if action.values.keys() <= {NOTE} and not action.rest_of_paste.text:  # More of the story may be on its way.
            answered, unasked = [], []
        notes.append(Quote(Prose.of(action.title), t("paste-title")))
        notes.append(Quote(Prose.of(Text(text="; ".join(action.remarks))), t("paste-remark")))
        notes += (Quote(Prose.of(each), t("paste-overridden"), excerpt=EXCERPT) for each in action.overridden[-3:])
        for name in fields.keys() - {step.key for step in self.steps(dlg)}:
            notes.append(Quote(Prose.of(fields[name]), t("paste-unused"), excerpt=EXCERPT))
        draft.description = Prose.of(fields[DESCRIPTION]).with_photos_of(pasted)
        draft.more = Prose.of(action.rest_of_paste)
        draft.source = Prose() if draft.more or not any(part.message for part in pasted.parts) else pasted
        return answered + unasked

    def pasted_from(self, draft: D) -> Prose:
        return draft.source

    def goes_on(self, draft: D) -> bool:
        return bool(draft.more)

    def variants(self) -> Iterable[DialogDefinition[Any, Any]]:
        return [FilingForDialog(self)]

    async def open(self, ctx: UpdateContext, game: Game, press: Press) -> None:
        if press.subject and not plan_to_change(game, ctx.user.id, press.subject):
            raise Outdated
        if filed := own_action_id(game, ctx.user.id, press.subject):
            check_changeable(game, game.play.action(filed))
        else:
            check_room(ctx.ui(game).rules, game, game.seat_of(ctx.user.id))
        conversation = await Conversation.begin(ctx, game, self, press.subject)
        if (action := game.play.actions.get(press.subject)) and action.stage is Stage.RETURNED:
            ctx.notes.append(Quote(action.question, ctx.t("label-gm-asks")))
            conversation.record.step = conversation.steps[0].key  # So that the answer can simply be typed.
        await conversation.start()

    async def after(self, ctx: UpdateContext, game: Game, dlg: DialogContext[D, V]) -> None:
        ctx.notes.append(ctx.t("filed", open=game.play.turn.phase is Phase.ACTION))
        if dlg.draft.more:
            await self._take_next(ctx, game, dlg.draft.more)
        else:
            await ctx.go(game, Verb.HOME)

    async def _take_next(self, ctx: UpdateContext, game: Game, pasted: Prose) -> None:
        """An action that this turn has no room for stays a draft. It has a subject of its own, so it replaces none."""
        conversation = await Conversation.afresh(ctx, game, self, ctx.unit.dice.token())
        try:
            check_room(ctx.ui(game).rules, game, game.seat_of(ctx.user.id))
            ctx.notes.append(ctx.t("paste-next"))
        except Refusal as refusal:
            ctx.notes.append(ctx.t("paste-no-room", cause=ctx.t.refusal(refusal)))
        await conversation.start_from(pasted)

    def sent_subjects(self, game: Game, user: UserId) -> Iterable[str]:
        return [action.id for action in game.play.request(game.seat_of(user))]


@routes.verb(Verb.HAND_IN, Who.PLAYER)
async def hand_in(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.go(await ctx.play(game, HandIn(press.turn)), Verb.HOME)


@routes.verb(Verb.WITHDRAW, Who.PLAYER)
async def withdraw(ctx: UpdateContext, game: Game, press: Press) -> None:
    """What was written goes back to being a draft."""
    conversation = await Conversation.begin(ctx, game, dialog_called(ctx, game, Verb.ACT), press.subject)
    game = await ctx.play(game, DiscardShelved(press.subject) if press.value else WithdrawAction(press.subject))
    await ctx.leave_dialog()
    conversation.save()
    await set_aside(ctx, game, conversation.record, "shelved-discarded" if press.value else "withdrawn")
    await ctx.go(game, Verb.HOME)


@routes.verb(Verb.SEND_LATE, Who.PLAYER)
async def send_late(ctx: UpdateContext, game: Game, press: Press) -> None:
    """Only a draft that stands at its preview is sent, and only in the button's own turn. Any other is opened."""
    if not (record := next((d for d in ctx.person.drafts() if d.serial == press.subject and not d.cancelled), None)):
        raise Outdated
    conversation = await Conversation.of(ctx, record)
    if record.step != PREVIEW or not conversation.complete or press.value != str(game.play.turn.number):
        await conversation.proceed()
        return
    try:
        await conversation.send()
    except Refusal as refusal:
        await conversation.stay(refusal)


@routes.verb(Verb.LATE, Who.GM)
async def show_late(ctx: UpdateContext, game: Game, press: Press) -> None:
    await ctx.post(_late_card(ctx.ui(game), game, press.subject))


@routes.verb(Verb.ADMIT, Who.GM)
async def admit(ctx: UpdateContext, game: Game, press: Press) -> None:
    game = await ctx.play(game, AdmitLate(press.subject, press.version))
    ui = ctx.ui(game)
    await ctx.show(ui.rule_set.actions.ruling_card(ui, game, game.play.action(press.subject)), spends_tap=True)
    ctx.person.profile.card = press.subject


@routes.tell_gm(ActionFiled)
def filed_late(ui: ScreenContext, game: Game, event: ActionFiled) -> Iterator[Notice]:
    if event.late:
        yield _late_card(ui, game, event.action)


@routes.tell_player(ActionAdmitted)
def admitted(ui: ScreenContext, event: ActionAdmitted) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("admitted"), Quote(event.action.subject, excerpt=EXCERPT)))


@routes.tell_player(ActionWithdrawn)
def lapsed(ui: ScreenContext, event: ActionWithdrawn) -> Iterator[Notice]:
    if event.by_default:
        yield Notice(ui.card(ui.t("lapsed"), Quote(event.plan.goal), Quote(event.plan.description, folded=True)))


@routes.tell_gm(RulingVoided)
def ruling_voided(ui: ScreenContext, game: Game, event: RulingVoided) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("ruling-voided", name=game.name_of(event.seat)), rows=[[ui.button(Verb.HOME)]]))


def _late_card(ui: ScreenContext, game: Game, action_id: Token) -> Notice:
    action = game.play.action(action_id, Stage.LATE)
    admit = ui.button("admit", ui.press(Verb.ADMIT, action.id, action.version), "success")
    screen = ui.card(
        ui.t("filed-late", name=game.name_of(action.seat)),
        Quote(action.plan.goal or action.plan.description, excerpt=EXCERPT),
        vacancy_line(ui, game, action),
        rows=[[admit, drop_button(ui, game, action)]],
    )
    return Notice(screen, f"late:{game.id}:{action.id}")
