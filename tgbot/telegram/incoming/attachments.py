"""Fetching an uploaded file. It is done before the handler runs, so no game is locked while Telegram is slow."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter

from rules.core.basics import Refusal, limits
from states.server.clock import Clock
from states.stored.prose import Text
from tgbot.parsing.files.grids import Grid, read_grids
from tgbot.parsing.files.plain_text import read_text_file
from tgbot.telegram.api.botapi import backoff, is_passing
from tgbot.telegram.incoming.downloads import check_size, download
from tgbot.telegram.incoming.pictures import AS_FILE, as_photo
from tgbot.telegram.incoming.updates import RawUpdate

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class FileContent:
    body: Text = field(default_factory=Text)
    photo: str | None = None
    whole: bool = True
    """False if the file also holds what cannot be kept."""
    grids: dict[str, Grid] | Refusal | None = None
    """A spreadsheet's cells, or why they could not be read."""


Attachment = FileContent | Refusal | None
"""What a file holds, why it could not be read, or None if the update brought no file of a kind that is read."""

_ATTEMPTS = 6
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_OTHER_SPREADSHEETS = (".ods", ".xls", ".xlsb", ".csv", ".numbers")
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")


async def fetch(bot: Bot, clock: Clock, update: RawUpdate) -> Attachment:
    file = update.body.get("document")
    if not update.private or not isinstance(file, dict) or "animation" in update.body or not (kind := _kind(file)):
        return None
    read, limit = kind
    try:
        check_size(size if isinstance(size := file.get("file_size"), int) else 0, limit)
        return await asyncio.to_thread(read, await _download(bot, clock, str(file.get("file_id")), limit))
    except Refusal as refusal:
        return refusal


def _kind(file: dict[str, Any]) -> tuple[Callable[[bytes], FileContent], int] | None:
    """How to read it, and how big it may be."""
    name, mime = str(file.get("file_name")).lower(), str(file.get("mime_type"))

    def word(content: bytes) -> FileContent:
        from tgbot.parsing.files.word import read_word_file  # python-docx takes 7 MB of memory, and is seldom needed.

        body, whole = read_word_file(content)
        return FileContent(body, whole=whole)

    def picture(content: bytes) -> FileContent:
        as_photo(content)  # Its sender must hear now if it cannot be shown.
        return FileContent(photo=f"{AS_FILE}{file.get('file_id')}")

    def spreadsheet(content: bytes) -> FileContent:
        try:
            return FileContent(grids=read_grids(content))
        except Refusal as refusal:
            return FileContent(grids=refusal)

    if name.endswith((".xlsx", ".xlsm")) or mime == _EXCEL:
        return spreadsheet, limits.LARGE_FILE_BYTES
    if name.endswith(_OTHER_SPREADSHEETS):
        return lambda _: FileContent(grids=Refusal("table-format")), limits.LARGE_FILE_BYTES
    if name.endswith(".docx") or mime == _WORD:
        return word, limits.LARGE_FILE_BYTES
    if name.endswith((".txt", ".md")) or mime == "text/plain":
        return lambda content: FileContent(Text(text=read_text_file(content))), limits.FILE_BYTES
    if name.endswith(_PICTURES) or mime.startswith("image/"):
        return picture, limits.LARGE_FILE_BYTES
    return None


async def _download(bot: Bot, clock: Clock, file_id: str, limit: int) -> bytes:
    """It gives up even in an outage, since the sender's other updates wait behind it."""
    delays = backoff()
    for _ in range(_ATTEMPTS):
        try:
            return await download(bot, file_id, limit)
        except Refusal:
            raise
        except TelegramRetryAfter as flood:
            await clock.sleep(flood.retry_after)
        except Exception as error:
            log.warning("A file could not be fetched: %s", type(error).__name__)
            if not is_passing(error):
                break
            await clock.sleep(next(delays))
    raise Refusal("file-unfetched")
