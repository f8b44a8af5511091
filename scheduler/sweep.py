"""One APScheduler job that runs whatever has fallen due.

The timers themselves are data in Redis, written with the game. The job holds none, so a crash can lose none.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

from apscheduler.job import Job
from apscheduler.jobstores.memory import MemoryJobStore
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from rules.core.basics import Token
from scheduler.outages import OutageWatch
from states.queues.inbox import Inbox
from states.server.clock import Clock
from states.store import PATIENCE, Store
from states.stored import games

log = logging.getLogger(__name__)

INTERVAL = timedelta(seconds=0.5)
_AT_ONCE = 6
"""Enough to keep busy while Redis syncs. Every game more is one more that a player's update has to wait behind."""


class _Jobs(MemoryJobStore):  # type: ignore[misc]
    def get_due_jobs(self, now: datetime) -> list[Job]:
        """APScheduler plans by the wall clock. If that steps back, it would wait for the clock to catch up."""
        for job in self.get_all_jobs():
            if job.next_run_time > now + INTERVAL:
                job.next_run_time = now
                self.update_job(job)
        return list(super().get_due_jobs(now))


class Sweep:
    def __init__(self, store: Store, clock: Clock, watch: OutageWatch | None) -> None:
        self._store, self._clock, self._inbox = store, clock, Inbox(store.db)
        self._watch = watch
        self.chores: list[Callable[[], None]] = []
        """What else is to be looked at in every sweep."""

    async def run(self) -> None:
        for chore in self.chores:
            chore()
        now = self._clock.now()
        if (self._watch and self._watch.in_doubt) or not await games.due_by(self._store.db, now):
            return
        oldest = await self._inbox.oldest_arrival()
        horizon = min(now, max(oldest, now - PATIENCE)) if oldest else now
        due = iter(await games.due_by(self._store.db, horizon))
        await asyncio.gather(*(self._run_timers(due, horizon) for _ in range(_AT_ONCE)))

    async def _job(self) -> None:
        with suppress(asyncio.CancelledError):  # APScheduler cancels it on shutdown, and would log that as an error.
            await self.run()

    async def _run_timers(self, due: Iterator[Token], now: datetime) -> None:
        for game_id in due:
            try:
                await self._store.run_timers(game_id, now)
            except Exception:
                log.exception("Game %s can be neither run nor paused", game_id)

    @asynccontextmanager
    async def scheduled(self) -> AsyncIterator[None]:
        scheduler = AsyncIOScheduler(timezone=UTC, jobstores={"default": _Jobs()})
        # With the default grace of one second, a busy moment would skip a run.
        every = {"seconds": INTERVAL.total_seconds(), "next_run_time": datetime.now(UTC)}
        scheduler.add_job(self._job, "interval", misfire_grace_time=None, **every)
        scheduler.start()
        try:
            yield
        finally:
            scheduler.shutdown(wait=False)
