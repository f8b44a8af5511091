"""Fetching an uploaded text file. It is done before the handler runs, so no game is locked while Telegram is slow."""

import logging

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiohttp import ClientError

from rules.core import limits
from rules.core.refusal import Refusal
from states.clock import Clock
from tgbot.parsing.files import read_text_file
from tgbot.telegram.botapi import backoff, call, is_passing
from tgbot.telegram.updates import RawUpdate

log = logging.getLogger(__name__)

Attachment = str | Refusal | None
"""A text file's text, why it has none, or None if the update brought no such file."""

_ATTEMPTS = 6


async def fetch(bot: Bot, clock: Clock, update: RawUpdate) -> Attachment:
    if not update.private or not isinstance(file := update.body.get("document"), dict):
        return None
    if not str(file.get("file_name")).lower().endswith((".txt", ".md")) and file.get("mime_type") != "text/plain":
        return None
    try:
        _check_size(size if isinstance(size := file.get("file_size"), int) else 0)
        return read_text_file(await _download(bot, clock, str(file.get("file_id"))))
    except Refusal as refusal:
        return refusal


async def _download(bot: Bot, clock: Clock, file_id: str) -> bytes:
    delays = backoff()
    for _ in range(_ATTEMPTS):
        try:
            path, content = (await call(bot, "getFile", file_id=file_id))["file_path"], b""
            async for chunk in bot.session.stream_content(bot.session.api.file_url(bot.token, path)):
                _check_size(len(content := content + chunk))
            return content
        except Refusal:
            raise
        except TelegramRetryAfter as flood:
            await clock.sleep(flood.retry_after)
        except Exception as error:
            log.warning("A file could not be fetched: %s", type(error).__name__)
            if not is_passing(error) and not isinstance(error, ClientError):
                break
            await clock.sleep(next(delays))
    raise Refusal("file-unfetched")


def _check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal("file-too-big", megabytes=limits.FILE_BYTES // 2**20)
