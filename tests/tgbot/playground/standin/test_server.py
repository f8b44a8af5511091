import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
)

from tgbot.playground.standin import BOT_USERNAME, TOKEN, bad_request, flood, html_error_page, lost_reply, server_error


async def test_the_bot_is_who_its_token_says(bot):
    me = await bot.get_me()
    assert (me.id, me.username) == (bot.id, BOT_USERNAME)


@pytest.mark.parametrize("path", ["/bot1:wrong/getMe", "/file/bot1:wrong/photos/photo-1"])
async def test_a_wrong_token_is_unauthorized(http, path):
    assert (await http.get(path)).status == 401


async def test_an_unknown_method_is_a_fault(telegram, bot, group):
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(group.id)
    assert telegram.faults == ["sendDice: Not Found"]


@pytest.mark.parametrize("encoding", ["json", "data"])
async def test_json_and_form_bodies_mean_the_same(telegram, http, group, encoding):
    params = {"chat_id": group.id, "text": "12"}
    await http.post(f"/bot{TOKEN}/sendMessage", **{encoding: params})
    assert group.messages[0].text == "12"
    assert telegram.calls == [("sendMessage", params)]


@pytest.mark.parametrize("body", ["{", "[]", '{"text": "x"}', '{"chat_id": 1, "text": "x", "reply_markup": "{"}'])
async def test_a_malformed_call_is_a_fault(telegram, http, body):
    reply = await http.post(f"/bot{TOKEN}/sendMessage", data=body, headers={"Content-Type": "application/json"})
    assert (reply.status, len(telegram.faults)) == (400, 1)


@pytest.mark.parametrize(
    ("failure", "error", "delivered"),
    [
        (flood(7), TelegramRetryAfter, 0),
        (server_error(), TelegramServerError, 0),
        (html_error_page(), ClientDecodeError, 0),
        (bad_request("CHAT_RESTRICTED"), TelegramBadRequest, 0),
        (lost_reply(), TelegramNetworkError, 1),
    ],
)
async def test_an_injected_failure_strikes_once_and_is_no_fault(telegram, bot, group, failure, error, delivered):
    telegram.fail(failure)
    await bot.get_me()
    await bot.get_updates()
    with pytest.raises(error):
        await bot.send_message(group.id, "Hello")
    assert len(group.messages) == delivered
    assert await bot.send_message(group.id, "Again")
    assert telegram.faults == []


async def test_an_injected_failure_waits_for_its_method_and_chat(telegram, bot, anna, group):
    sent = await bot.send_message(group.id, "Board")
    telegram.fail(server_error(), method="sendMessage", chat=group, times=2)
    await bot.send_message(anna.id, "Hello")
    await bot.pin_chat_message(group.id, sent.message_id)
    for _ in range(2):
        with pytest.raises(TelegramServerError):
            await bot.send_message(group.id, "Hello")
    assert await bot.send_message(group.id, "Hello")
