"""A real Redis that goes back in time, fails over, fills up or finds its files damaged."""

import asyncio
import re
import shlex
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from redis.exceptions import ReadOnlyError, RedisError

from states.server import keys
from states.server.database import Database, connect
from states.server.lease import LENGTH, Lease
from states.server.private_redis import PrivateRedisError, private_redis
from states.upkeep import health
from tests.support.fakes import StillClock
from tests.support.island import Party, act
from tests.support.processes import redis_server, until
from tests.support.redis_proxy import Proxy, followed_server
from tests.support.table import running_table
from tgbot.hosting.doctor import examine
from tgbot.runtime.app import App
from tgbot.runtime.replica import run_replica
from tgbot.runtime.settings import Settings

FILE = "redis/appendonlydir/appendonly.aof.1.incr.aof"


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:  # The path of pytest's own may be too long for a socket.
        yield Path(name)


@pytest.fixture
async def server(folder):
    async with redis_server(folder / "redis") as server:
        yield server


@pytest.fixture
async def party(server):
    async with running_table(server.client) as table:
        yield await Party.gather(table)


@pytest.fixture
def full_disk(monkeypatch):
    usage = shutil.disk_usage
    return lambda: monkeypatch.setattr(shutil, "disk_usage", lambda path: usage(path)._replace(free=0))


class NoBeats(StillClock):
    async def sleep(self, seconds):
        await asyncio.Future()


@asynccontextmanager
async def replica(table):
    """The bot polls by itself, under a lease, as it does for a host."""

    def make_app(db):
        table.app = table.new_app(db)
        return table.app

    async def drained():
        queues = not table.telegram.pending and [
            await table.db.call("XLEN", keys.INBOX),
            await table.db.call("SCARD", keys.OUTBOXES),
        ]
        return queues == [0, 0]

    async def settle():
        await until(drained, 20)
        await table.app.idle()

    table.settle = settle
    running = asyncio.create_task(run_replica(table.db, NoBeats(), make_app))
    await until(lambda: table.app.store.db.epoch)
    try:
        yield
    finally:
        running.cancel()
        await asyncio.wait([running])


async def is_refused(db, script):
    tasks = [asyncio.create_task(script), asyncio.create_task(db.deposed.wait())]
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    refused = not tasks[0].done()
    for task in tasks:
        task.cancel()
    return refused


async def complaints(**settings):
    """All but the first finding, which is that there is no token."""
    findings = [each async for each in examine(Settings(_env_file=None, bot_token=None, **settings), StillClock())]
    return [f"{verdict} {line}" for verdict, line in findings[1:] if verdict != "ok"]


async def descriptions(party):
    game = await party.table.game(party.gm)
    texts = [action.plan.description for action in game.play.actions.values()]
    return "\n".join(await party.table.redis.hmget(keys.prose(game.id), texts))


async def test_play_goes_on_from_what_a_redis_that_lost_commits_holds(party, server, caplog):
    table = party.table
    async with replica(table):
        await act(party.boris, "Чиню сети.")
        written = server.written
        await act(party.anna, "Выхожу в море.")
        await server.go_back(written)
        await act(party.anna, "Остаюсь на берегу.")
        await table.waits(days=2)

    stored = await descriptions(party)
    assert [word in stored for word in ("сети", "берегу", "море")] == [True, True, False]
    assert party.events().count("PhaseClosed") == 1
    assert caplog.text.count("lost its last commits") == 1
    assert "taken over" not in caplog.text
    assert "had lost its last commits" in (await complaints(redis_url=server.url))[0]


async def test_a_deadline_that_is_first_to_meet_lost_commits_does_not_pause_the_game(party, server, caplog):
    table = party.table
    async with replica(table):
        await act(party.boris)
        written = server.written
        await act(party.anna, "Иду в лес.")
        await server.go_back(written)
        table.clock.advance(days=2)
        await until(lambda: "Срок вышел" in party.group.ever_shown, 20)
    assert "паузу" not in party.gm.ever_shown
    assert "Failed" not in caplog.text


async def test_a_redis_that_was_emptied_leaves_no_game_user_or_message_in_memory(party, server):
    table = party.table
    async with replica(table):
        await party.anna.says("/sheet")
        old = table.app
        await server.client.flushall()
        await party.anna.says("/sheet")
        assert "Стресс" not in party.anna.news
        assert (table.app is old, table.app.store.recent.games.values()) == (False, [])


async def test_lost_commits_are_found_though_others_have_written_as_much_since(server):
    db = Database(server.client, StillClock())
    active = await Lease(db).take()
    await active.put("revision", 1)
    written = server.written
    await active.put("revision", 2)
    await server.go_back(written)
    for _ in range(3):
        await db.in_epoch(active.epoch).put("revision", 2)
    assert await is_refused(active, active.put("revision", 3))
    assert (active.rewound, await db.call("GET", "revision")) == (True, "2")


async def test_a_script_whose_reply_was_lost_does_not_vouch_for_the_next(server, monkeypatch):
    active = await Lease(Database(server.client, StillClock(), patient=False)).take()
    await active.put("key", "first")
    execute = server.client.execute_command

    async def lose_the_reply(*command):
        await execute(*command)
        raise RedisError

    with monkeypatch.context() as patch:
        patch.setattr(server.client, "execute_command", lose_the_reply)
        with pytest.raises(RedisError):
            await active.put("key", "unconfirmed")
    written = server.written
    await active.put("key", "confirmed")
    await server.go_back(written)
    assert await is_refused(active, active.put("key", "last"))


async def test_scripts_that_cross_are_not_taken_for_lost_commits(server):
    active = await Lease(Database(server.client, StillClock())).take()

    async def write_many():
        await asyncio.gather(*(active.put(f"key:{number}", number) for number in range(200)))

    assert not await is_refused(active, write_many())
    assert len(await server.client.keys("key:*")) == 200
    await server.go_back(server.written - 1)
    assert await is_refused(active, active.check_epoch())


async def test_an_epoch_that_redis_brings_back_stays_over_and_is_not_taken_for_a_successor(server):
    db = Database(server.client, StillClock())
    first, written = await Lease(db).take(), server.written
    second = await Lease(db).take(force=True)
    assert await is_refused(first, first.put("key", "deposed"))
    await server.go_back(written)
    assert await db.call("GET", keys.EPOCH) == first.epoch

    assert await is_refused(second, second.put("key", "lost"))
    late = asyncio.create_task(first.put("key", "back"))
    for _ in range(5):
        assert await db.call("GET", "key") is None
    late.cancel()
    assert (first.rewound, second.rewound) == (False, True)


async def test_after_a_failover_every_connection_leaves_the_read_only_server(folder):
    async with followed_server(folder) as (primary, old):
        proxy, clock = Proxy(primary.socket), StillClock()
        async with proxy.listening(folder / "proxy.sock") as url, connect(url) as client:
            db = Database(client, clock)
            await asyncio.gather(*(db.call("PING") for _ in range(8)))
            proxy.strand(old.socket)
            await asyncio.wait_for(db.put("key", "value"), 20)
            assert clock.slept
            roles = await asyncio.gather(*(db.call("ROLE") for _ in range(8)))
        assert ({role[0] for role in roles}, await primary.client.get("key")) == ({"master"}, "value")
        assert "read-only replica" in (await complaints(redis_url=old.url))[-1]


@pytest.mark.parametrize("later", range(6))
async def test_a_command_whose_connection_is_closed_under_it_is_repeated(server, later):
    """As when one command meets a failover, and another is just taking an idle connection."""
    db = Database(server.client, StillClock())

    async def echo(steps):
        for _ in range(steps):
            await asyncio.sleep(0)
        return await db.call("ECHO", steps)

    await asyncio.gather(*(db.call("PING") for _ in range(4)))
    closing = server.client.connection_pool.disconnect(inuse_connections=False)
    _, *replies = await asyncio.gather(closing, *(echo(later + step) for step in range(3)))
    assert replies == [str(later + step) for step in range(3)]


async def test_a_command_outlasts_connections_that_will_not_close(server, monkeypatch):
    failures, execute = [ReadOnlyError()], server.client.execute_command

    async def refuse_once(*command):
        if failures:
            raise failures.pop()
        return await execute(*command)

    async def hang(**_):
        raise RedisError

    with monkeypatch.context() as patch:
        patch.setattr(server.client, "execute_command", refuse_once)
        patch.setattr(server.client.connection_pool, "disconnect", hang)
        assert await Database(server.client, StillClock()).call("ECHO", "here") == "here"


@pytest.mark.parametrize("stored", [False, True], ids=["before it is stored", "before it is handled"])
async def test_a_full_redis_neither_loses_an_update_nor_sets_it_aside(party, server, stored, caplog):
    table, held = party.table, []
    await party.anna.says("/act")
    active = await Lease(table.db).take()
    table.app = App(table.bot, active, table.config, table.clock, table.dice, flood_control=False, outages=False)
    table.telegram.say(party.anna.user, "Выхожу в море.")
    if stored:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(table.app.worker.tasks, "start", held.append)
            await table.app.intake.poll(0)

    await server.client.config_set("maxmemory", 1)
    work = asyncio.gather(*held or [table.settle()])
    await until(lambda: len(table.clock.slept) > 20)
    assert "Redis is full" in caplog.text
    await server.client.config_set("maxmemory", 0)
    await work
    await table.settle()
    assert str(await server.client.hgetall(keys.user(party.anna.id))).count("Выхожу в море.") == 1


async def test_a_bot_starts_and_keeps_its_lease_on_a_full_redis_and_the_doctor_names_the_cause(server):
    db = Database(server.client, StillClock(), patient=False)
    await server.client.config_set("maxmemory", 1)
    active = await (lease := Lease(db)).take()
    await server.client.delete(keys.LEASE)
    await lease.renew(active)
    assert await Lease(db).take() is None
    [line] = await complaints(redis_url=server.url)
    assert line.startswith("FAILED Redis is full")


async def test_a_redis_that_cannot_save_is_waited_for_and_named(server, folder):
    (folder / "redis/dump.rdb").mkdir()  # Saving fails, as on a disk with no room.
    await server.client.config_set("save", "3600 1")
    await server.client.bgsave()

    async def failed():
        return (await server.client.info("persistence"))["rdb_last_bgsave_status"] == "err"

    await until(failed, 20)
    db = Database(server.client, StillClock())
    write = asyncio.create_task(db.put("key", "value"))
    await until(lambda: db.waiting, 20)
    assert "cannot write to its disk" in (await complaints(redis_url=server.url))[0]
    await server.client.config_set("save", "")
    await write
    assert await db.call("GET", "key") == "value"


async def test_the_doctor_warns_of_a_redis_that_is_nearly_full(server):
    db = Database(server.client, StillClock())
    await db.put("ballast", "x" * 5_000_000)
    assert await health.mishaps(db) == []
    await server.client.config_set("maxmemory", int((await server.client.info("memory"))["used_memory"] * 1.05))
    assert "of its maxmemory" in (await health.mishaps(db))[0]


async def test_a_lease_from_before_the_clock_stepped_back_lasts_no_longer_than_any_other(server):
    await server.client.set(keys.LEASE, "a dead bot", ex=3600)
    assert await Lease(Database(server.client, StillClock())).take() is None
    assert await server.client.ttl(keys.LEASE) <= LENGTH.total_seconds()


async def stored_in(folder, value=None):
    async with private_redis(folder) as url, connect(url) as client:
        return await (client.set("game", value) if value else client.get("game"))


@pytest.mark.parametrize("torn", [b"", b"*3\r\n$3\r\nSET\r\n$4\r\nga"], ids=["after a command", "within one"])
@pytest.mark.parametrize("zeros", [1, 3_000_000])
async def test_a_zeroed_tail_costs_nothing_that_came_before_it(folder, torn, zeros):
    await stored_in(folder, "intact")
    with (folder / FILE).open("ab") as file:
        file.write(torn + bytes(zeros))
    assert await stored_in(folder) == "intact"


async def test_the_advice_for_a_damaged_file_begins_with_a_copy_and_brings_the_games_back(folder):
    await stored_in(folder, "intact")
    with (folder / FILE).open("ab") as file:
        file.write(b"damaged\r\n")
    with pytest.raises(PrivateRedisError, match=r"Copy .* somewhere safe, and then run") as caught:
        await stored_in(folder)
    command = shlex.split(re.search("`(.*)`", str(caught.value))[1])
    await asyncio.to_thread(subprocess.run, command, input=b"y\n", capture_output=True, check=True)
    assert await stored_in(folder) == "intact"


async def test_a_redis_that_will_not_start_on_a_full_disk_is_not_called_damaged(folder, full_disk):
    await stored_in(folder, "intact")
    full_disk()
    (folder / "redis/redis.sock").mkdir()  # It cannot make its socket, as on a disk with no room.
    with pytest.raises(PrivateRedisError, match=r"is full\. Free some space, and keep that folder"):
        await stored_in(folder)


async def test_the_doctor_tells_a_full_disk_and_a_stopped_redis_from_a_stopped_bot(folder, full_disk):
    settings = {"redis_url": None, "data_dir": folder}
    await stored_in(folder, "intact")
    assert "No bot is running" in (await complaints(**settings))[0]
    with FileLock(folder / "bot.lock"):
        assert "but its Redis is down. See" in (await complaints(**settings))[0]
        full_disk()
        assert "but its Redis is down. The disk" in (await complaints(**settings))[0]
    async with private_redis(folder):
        [line] = await complaints(**settings)
        assert line.startswith("FAILED The disk")
