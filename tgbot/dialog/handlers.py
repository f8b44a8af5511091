"""The one set of aiogram handlers that every dialog shares."""

from contextlib import suppress

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from rules.core.basics import Outdated, Refusal, Token
from rules.core.state import Game
from states.stored.people import Draft
from states.stored.prose import Part, Prose
from tgbot.dialog.aside import ASIDE, INTERRUPTED, card_in_hand
from tgbot.dialog.button_words import CANCEL, label_in, op_typed, step_press, typed_button
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.kept import keep
from tgbot.dialog.parts import part_of
from tgbot.text.screen import Screen
from tgbot.ui import Press, Routes, UpdateContext, Verb, Who, in_private, retire
from tgbot.ui.buttons import StepPress
from tgbot.ui.filters import in_dialog, is_plain_answer

router = Router(name="dialogs")
router.message.filter(in_private)
prose = Router(name="prose")
"""Takes plain text in a dialog, the commonest update, before any command filter runs."""
routes = Routes()


@prose.message(is_plain_answer)
@router.message(in_dialog)
async def on_text(message: Message, ctx: UpdateContext) -> None:
    try:
        if not (record := await ctx.draft()):
            raise Outdated
        conversation = await Conversation.of(ctx, record)
    except Refusal as refusal:
        await ctx.leave_dialog()
        ctx.notes.append(ctx.t("dialog-gone") if isinstance(refusal, Outdated) else ctx.t.refusal(refusal))
        await keep(ctx, Prose(parts=(part_of(message, ctx),)))
        return
    try:
        part = part_of(message, ctx)
        if not (label := label_in(part)) or not await _take_label(conversation, part, label):
            await conversation.answer(part, message.date)
    except Refusal as refusal:
        await conversation.stay(refusal)


async def _take_label(conversation: Conversation, part: Part, label: str) -> bool:
    """Returns whether the message was a button's label. One that this step has no button for is asked about."""
    ctx, op = conversation.ctx, op_typed(conversation, label)
    if op == CANCEL:
        await cancel(ctx)
    elif found := typed_button(conversation, label):
        if press := step_press(found):
            await conversation.tap(press.op, press.value)
        else:
            await ctx.press(conversation.game, Press.unpack(found["callback_data"]))
    elif op:
        ctx.follows.kept = None
        if conversation.takes_text(conversation.step):
            await keep(ctx, Prose(parts=(part,)), conversation.record, game=conversation.game)
        ctx.person.profile.keeping = None
        raise Refusal("no-such-button", label=part.body.text)
    else:
        return False
    return True


@router.callback_query(StepPress.filter())
async def on_tap(_: CallbackQuery, callback_data: StepPress, ctx: UpdateContext) -> None:
    press, game = callback_data, await ctx.unit.game(callback_data.game)
    record = ctx.person.draft_by_serial(press.serial)
    try:
        if not record or record.cancelled or record.step != press.step:
            raise Outdated
        conversation = await Conversation.of(ctx, record)
    except Outdated:
        await say_outdated(ctx, game, card_in_hand(ctx, game))
        return
    ctx.person.profile.game = game.id
    try:
        await conversation.tap(press.op, press.value)
    except Refusal as refusal:
        await conversation.stay(refusal)


async def cancel(ctx: UpdateContext) -> None:
    if not (record := await ctx.draft()):
        await ctx.say(Screen([ctx.t("nothing-to-cancel")]))
        return
    interrupted = await ctx.state.get_value(INTERRUPTED)
    await ctx.leave_dialog()
    game = await ctx.unit.game(record.game)
    if record.touched:
        await set_aside(ctx, game, record, "cancelled")
    else:
        ctx.notes.append(ctx.t("cancelled-empty"))
    if interrupted is None:
        await ctx.go(game, Verb.HOME)
    else:
        await ctx.post(retire(ASIDE))
        await Conversation.resume(ctx, game, interrupted)


@routes.verb(Verb.DRAFT, Who.MEMBER)
async def take_up_draft(ctx: UpdateContext, game: Game, press: Press) -> None:
    if not (record := ctx.person.draft_by_serial(press.subject)):
        raise Outdated
    await (await Conversation.of(ctx, record)).proceed()


async def set_aside(ctx: UpdateContext, game: Game, record: Draft, why: str) -> None:
    """Put a draft out of the way, with a button that brings it back. The next draft on its subject replaces it."""
    record.cancelled = record.touched = True
    ctx.person.save_draft(record)
    ui = ctx.ui(game)
    await ctx.say(ui.card(ui.t(why), rows=[[ui.button("restore", ui.press(Verb.DRAFT, record.serial))]]))


async def say_outdated(ctx: UpdateContext, game: Game, card: Token | None = None) -> None:
    """Then show the current screen, which may be the ruling card of this action."""
    ctx.toast.set(ctx.t.refusal(Outdated()))
    if card:
        await ctx.go(game, Verb.CARD, card)
        return
    if (record := await ctx.draft()) and record.game == game.id:
        with suppress(Refusal):
            await (await Conversation.of(ctx, record)).proceed()
            return
    await ctx.go(game, Verb.HOME)
