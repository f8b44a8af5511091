"""Backups that make themselves, and what the host hears of."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from states import backup
from states.queues.inbox import SetAside
from states.server import keys
from states.server.codec import dump
from tgbot.runtime.replica import run_replica
from tgbot.runtime.settings import CannotStart
from tgbot.runtime.upkeep import Upkeep

MEGABYTE = 10**6


@pytest.fixture
def machine(monkeypatch):
    free = SimpleNamespace(free=9000 * MEGABYTE, available=900 * MEGABYTE)
    monkeypatch.setattr("shutil.disk_usage", lambda _: free)
    monkeypatch.setattr("psutil.virtual_memory", lambda: free)
    return free


@pytest.fixture
async def owner(party):
    person = party.table.person("Ольга")
    await person.says("/start")
    await party.table.redis.hset(keys.HOST, "user", person.id)
    person.catch_up()
    return person


@pytest.fixture
def folder(tmp_path):
    return backup.Folder(tmp_path)


@pytest.fixture
def upkeep(party, folder, machine):
    return Upkeep(party.table.bot, party.table.db.impatient(), folder, party.table.clock)


async def test_a_backup_is_made_each_night_and_a_week_of_days_and_a_month_of_weeks_are_kept(party, upkeep, folder):
    clock = party.table.clock
    await upkeep.round()
    await upkeep.round()
    assert len(folder.backups) == 1
    (folder.path / "mine.backup").write_text("the host's own")
    for _ in range(60):
        clock.advance(days=1)
        await upkeep.round()
    ages = [(clock.now() - made).days for made in folder.backups.values()]
    assert ages[:7] == list(range(7))
    assert (28 <= ages[-1] <= 42, len(ages) <= 12) == (True, True)
    assert (folder.path / "mine.backup").exists()


async def test_an_emptied_redis_pushes_no_backup_out(party, upkeep, folder):
    await upkeep.round()
    good = folder.backups
    await party.table.redis.flushall()
    for _ in range(50):
        party.table.clock.advance(days=1)
        await upkeep.round()
    assert folder.backups == good != {}


async def test_a_failed_backup_is_told_once_and_tried_again(party, upkeep, folder, owner):
    folder.path.write_text("a file in the folder's way")
    for _ in range(3):
        await upkeep.round()
        party.table.clock.advance(hours=1)
    assert owner.news.count("Резервная копия не создана") == 1
    folder.path.unlink()
    await upkeep.round()
    assert len(folder.backups) == 1


async def test_a_shortage_is_told_once_while_it_wavers_and_again_when_it_comes_back(upkeep, machine, owner):
    for free in (490, 510, 490, 510):
        machine.free = free * MEGABYTE
        await upkeep.round()
    assert owner.news.count("Диск почти заполнен") == 1
    for free in (5000, 10):
        machine.free = machine.available = free * MEGABYTE
        await upkeep.round()
    assert [owner.news.count(each) for each in ("Диск почти заполнен", "не хватает памяти")] == [2, 1]


async def test_the_host_hears_of_a_full_redis_though_it_takes_no_writes(party, upkeep, owner):
    redis = party.table.redis
    await redis.config_set("maxmemory", 1000)
    try:
        await upkeep.round()
        await upkeep.round()
    finally:
        await redis.config_set("maxmemory", 0)
    assert owner.news.count("своей памяти") == 1
    assert await redis.smembers(keys.ALARMS) == {"redis-memory:"}, "so a restart repeats nothing"


async def test_lost_commits_and_each_cause_of_setting_aside_are_told_without_any_text(party, upkeep, owner):
    redis, now = party.table.redis, party.table.clock.now()
    await redis.set(keys.REWOUND, int((now - timedelta(minutes=1)).timestamp()))
    for cause in ("KeyError", "KeyError", "StoppedTheBot"):
        await redis.rpush(keys.SET_ASIDE, dump(SetAside(at=now, kind="update", cause=cause, content="тайна")))
        await upkeep.round()
    await party.table.set_aside()
    assert [owner.news.count(each) for each in ("потерял последние", "KeyError", "Stopped", "тайна")] == [1, 1, 1, 0]


async def test_trouble_from_before_there_was_a_host_is_told_to_the_first(party, upkeep, machine):
    machine.free = 0
    await upkeep.round()
    await party.table.redis.hset(keys.HOST, "user", party.gm.id)
    await upkeep.round()
    assert "Диск почти заполнен" in party.gm.last_message


async def test_a_bot_whose_redis_is_emptied_under_it_stops_and_tells_its_host_of_the_backup(party, upkeep, owner):
    table = party.table
    await upkeep.round()
    await table.redis.flushall()
    with pytest.raises(CannotStart, match="turnkeeper restore"):
        await run_replica(table.db, table.clock, lambda _: table.app, upkeep)
    assert ("turnkeeper restore" in owner.last_message, await table.redis.keys()) == (True, [])
