"""One of any number of bots on the same Redis: it stands by until no other is active, and runs until it is deposed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from states.server import codec
from states.server.clock import Clock
from states.server.database import Database
from states.server.lease import Lease, is_held
from tgbot.runtime.app import App
from tgbot.runtime.upkeep import Upkeep

log = logging.getLogger(__name__)

_RELEASE_SECONDS = 1
"""Seconds allowed for giving the lease back. If that fails, it simply runs out."""


async def run_replica(
    db: Database, clock: Clock, make_app: Callable[[Database], App], upkeep: Upkeep | None = None, alone: bool = False
) -> None:
    """Until cancelled. `alone` says that no other bot can be on this Redis, so a lease found there is a dead one's."""
    lease = Lease(db)

    async def take() -> Database | None:
        """Taking over from an earlier release upgrades its data, so that is backed up first, once it has stopped."""
        if upkeep and (await db.format() or 0) < codec.FORMAT:
            if not alone and await is_held(db):
                return None
            await upkeep.refuse_an_emptied_redis(db)
            await upkeep.back_up_before_upgrade()
        return await lease.take(force=alone)

    try:
        while True:
            if not (active := await take()):
                log.info("Another bot is active on this Redis. Standing by to take over.")
            while not active:
                await clock.sleep(lease.beat)
                active = await take()
            log.info("Active, in epoch %s", active.epoch)
            await _run_until_deposed(make_app(active), active, lease, clock, upkeep)
            if not active.rewound:
                log.warning("Another bot has taken over")
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(lease.release(), _RELEASE_SECONDS)


async def _run_until_deposed(app: App, active: Database, lease: Lease, clock: Clock, upkeep: Upkeep | None) -> None:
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

    await app.run(keep_lease(), take_up_nudges(), active.deposed.wait(), *([upkeep.run()] if upkeep else []))
