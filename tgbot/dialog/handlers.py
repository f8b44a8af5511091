"""The one set of aiogram handlers that every dialog shares."""

from contextlib import suppress

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states.people import Draft
from tgbot.buttons import Press, StepPress
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.parts import part_of
from tgbot.filters import in_dialog, in_private, is_not_command, is_plain_answer
from tgbot.routes import Routes, Who
from tgbot.text.screen import Screen
from tgbot.visit import Visit

router = Router(name="dialogs")
router.message.filter(in_private)
prose = Router(name="prose")
"""A short cut past the commands, for the commonest update of all."""
routes = Routes()


@prose.message(is_plain_answer)
@router.message(in_dialog, is_not_command)
async def on_text(message: Message, visit: Visit) -> None:
    try:
        if not (record := await visit.draft()):
            raise Outdated
        conversation = await Conversation.of(visit, record)
    except Refusal as refusal:
        await visit.leave_dialog()
        cause = visit.t("dialog-overtaken") if isinstance(refusal, Outdated) else visit.t.refusal(refusal)
        await visit.say(Screen([visit.t("dialog-gone"), cause]))
        return
    try:
        await conversation.answer(part_of(message, visit), message.date)
    except Refusal as refusal:
        await conversation.stay(refusal)


@router.callback_query(StepPress.filter())
async def on_tap(_: CallbackQuery, callback_data: StepPress, visit: Visit) -> None:
    press, game = callback_data, await visit.unit.game(callback_data.game)
    record = _by_serial(visit, press.serial)
    try:
        if not record or record.cancelled or record.step != press.step:
            raise Outdated
        conversation = await Conversation.of(visit, record)
    except Outdated:
        await say_outdated(visit, game)
        return
    visit.person.profile.game = game.id
    try:
        await conversation.tap(press.op, press.value)
    except Refusal as refusal:
        await conversation.stay(refusal)


@router.message(Command("cancel", ignore_case=True))
async def on_cancel(_: Message, visit: Visit) -> None:
    if not (record := await visit.draft()):
        await visit.say(Screen([visit.t("nothing-to-cancel")]))
        return
    await visit.leave_dialog()
    game = await visit.unit.game(record.game)
    if record.touched:
        await set_aside(visit, game, record, "cancelled")
    else:
        visit.notes.append(visit.t("cancelled-empty"))
    await visit.go(game, "home")


@routes.verb("draft", Who.MEMBER)
async def take_up_draft(visit: Visit, game: Game, press: Press) -> None:
    if not (record := _by_serial(visit, press.subject)):
        raise Outdated
    await (await Conversation.of(visit, record)).proceed()


async def set_aside(visit: Visit, game: Game, record: Draft, why: str) -> None:
    """Put a draft out of the way, with a button that brings it back. The next draft on its subject replaces it."""
    record.cancelled = record.touched = True
    visit.person.keep(record)
    r = visit.reader(game)
    await visit.say(r.card(r.t(why), rows=[[r.button("restore", r.press("draft", record.serial))]]))


async def say_outdated(visit: Visit, game: Game) -> None:
    visit.toast.set(visit.t.refusal(Outdated()))
    if (record := await visit.draft()) and record.game == game.id:
        with suppress(Refusal):
            await (await Conversation.of(visit, record)).proceed()
            return
    await visit.go(game, "home")


def _by_serial(visit: Visit, serial: str) -> Draft | None:
    return next((record for record in visit.person.drafts() if record.serial == serial), None)
