"""Waiting for Redis, and the fence between replicas."""

import asyncio

import pytest
from redis import exceptions
from redis.asyncio import BlockingConnectionPool

from states.server import codec, keys
from states.server.database import Database
from tests.support.fakes import StillClock

PASSING = [
    exceptions.ConnectionError(),
    exceptions.TimeoutError(),
    exceptions.OutOfMemoryError(),
    exceptions.ReadOnlyError(),
    exceptions.ResponseError("MISCONF Errors writing to the AOF file"),
    exceptions.ResponseError("BUSY Redis is busy running a script"),
]


class Failing:
    """A client that raises these errors in turn, and then answers."""

    def __init__(self, *errors):
        self.errors, self.connection_pool = list(errors), BlockingConnectionPool()

    async def execute_command(self, *command):
        if self.errors:
            raise self.errors.pop(0)
        return "answer"


@pytest.mark.parametrize("error", PASSING, ids=lambda error: str(error) or type(error).__name__)
async def test_a_passing_fault_is_waited_out(error):
    assert await Database(Failing(error), StillClock()).call("PING") == "answer"


async def test_a_misuse_is_not_asked_again():
    with pytest.raises(exceptions.ResponseError, match="WRONGTYPE"):
        await Database(Failing(exceptions.ResponseError("WRONGTYPE")), StillClock()).call("PING")


async def test_an_impatient_caller_gets_the_fault_at_once():
    with pytest.raises(exceptions.ConnectionError):
        await Database(Failing(exceptions.ConnectionError()), StillClock(), patient=False).call("PING")


async def test_the_pause_between_tries_doubles_up_to_two_seconds():
    clock = StillClock()
    await Database(Failing(*[exceptions.ConnectionError()] * 8), clock).call("PING")
    assert clock.slept == [0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 2, 2]


async def test_each_outage_is_logged_once_as_it_begins_and_once_as_it_ends(caplog):
    client = Failing()
    db = Database(client, StillClock())
    for _ in range(2):
        client.errors += [exceptions.ConnectionError("down")] * 3
        await db.call("PING")
    assert caplog.messages == ["Waiting for Redis: down", "Redis is back"] * 2


@pytest.mark.on_both_stores
async def test_a_replica_writes_in_its_own_epoch_and_never_after_it(redis):
    db = Database(redis, StillClock()).in_epoch("first")
    await redis.set(keys.EPOCH, "first")
    await db.put("key", "in time")
    await redis.set(keys.EPOCH, "second")
    write, deposed = asyncio.create_task(db.put("key", "too late")), asyncio.create_task(db.deposed.wait())
    done, pending = await asyncio.wait([write, deposed], return_when=asyncio.FIRST_COMPLETED)
    for task in pending:
        task.cancel()
    assert (done, await redis.get("key")) == ({deposed}, "in time")


async def test_a_script_that_redis_has_forgotten_is_sent_again(redis):
    await redis.script_flush()
    await Database(redis, StillClock()).put("key", "value")
    assert await redis.get("key") == "value"


async def test_a_script_that_fails_does_not_depose_its_replica(redis):
    db = Database(redis, StillClock())
    with pytest.raises(exceptions.ResponseError, match="BROKEN"):
        await db.script("return redis.error_reply('BROKEN script')", [])
    assert not db.deposed.is_set()


async def test_only_a_newer_format_is_refused(redis):
    db = Database(redis, StillClock())
    await db.put(keys.FORMAT, codec.FORMAT)
    await db.check_format()
    await db.put(keys.FORMAT, codec.FORMAT + 1)
    with pytest.raises(codec.NewerFormat):
        await db.check_format()
