"""Telling apart why a call keeps failing with no reason given: an outage, its chat, or the one message.

Waiting cannot do that, since an outage may last any time. Only another call that works can.

A 5xx does not say what is at fault. After eight failures in a row while `getMe` answers, which take about a minute, the
chat is sent a silent probe of the same kind (a text, a photo or a file), which is deleted at once. The message is
blamed only if the probe gets through and eight more tries fail. A 500 which says that the message was posted and at
once deleted is not tried again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiogram.types import BufferedInputFile

from states.queues.outbox import Address
from states.server.clock import Clock
from tgbot.telegram.api.botapi import backoff, call, is_passing

log = logging.getLogger(__name__)

T = TypeVar("T")

ATTEMPTS = 8
"""With the pauses between them, they take about a minute."""
_MARK = "⏳"


class KeepsFailing(Exception):
    """A call has failed time after time, though the server answers others."""


async def persist(bot: Bot, clock: Clock, attempt: Callable[[], Awaitable[T]], attempts: int = ATTEMPTS) -> T:
    """Outlasts flood waits and outages: a failure counts only while the server answers `getMe`."""
    delays, failures = backoff(), 0
    while True:
        try:
            return await attempt()
        except TelegramRetryAfter as flood:
            await clock.sleep(flood.retry_after)
        except Exception as error:
            if not is_passing(error):
                raise
            log.warning("A call failed, and will be tried again: %s", type(error).__name__)
            failures = failures + 1 if await _answers(bot) else 0
            if failures >= attempts:
                raise KeepsFailing(type(error).__name__) from None
            await clock.sleep(next(delays))


async def probe_like(method: str) -> tuple[str, dict[str, Any]]:
    """The simplest message of the same kind. Uploads can be out while texts are not."""
    if method == "sendDocument":
        return method, {"document": BufferedInputFile(_MARK.encode(), "test.txt")}
    if method in ("sendPhoto", "sendMediaGroup"):
        return "sendPhoto", {"photo": BufferedInputFile(await asyncio.to_thread(_blank_picture), "test.png")}
    return "sendMessage", {"text": _MARK}


class FailingChats:
    """Which failing chats the GMs hear of: one more after each delivery. If every chat is failing, that is just one."""

    def __init__(self) -> None:
        self._reported: set[Address] = set()
        self._delivered_since = True

    def may_report(self, address: Address) -> bool:
        if address not in self._reported and self._delivered_since:
            self._reported.add(address)
            self._delivered_since = False
        return address in self._reported

    def delivered(self, address: Address) -> None:
        self._reported.discard(address)
        self._delivered_since = True


async def _answers(bot: Bot) -> bool:
    try:
        await call(bot, "getMe")
    except Exception:
        return False
    return True


def _blank_picture() -> bytes:
    from PIL import Image  # Pillow takes 4 MB of memory, so the thread that first needs it loads it.

    Image.new("RGB", (64, 64), "white").save(saved := BytesIO(), "PNG")
    return saved.getvalue()
