"""Where in a group a message is, and answering there."""

from aiogram.types import Message

from rules.core.state import Game, Place
from states.queues import groups
from states.queues.outbox import Address
from states.stored import games
from tgbot.text.wording import LANGUAGES, Wording, wording
from tgbot.ui import Notice, UpdateContext, post


async def place_of(ctx: UpdateContext, message: Message) -> Place:
    topic = message.message_thread_id if message.is_topic_message else None  # Plain replies have a thread id too.
    return Place(chat=await groups.first_id(ctx.unit.db, message.chat.id), topic=topic)


async def games_in(ctx: UpdateContext, chat: int) -> list[Game]:
    return [await ctx.unit.game(game_id) for game_id in await games.live_in(ctx.unit.db, chat)]


async def reply(ctx: UpdateContext, place: Place, notice: Notice) -> None:
    await post(ctx.unit, Address(place.chat, place.topic), notice)


def language_is_known(ctx: UpdateContext) -> bool:
    """Telegram often leaves it out until the user has started the bot, and always for an anonymous admin."""
    return bool(ctx.user.language_code or ctx.person.profile.chosen_language)


def tongues(ctx: UpdateContext) -> list[Wording]:
    """What to answer in where no game has a language yet."""
    return [ctx.t] if language_is_known(ctx) or ctx.person.profile.met else [wording(each) for each in LANGUAGES]
