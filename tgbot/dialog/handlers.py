"""The one set of aiogram handlers that every dialog shares."""

from contextlib import suppress

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from rules.core.game import Game
from rules.core.refusal import Outdated, Refusal
from states import games
from states.people import Draft
from states.prose import Part
from tgbot.buttons import Press, StepPress
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.parts import part_of
from tgbot.filters import in_dialog, in_private, is_not_command
from tgbot.routes import Routes, Who
from tgbot.text.screen import Screen
from tgbot.visit import Visit

router = Router(name="dialogs")
router.message.filter(in_private)
router.edited_message.filter(in_private)
routes = Routes()


@router.message(in_dialog, is_not_command)
async def on_text(message: Message, visit: Visit) -> None:
    try:
        if not (record := await visit.draft()):
            raise Outdated
        conversation = await Conversation.of(visit, record)
    except Refusal as refusal:
        await visit.leave_dialog()
        await visit.say(Screen([visit.t("dialog-gone"), visit.t.refusal(refusal)]))
        return
    try:
        await conversation.hear(part_of(message), message.date)
    except Refusal as refusal:
        await _stay(conversation, refusal)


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
        await _stay(conversation, refusal)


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


@router.edited_message()
async def on_edit(message: Message, visit: Visit) -> None:
    part = part_of(message)
    if not await _edit_draft(visit, part) and not await _edit_sent(visit, part):
        await visit.say(Screen([visit.t("edit-ignored")]))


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


async def _stay(conversation: Conversation, refusal: Refusal) -> None:
    conversation.visit.notes.append(conversation.visit.t.refusal(refusal))
    await conversation.proceed()


def _by_serial(visit: Visit, serial: str) -> Draft | None:
    return next((record for record in visit.person.drafts() if record.serial == serial), None)


async def _edit_draft(visit: Visit, part: Part) -> bool:
    current = await visit.draft()
    for record in visit.person.drafts():
        try:
            conversation = await Conversation.of(visit, record)
        except Refusal:
            continue
        if record.touched and not record.cancelled and conversation.take_edit(part):
            conversation.save()
            visit.notes.append(visit.t("edit-taken"))
            if current and current.key == record.key:
                await conversation.proceed()
            return True
    return False


async def _edit_sent(visit: Visit, part: Part) -> bool:
    for game_id, role in (await games.roles_of(visit.unit.db, visit.user.id)).items():
        if role is games.Role.PAST:
            continue
        game = await visit.unit.game(game_id)
        for dialog in visit.house.kits[game.rules].routes.dialogs.values():
            if not dialog.who.includes(game, visit.user.id):
                continue
            for subject in dialog.sent_subjects(game, visit.user.id):
                conversation = await Conversation.afresh(visit, game, dialog, subject)
                if conversation.take_edit(part):
                    await conversation.play()
                    title = dialog.title(conversation.scene)
                    await visit.say(conversation.scene.r.card(title, visit.t("edit-taken")))
                    return True
    return False
