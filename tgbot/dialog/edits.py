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
from tgbot.dialog.open_draft import dialogs_of
from tgbot.dialog.parts import part_of, text_after_command
from tgbot.ui.filters import in_private
from tgbot.ui.slash_commands import TAKE_TEXT
from tgbot.ui.update_context import UpdateContext

router = Router(name="edits")


@router.edited_message(in_private)
async def on_edit(message: Message, ctx: UpdateContext) -> None:
    command = re.match(rf"/(?:{'|'.join(TAKE_TEXT)})(?:@\w+)?\s", message.text or message.caption or "", re.I)
    part, current = (command and text_after_command(message, ctx)) or part_of(message, ctx), await ctx.draft()
    if current and current.refused == part.message:
        await (await Conversation.of(ctx, current)).answer(part, message.date)
        return

    edited = [each async for each in _drafts(ctx) if each.take_edit(part)]
    for conversation in edited:
        conversation.save()
    sent = await _edit_sent(ctx, part)
    ctx.notes.append(ctx.t("edit-taken" if edited or sent else "edit-ignored"))
    if current and any(each.record.key == current.key for each in edited) and (draft := await ctx.draft()):
        await (await Conversation.of(ctx, draft)).proceed()


async def _drafts(ctx: UpdateContext) -> AsyncIterator[Conversation]:
    for record in ctx.person.drafts():
        with suppress(Refusal):
            conversation = await Conversation.of(ctx, record)
            if not record.cancelled:
                yield conversation


async def _edit_sent(ctx: UpdateContext, part: Part) -> bool:
    for game_id, role in (await games.roles_of(ctx.unit.db, ctx.user.id)).items():
        if role is games.Role.PAST:
            continue
        game = await ctx.unit.game(game_id)
        for dialog in dialogs_of(ctx, game):
            if not dialog.who.includes(game, ctx.user.id):
                continue
            for subject in dialog.sent_subjects(game, ctx.user.id):
                conversation = await Conversation.afresh(ctx, game, dialog, subject)
                if conversation.take_edit(part):
                    if conversation.record.paste and (
                        dialog.goes_on(conversation.dlg.draft) or not conversation.complete
                    ):
                        raise Refusal("edit-unclear")
                    await conversation.play()
                    return True
    return False
