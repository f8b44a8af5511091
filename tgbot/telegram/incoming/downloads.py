"""One attempt to get a file's bytes from the Bot API server: over HTTP, or from the disk of a self-hosted one."""

import asyncio
import logging
from contextlib import aclosing
from http import HTTPStatus
from pathlib import Path

from aiogram import Bot
from aiogram.client.telegram import PRODUCTION
from aiohttp import ClientError, ClientResponseError

from rules.core.basics import Refusal
from tgbot.telegram.api.botapi import call

log = logging.getLogger(__name__)

_BUSY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


async def download(bot: Bot, file_id: str, limit: int) -> bytes:
    """Raises a `Refusal` if trying again would not help.

    A self-hosted server serves no files itself. With `--local` it names their place on its disk, and a web server in
    front of it may serve them in either mode.
    """
    path = (await call(bot, "getFile", file_id=file_id))["file_path"]
    self_hosted = bot.session.api != PRODUCTION
    cure = "Start it with --local and let the bot read its folder, or serve /file/ in front of it."
    if self_hosted and Path(path).is_absolute():
        try:
            return await asyncio.to_thread(_read, Path(path), bot.token, limit)
        except OSError as error:  # The path holds the token, so it is not logged.
            cure = f"The bot cannot read its disk ({error.strerror}): give the bot its --dir folder, at the same path."
    if (content := await _get(bot, path, limit)) is not None:
        return content
    if not self_hosted:
        raise Refusal("file-unfetched")
    log.error("The Bot API server at TELEGRAM_API_URL serves no files. %s", cure)
    raise Refusal("file-unserved")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("file-too-big", megabytes=limit // 2**20)


def _read(path: Path, token: str, limit: int) -> bytes:
    """The server keeps a bot's files in a folder named after its token. It may not point at anything else here."""
    path.stat()
    path, secret = path.resolve(), token.partition(":")[2]
    if not path.is_file() or not any(secret in folder.name for folder in path.parents):
        raise PermissionError(0, "it names something that is not one of this bot's files")
    with path.open("rb") as file:
        content = file.read(limit + 1)
    check_size(len(content), limit)
    return content


async def _get(bot: Bot, path: str, limit: int) -> bytes | None:
    """None if the server does not offer the file."""
    content = bytearray()
    try:
        async with aclosing(bot.session.stream_content(bot.session.api.file_url(bot.token, path))) as chunks:
            async for chunk in chunks:
                content += chunk
                check_size(len(content), limit)
    except ClientError as error:
        status = error.status if isinstance(error, ClientResponseError) else None
        if status and status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in _BUSY:
            return None
        raise ConnectionError(type(error).__name__) from None  # Its own message holds the URL, and so the token.
    return bytes(content)
