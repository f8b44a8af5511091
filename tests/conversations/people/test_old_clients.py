"""Nothing depends on the newest Telegram apps or Bot API servers."""

import re

import pytest
from aiogram.exceptions import TelegramBadRequest

from rules.island.state.tables import Effect, Risk
from tests.support.island import Party, act, grid_cell, new_game, rest, rule
from tgbot.dialog.button_words import button_labelled
from tgbot.island.actions.grid import grid, grid_key
from tgbot.playground.standin import bad_request
from tgbot.telegram.api.botapi import call, call_as_is
from tgbot.text.screen import Screen
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.buttons import Inert, Page, Press

OLDEST = (7, 4)
TIME = '<b>Until</b> <tg-time unix="9" format="wDt">noon (UTC)</tg-time>'


@pytest.fixture
async def old_party(table):
    table.telegram.api = OLDEST
    return await Party.gather(table)


@pytest.fixture
async def anna(table):
    anna = table.person("Анна")
    await anna.says("/start")
    return anna


def kinds(message):
    return {entity["type"] for entity in message.entities}


async def test_an_older_stand_in_refuses_disabled_buttons_and_local_times_and_drops_colours(table, anna):
    async def send(text, **button):
        keyboard = {"inline_keyboard": [[{"text": "Go", **button}]]}
        await call_as_is(table.bot, "sendMessage", chat_id=anna.id, text=text, parse_mode="HTML", reply_markup=keyboard)

    table.telegram.api = (10, 0)
    await send(TIME, callback_data="go", style="danger")
    assert ("date_time" in kinds(anna.last), anna.last.keyboard[0][0]["style"]) == (True, "danger")
    with pytest.raises(TelegramBadRequest, match="Text buttons are unallowed"):
        await send("Hello", disabled={})
    assert table.telegram.faults.pop()

    table.telegram.api = OLDEST
    with pytest.raises(TelegramBadRequest, match='Unsupported start tag "tg-time"'):
        await send(TIME, callback_data="go")
    await send("Hello", callback_data="go", style="danger")
    assert anna.last.keyboard == [[{"text": "Go", "callback_data": "go"}]]


async def test_a_whole_turn_is_played_on_the_oldest_server_and_every_message_stays_formatted(old_party):
    table = old_party.table
    await old_party.play_turn("Ты выплыла.")
    assert "Ты выплыла." in old_party.anna.ever_shown
    sent = [params for _, params in table.telegram.calls if "text" in params and "chat_id" in params]
    assert all(params.get("parse_mode") == "HTML" for params in sent)
    assert sum("<tg-time" in params["text"] for params in sent) <= len(table.telegram.chats), "it is not tried again"
    await old_party.anna.says("/status")
    assert re.search(r"\d\d:\d\d \(Москва\)", old_party.anna.last_message)
    assert "bold" in kinds(old_party.anna.last)


async def test_an_edit_with_a_time_stays_an_edit_on_an_older_server(table, anna):
    table.telegram.api, message = OLDEST, anna.last
    await call(table.bot, "editMessageText", chat_id=anna.id, message_id=message.id, text=TIME, parse_mode="HTML")
    assert (message.text, kinds(message)) == ("Until noon (UTC)", {"bold"})


async def test_a_refusal_for_another_cause_does_not_turn_local_times_off(table, anna):
    table.telegram.fail(bad_request("message thread not found"))
    with pytest.raises(TelegramBadRequest):
        await call(table.bot, "sendMessage", chat_id=anna.id, text=TIME, parse_mode="HTML")
    await call(table.bot, "sendMessage", chat_id=anna.id, text=TIME, parse_mode="HTML")
    assert "date_time" in kinds(anna.last)


async def test_a_time_tag_that_a_player_typed_stays_text_on_an_older_server(old_party):
    await act(old_party.anna, TIME)
    await old_party.gm.says("/close")
    assert TIME in old_party.gm.last_message


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cell_has_a_short_label_of_its_own_whose_sign_is_in_the_key(language):
    t = wording(language)
    rows = [[cell["text"] for cell in row] for row in grid(t, lambda _: Inert(kind="sample"))]
    assert [len(row) for row in rows] == [3] * 5
    assert len({label for row in rows for label in row}) == 15
    for effect, row in zip(Effect, rows, strict=True):
        for risk, label in zip(Risk, row, strict=True):
            sign, word = label.split()
            assert len(label) <= 10
            assert t.plain(f"effect-{effect}").startswith(word.lower().rstrip("."))
            assert f"{sign}\N{NO-BREAK SPACE}{t.plain(f'risk-{risk}')}" in grid_key(t)


async def test_the_card_keeps_its_key_once_it_is_ruled_and_a_rest_has_none(old_party):
    gm, anna, boris = old_party
    key = grid_key(wording("ru"))
    await act(anna)
    await rest(boris)
    await boris.presses("Отправить")
    await gm.says("/close")
    assert key in gm.last_message
    assert grid_cell(gm, "desperate", "low")[1]["text"] == "💀 Низкая"
    await rule(gm, "desperate", "low")
    assert ("Борис" in gm.last_message, key in gm.last_message) == (True, False)
    await gm.presses("Высокая", "1")
    assert "Ситуация отчаянная, эффективность низкая" in gm.last_message
    assert key in gm.last_message
    assert [label for label in gm.labels if "✓" in label] == ["✓ Низкая"]


async def test_a_paged_list_comes_on_an_older_server_and_its_counter_only_explains_itself(table):
    table.telegram.api, gm = OLDEST, table.person("Мастер")
    for number in range(11):
        await new_game(gm, table.new_group(f"Стол {number}"), f"Игра {number}")
    await gm.says("/games")
    card = gm.last
    await gm.taps(card, card.keyboard[-1][1])
    assert ("номер страницы" in gm.toast, gm.news) == (True, "")
    await gm.presses("▶")
    assert "2 / 3" in gm.labels


def test_a_typed_number_never_presses_the_page_counter():
    screen = Screen([], [Page(range(20), 0, 10).turner(lambda to: Press(verb="list", value=to))])
    assert button_labelled(screen, "1") is None


async def test_a_previews_buttons_come_on_an_older_server_and_do_nothing(old_party):
    gm, anna, _ = old_party
    await act(anna)
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Глазами игрока")
    before = await old_party.table.game(gm)
    [shown] = [each for each in gm.messages if "Бросить кубик" in str(each.keyboard)]
    for button in (button for row in shown.keyboard for button in row):
        await gm.taps(shown, button)
        assert ("только образец" in gm.toast, gm.news) == (True, "")
    assert await old_party.table.game(gm) == before
