"""One of any number of bots on the same Redis: it stands by until no other is active, and runs until it is deposed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from states.clock import Clock
from states.database import Database
from states.lease import Lease
from tgbot.runtime.app import App

log = logging.getLogger(__name__)

_RELEASE_SECONDS = 1
"""Seconds allowed for giving the lease back. If that fails, it simply runs out."""


async def run_replica(db: Database, clock: Clock, make_app: Callable[[Database], App], alone: bool = False) -> None:
    """Until cancelled. `alone` says that no other bot can be on this Redis, so a lease found there is a dead one's."""
    lease = Lease(db)
    try:
        while True:
            if not (active := await lease.take(force=alone)):
                log.info("Another bot is active on this Redis. Standing by to take over.")
            while not active:
                await clock.sleep(lease.beat)
                active = await lease.take()
            log.info("Active, in epoch %s", active.epoch)
            await _run_until_deposed(make_app(active), active, lease, clock)
            if not active.rewound:
                log.warning("Another bot has taken over")
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(lease.release(), _RELEASE_SECONDS)


async def _run_until_deposed(app: App, active: Database, lease: Lease, clock: Clock) -> None:
    nudged = asyncio.Event()

    async def keep_lease() -> None:
        """It waits for no other work, which could outlast the lease."""
        while True:
            await clock.sleep(lease.beat)
            if await lease.renew(active):
                nudged.set()

    async def take_up_nudges() -> None:
        while await nudged.wait():
            nudged.clear()
            await app.resume()

    await app.run(keep_lease(), take_up_nudges(), active.deposed.wait())
