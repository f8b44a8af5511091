"""The aiogram dispatcher. It keeps nothing between updates, so one serves any number of bots."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Dispatcher
from aiogram.fsm.strategy import FSMStrategy
from aiogram.types import TelegramObject, Update

from rules.core.basics import Refusal, effort
from states.fsm.storage import UnitStorage, current_unit
from states.stored.prose import Part, Prose
from tgbot.batch import receiving
from tgbot.chronicle.correcting import edited
from tgbot.chronicle.exports import table
from tgbot.chronicle.reading import find
from tgbot.dialog import handlers, keep
from tgbot.dialog.parts import handout_in
from tgbot.dialog.unchanged import is_unchanged
from tgbot.table.group import group, host
from tgbot.table.input import commands, lobby, replies, stray, typed_commands
from tgbot.telegram.incoming.attachments import FileContent
from tgbot.text.markup import from_entities
from tgbot.text.screen import Screen
from tgbot.text.wording import language_for
from tgbot.ui import UpdateContext


async def _receive(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]], update: TelegramObject, data: dict[str, Any]
) -> None:
    """Hands the handler its context, and answers for it if it ends in a refusal."""
    assert isinstance(update, Update)
    user, chat = data.get("event_from_user"), data.get("event_chat")
    if not user or not chat or (update.my_chat_member and chat.type == "private"):
        return
    unit = current_unit.get()
    if await is_unchanged(unit, update):
        return
    unit.speaker, person = user.id, await unit.person(user.id)
    person.profile.name = user.full_name
    if user.language_code:
        person.profile.telegram_language = language_for(user.language_code)
    if chat.type == "private":
        person.profile.met = True

    ctx = data["ctx"] = UpdateContext(
        data["config"], unit, user, person, data["state"], data["toast"], data["attachment"]
    )
    ctx.attachment = ctx.attachment or await handout_in(update.message or update.edited_message, ctx)
    if message := update.message or update.edited_message:
        body = ctx.attachment.body if isinstance(ctx.attachment, FileContent) else None
        effort.spend(Part(body=body or from_entities(message.text or "", message.entities or ())).effort)
    ctx.follows.search, person.profile.searching = person.profile.searching, None
    if not update.edited_message:
        ctx.follows.kept, person.profile.keeping = person.profile.keeping, None
    try:
        await handler(update, data)
    except Refusal as refusal:
        if update.callback_query:
            ctx.toast.set(ctx.t.refusal(refusal), alert=True)
        else:
            ctx.notes.append(ctx.t.refusal(refusal))
    if ctx.declined:
        await keep(ctx, Prose(parts=(ctx.declined,)), await ctx.draft())
    if ctx.notes:
        await ctx.say(Screen(ctx.notes))


DISPATCHER = Dispatcher(storage=UnitStorage(), fsm_strategy=FSMStrategy.GLOBAL_USER)
DISPATCHER.update.outer_middleware(_receive)
DISPATCHER.include_routers(
    table.router,
    receiving.router,
    find.router,
    handlers.prose,
    group.router,
    host.router,
    lobby.router,
    typed_commands.router,
    replies.router,
    commands.router,
    handlers.router,
    edited.router,
    stray.router,
    lobby.last_resort,
)
