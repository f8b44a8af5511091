"""aiogram filters. They are coroutines because aiogram runs any other kind in a thread."""

from aiogram.types import Message

from tgbot.ui.command_names import COMMAND_MARKS


async def in_private(message: Message) -> bool:
    return message.chat.type == "private"


async def in_group(message: Message) -> bool:
    return message.chat.type in ("group", "supergroup")


async def in_dialog(_: Message, raw_state: str | None) -> bool:
    return raw_state is not None


async def is_plain_answer(message: Message, raw_state: str | None) -> bool:
    """A message to an open dialog that can be neither a command nor a reply."""
    if raw_state is None or message.chat.type != "private" or message.reply_to_message:
        return False
    text = message.text or message.caption or ""
    return not text.startswith(COMMAND_MARKS) and "\n/" not in text
