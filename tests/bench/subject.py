"""One bot under measurement: its own process, its own Redis, and its own stand-in for Telegram."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from itertools import takewhile
from pathlib import Path

import psutil

from states.server import codec, keys
from states.server.clock import Clock
from states.server.database import Database
from tests.support.processes import redis_server
from tgbot.playground.standin import TOKEN, Telegram, serve

TURNKEEPER = ("-c", "from tgbot.cli import app; app(['run'])")
STOCK, ECHO = (("-m", "tests.bench.stock", kind) for kind in ("dialog", "echo"))
PATIENCE = 300


class Subject:
    def __init__(self, server, telegram, url):
        self.server, self.telegram, self.url = server, telegram, url
        self.db, self.processes = Database(server.client, Clock()), []

    def launch(self, program=TURNKEEPER, paced=False):
        settings = {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url, "REDIS_URL": self.server.url}
        settings |= {"FLOOD_CONTROL": str(paced), "ALLOWED_GMS": "anyone", "PYTHONPATH": str(Path(__file__).parents[2])}
        settings |= {"ACCEPT_WEAK_REDIS": "yes"}  # What is not timed does not wait for the disk.
        with (self.server.folder / "bot.log").open("a") as log:
            # Its working directory holds no .env, and PATH is all that it inherits.
            environment = settings | {"PATH": os.environ["PATH"]}
            command = [sys.executable, *program]
            self.processes.append(subprocess.Popen(command, env=environment, cwd=self.server.folder, stderr=log))

    async def start(self, program=TURNKEEPER, paced=False):
        await self.skip_upkeep()
        self.launch(program, paced)
        await self.says(self.telegram.user("Первый"), "/act")

    async def skip_upkeep(self):
        """As on any ordinary day: the games are of this format and counted, and last night's backup is there."""
        await self.db.call("HSET", keys.HOST, "counted", 1)
        await self.db.call("SET", keys.FORMAT, codec.FORMAT)
        (folder := self.server.folder / "data/backups").mkdir(parents=True, exist_ok=True)
        (folder / f"{Clock().now():%Y-%m-%d-%H%M}.backup").touch()

    def stop(self):
        while self.processes:
            (process := self.processes.pop()).kill()
            process.wait()

    def cpu(self):
        """Seconds used by the bot and by its Redis."""
        return [sum(psutil.Process(each.pid).cpu_times()[:2]) for each in (self.processes[0], self.server.process)]

    def resident(self):
        return psutil.Process(self.processes[0].pid).memory_info().rss

    async def says(self, user, text, awaited=""):
        """Returns the seconds until the reply."""
        start, sent = time.perf_counter(), self.telegram.say(user, text)
        await self.until(lambda: user.chat.messages[-1] is not sent and awaited in user.chat.messages[-1].text)
        return time.perf_counter() - start

    def replies(self, user):
        """What the bot has sent since this user's last message."""
        return list(takewhile(lambda message: not message.sender, reversed(user.chat.messages)))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.telegram.changed(self.telegram.version)


@asynccontextmanager
async def subject(folder, flood_limits=False):
    telegram = Telegram(flood_limits=flood_limits)
    async with redis_server(folder) as server, serve(telegram) as url:
        made = Subject(server, telegram, url)
        try:
            yield made
        finally:
            made.stop()
