"""From settings to a running bot, with one clear line for each way that can fail."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramNotFound, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError

from states import backup
from states.server.clock import Clock
from states.server.database import Database
from states.stored import host
from states.upkeep import health
from tgbot.registry import bot_config
from tgbot.runtime.app import SHUTDOWN_SECONDS, App
from tgbot.runtime.redis_access import is_refused, open_database, other_bots_database, refusal_of
from tgbot.runtime.replica import run_replica
from tgbot.runtime.settings import REJECTED_TOKEN, CannotStart, Settings
from tgbot.runtime.unreachable import cannot_reach
from tgbot.runtime.upkeep import Upkeep
from tgbot.telegram.api.botapi import backoff, is_passing, make_bot

log = logging.getLogger(__name__)

_COLLECTIONS = (10_000, 2, 40)
"""With the default of 700, each update would set off several collections of objects that are about to die anyway.

The middle generation is collected often, so that it stays small enough not to hold the loop.
"""
_SWITCH_SECONDS = 0.0002
"""The event loop waits this long for a busy thread, each time that it comes back from a socket.

The wait starts over whenever the thread lets go of the GIL for an instant, as in writing a file. So it must be shorter
than the time between such writes, or the loop starves.
"""
_CANCEL_AGAIN_AFTER = SHUTDOWN_SECONDS + 5


async def run_bot(settings: Settings, clock: Clock | None = None) -> None:
    clock = clock or Clock()
    async with open_bot(settings) as bot, open_database(settings, clock, patient=True) as db:
        upkeep = Upkeep(bot, db.impatient(), backup.Folder(settings.data_dir), clock)
        try:
            config = bot_config(await _own_name(bot, settings, clock), settings.allowed_gms)
            await _check_database(db, bot, settings)
            await upkeep.refuse_an_emptied_redis(db)
            await host.own(db, bot.id, config.bot_name)
            gc.freeze()  # Or each full collection would walk through all of aiogram's models.
            gc.set_threshold(*_COLLECTIONS)
            sys.setswitchinterval(_SWITCH_SECONDS)
            log.info("Running as @%s", config.bot_name)
            if link := await host.link(db, config.bot_name):
                log.warning("To become this bot's host, open this link in Telegram. It works once: %s", link)
            make_app = partial(App, bot, config=config, clock=clock, flood_control=settings.flood_control)
            await run_replica(db, clock, make_app, upkeep, alone=not settings.redis_url)
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise CannotStart(REJECTED_TOKEN) from None


async def _check_database(db: Database, bot: Bot, settings: Settings) -> None:
    """Refuse one that would lose games, or is another bot's."""
    weaknesses = await health.weaknesses(db)
    if refused := [each for each in weaknesses if is_refused(each, settings)]:
        raise CannotStart(refusal_of(refused))
    for each in weaknesses:
        log.warning("%s", each.line)
    if name := await host.other_bot(db, bot.id):
        raise CannotStart(other_bots_database(name))


async def until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C, SIGTERM and a closed terminal cancel the work, which then winds down in good order."""
    task = asyncio.create_task(work)
    loop = asyncio.get_running_loop()

    def stop() -> None:
        # On Python 3.11, a cancellation that lands just as a Redis call ends is swallowed.
        if task.cancel():
            loop.call_later(_CANCEL_AGAIN_AFTER, stop)

    numbers = [signal.SIGINT, signal.SIGTERM]
    # Redis ignores a hang-up, so it would be left running. Under nohup, the bot is meant to ignore it too.
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        loop.add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task


@asynccontextmanager
async def open_bot(settings: Settings) -> AsyncIterator[Bot]:
    assert settings.bot_token
    proxy = settings.telegram_proxy.get_secret_value() if settings.telegram_proxy else None
    try:
        bot = make_bot(settings.bot_token.get_secret_value().strip(), settings.telegram_api_url, proxy)
    except TokenValidationError:
        raise CannotStart("BOT_TOKEN does not look like a token. Copy the whole of it from @BotFather.") from None
    except ValueError:
        raise CannotStart("TELEGRAM_PROXY is not valid. It should look like socks5://host:1080.") from None
    async with bot.session:
        yield bot


async def _own_name(bot: Bot, settings: Settings, clock: Clock) -> str:
    delays = backoff()
    while True:
        try:
            return (await bot.me()).username or ""
        except Exception as error:
            if not is_passing(error) and not isinstance(error, TelegramRetryAfter):
                raise
            log.warning("%s", cannot_reach(settings, error))
        await clock.sleep(next(delays))
