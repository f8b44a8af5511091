"""Telling an edit from a reaction, which Telegram can report as an edit that changes nothing."""

import hashlib
from datetime import timedelta

from aiogram.types import Message, Update

from states.server import keys
from states.unit import Unit
from tgbot.telegram.incoming import rich

_LASTS = timedelta(days=30)
_REMEMBERED = 128
"""Messages for each user. A new one takes the place of an old one, whose edits are then all taken as real."""


async def is_unchanged(unit: Unit, update: Update) -> bool:
    """Whether it is an edit that says what its message already said. Any other private message is remembered."""
    message = update.message or update.edited_message
    if not message or message.chat.type != "private":
        return False
    place, checksum = (keys.said(message.chat.id), message.message_id % _REMEMBERED), _checksum(message)
    if update.edited_message and await unit.db.call("HGET", *place) == checksum:
        return True
    unit.commit.add("HSET", *place, checksum)
    unit.commit.add("EXPIRE", place[0], int(_LASTS.total_seconds()))
    return False


def _checksum(message: Message) -> str:
    marks = [
        (each.type, each.offset, each.length, each.url) for each in message.entities or message.caption_entities or ()
    ]
    file = message.photo[-1] if message.photo else message.document
    files = file and file.file_unique_id, (message.model_extra or {}).get(rich.PHOTOS)
    content = f"{message.message_id} {marks} {files} {message.text or message.caption}"
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:12]
