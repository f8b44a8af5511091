"""Calls to the Bot API whose replies stay plain JSON.

aiogram validates a whole reply. One odd update would then stall polling for good, and one odd field in a sent message
would look like a failure and send it twice.
"""

from functools import cache
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramServerError,
)
from aiogram.methods import TelegramMethod
from aiogram.utils.backoff import Backoff, BackoffConfig
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

TIMEOUT = 60
"""Seconds for any call. It must be longer than a long poll."""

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


def make_bot(token: str, api_url: str | None = None, proxy: str | None = None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    return Bot(token, session=AiohttpSession(api=api, proxy=proxy, timeout=TIMEOUT))


async def call(bot: Bot, method: str, /, **parameters: Any) -> Any:
    return await bot(_raw(method)(**parameters))


def is_passing(error: BaseException) -> bool:
    """Whether the same call may well work in a moment."""
    return isinstance(error, _PASSING) and not isinstance(error, TelegramEntityTooLarge)


def backoff() -> Backoff:
    return Backoff(BackoffConfig(min_delay=0.5, max_delay=30, factor=2, jitter=0.1))


@cache
def _raw(method: str) -> type[TelegramMethod[Any]]:
    class Raw(TelegramMethod[Any]):
        __returning__ = object
        __api_method__ = method

    return Raw
