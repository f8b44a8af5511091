"""Timers, when the clock steps back or Redis takes no writes."""

import asyncio
from datetime import datetime, timedelta

from scheduler import sweep
from scheduler.outages import OutageWatch
from states.server import keys
from tests.support.processes import until


async def test_the_sweep_goes_on_after_the_clock_steps_back(table, monkeypatch):
    runs = []

    class HourAgo(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) - timedelta(hours=1)

    async def run():
        runs.append(None)
        monkeypatch.setattr("apscheduler.schedulers.base.datetime", HourAgo)

    monkeypatch.setattr(sweep, "INTERVAL", timedelta(milliseconds=10))
    monkeypatch.setattr(table.app.sweep, "run", run)
    async with table.app.sweep.scheduled():
        await until(lambda: len(runs) > 3, 10)
    assert len(runs) > 3


async def test_polls_are_still_noted_after_the_clock_steps_back(table):
    watch = OutageWatch(table.app.store, table.clock)
    await watch.poll_succeeded()
    table.clock.advance(hours=-1)
    await watch.poll_succeeded()
    assert (await table.redis.get(keys.LAST_POLL), watch.in_doubt) == (table.clock.now().isoformat(), False)


async def test_a_deadline_that_falls_while_redis_is_full_is_put_off(party):
    table = party.table
    table.clock.advance(days=2, minutes=-1)
    table.outages = True
    await table.restart()
    await table.app.intake.poll(0)
    deadline = (await table.game(party.gm)).play.turn.deadline

    await table.redis.config_set("maxmemory", 1)
    try:
        table.clock.advance(seconds=20)
        poll = asyncio.create_task(table.app.intake.poll(0))
        await until(lambda: table.db.waiting)
        table.clock.advance(minutes=1)
        await asyncio.wait_for(table.app.sweep.run(), 10)
        table.clock.advance(hours=1)
    finally:
        await table.redis.config_set("maxmemory", 0)
    await poll
    await table.app.sweep.run()
    await table.app.intake.poll(0)
    await table.waits(seconds=1)
    turn = (await table.game(party.gm)).play.turn
    assert (turn.phase, turn.deadline > deadline) == ("action", True)
