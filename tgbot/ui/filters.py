"""aiogram filters. They are coroutines because aiogram runs any other kind in a thread."""

import re

from aiogram.filters import CommandObject
from aiogram.types import Message

from tgbot.ui.slash_commands import TAKE_TEXT


async def in_private(message: Message) -> bool:
    return message.chat.type == "private"


async def in_group(message: Message) -> bool:
    return message.chat.type in ("group", "supergroup")


async def in_dialog(_: Message, raw_state: str | None) -> bool:
    return raw_state is not None


async def is_not_command(message: Message) -> bool:
    """Prose may start with a slash ("/me draws a knife"). A lone word after one is a command, if a mistyped one."""
    return not re.fullmatch(r"/[\w@]+\s*", message.text or "")


async def is_meant(_: Message, command: CommandObject, raw_state: str | None) -> bool:
    """In a dialog, "/away from the camp, I hide" is prose. Only a few commands take text."""
    return not (raw_state and command.args) or command.command.lower() in TAKE_TEXT


async def is_plain_answer(message: Message, raw_state: str | None) -> bool:
    text = message.text or message.caption or ""
    return raw_state is not None and message.chat.type == "private" and not text.startswith("/")
