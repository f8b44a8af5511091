"""One user's way through one dialog."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial, reduce
from typing import Any, Self

from rules.core.basics import Outdated, Refusal, limits
from rules.core.state import Game
from states.stored.people import Draft, draft_key
from states.stored.prose import Part, Prose
from tgbot.dialog.aside import INTERRUPTED, card_in_hand, draft_in_hand, show_aside
from tgbot.dialog.dead_drafts import drop_dead_drafts
from tgbot.dialog.definition import DialogDefinition
from tgbot.dialog.kept import hand_back, keep, keep_or_quote
from tgbot.dialog.mending import with_message
from tgbot.dialog.open_draft import OpenDraft, dialog_called
from tgbot.dialog.pasting import begin_paste, merge_paste, take_as_prose, take_paste
from tgbot.dialog.prompts import PREVIEW, Prompts
from tgbot.dialog.review import stopped, with_rehearsal, with_warning
from tgbot.dialog.steps import Ask, Op, Step, Tick, Write
from tgbot.dialog.under_card import reasons_uses
from tgbot.text.screen import GAP, Block, Screen
from tgbot.ui import UpdateContext, Verb

_FRESH_FOR = timedelta(minutes=30)


class Conversation(OpenDraft):
    def __init__(self, ctx: UpdateContext, game: Game, dialog: DialogDefinition[Any, Any], record: Draft) -> None:
        super().__init__(ctx, game, dialog, record)
        self.prompts = Prompts(dialog, self.dlg, record)
        self._refused: Block = None

    @classmethod
    async def begin(cls, ctx: UpdateContext, game: Game, dialog: DialogDefinition[Any, Any], subject: str = "") -> Self:
        """Take up the draft on this subject, or else start one."""
        kept = ctx.person.draft(draft_key(game.id, dialog.name, subject))
        if kept and kept.touched and not kept.cancelled:
            if not (dialog.goes_stale and kept.paste and kept.saved and ctx.unit.now - kept.saved > _FRESH_FOR):
                return cls(ctx, game, dialog, kept)
            await hand_back(ctx, kept.paste, "draft-stale")
        await drop_dead_drafts(ctx)
        if not kept and not ctx.person.has_room_for_a_draft:
            raise Refusal("too-many-drafts", limit=limits.DRAFTS, text=limits.DRAFTS_TEXT)
        return await cls.afresh(ctx, game, dialog, subject)

    @classmethod
    async def afresh(cls, ctx: UpdateContext, game: Game, dialog: DialogDefinition[Any, Any], subject: str) -> Self:
        record = Draft(game=game.id, dialog=dialog.name, subject=subject, serial=ctx.unit.dice.token())
        self = cls(ctx, game, dialog, record)
        if loaded := await dialog.load_draft(self.dlg.view, dialog.texts(ctx, game)):
            self.dlg.draft, record.paste = loaded, dialog.pasted_from(loaded)
            if self.previewed:
                record.answered = [step.key for step in self.steps]
        else:
            dialog.prefill(self.dlg)
        return self

    @classmethod
    async def of(cls, ctx: UpdateContext, record: Draft) -> Self:
        game = await ctx.unit.game(record.game)
        return cls(ctx, game, dialog_called(ctx, game, record.dialog), record)

    @classmethod
    async def resume(cls, ctx: UpdateContext, game: Game, interrupted: str) -> None:
        """After an aside: back to the draft of this key, or to the card that it was listening behind."""
        card = card_in_hand(ctx, game)
        if (record := ctx.person.draft(interrupted)) and not record.cancelled:
            with suppress(Refusal):  # Its subject may have gone meanwhile.
                self = await cls.of(ctx, record)
                await (self._stand_at(self.step) if card else self.proceed())
        if card:
            await ctx.go(game, Verb.CARD, card)

    @property
    def previewed(self) -> bool:
        return hasattr(self.dialog.states, PREVIEW)

    @property
    def complete(self) -> bool:
        return not self._unanswered()

    async def proceed(self) -> None:
        """Show where the user left off."""
        steps = self.steps
        await self._enter(self.step or self._unanswered() or (None if self.previewed else steps[-1]))

    async def listen(self) -> None:
        """Make this the open draft, where it stands, without showing it."""
        await self._stand_at(self.step or self._unanswered() or (None if self.previewed else self.steps[-1]))

    async def start(self) -> None:
        """Proceed, taking any text that came with the command as the first of the prose."""
        if self.ctx.argument:
            self.record.step = PREVIEW if self.dialog.writes_at_preview else self.steps[0].key
            await self.take_argument()
        else:
            await self.proceed()

    async def take_argument(self) -> None:
        """As the answer to the present step. Prose takes it message by message, so that an edit still finds each."""
        ctx, step = self.ctx, self.step
        part, pieces = ctx.argument.part, ctx.argument.take()
        self.record.exposed |= ctx.argument.exposed
        if isinstance(step, Write) and len(pieces.parts) > 1:
            with suppress(Refusal):  # Too much is turned down whole.
                *earlier, last = pieces.parts
                grown = reduce(Prose.with_part, earlier, step.get(self.dlg.draft))
                grown.with_part(last)
                self._set(step, grown)
                part = last
        await self._take(part, ctx.unit.now)

    async def answer(self, part: Part, sent: datetime) -> None:
        """A draft that waits behind a ruling card takes nothing unasked, since the text may be about the card."""
        ctx, game = self.ctx, self.game
        if card_in_hand(ctx, game) and not self.dialog.is_aside and part.message != self.record.refused:
            await keep(ctx, Prose(parts=(part,)), self.record, reasons_uses(ctx, game), game)
        else:
            await self._take(part, sent)

    async def _take(self, part: Part, sent: datetime) -> None:
        """Take a message as the answer to the present step, or keep it, say why and ask again."""
        step = self.step
        try:
            if take_paste(self, part, sent):
                await self._advance()
            elif isinstance(step, Write):
                self._set(step, await with_message(self, step, part))
                await self._stand_at(step)
                await self._show(self.prompts.acknowledgement(step))
            elif isinstance(step, Ask) and step.read:
                self._set(step, step.read(part), part)
                await self._advance(step)
            elif not step and self.dialog.writes_at_preview:
                first = self.steps[0]
                self._set(first, first.get(self.dlg.draft).with_part(part))
                await self._advance(first)
            elif not step and self.dialog.amend(self.dlg, part):
                await self._advance()
            else:
                raise Refusal("button-expected")
        except Refusal as refusal:
            if refusal.code == "button-expected":
                await keep(self.ctx, Prose(parts=(part,)), self.record, game=self.game)
            else:
                await keep_or_quote(self.ctx, Prose(parts=(part,)), self.record)
            await self.stay(refusal, part.message)

    async def start_from(self, pasted: Prose) -> None:
        if not begin_paste(self, pasted):
            self._set(self.steps[0], pasted)
        await self._advance()

    async def stay(self, refusal: Refusal, message: int | None = None) -> None:
        self._refused = self.ctx.t.refusal(refusal)
        if message is None and isinstance(step := self.step, Write) and step.get(self.dlg.draft):
            self.ctx.notes.append(self.ctx.t("how-to-correct"))
        await self.proceed()
        self.record.refused = message
        self.save()

    def take_edit(self, part: Part) -> bool:
        """If the message is in this draft, put its new version in. Returns whether it is."""
        if self.record.paste.has(part.message):
            return merge_paste(self, part)
        for step in self.steps:
            value = step.get(self.dlg.draft)
            in_prose = isinstance(value, Prose) and value.has(part.message)
            if isinstance(step, Write) and in_prose:
                step.set(self.dlg.draft, value.with_part(part))
                return True
            if isinstance(step, Ask) and step.read and (in_prose or self.record.sources.get(step.key) == part.message):
                step.set(self.dlg.draft, step.read(part))
                self._note_typed(step, part)
                return True
        return False

    async def tap(self, op: str, value: str) -> None:
        step = self.step
        match op, step:
            case Op.BACK, _:
                await self._back(step)
            case Op.SEND, None if self.complete:
                await self.send()
            case Op.FIELDS, None if len(asked := [each for each in self.steps if not each.extra]) == 1:
                await self._enter(asked[0])
            case Op.FIELDS, None:
                await self._stand_at(None)
                await self._show(self.prompts.fields(self.steps))
            case Op.GOTO, None:
                await self._enter(next((each for each in self.steps if each.key == value), None))
            case Op.PLAIN, _ if self.record.paste and self.dialog.may_be_prose:
                take_as_prose(self)
                await self._advance()
            case Op.CLEAR, Write() if step.get(self.dlg.draft):
                self.record.erased[step.key] = step.get(self.dlg.draft)
                self._set(step, Prose())
                self.record.answered = [key for key in self.record.answered if key != step.key]
                await self._enter(step)
            case Op.UNERASE, Write() if step.key in self.record.erased and not step.get(self.dlg.draft):
                self._set(step, self.record.erased.pop(step.key))
                await self._enter(step)
            case Op.SKIP | Op.REMOVE, Step() if step.optional or step.extra:
                step.clear(self.dlg.draft)
                self.record.sources.pop(step.key, None)
                await self._advance(step)
            case Op.DONE, Write() if not step.get(self.dlg.draft):
                raise Refusal("nothing-written")
            case Op.DONE, Write():
                if step.check:
                    step.check(step.get(self.dlg.draft))
                await self._advance(step)
            case Op.DONE, Tick():
                ticked = step.get(self.dlg.draft)  # Some may have ceased to be options.
                self._set(step, [option.value for option in step.options if option.value in ticked])
                await self._advance(step)
            case Op.ALL, Tick():
                self._set(step, [option.value for option in step.options])
                await self._enter(step)
            case Op.SWITCH, Step() if switch := next((s for s in step.switches if s.key == value), None):
                setattr(self.dlg.draft, switch.field, switch.value)
                await self.proceed()
            case Op.KEEP, Ask() if step.key in self.record.answered:
                await self._advance(step)
            case Op.PICK, Ask():
                self._set(step, step.options[_place_of(step, value)].value)
                await self._advance(step)
            case Op.ON | Op.OFF, Tick():
                await self._tick(step, _place_of(step, value), op == Op.ON)
            case _:
                raise Outdated

    async def send(self, as_it_is: bool = False, confirmed: bool = False) -> None:
        if not as_it_is and await stopped(self):
            return
        if not confirmed and (question := self.dialog.last_question(self.ctx, self.dlg, self.record)):
            await self._show(question)
            return
        await self.dialog.before_sending(self.ctx, self.game, self.dlg)
        game, in_hand = await self.play(), await draft_in_hand(self.ctx)
        self.ctx.person.drop_draft(self.record)
        await self.ctx.state.clear()
        await self.dialog.after(self.ctx, game, self.dlg)
        if self.dialog.is_aside:
            await self.resume(self.ctx, game, in_hand)

    async def play(self) -> Game:
        save = partial(self.ctx.unit.save_prose, self.game.id)
        return await self.ctx.play(self.game, self.dialog.command(self.dlg, save))

    def save(self) -> None:
        self.record.saved = self.ctx.unit.now
        self.record.fields = self.dlg.draft.model_dump(mode="json")
        self.ctx.person.save_draft(self.record)

    def _set(self, step: Step, value: Any, part: Part | None = None) -> None:
        step.set(self.dlg.draft, value)
        self.record.touched = True
        self.record.sources.pop(step.key, None)
        self.record.typed.pop(step.key, None)
        if part and part.message:
            self.record.sources[step.key] = part.message
            self._note_typed(step, part)

    def _note_typed(self, step: Step, part: Part) -> None:
        if not isinstance(step.get(self.dlg.draft), Prose):
            self.record.typed[step.key] = Prose(parts=(part,))

    def _unanswered(self) -> Step | None:
        return next((step for step in self.steps if not step.extra and step.key not in self.record.answered), None)

    async def _advance(self, done: Step | None = None) -> None:
        if done:
            self.record.paste_continues_until = None
            if done.key not in self.record.answered:
                self.record.answered.append(done.key)
        if (step := self._unanswered()) or self.previewed:
            await self._enter(step)
        else:
            await self.send()

    async def _back(self, step: Step | None) -> None:
        steps = [each for each in self.steps if not each.extra]
        if step and step.extra:
            await self._advance()
        elif place := [each.key for each in steps].index(step.key) if step else len(steps):
            await self._enter(steps[place - 1])
        else:
            await self._stand_at(step)
            in_hand = await draft_in_hand(self.ctx)
            await self.ctx.leave_dialog()
            await self.dialog.leave(self.ctx, self.game, self.dlg)
            if self.dialog.is_aside:
                await self.resume(self.ctx, self.game, in_hand)

    async def _tick(self, step: Tick, place: int, on: bool) -> None:
        ticked, changed = step.get(self.dlg.draft), step.options[place]
        self._set(step, [o.value for o in step.options if (on if o is changed else o.value in ticked)])
        await self._enter(step)

    async def _enter(self, step: Step | None) -> None:
        await self._stand_at(step)
        try:
            screen = self.prompts.prompt(step) if step else await self._preview()
        except Refusal as refusal:  # Something that the draft names has gone from the game.
            self.ctx.notes.append(self.ctx.t.refusal(refusal))
            screen = self.prompts.fields(self.steps)
        self.save()  # A preview may note what it has shown.
        await self._show(screen)

    async def _preview(self) -> Screen:
        return with_rehearsal(self, await with_warning(self, self.prompts.preview(self.steps)))

    async def _show(self, screen: Screen) -> None:
        """A refusal goes last, where a phone shows it."""
        if self._refused:
            screen, self._refused = replace(screen, blocks=[*screen.blocks, GAP, self._refused]), None
        await (show_aside(self.ctx, screen) if self.dialog.is_aside else self.ctx.panel(screen))

    async def _stand_at(self, step: Step | None) -> None:
        """The only place where a user's FSM state is set."""
        held = {"draft": self.record.key}
        if self.dialog.is_aside:
            held[INTERRUPTED] = await draft_in_hand(self.ctx)
        if await self.ctx.state.get_value("draft") not in held.values():
            await self.ctx.leave_dialog()
        self.record.step, self.record.cancelled, self.record.refused = step.key if step else PREVIEW, False, None
        self.save()
        await self.ctx.state.set_state(step.state if step else getattr(self.dialog.states, PREVIEW))
        await self.ctx.state.set_data(held)


def _place_of(step: Ask | Tick, key: str) -> int:
    for place, option in enumerate(step.options):
        if option.key == key:
            return place
    raise Outdated
