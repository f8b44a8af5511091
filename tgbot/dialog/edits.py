"""An edited message changes every draft that holds it, and what has been sent from it, until that locks."""

from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import datetime

from aiogram.types import Message

from rules.core.basics import Refusal, Token
from rules.core.state import Game
from states.fsm.shared import FilingDraft
from states.stored import games
from states.stored.prose import Part, Prose
from tgbot.dialog.conversation import Conversation
from tgbot.dialog.kept import edit_kept
from tgbot.dialog.open_draft import dialogs_of
from tgbot.dialog.parts import part_of, text_after_command
from tgbot.dialog.review import stopped
from tgbot.ui import UpdateContext

_LOCKS = ("request-locked", "phase-closed")


class ActionLocked(Refusal):
    """The edit came too late for the action. The group's copy of its description may still be corrected."""

    def __init__(self, code: str, game: Game, action: Token, description: Prose) -> None:
        super().__init__(code)
        self.game, self.action, self.description = game, action, description


def edited_part(message: Message, ctx: UpdateContext) -> Part:
    typed = ctx.config.command_names.find(message.text or message.caption or "")
    command = typed and typed.sure and ctx.config.takes_text(typed.name)
    return (text_after_command(message, ctx) if command else None) or part_of(message, ctx)


async def take_edit(ctx: UpdateContext, part: Part, sent: datetime) -> bool:
    """Returns whether the message is in anything that can still change."""
    current, kept = await ctx.draft(), edit_kept(ctx, part)
    if current and current.refused == part.message:
        await (await Conversation.of(ctx, current)).answer(part, sent)
        return True

    edited = [each async for each in _drafts(ctx) if each.take_edit(part)]
    for conversation in edited:
        conversation.save()
    if not await _edit_sent(ctx, part) and not edited and not kept:
        return False
    ctx.notes.append(ctx.t("edit-taken"))
    if current and any(each.record.key == current.key for each in edited) and (draft := await ctx.draft()):
        await (await Conversation.of(ctx, draft)).proceed()
    return True


async def live_games(ctx: UpdateContext) -> AsyncIterator[Game]:
    for game_id, role in (await games.roles_of(ctx.unit.db, ctx.user.id)).items():
        if role is not games.Role.PAST:
            yield await ctx.unit.game(game_id)


async def _drafts(ctx: UpdateContext) -> AsyncIterator[Conversation]:
    for record in ctx.person.drafts():
        with suppress(Refusal):
            conversation = await Conversation.of(ctx, record)
            if not record.cancelled:
                yield conversation


async def _edit_sent(ctx: UpdateContext, part: Part) -> bool:
    async for game in live_games(ctx):
        for dialog in dialogs_of(ctx, game):
            if not dialog.who.includes(game, ctx.user.id):
                continue
            for subject in dialog.sent_subjects(game, ctx.user.id):
                conversation = await Conversation.afresh(ctx, game, dialog, subject)
                if conversation.take_edit(part):
                    await _send_again(conversation)
                    return True
    return False


async def _send_again(conversation: Conversation) -> None:
    draft, record = conversation.dlg.draft, conversation.record
    if record.paste and (conversation.dialog.goes_on(draft) or not conversation.complete):
        raise Refusal("edit-unclear")
    if await stopped(conversation):
        return
    try:
        await conversation.play()
    except Refusal as refusal:
        if isinstance(draft, FilingDraft) and refusal.code in _LOCKS:
            raise ActionLocked(refusal.code, conversation.game, record.subject, draft.description) from refusal
        raise
