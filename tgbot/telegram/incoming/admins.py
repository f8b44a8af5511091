"""Asking Telegram whether somebody is an admin of a group."""

import asyncio
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

from rules.core.basics import Refusal
from states.server.offloading import at_home
from tgbot.telegram.api.botapi import call
from tgbot.telegram.incoming.updates import dig

log = logging.getLogger(__name__)

_PATIENCE = 8
"""Seconds. A tap has to be answered in not many more."""


async def find_admin(bot: Bot, chat: int, user: int) -> dict[str, Any] | None:
    """Their ChatMember, if they are one. Ask before reading a game, or it stays locked while Telegram is slow."""
    try:
        async with asyncio.timeout(_PATIENCE):
            found = [each for each in await at_home(_members(bot, chat, user)) if dig(each, "user", "id") == user]
    except Exception as error:
        log.warning("A group's admins could not be checked: %s", type(error).__name__)
        raise Refusal("admins-unknown") from None
    return next((each for each in found if each.get("status") in ("creator", "administrator")), None)


async def _members(bot: Bot, chat: int, user: int) -> list[Any]:
    try:
        return [await call(bot, "getChatMember", chat_id=chat, user_id=user)]
    except TelegramBadRequest:  # Only a bot that is an admin itself is sure of an answer.
        return list(await call(bot, "getChatAdministrators", chat_id=chat))
