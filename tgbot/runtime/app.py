"""The bot's parts, wired together."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import Any

from aiogram import Bot

from rules.core.dice import Dice
from scheduler.outages import OutageWatch
from scheduler.sweep import Sweep
from states.server.clock import Clock
from states.server.database import Database
from states.store import Store
from states.upkeep.inventory import take_stock
from states.upkeep.packing import pack_all
from tgbot.runtime.announcer import announce
from tgbot.runtime.dispatcher import DISPATCHER
from tgbot.runtime.menu import publish_menu
from tgbot.runtime.witness import GmWitness
from tgbot.runtime.worker import Worker
from tgbot.telegram.api.tasks import Tasks, race
from tgbot.telegram.incoming.flood import FloodGate
from tgbot.telegram.incoming.intake import Intake
from tgbot.telegram.outgoing.delivery import Delivery
from tgbot.telegram.outgoing.pacing import Pacing
from tgbot.ui.config import BotConfig

SHUTDOWN_SECONDS = 5
"""Seconds given to what is in hand when the bot stops. Whatever is left stays in Redis for the next run.

It is less than what is left of a lease, so no standby takes over meanwhile.
"""


class App:
    def __init__(
        self,
        bot: Bot,
        db: Database,
        config: BotConfig,
        clock: Clock,
        dice: Dice | None = None,
        flood_control: bool = True,
        outages: bool = True,
    ) -> None:
        """Turn `outages` off with a clock that jumps, since a jump would look like one."""
        self._bot, self._config = bot, config
        painters = {name: paint for rule_set in config.rule_sets.values() for name, paint in rule_set.painters.items()}
        self.delivery = Delivery(bot, db, clock, Pacing() if flood_control else None, painters)
        self.store = Store(db, clock, dice or Dice(SystemRandom()), partial(announce, config), self.delivery.wake)
        self.delivery.witness = GmWitness(config, self.store)
        self.worker = Worker(bot, DISPATCHER, config, self.store, self.delivery, FloodGate() if flood_control else None)
        watch = OutageWatch(self.store, clock) if outages else None
        self.intake = Intake(bot, clock, watch, self.worker.accept)
        self.sweep = Sweep(self.store, clock, watch)
        self.sweep.chores.append(self.delivery.retry_due)
        self._upkeep, self._packing = Tasks(), asyncio.Lock()
        self.store.on_finished_turn = lambda: self._upkeep.start(self._pack())

    async def run(self, *beside: Coroutine[Any, Any, object]) -> None:
        """Until cancelled, or until something that runs `beside` it ends."""
        try:
            await race(self._serve(), *beside)
        finally:
            await self._upkeep.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.idle(), 0 if self.store.db.deposed.is_set() else SHUTDOWN_SECONDS)
            await self.abandon()

    async def _serve(self) -> None:
        await self.resume()
        self._upkeep.start(self.take_stock())
        self.delivery.tasks.start(publish_menu(self._bot, self._config.commands))
        async with self.sweep.scheduled():
            await self.intake.run()

    async def resume(self) -> None:
        """Take up whatever an earlier run left in the inbox and the outbox."""
        await self.delivery.resume()
        await self.worker.accept([], self.store.clock.now())

    async def take_stock(self) -> None:
        await take_stock(self.store.db, asking=self._config.allowed_gms is None)
        await self._pack()

    async def _pack(self) -> None:
        async with self._packing:
            await pack_all(self.store.db)

    async def idle(self) -> None:
        await self.worker.tasks.idle()
        await self._upkeep.idle()
        await self.delivery.tasks.idle()

    async def abandon(self) -> None:
        await self.worker.tasks.cancel()
        await self._upkeep.cancel()
        await self.delivery.tasks.cancel()
