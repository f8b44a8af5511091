"""Two bots on one Redis. A lease is ended here by deleting it, as Redis would when its time is up."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from states.queues.inbox import Inbox
from states.server import codec, keys
from states.server.codec import NewerFormat
from states.server.lease import Lease
from tests.support.fakes import StillClock
from tests.support.island import stress_of
from tests.support.processes import until
from tests.support.traces import contents
from tgbot.runtime.app import App
from tgbot.runtime.replica import run_replica
from tgbot.runtime.worker import ATTEMPTS, Worker


class HeldClock(StillClock):
    """A sleep lasts until the test lets it end."""

    def __init__(self):
        super().__init__()
        self.sleepers = asyncio.Queue()

    async def sleep(self, seconds):
        self.sleepers.put_nowait(woken := asyncio.Event())
        await woken.wait()

    async def beat(self):
        (await self.sleepers.get()).set()


def app_on(table, db):
    return App(table.bot, db, table.config, table.clock, table.dice, flood_control=False, outages=False)


@pytest.mark.on_both_stores
async def test_a_frozen_replica_that_wakes_commits_nothing(party):
    table, anna, first, second = party.table, party.anna, Lease(party.table.db), Lease(party.table.db)
    await party.rule_annas_action(stress=20)
    old = await first.take()
    assert await second.take() is None

    frozen, held = app_on(table, old), []
    frozen.worker.tasks.start = held.append
    table.telegram.tap(anna.user, *anna.button("Бросить кубик"))
    await frozen.intake.poll(0)
    await table.redis.delete(keys.LEASE)
    new = await second.take()

    stored = await contents(table.redis)
    for work in (
        *held,
        first.renew(old),
        frozen.worker.accept([{"update_id": 1}], table.clock.now()),
        old.put(keys.LAST_POLL, ""),
    ):
        old.deposed.clear()
        task = asyncio.create_task(work)
        await old.deposed.wait()
        task.cancel()
    assert await contents(table.redis) == stored

    table.app = app_on(table, new)
    await table.app.resume()
    await table.settle()
    assert await stress_of(anna) == 20


async def test_a_standby_takes_over_and_the_deposed_one_stands_by(party):
    table, clocks, active = party.table, [HeldClock(), HeldClock()], []

    def replica(number):
        def make_app(db):
            active.append(number)
            return app_on(table, db)

        return asyncio.create_task(run_replica(table.db, clocks[number], make_app))

    replicas = [replica(0)]
    await until(lambda: active)
    replicas.append(replica(1))
    try:
        await clocks[1].beat()
        await until(clocks[1].sleepers.qsize)
        assert active == [0]

        await table.redis.delete(keys.LEASE)
        await clocks[1].beat()
        await until(lambda: active == [0, 1])
        await clocks[0].beat()
        await until(clocks[0].sleepers.qsize)
        table.telegram.say(party.anna.user, "/sheet")
        await until(lambda: "Стресс: 0" in party.anna.last_message)

        replicas[1].cancel()
        await asyncio.wait([replicas[1]])
        await clocks[0].beat()
        await until(lambda: active == [0, 1, 0])
    finally:
        for each in replicas:
            each.cancel()
        await asyncio.wait(replicas)
    assert not await table.redis.exists(keys.LEASE)


async def test_a_stopping_bot_finishes_the_update_in_hand(party):
    table, anna = party.table, party.anna
    table.telegram.say(anna.user, "/sheet")
    await table.app.intake.poll(0)
    await table.app.run(asyncio.sleep(0))
    assert anna.ever_shown.count("Стресс: 0") == 1
    assert await table.redis.xlen(keys.INBOX) == 0


async def test_a_standby_does_not_take_over_what_a_newer_release_has_written(table):
    await table.redis.set(keys.FORMAT, codec.FORMAT + 1)
    with pytest.raises(NewerFormat):
        await Lease(table.db).take()
    assert await table.redis.keys() == [keys.FORMAT]


async def test_no_epoch_comes_twice_even_if_redis_loses_its_data(table):
    first = await Lease(table.db).take()
    await table.redis.flushall()
    assert (await Lease(table.db).take()).epoch != first.epoch
    assert await table.redis.get(keys.FORMAT) == str(codec.FORMAT)


async def test_a_last_attempt_is_made_alone_so_that_a_neighbour_is_not_blamed(party, monkeypatch):
    table, in_hand, most, attempt = party.table, set(), [], Worker._attempt

    async def noted(worker, entry, update):
        in_hand.add(entry.id)
        toast = await attempt(worker, entry, update)
        most.append(len(in_hand))
        in_hand.remove(entry.id)
        return toast

    async def never(*_):
        await asyncio.Future()

    monkeypatch.setattr(Worker, "_attempt", never)
    for player in (party.anna, party.boris):
        table.telegram.say(player.user, "/sheet")
    await table.app.intake.poll(0)
    await table.app.abandon()
    monkeypatch.setattr(Worker, "_attempt", noted)
    monkeypatch.setattr(Inbox, "attempts", AsyncMock(return_value=ATTEMPTS - 1))
    await table.restart()
    assert most == [1, 1]


async def test_an_update_that_stops_the_bot_is_set_aside_and_costs_its_neighbours_nothing(party, monkeypatch):
    table, dispatch, struck = party.table, Worker._dispatch, asyncio.Queue()

    async def poisoned(worker, entry, update, *rest):
        if update.text == "яд":
            struck.put_nowait(None)
            await asyncio.Future()
        return await dispatch(worker, entry, update, *rest)

    monkeypatch.setattr(Worker, "_dispatch", poisoned)
    table.telegram.say(party.anna.user, "яд")
    table.telegram.say(party.anna.user, "/sheet")
    await table.app.intake.poll(0)
    for _ in range(ATTEMPTS):
        await struck.get()
        await table.app.abandon()
        table.app = table.new_app()
        await table.app.resume()
    await table.app.idle()
    assert ["StoppedTheBot" in each for each in await table.set_aside()] == [True]
    assert "«яд»" in party.anna.ever_shown
    assert "Стресс" in party.anna.last_message
    assert not await table.redis.exists(keys.ATTEMPTS)
