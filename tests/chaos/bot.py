"""The bot as the chaos run starts it: the real one, with its waits shortened and a clock that the run can move."""

import asyncio
import logging
import os
import signal
import time
from datetime import timedelta

import uvloop

from states.server import database, lease
from states.server.clock import Clock
from tgbot.runtime.launch import run_bot, until_stopped
from tgbot.runtime.logs import set_up_logging
from tgbot.runtime.settings import Settings
from tgbot.runtime.worker import Worker
from tgbot.telegram.api import botapi
from tgbot.telegram.incoming import intake

POISONS = {
    "poison that kills": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "poison that stalls": lambda: time.sleep(2),
}
"""Messages that stand for a fault in the bot: one ends its process, and one holds its loop for longer than a lease."""


class SharedClock(Clock):
    def __init__(self, ahead):
        self.ahead = ahead

    def now(self):
        return super().now() + timedelta(seconds=self.ahead.value)

    async def sleep(self, seconds):
        await asyncio.sleep(min(seconds, 0.1))


def main(settings, ahead, log, broken):
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    set_up_logging([settings["bot_token"]], logging.INFO)
    lease.LENGTH, botapi.TIMEOUT, intake.LONG_POLL = timedelta(seconds=0.7), 1.3, 1
    if broken:  # The commit no longer asks whether it has been made before, or whether the game has changed.
        database._WRITE = database._WRITE.replace("return {'repeated'}", "").replace("return {'conflict'}", "")
    dispatch = Worker._dispatch

    async def poisoned(worker, entry, update, *rest):
        worker.patience = None  # The players go by the last message.
        POISONS.get(update.text, int)()
        return await dispatch(worker, entry, update, *rest)

    Worker._dispatch = poisoned
    uvloop.run(until_stopped(run_bot(Settings(_env_file=None, **settings), SharedClock(ahead))))
