"""Calls to the Bot API whose replies stay plain JSON.

aiogram validates a whole reply. One odd update would then stall polling for good, and one odd field in a sent message
would look like a failure and send it twice.
"""

import logging
import re
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import Any
from weakref import WeakSet

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramServerError,
)
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InputFile
from aiogram.utils.backoff import Backoff, BackoffConfig
from aiohttp import ClientError, ClientTimeout
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from pydantic_core import from_json, to_json

from tgbot.telegram.api.logged_out import LoggedOut

log = logging.getLogger(__name__)

TIMEOUT = 60
"""Seconds for any call. It must be longer than a long poll."""
_JSON = {"Content-Type": "application/json"}
_TIME_TAG = re.compile(r"</?tg-time\b[^>]*>")
_without_local_times: WeakSet[object] = WeakSet()
"""The sessions whose server has refused that tag, as those before Bot API 9.5 do."""

_PASSING = (
    TelegramNetworkError,
    TelegramServerError,
    ClientDecodeError,  # An HTML error page.
    UnicodeDecodeError,
    OSError,
    ProxyConnectionError,
    ProxyError,
    ProxyTimeoutError,
)


class _Session(AiohttpSession):
    def check_response(self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str) -> Response[Any]:
        try:
            return super().check_response(bot, method, status_code, content)
        except TelegramBadRequest as error:
            if error.message.lower().removeprefix("bad request: ") == "logged out":
                raise LoggedOut from None
            raise


def make_bot(token: str, api_url: str | None = None, proxy: str | None = None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    return Bot(token, session=_Session(api=api, proxy=proxy, timeout=TIMEOUT))


async def call(bot: Bot, method: str, /, **parameters: Any) -> Any:
    """A server that knows no local times gets the words inside their tags, and all other formatting as it was."""
    if parameters.get("parse_mode") and "<tg-time" in (html := parameters.get("text", "")):
        if bot.session not in _without_local_times:
            try:
                return await call_as_is(bot, method, **parameters)
            except TelegramBadRequest as error:
                if not refuses_local_times(error):
                    raise
            log.info("The Bot API server is older than 9.5, so times will be shown in each game's own zone.")
            _without_local_times.add(bot.session)
        parameters["text"] = _TIME_TAG.sub("", html)
    return await call_as_is(bot, method, **parameters)


def refuses_local_times(error: BaseException) -> bool:
    return isinstance(error, TelegramBadRequest) and "tg-time" in error.message.lower()


async def call_as_is(bot: Bot, method: str, /, **parameters: Any) -> Any:
    """Uploads and failures go through aiogram. The rest is plain JSON, which is much cheaper."""
    if any(isinstance(value, InputFile) for value in parameters.values()):
        return await bot(_raw(method)(**parameters))
    session, body = bot.session, {name: value for name, value in parameters.items() if value is not None}
    assert isinstance(session, AiohttpSession)
    try:
        http, url = await session.create_session(), session.api.api_url(bot.token, method)
        async with http.post(url, data=to_json(body), headers=_JSON, timeout=ClientTimeout(TIMEOUT)) as reply:
            content = await reply.read()
    except (ClientError, TimeoutError) as error:
        raise TelegramNetworkError(_raw(method)(), type(error).__name__) from None
    with suppress(ValueError, TypeError, KeyError):
        if (answer := from_json(content))["ok"] and reply.status == HTTPStatus.OK:
            return answer["result"]
    return session.check_response(bot, _raw(method)(), reply.status, content.decode()).result


def is_passing(error: BaseException) -> bool:
    """Whether the same call may well work in a moment."""
    if isinstance(error, TelegramServerError) and "immediately deleted" in error.message.lower():
        return False  # The message was posted, and each try would post it again.
    return isinstance(error, _PASSING) and not isinstance(error, TelegramEntityTooLarge)


def backoff() -> Backoff:
    return Backoff(BackoffConfig(min_delay=0.5, max_delay=30, factor=2, jitter=0.1))


@cache
def _raw(method: str) -> type[TelegramMethod[Any]]:
    class Raw(TelegramMethod[Any]):
        __returning__ = object
        __api_method__ = method

    return Raw
