"""What the bot refuses to start on, and what it does before it takes over."""

import asyncio
import gzip
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from redis.exceptions import ClusterDownError

from states import backup
from states.server import codec, keys
from states.server.clock import Clock
from states.server.database import Database, connect
from states.stored import host
from states.upkeep import health
from tests.support.processes import redis_server, until
from tests.support.released import fixture, put_keys
from tgbot.playground.standin import TOKEN, Telegram, serve
from tgbot.runtime.launch import run_bot
from tgbot.runtime.settings import CannotStart, Settings


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:  # The path of pytest's own may be too long for a socket.
        yield Path(name)


@pytest.fixture
async def start(folder, monkeypatch):
    """Runs the bot until it is active, and stops it."""
    monkeypatch.setattr("gc.freeze", int)

    async def run(redis_url, **changed):
        settings = {"bot_token": TOKEN, "telegram_api_url": url, "redis_url": redis_url, "data_dir": folder} | changed
        bot = asyncio.create_task(run_bot(Settings(_env_file=None, **settings)))
        async with connect(redis_url) as redis:

            async def settled():
                with suppress(ClusterDownError):
                    return bot.done() or await redis.exists(keys.LAST_POLL, keys.LEASE) == 2

            await until(settled)
        bot.cancel()
        await asyncio.wait([bot])
        if not bot.cancelled():
            bot.result()

    async with serve(telegram := Telegram()) as url:
        telegram.say(telegram.user("Анна"), "/help")
        yield run


async def test_a_redis_that_would_lose_games_is_refused_unless_the_host_accepts_it(start, redis, redis_url):
    with pytest.raises(CannotStart, match=r"CONFIG SET appendonly yes.*CONFIG SET appendfsync always.*ACCEPT_WEAK"):
        await start(redis_url)
    assert await redis.keys() == []
    await start(redis_url, accept_weak_redis=True)
    assert await redis.get(keys.FORMAT) == str(codec.FORMAT)


async def test_one_that_evicts_games_is_refused_in_any_case(start, folder):
    async with redis_server(folder, "--maxmemory-policy", "allkeys-lru") as server:
        with pytest.raises(CannotStart, match="CONFIG SET maxmemory-policy noeviction") as refused:
            await start(server.url, accept_weak_redis=True)
    assert "ACCEPT_WEAK" not in str(refused.value)


@pytest.mark.parametrize(
    ("options", "withheld", "severities"),
    [
        ((), "-config", ["unknown"]),
        (("--appendonly", "no"), "-config", ["weak", "unknown"]),
        ((), "-@dangerous", ["weak"]),
    ],
)
async def test_info_tells_what_config_withholds(folder, options, withheld, severities):
    async with redis_server(folder, *options, "--user", "default", "on", "nopass", "~*", "+@all", withheld) as server:
        db = Database(server.client, Clock())
        assert [each.severity for each in await health.weaknesses(db)] == severities
        assert await health.unfitness(db) is None


@pytest.mark.parametrize("withheld", ["-config", "-@dangerous"])
async def test_a_cluster_is_named(start, folder, withheld):
    user = ("--user", "default", "on", "nopass", "~*", "+@all", withheld)
    async with redis_server(folder, "--cluster-enabled", "yes", *user) as server:
        with pytest.raises(CannotStart, match="cluster mode"):
            await start(server.url)


async def test_an_old_redis_is_named(start, redis, redis_url, monkeypatch):
    async def old(*_):
        return {"redis_version": "6.0.16", "redis_mode": "standalone"}

    monkeypatch.setattr(health, "_info", old)
    with pytest.raises(CannotStart, match=r"version 6\.0\.16, and the bot needs 7"):
        await start(redis_url)


async def test_another_bots_database_is_refused_unless_it_has_no_games(start, redis, redis_url):
    await put_keys(redis, fixture("format-2/own-finished")["keys"])
    await host.own(Database(redis, Clock()), 42, "elder_bot")
    with pytest.raises(CannotStart, match="belongs to @elder_bot"):
        await start(redis_url, accept_weak_redis=True)
    await redis.delete(*await redis.keys(keys.game("*")), keys.LAST_POLL)
    await start(redis_url, accept_weak_redis=True)
    assert await redis.hget(keys.BOT, "id") == TOKEN.partition(":")[0]


@pytest.fixture
async def released(redis):
    await put_keys(redis, fixture("format-2/own-finished")["keys"])
    await redis.set(keys.FORMAT, 2)
    await redis.delete(keys.LAST_POLL)


async def test_games_are_backed_up_before_an_upgrade_and_an_emptied_redis_is_pointed_to_that(
    start, released, redis, redis_url, folder
):
    await start(redis_url, accept_weak_redis=True)
    [path] = (folder / "backups").glob("*-before-upgrade.backup")
    assert b'"format":2' in gzip.decompress(path.read_bytes()).partition(b"\n")[0], "the old release can restore it"
    assert [each.stat().st_mode & 0o777 for each in (path.parent, path)] == [0o700, 0o600]
    await redis.flushall()
    with pytest.raises(CannotStart, match=f"turnkeeper restore {next(iter(backup.Folder(folder).backups))}"):
        await start(redis_url, accept_weak_redis=True)


async def test_nothing_is_upgraded_if_that_backup_fails(start, released, redis, redis_url, folder):
    (folder / "backups").write_text("a file in the folder's way")
    with pytest.raises(CannotStart, match="must be backed up before"):
        await start(redis_url, accept_weak_redis=True)
    assert await redis.get(keys.FORMAT) == "2"


async def test_a_command_prints_a_new_link_for_the_host(redis, turnkeeper):
    assert (await turnkeeper("host-link"))[0] == 1
    await host.own(Database(redis, Clock()), 1, "my_bot")
    first, second = [(await turnkeeper("host-link"))[1].split()[-1] for _ in range(2)]
    assert first != second == f"https://t.me/my_bot?start=host_{await redis.hget(keys.HOST, 'link')}"
