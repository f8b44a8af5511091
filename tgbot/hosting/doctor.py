"""`turnkeeper doctor`. It runs every minute as a health check, so it calls Telegram without loading aiogram."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from datetime import datetime, timedelta
from enum import StrEnum

import aiohttp
from aiohttp_socks import ProxyConnector

from states import backup
from states.server.clock import Clock
from states.server.redis_files import full_disk
from states.stored import games, host
from states.upkeep import health
from tgbot.runtime.redis_access import Private, is_refused, open_database, other_bots_database, refusal_of
from tgbot.runtime.settings import NO_TOKEN, REJECTED_TOKEN, CannotStart, Settings
from tgbot.runtime.unreachable import cannot_reach
from tgbot.telegram.api.logged_out import LoggedOut

_TELEGRAM = "https://api.telegram.org"
_SECONDS = 10
_TIMEOUT = aiohttp.ClientTimeout(total=_SECONDS)
_TOO_LONG = timedelta(minutes=2)
_TOO_LONG_TO_BACK_UP = timedelta(minutes=10)
_TOO_LONG_TO_SEND = timedelta(minutes=10)
"""Telegram's limits alone can hold a message for minutes."""


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "FAILED"


Finding = tuple[Verdict, str]


async def examine(settings: Settings, clock: Clock) -> AsyncIterator[Finding]:
    yield await _token(settings)
    try:
        async with asyncio.timeout(_SECONDS), open_database(settings, clock, Private.JOIN) as db:
            weaknesses, report = await health.weaknesses(db), await health.report(db, clock.now() - _TOO_LONG)
            refusal, mishaps = await health.refusal(db), await health.mishaps(db)
            has_games = await games.exist(db)
            owner = await host.other_bot(db, settings.bot_id) if settings.bot_id else None
    except CannotStart as failure:
        yield Verdict.FAILED, str(failure)
        return
    except TimeoutError:
        yield Verdict.FAILED, f"Redis did not answer in {_SECONDS} seconds."
        return
    if owner:
        yield Verdict.FAILED, other_bots_database(owner)
    for each in weaknesses:
        yield (Verdict.FAILED, refusal_of([each])) if is_refused(each, settings) else (Verdict.WARNING, each.line)
    if not weaknesses:
        yield Verdict.OK, "Redis syncs every write to disk, and evicts nothing."
    if refusal := refusal or (None if settings.redis_url else full_disk(settings.data_dir / "redis")):
        # The lease and the queues would now only blame the bot.
        yield Verdict.FAILED, f"{refusal} A running bot waits, and carries on by itself."
        return
    for line in mishaps:
        yield Verdict.WARNING, line
    folder = backup.Folder(settings.data_dir)
    if has_games and folder.is_due(clock.now() - _TOO_LONG_TO_BACK_UP) and folder.is_due(clock.now()):
        yield Verdict.WARNING, f"There is no backup of last night in {folder.path.absolute()}. The bot's log says why."
    for finding in _judge(report, clock.now()):
        yield finding


async def _token(settings: Settings) -> Finding:
    if not settings.bot_token:
        return Verdict.FAILED, NO_TOKEN
    url = f"{(settings.telegram_api_url or _TELEGRAM).rstrip('/')}/bot{settings.bot_token.get_secret_value().strip()}"
    try:
        proxy = ProxyConnector.from_url(settings.telegram_proxy.get_secret_value()) if settings.telegram_proxy else None
        async with aiohttp.ClientSession(connector=proxy, timeout=_TIMEOUT) as http, http.get(f"{url}/getMe") as reply:
            if reply.status in (401, 404):
                return Verdict.FAILED, REJECTED_TOKEN
            if (answer := await reply.json()).get("description") == "Logged out":
                raise LoggedOut
            return Verdict.OK, f"Telegram accepts the token of @{answer['result']['username']}."
    except Exception as error:
        return Verdict.FAILED, cannot_reach(settings, error)


def _judge(report: health.Health, now: datetime) -> Iterator[Finding]:
    stuck = "Read the bot's log, and restart it."
    if not report.active:
        yield Verdict.FAILED, "No bot is running on this Redis. Start it with `turnkeeper run`."
    elif not report.last_poll or now - report.last_poll > _TOO_LONG:
        yield Verdict.FAILED, "The bot is running, but has not heard from Telegram lately. Its log says why."
    else:
        yield Verdict.OK, "The bot is running, and polling Telegram."
    if report.oldest_arrival and now - report.oldest_arrival > _TOO_LONG:
        yield Verdict.FAILED, f"Updates waiting: {report.inbox}, since {report.oldest_arrival:%F %R} UTC. {stuck}"
    else:
        yield Verdict.OK, f"Updates waiting: {report.inbox}."
    chats = f"Chats with messages waiting: {report.outboxes}, of which closed to the bot: {report.unreachable}."
    if report.oldest_message and now - report.oldest_message > _TOO_LONG_TO_SEND:
        yield Verdict.FAILED, f"{chats} One has waited since {report.oldest_message:%F %R} UTC. {stuck}"
    else:
        yield Verdict.OK, chats
    if report.overdue:
        yield Verdict.FAILED, f"Games with an overdue timer: {report.overdue}. {stuck}"
    else:
        yield Verdict.OK, "No timer is overdue."
    if report.set_aside:
        yield Verdict.WARNING, f"Updates and messages set aside: {report.set_aside}. See `turnkeeper set-aside`."
