"""`/endgame` in the group, by which its admin frees it of a game. All that they are shown is public."""

from collections.abc import Iterator

from aiogram import Bot, Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from rules.core.basics import Outdated, Refusal, limits
from rules.core.running.founding import FreeGroup, GroupAdmin, GroupFreed, check_may_free
from rules.core.state import Game, Place
from states.queues import groups
from tgbot.table.widgets.group_chat import reply
from tgbot.telegram.incoming.admins import find_admin
from tgbot.ui import Notice, Routes, ScreenContext, UpdateContext, Verb, button, retire

router = Router(name="freeing")
routes = Routes()


class Free(CallbackData, prefix="free"):
    game: str
    topic: int | None
    """Where the question was asked, which need not be the game's own topic."""
    sure: bool


async def sender_as_admin(ctx: UpdateContext, bot: Bot, message: Message, place: Place) -> GroupAdmin | Refusal | None:
    """A refusal says that Telegram gave no answer, which matters only if the sender turns out to be no GM."""
    if message.sender_chat:  # Only an admin can write as the group itself. Anyone can as their own channel.
        return GroupAdmin(place.chat, "") if message.sender_chat.id == message.chat.id else None
    try:
        return await _as_admin(ctx, bot, place.chat)
    except Refusal as refusal:
        return refusal


async def ask_to_free(ctx: UpdateContext, game: Game, place: Place, admin: GroupAdmin | Refusal | None) -> None:
    ui = ctx.config.ui(game, game.language, ctx.unit.now)
    try:
        if isinstance(admin, Refusal):
            raise admin
        check_may_free(game, ctx.user.id, admin)
    except Refusal as refusal:
        await reply(ctx, place, Notice(ui.card(ui.t.refusal(refusal))))
        return
    end = button(ui.t.plain("btn-endgame"), Free(game=game.id, topic=place.topic, sure=True), "danger")
    keep = button(ui.t.plain("btn-keep-game"), Free(game=game.id, topic=place.topic, sure=False))
    await reply(ctx, place, Notice(ui.card(ui.t("free-warning"), rows=[[end], [keep]]), _card_name(game)))


@router.callback_query(Free.filter())
async def on_answer(query: CallbackQuery, callback_data: Free, bot: Bot, ctx: UpdateContext) -> None:
    """Anyone in the group can tap, so the rights are those of whoever did, as they are now."""
    if not query.message or query.message.chat.type == "private":
        raise Outdated
    chat = await groups.first_id(ctx.unit.db, query.message.chat.id)
    admin = await _as_admin(ctx, bot, chat)
    game = await ctx.unit.game(callback_data.game)
    if callback_data.sure:
        await ctx.play(game, FreeGroup(admin))
    else:
        check_may_free(game, ctx.user.id, admin)
    await reply(ctx, Place(chat=chat, topic=callback_data.topic), retire(_card_name(game)))


@routes.tell_gm(GroupFreed)
def freed(ui: ScreenContext, game: Game, event: GroupFreed) -> Iterator[Notice]:
    who = ui.t("freed.by", name=event.admin) if event.admin else ui.t("freed.anonymously")
    yield Notice(ui.card(who, ui.t("freed"), rows=[[ui.button(Verb.HISTORY)], [ui.button(Verb.EXPORT)]]))


async def _as_admin(ctx: UpdateContext, bot: Bot, chat: int) -> GroupAdmin | None:
    if not (member := await find_admin(bot, await groups.current_id(ctx.unit.db, chat), ctx.user.id)):
        return None
    return GroupAdmin(chat, "" if member.get("is_anonymous") else ctx.user.full_name[: limits.SHORT_FIELD])


def _card_name(game: Game) -> str:
    return f"free:{game.id}"
