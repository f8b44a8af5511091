import pytest
from aiogram.exceptions import TelegramRetryAfter

from tgbot.playground.standin import Telegram


@pytest.fixture
def telegram(clock):
    return Telegram(now=clock, flood_limits=True)


async def wait_demanded(call):
    with pytest.raises(TelegramRetryAfter) as refusal:
        await call
    return refusal.value.retry_after


async def test_a_private_chat_takes_a_burst_of_ten_and_then_one_a_second(telegram, bot, clock, anna):
    for _ in range(10):
        await bot.send_message(anna.id, "x")
    assert await wait_demanded(bot.send_message(anna.id, "x")) == 1
    clock.advance(1)
    await bot.send_message(anna.id, "x")
    assert await wait_demanded(bot.send_message(anna.id, "x")) == 1
    assert telegram.faults == ["sendMessage: Too Many Requests: retry after 1"] * 2


async def test_a_group_takes_twenty_sends_and_twenty_edits_a_minute(bot, clock, group):
    for number in range(20):
        await bot.send_message(group.id, "x")
        await bot.edit_message_text(str(number), chat_id=group.id, message_id=1)
        clock.advance(1)
    assert await wait_demanded(bot.send_message(group.id, "x")) == 40
    assert await wait_demanded(bot.edit_message_text("x", chat_id=group.id, message_id=1)) == 40
    clock.advance(40)
    assert await bot.send_message(group.id, "x")


async def test_all_chats_together_take_thirty_a_second(telegram, bot, clock, group):
    for number in range(30):
        await bot.send_message(telegram.group(str(number)).id, "x")
    assert await wait_demanded(bot.send_message(group.id, "x")) == 1
    clock.advance(1)
    assert await bot.send_message(group.id, "x")


async def test_an_offset_repeated_within_half_a_second_gets_one_update(telegram, bot, clock, anna):
    telegram.say(anna, "a")
    telegram.say(anna, "b")
    assert [len(await bot.get_updates()) for _ in range(2)] == [2, 1]
    clock.advance(0.5)
    assert len(await bot.get_updates()) == 2
