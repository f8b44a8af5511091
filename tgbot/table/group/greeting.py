"""The bot's own place in a group: it is added, gains rights, or follows the group to its supergroup."""

from datetime import timedelta

from aiogram import Router
from aiogram.types import ChatMemberUnion, ChatMemberUpdated, Message

from rules.core.state import Game, Place
from states.queues import groups
from states.server import keys
from tgbot.table.setup.invitation import pinned_messages
from tgbot.table.widgets.group_chat import games_in, reply, tongues
from tgbot.text.screen import GAP, Block, Screen
from tgbot.ui import Notice, UpdateContext

router = Router(name="greeting")

_ONE_ARRIVAL = timedelta(minutes=1)
"""The link that adds the bot also sends `/start`, and the two get one greeting between them."""
_RIGHTS = "pin_messages+manage_topics"
"""The second lets the bot post in a closed topic. A link that asks for rights lists only the groups in which its user
may appoint admins, so the link that adds the bot asks for none."""


async def _is_migration(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


@router.message(_is_migration)
async def on_migration(message: Message, ctx: UpdateContext) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    groups.record_move(ctx.unit.commit, old, new)
    if message.migrate_from_chat_id:
        await _pin_again(ctx, await games_in(ctx, old))


@router.my_chat_member()
async def on_membership(change: ChatMemberUpdated, ctx: UpdateContext) -> None:
    new = change.new_chat_member
    if change.chat.type not in ("group", "supergroup") or not _may_write(new):
        return
    chat = await groups.first_id(ctx.unit.db, change.chat.id)
    arrived, may_pin = not _may_write(change.old_chat_member), bool(getattr(new, "can_pin_messages", False))
    running = await games_in(ctx, chat)
    if arrived and not running:
        await greet(ctx, Place(chat=chat), may_pin)
    elif may_pin or not arrived:  # An older server's list of rights goes unread, so any change is worth a try.
        await _pin_again(ctx, running)


async def greet(ctx: UpdateContext, place: Place, may_pin: bool = True) -> None:
    key, now, lasts = keys.greeted(place.chat), int(ctx.unit.now.timestamp()), int(_ONE_ARRIVAL.total_seconds())
    if now - int(await ctx.unit.db.call("GET", key) or 0) < lasts:
        return
    ctx.unit.commit.add("SET", key, now, "EX", lasts)
    lines: list[Block] = []
    promote = f"https://t.me/{ctx.config.bot_name}?startgroup&admin={_RIGHTS}"
    for t in tongues(ctx):
        lines += [t("greeting", bot=ctx.config.bot_name), None if may_pin else t("greeting.pin", url=promote), GAP]
    await reply(ctx, place, Notice(Screen(lines)))


async def _pin_again(ctx: UpdateContext, running: list[Game]) -> None:
    for game in running:
        for notice in pinned_messages(ctx.config.ui(game, game.language, ctx.unit.now), game.premise):
            await reply(ctx, game.place, notice)


def _may_write(member: ChatMemberUnion) -> bool:
    restricted = not (getattr(member, "is_member", True) and getattr(member, "can_send_messages", True))
    return member.status not in ("left", "kicked") and not restricted
