"""Polling. An update is confirmed to Telegram only by the poll after the one that stored it."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter, TelegramUnauthorizedError

from scheduler.outages import OutageWatch
from states.server.clock import Clock
from tgbot.telegram.api.botapi import backoff, call
from tgbot.telegram.api.logged_out import LoggedOut
from tgbot.telegram.incoming.updates import KINDS, dig, is_chatter

log = logging.getLogger(__name__)

LONG_POLL = 25


class Intake:
    def __init__(
        self, bot: Bot, clock: Clock, watch: OutageWatch | None, store: Callable[[list[Any], datetime], Awaitable[None]]
    ) -> None:
        self._bot, self._clock, self._store = bot, clock, store
        self._watch = watch
        self._offset: int | None = None
        self._backoff = backoff()

    async def run(self) -> None:
        """Ends only if Telegram rejects the token."""
        while True:
            await self.poll(0 if self._watch and self._watch.in_doubt else LONG_POLL)

    async def poll(self, seconds: int) -> None:
        try:
            updates = await call(self._bot, "getUpdates", offset=self._offset, timeout=seconds, allowed_updates=KINDS)
            ids = [update_id for update in updates if isinstance(update_id := dig(update, "update_id"), int)]
        except TelegramUnauthorizedError:
            raise
        except TelegramRetryAfter as flood:
            await self._clock.sleep(flood.retry_after)
            return
        except Exception as error:
            await self._recover(error)
            return
        arrived = self._clock.now()  # Before anything that may have to wait for Redis.
        self._backoff.reset()
        if self._watch:
            await self._watch.poll_succeeded()
        if wanted := [update for update in updates if not await is_chatter(update)]:
            await self._store(wanted, arrived)
        # An offset is sent once. Kept through a quiet week, it could confirm unseen updates whose ids start lower.
        self._offset = ids[-1] + 1 if ids else None

    async def _recover(self, error: Exception) -> None:
        if self._watch:
            self._watch.poll_failed()
        if isinstance(error, LoggedOut):
            log.warning("%s", error)
        elif not isinstance(error, TelegramConflictError):
            log.warning("Polling failed: %s", type(error).__name__)
        elif "webhook" not in error.message.lower():
            log.warning("Another program is polling with this token. Stop it, or it will take some of the updates.")
        else:
            log.warning("This token has a webhook, which rules out polling. Removing it.")
            try:
                await call(self._bot, "deleteWebhook")
            except Exception as failure:
                log.warning("The webhook stays: %s", type(failure).__name__)
        await self._clock.sleep(next(self._backoff))
