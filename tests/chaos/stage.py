"""Two replicas, a Redis and the stand-in, and every way in which the run breaks them."""

import asyncio
import multiprocessing
import os
import re
import signal
from collections import Counter
from contextlib import asynccontextmanager, suppress
from random import Random

from redis.exceptions import RedisError

from states.server import keys
from states.server.database import Database
from tests.chaos import bot
from tests.chaos.redis_faults import redis_failed_over, redis_full, redis_lost_commits
from tests.support.processes import until
from tests.support.redis_proxy import Proxy, followed_server
from tests.support.table import Person, Screen, Table
from tgbot.playground.standin import TOKEN, Telegram, flood, html_error_page, lost_reply, serve, timeout

# Importing aiogram takes seconds, so each bot is forked from a process that has done it once.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([bot.__name__])

_LATEST_STRIKE = 0.04
"""Seconds after an input. The bot takes about this long to store it, commit it and answer it."""


class Patient(Person):
    async def taps(self, message, button):
        """The answer to a tap skips the outbox, so a kill may take it."""
        self._begin()
        self.table.telegram.tap(self.user, message, button)
        await self.table.settle()


class Stage(Table):
    def __init__(self, folder, server, follower, seed, broken):
        self.follower = follower
        self.folder, self.server, self.random, self.broken = folder, server, Random(seed), broken
        self.clock = bot.SharedClock(FORKS.Value("d", 0, lock=False))
        self.telegram, self.proxy = Telegram(now=self.clock.now), Proxy(server.socket)
        self.redis, self.db = server.client, Database(server.client, self.clock)
        self.bots, self.chance, self.side_games, self.poisoned = [], 0.0, [], 0
        self._deck, self._dealt, self._striking = [], [], asyncio.Lock()

    @property
    def faults(self):
        return Counter(self._dealt)

    @property
    def log(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("bot-*.log")))

    @property
    def unstruck(self):
        """Faults that were ordered, and whose call has not come yet."""
        return len(self.proxy.orders) + len(self.telegram.ordered_failures)

    async def state(self):
        """For a run that has failed."""
        queues = [await self.db.call("XLEN", keys.INBOX), await self.db.call("SMEMBERS", keys.OUTBOXES)]
        lines = [f"Last faults: {self._dealt[-5:]}", f"Unconfirmed: {self.telegram.pending}; inbox, outboxes: {queues}"]
        for each in filter(lambda each: each.is_alive(), self.bots):
            lines += [f"{each.log.name}:", *each.log.read_text().splitlines()[-20:]]
        return "\n".join(lines)

    def person(self, name, language="ru"):
        return Patient(self, self.telegram.user(name, language))

    def new_group(self, title):
        return Screen(self.telegram.group(title))

    def start_bot(self):
        settings = {"bot_token": TOKEN, "telegram_api_url": self.url, "flood_control": False}
        settings |= {"redis_url": f"unix://{self.folder}/proxy.sock", "data_dir": self.folder, "allowed_gms": "anyone"}
        log = self.folder / f"bot-{len(self.bots):03}.log"
        log.touch()
        self.bots.append(FORKS.Process(target=bot.main, args=(settings, self.clock.ahead, log, self.broken)))
        self.bots[-1].log = log
        self.bots[-1].start()

    def supervise(self):
        """A bot exits if Redis is down as it starts."""
        while sum(each.is_alive() for each in self.bots) < 2:
            self.start_bot()

    async def settle(self):
        if self.random.random() < self.chance:
            await self.strike()
        await until(self._quiet)

    async def waits(self, seconds):
        self.clock.ahead.value += seconds
        await asyncio.sleep(self.random.random() / 2)  # The sweep comes every half second.
        await self.strike()
        await until(self.nothing_due)
        await until(self._quiet)

    async def strike(self):
        """Faults are dealt from a shuffled deck, so even a short run meets every kind."""
        async with self._striking:
            self._deck = self._deck or self.random.sample(FAULTS, len(FAULTS))
            fault = self._deck.pop()
            self._dealt.append(fault.__name__)
            await fault(self)

    async def active_bot(self):
        async def find():
            self.supervise()
            claim = f"Active, in epoch {await self.db.call('GET', keys.EPOCH)}\n"
            return next((each for each in self.bots if each.is_alive() and claim in each.log.read_text()), None)

        return await until(find)

    async def has_standby(self):
        self.supervise()
        logs = [each.log for each in self.bots if each.is_alive()]
        return all(each.exists() and "Running as" in each.read_text() for each in logs)

    async def one_is_active(self):
        """A replica that wakes up deposed may still repeat an edit, which would put back a screen that has moved on."""
        said = (re.findall("Active, in|taken over|Standing by", e.log.read_text()) for e in self.bots if e.is_alive())
        return sum(each[-1:] == ["Active, in"] for each in said) <= 1

    async def _quiet(self):
        return not self._striking.locked() and await self.drained() and not self._striking.locked()

    async def drained(self):
        self.supervise()
        if self.telegram.pending:
            return False
        with suppress(RedisError):
            async with self.redis.pipeline(transaction=True) as together:
                queues = await together.xlen(keys.INBOX).scard(keys.OUTBOXES).execute()
                return queues == [0, 0] and not self.telegram.pending
        return False

    async def nothing_due(self):
        return not await self.db.call("ZCOUNT", keys.DUE, "-inf", self.clock.now().timestamp())

    async def mid_flight(self):
        await asyncio.sleep(self.random.random() * _LATEST_STRIKE)


async def bot_killed(stage):
    victim = await stage.active_bot()
    await stage.mid_flight()
    victim.kill()
    victim.join()
    stage.start_bot()


async def bot_frozen(stage):
    victim = await stage.active_bot()
    await stage.mid_flight()
    os.kill(victim.pid, signal.SIGSTOP)
    try:

        async def replaced():
            return await stage.active_bot() is not victim

        await until(replaced)
        await stage.mid_flight()
    finally:
        os.kill(victim.pid, signal.SIGCONT)
    await until(stage.one_is_active)


async def redis_killed(stage):
    await stage.mid_flight()
    stage.server.kill()
    await stage.server.start()


async def redis_reply_dropped(stage):
    """That of a commit which changes a game, of any commit, of intake, or of delivery."""
    stage.proxy.orders.append(
        stage.random.choice([b"tk:game:", b"tk:chronicle:", b"tk:done:", b"tk:seen:", b"tk:sent:"])
    )


async def telegram_timeout(stage):
    stage.telegram.fail(timeout(), method=stage.random.choice(["sendMessage", "sendMessage", "getUpdates"]))


async def telegram_reply_lost(stage):
    stage.telegram.fail(lost_reply(), method=stage.random.choice(["sendMessage", "editMessageText", "getUpdates"]))


async def telegram_429(stage):
    stage.telegram.fail(flood(1), method=stage.random.choice([None, "getUpdates"]))


async def telegram_502(stage):
    stage.telegram.fail(html_error_page(), method=stage.random.choice([None, "getUpdates"]))


async def updates_repeated(stage):
    await stage.mid_flight()
    stage.telegram.repeat_updates()


async def update_poisoned(stage):
    """It must be set aside and its sender told, and the games must go on."""
    stranger, poison = stage.telegram.user("Прохожий"), stage.random.choice(sorted(bot.POISONS))
    await until(stage.has_standby)  # With nobody to take over, a stall costs no lease and is rightly forgiven.
    stage.telegram.say(stranger, poison)
    await until(stage.drained)
    await until(stage.one_is_active)
    assert poison in stranger.chat.messages[-1].text
    assert not stranger.chat.messages[-1].sender
    stage.poisoned += 1


FAULTS = [
    *(bot_killed, bot_killed, bot_frozen, redis_killed, *[redis_reply_dropped] * 3, updates_repeated),
    *(telegram_timeout, telegram_reply_lost, telegram_429, telegram_502),
    *(redis_lost_commits, redis_failed_over, redis_full, update_poisoned),
]


@asynccontextmanager
async def staged(folder, seed, broken=False):
    async with followed_server(folder) as (server, follower):
        stage = Stage(folder, server, follower, seed, broken)
        async with serve(stage.telegram) as stage.url, stage.proxy.listening(folder / "proxy.sock"):
            try:
                await asyncio.to_thread(stage.start_bot)
                yield stage
            except Exception as failure:
                failure.add_note(await stage.state())
                raise
            finally:
                for each in stage.bots:
                    each.kill()
                    each.join()
