"""An edited message changes every draft that holds it, and what has been sent from it, until that locks."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress

from aiogram import Router
from aiogram.types import Message

from rules.core.refusal import Refusal
from states import games
from states.prose import Part
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.parts import part_of, text_after_command
from tgbot.filters import TAKE_TEXT, in_private
from tgbot.visit import Visit

router = Router(name="edits")


@router.edited_message(in_private)
async def on_edit(message: Message, visit: Visit) -> None:
    command = re.match(rf"/(?:{'|'.join(TAKE_TEXT)})(?:@\w+)?\s", message.text or message.caption or "", re.I)
    part, current = (command and text_after_command(message, visit)) or part_of(message, visit), await visit.draft()
    if current and current.refused == part.message:
        await (await Conversation.of(visit, current)).answer(part, message.date)
        return

    edited = [each async for each in _drafts(visit) if each.take_edit(part)]
    for conversation in edited:
        conversation.save()
    sent = await _edit_sent(visit, part)
    visit.notes.append(visit.t("edit-taken" if edited or sent else "edit-ignored"))
    if current and any(each.record.key == current.key for each in edited) and (draft := await visit.draft()):
        await (await Conversation.of(visit, draft)).proceed()


async def _drafts(visit: Visit) -> AsyncIterator[Conversation]:
    for record in visit.person.drafts():
        with suppress(Refusal):
            conversation = await Conversation.of(visit, record)
            if not record.cancelled:
                yield conversation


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
                    if conversation.record.paste and (
                        dialog.goes_on(conversation.scene.draft) or not conversation.complete
                    ):
                        raise Refusal("edit-unclear")
                    await conversation.play()
                    return True
    return False
