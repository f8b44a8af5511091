import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeChat, InlineKeyboardMarkup

GO = {"text": "Go", "callback_data": "go"}


def markup(*rows):
    return InlineKeyboardMarkup.model_validate({"inline_keyboard": rows})


async def test_a_keyboard_at_the_limits_is_shown_as_sent(bot, anna):
    rows = [
        [{"text": "Long", "callback_data": "я" * 32, "style": "danger"}, {"text": "Off", "disabled": {}}],
        [{"text": "Join", "url": f"https://t.me/some_bot?start={'a' * 64}"}, GO],
        *[[GO] * 8] * 12,
    ]
    await bot.send_message(anna.id, "Choose", reply_markup=markup(*rows))
    assert anna.chat.messages[-1].keyboard == rows


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[GO] * 9], "reply markup is too long"),
        ([[GO]] * 101, "reply markup is too long"),
        ([[GO | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[{"text": "Go"}]], "Text buttons are unallowed"),
        ([[GO | {"disabled": {}}]], "Exactly one button type"),
        ([[GO | {"style": "pink"}]], "Invalid button style"),
        ([[GO | {"text": " "}]], "must be non-empty"),
        ([[{"text": "Copy", "copy_text": {"text": "x" * 257}}]], "BUTTON_COPY_TEXT_INVALID"),
        ([[{"text": "Join", "url": f"https://t.me/some_bot?start={'a' * 65}"}]], "BUTTON_URL_INVALID"),
        ([[{"text": "Join", "url": "https://t.me/some_bot?startgroup=a:b"}]], "BUTTON_URL_INVALID"),
    ],
)
async def test_a_keyboard_outside_the_limits_is_a_fault(telegram, bot, anna, rows, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_message(anna.id, "Choose", reply_markup=markup(*rows))
    assert len(telegram.faults) == 1


@pytest.fixture
async def panel(bot, anna):
    await bot.send_message(anna.id, "Choose", reply_markup=markup([GO]))
    return anna.chat.messages[-1]


async def test_a_tap_reaches_the_bot_and_takes_one_answer(telegram, bot, anna, panel):
    tap = telegram.tap(anna, panel, GO)
    query = (await bot.get_updates())[0].callback_query
    assert (query.data, query.from_user.id, query.message.message_id) == ("go", anna.id, panel.id)
    assert not tap.answered
    await bot.answer_callback_query(query.id, "Gone", show_alert=True)
    assert (tap.answered, tap.toast, tap.alert) == (True, "Gone", True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(query.id)


async def test_a_late_answer_is_refused_but_is_no_fault(telegram, bot, clock, anna, panel):
    tap = telegram.tap(anna, panel, GO)
    clock.advance(16)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(tap.id)
    assert telegram.faults == []


async def test_a_toast_holds_200_characters(telegram, bot, anna, panel):
    tap = telegram.tap(anna, panel, GO)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(tap.id, "я" * 201)
    assert await bot.answer_callback_query(tap.id, "я" * 200)


async def test_a_disabled_button_sends_nothing(telegram, anna, panel):
    telegram.tap(anna, panel, {"text": "Off", "disabled": {}})
    assert telegram.pending == []


async def test_the_menu_prefers_the_narrower_scope_and_then_the_language(telegram, bot, anna, group):
    def only(name):
        return [BotCommand(command=name, description="d")]

    john, olga = telegram.user("John", "en"), telegram.user("Olga")
    await bot.set_my_commands(only("any"))
    await bot.set_my_commands(only("russian"), language_code="ru")
    await bot.set_my_commands(only("groups"), BotCommandScopeAllGroupChats())
    await bot.set_my_commands(only("own"), BotCommandScopeChat(chat_id=anna.id))
    assert telegram.menu(john) == [("any", "d")]
    assert telegram.menu(olga) == [("russian", "d")]
    assert telegram.menu(anna) == [("own", "d")]
    assert telegram.menu(anna, group) == [("groups", "d")]


@pytest.mark.parametrize(("name", "length", "count"), [("Act", 1, 1), ("a" * 33, 1, 1), ("a", 257, 1), ("a", 1, 101)])
async def test_commands_outside_the_limits_are_refused(telegram, bot, name, length, count):
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND"):
        await bot.set_my_commands([BotCommand(command=name, description="d" * length)] * count)
    assert telegram.commands == {}
