import asyncio

import pytest
from aiogram.exceptions import TelegramConflictError
from aiohttp import ClientSession

from tgbot.playground.standin import TOKEN, serve


def texts(updates):
    return [update.message.text for update in updates]


@pytest.fixture
def polling(telegram, monkeypatch):
    """Set once a poll has reached the queue."""
    reached, poll = asyncio.Event(), telegram.updates.poll

    async def watched(**arguments):
        reached.set()
        return await poll(**arguments)

    monkeypatch.setattr(telegram.updates, "poll", watched)
    return reached


async def test_an_update_is_served_until_a_higher_offset_confirms_it(telegram, bot, anna):
    for text in "abc":
        telegram.say(anna, text)
    (first,) = await bot.get_updates(limit=1)
    assert texts(await bot.get_updates()) == ["a", "b", "c"]
    assert texts(await bot.get_updates(first.update_id + 1)) == ["b", "c"]
    assert texts(await bot.get_updates(first.update_id + 100)) == ["b", "c"]
    assert texts(await bot.get_updates(-1)) == ["c"]
    assert len(telegram.pending) == 1


async def test_taps_are_kept_150_seconds_and_messages_a_day(telegram, clock, anna):
    telegram.tap(anna, telegram.say(anna, "a"), {"callback_data": "go"})
    kept = []
    for seconds in (149, 1, 86_249, 1):
        clock.advance(seconds)
        kept.append(len(telegram.pending))
    assert kept == [2, 1, 1, 0]


async def test_allowed_updates_stay_in_force_when_omitted(telegram, bot, anna):
    await bot.get_updates(allowed_updates=["message"])
    await bot.get_updates()
    telegram.edit(telegram.say(anna, "a"), "b")
    assert [update.event_type for update in await bot.get_updates()] == ["message"]


async def test_a_repeated_batch_is_served_despite_the_offset(telegram, bot, anna):
    telegram.say(anna, "a")
    offset = (await bot.get_updates())[0].update_id + 1
    assert await bot.get_updates(offset) == []
    telegram.repeat_updates()
    assert texts(await bot.get_updates(offset)) == ["a"]
    assert await bot.get_updates(offset) == []


@pytest.mark.parametrize("drop", [1, 5000])
async def test_restarted_ids_are_served_despite_the_old_offset(telegram, bot, anna, drop):
    telegram.say(anna, "a")
    offset = (await bot.get_updates())[0].update_id + 1
    telegram.restart_update_ids(offset - drop)
    telegram.say(anna, "b")
    assert [update.update_id for update in await bot.get_updates(offset)] == [offset - drop]
    assert await bot.get_updates(offset - drop + 1) == []


async def test_a_long_poll_returns_when_somebody_writes(telegram, bot, anna, polling):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await polling.wait()
    telegram.say(anna, "a")
    assert texts(await poll) == ["a"]


async def test_a_second_poll_ends_the_older_one(bot, polling):
    older = asyncio.create_task(bot.get_updates(timeout=30))
    await polling.wait()
    assert await bot.get_updates() == []
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await older


async def test_a_webhook_rules_out_polling_until_it_is_deleted(telegram, bot, anna):
    telegram.webhook = "https://bot.example/hook"
    telegram.say(anna, "a")
    with pytest.raises(TelegramConflictError, match="while webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert texts(await bot.get_updates()) == ["a"]


async def test_stopping_the_server_ends_a_long_poll(telegram, polling):
    async with ClientSession() as http:
        async with serve(telegram) as url:
            poll = asyncio.create_task(http.post(f"{url}/bot{TOKEN}/getUpdates", json={"timeout": 30}))
            await polling.wait()
        assert await (await poll).json() == {"ok": True, "result": []}
