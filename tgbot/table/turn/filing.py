"""The frame of the dialog in which a player builds an action. A rule set supplies the steps and lines in between."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar, cast

from aiogram.fsm.state import State

from rules.core.basics import Outdated, Refusal, Token, UserId
from rules.core.kernel import SeatView
from rules.core.state import Game, Phase, Stage
from rules.core.state.action import Plan
from rules.core.turn.filing import (
    FileAction,
    check_changeable,
    check_room,
)
from states.fsm.shared import FilingDraft
from states.stored.prose import Prose, Text
from tgbot.dialog import Ask, Conversation, Dialog, DialogContext, Option, ProseStore, SaveProse, Step, Write
from tgbot.dialog.definition import DialogDefinition
from tgbot.dialog.filling import fill, fits
from tgbot.parsing.common.fields import long_field
from tgbot.parsing.forms.request import DESCRIPTION, NOTE, RequestReader
from tgbot.table.turn.filing_for import FilingForDialog
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row
from tgbot.ui import Press, UpdateContext, Verb, Who


@dataclass(frozen=True)
class Filer:
    """What every action dialog knows."""

    player: SeatView
    filed: Token | None
    """The action that is being changed, if it is not a new one."""
    plan: Any


D = TypeVar("D", bound=FilingDraft)
V = TypeVar("V", bound=Filer)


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


class FilingDialog(Dialog[D, V]):
    """What every rule set's action dialog has in common. Its subject is the action to change, or nothing."""

    name = Verb.ACT
    who = Who.PLAYER
    may_be_prose = True
    reader: RequestReader
    goal = "goal"
    """The draft's field for the action's goal."""

    @abstractmethod
    def own_steps(self, dlg: DialogContext[D, V]) -> Iterator[Step]:
        """What is asked between the description and the note."""

    @abstractmethod
    def own_lines(self, dlg: DialogContext[D, V]) -> list[Block]:
        """What the preview says of those answers."""

    @abstractmethod
    def plan(self, dlg: DialogContext[D, V]) -> Plan:
        """With the rule set's own choices. The frame adds the texts and the audience."""

    def draft_fields(self, plan: Any) -> dict[str, Any]:
        return dict(plan.model_dump())

    def description_step(self, dlg: DialogContext[D, V], usual: Write) -> Write:
        return usual

    def goal_step(self, dlg: DialogContext[D, V]) -> Step:
        return self._long_field(dlg, self.goal)

    def seen_by(self, dlg: DialogContext[D, V]) -> str:
        """The wording of who reads an action that is not for the group."""
        return "seen-by-gm"

    def is_hostile(self, dlg: DialogContext[D, V]) -> bool:
        return bool(getattr(dlg.draft, "target", None))

    def in_time(self, dlg: DialogContext[D, V]) -> bool:
        return dlg.ui.table.phase is Phase.ACTION

    async def load_draft(self, view: V, texts: ProseStore) -> D | None:
        if not (plan := view.plan):
            return None
        ids = {"description": plan.description, self.goal: plan.goal, "note": plan.note, "source": plan.source}
        prose = {field: await texts.get(each) for field, each in ids.items()}
        return self.draft_type(secret=not plan.open, **self.draft_fields(plan) | prose)

    def steps(self, dlg: DialogContext[D, V]) -> Iterator[Step]:
        ui, player = dlg.ui, dlg.view.player
        may_pass = ui.table.phase is Phase.ACTION and not player.actions and not player.ready
        passes = ui.button("pass", ui.press(Verb.HAND_IN, ui.table.turn)) if may_pass else None
        yield self.description_step(dlg, Write(self._state("description"), buttons=[passes]))
        yield from self.own_steps(dlg)
        yield replace(self._long_field(dlg, "note"), extra=True)
        answers = [Option(ui.t.plain("switch", on=on), on) for on in (True, False)]
        yield Ask(self._state("public"), None, answers, extra=True)
        if ui.table.open:
            yield Ask(self._state("secret"), None, answers, extra=True)

    def preview(self, dlg: DialogContext[D, V]) -> list[Block]:
        t, draft = dlg.ui.t, dlg.draft
        digest = draft.open = dlg.ui.table.open and not draft.secret and not self.is_hostile(dlg)
        return [
            Quote(draft.description, folded=True),
            Quote(draft.note, t("label-note")),
            *self.own_lines(dlg),
            GAP,
            t("seen-published") if draft.public else None,
            t("seen-in-digest" if digest else self.seen_by(dlg)) if digest or not draft.public else None,
            Quote(draft.more, t("paste-more"), excerpt=EXCERPT),
            None if self.in_time(dlg) or dlg.view.filed else t("will-be-late"),
        ]

    def preview_rows(self, dlg: DialogContext[D, V]) -> list[Row]:
        ui, filed = dlg.ui, dlg.view.filed
        return [[ui.button("withdraw", ui.press(Verb.WITHDRAW, filed), "danger")]] if filed else []

    def command(self, dlg: DialogContext[D, V], save: SaveProse) -> FileAction:
        draft, asked = dlg.draft, {step.name for step in self.own_steps(dlg)}
        goal = getattr(draft, self.goal) if self.goal in asked else None
        parts = {"goal": goal, "note": draft.note, "source": draft.source}
        texts = {part: save(text) for part, text in parts.items() if text} | {"description": save(draft.description)}
        plan = self.plan(dlg).model_copy(update={**texts, "public": draft.public, "open": draft.open})
        return FileAction(plan, dlg.subject or None)

    def _long_field(self, dlg: DialogContext[D, V], name: str) -> Ask:
        return Ask(self._state(name), long_field, shown=lambda text: Quote(text, dlg.ui.t("answer-now")))

    def _state(self, name: str) -> State:
        return cast(State, getattr(self.states, name))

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
