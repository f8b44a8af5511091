import asyncio

import pytest

from states.queues.inbox import Inbox
from states.server import keys
from states.server.lease import Lease
from states.stored import host
from states.upkeep import health
from tgbot.hosting.doctor import examine
from tgbot.playground.standin import TOKEN, html_error_page
from tgbot.runtime.settings import Settings


@pytest.fixture
def doctor(party, redis_url):
    async def complaints(**changed):
        settings = {"bot_token": TOKEN, "telegram_api_url": party.table.url, "redis_url": redis_url}
        settings |= {"accept_weak_redis": True} | changed
        findings = [each async for each in examine(Settings(_env_file=None, **settings), party.table.clock)]
        assert not any(TOKEN in line for _, line in findings)
        return [line for verdict, line in findings if verdict == "FAILED"]

    return complaints


async def running(table):
    await Lease(table.db).take(force=True)
    await table.db.put(keys.LAST_POLL, table.clock.now().isoformat())


async def test_a_working_bot_passes_and_each_way_of_not_working_is_named(party, doctor, tmp_path):
    table = party.table
    assert "No bot is running" in (await doctor())[0]
    assert "No bot is running" in (await doctor(redis_url=None, data_dir=tmp_path))[0]
    await running(table)
    assert await doctor() == []
    assert "rejected BOT_TOKEN" in (await doctor(bot_token="1:wrong"))[0]
    assert "Check REDIS_URL" in (await doctor(redis_url=f"unix://{tmp_path}/none"))[0]
    table.telegram.fail(html_error_page(), method="getMe")
    assert "Telegram cannot be reached" in (await doctor())[0]

    await Inbox(table.db).add([{}], table.clock.now(), after="0-0")
    table.clock.advance(days=3)
    assert [line[:24] for line in await doctor()] == [
        "The bot is running, but ",
        "Updates waiting: 1, sinc",
        "Games with an overdue ti",
    ]


async def test_the_exit_code_is_0_for_a_warning_and_1_for_a_failure(table, turnkeeper):
    settings = {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": table.url}
    assert (await turnkeeper("doctor", **settings))[0] == 1
    table.clock.advance(days=100_000)  # The command reads the real clock, and a poll in its future is a recent one.
    await running(table)
    code, said = await turnkeeper("doctor", **settings)
    assert (code, "FAILED  Redis has appendonly no" in said) == (1, True)
    code, said = await turnkeeper("doctor", **settings, ACCEPT_WEAK_REDIS="yes")
    assert (code, "warning Redis has appendonly no" in said) == (0, True)


async def test_another_bots_database_is_named(party, doctor):
    await running(party.table)
    await host.own(party.table.db, 42, "elder_bot")
    assert "belongs to @elder_bot" in (await doctor())[0]


async def test_a_message_that_does_not_leave_fails_unless_its_chat_is_closed(party, doctor):
    table = party.table
    table.telegram.block(party.boris.user)
    await party.gm.says("/pause")
    table.clock.advance(hours=1)
    await running(table)
    assert await doctor() == []
    await table.redis.delete(keys.UNREACHABLE)
    assert "One has waited since" in (await doctor())[0]


async def test_a_redis_that_does_not_answer_is_named(doctor, monkeypatch):
    monkeypatch.setattr(health, "weaknesses", lambda _: asyncio.Future())
    monkeypatch.setattr("tgbot.hosting.doctor._SECONDS", 0)
    assert "did not answer" in (await doctor())[0]
