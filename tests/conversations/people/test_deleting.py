"""A GM deletes an ended game for good."""

import pytest

from states.server import keys
from tests.support.chronicle import export
from tests.support.island import act, join, new_game, open_turn
from tests.support.released import fixture, open_released, tap_old
from tests.support.traces import contents, traces
from tgbot.ui.buttons import Press, is_inert
from tgbot.ui.verbs import Verb


async def end(gm):
    await gm.says("/endgame")
    await gm.presses("Завершить игру")
    return (await gm.table.game(gm)).id


async def ask_to_delete(person, game_id, value=""):
    await tap_old(person, Press(verb=Verb.DELETE_GAME, game=game_id, value=value).pack())


async def delete(gm, game_id):
    await ask_to_delete(gm, game_id)
    await gm.presses("Удалить навсегда")


async def test_no_key_or_value_of_a_deleted_game_is_left(party):
    gm, anna, boris = party
    await party.play_turn("тайный исход")
    await boris.says("/act недописанный черновик")
    await anna.says("/ask неотправленный вопрос")
    await anna.says("/find")
    await gm.says("/players")
    await gm.presses("Борис", "Исключить")
    await gm.confirms()
    await party.table.waits(days=3)
    game_id = await end(gm)
    await party.table.redis.hset(keys.delivered(game_id), "text", "message")
    markers = (game_id, "Солёный", "тайный исход", "недописанный", "неотправленный", "старая лодка")
    assert (await party.table.game(gm)).seats[2].left
    assert {keys.user(boris.id), keys.user(anna.id)} <= set(await traces(party.table.redis, *markers[3:5]))

    await delete(gm, game_id)
    assert await traces(party.table.redis, *markers) == []
    recent = party.table.app.store.recent
    assert (recent.games.get(game_id), game_id in str(recent.users.values())) == (None, False)
    assert "Игра «Солёный берег» удалена" in gm.last_message
    assert "Мастер удалил игру «Солёный берег»" in anna.last_message
    assert "удалил" not in boris.ever_shown


@pytest.mark.parametrize("name", ["island-finished", "fate-finished"])
async def test_a_game_of_the_first_format_goes_whole(table, name):
    people, game_id = await open_released(table, name), fixture(name)["game"]
    await delete(people["Мастер"], game_id)
    assert [key for key in await traces(table.redis, game_id) if not key.startswith(keys.outbox(""))] == []


async def test_the_question_offers_an_export_and_deletes_nothing(party):
    gm = party.gm
    await ask_to_delete(gm, await end(gm))
    await gm.presses("Скачать хронику", "Листы в таблице")
    assert [each.document[0] for each in gm.messages if each.document] == ["chronicle.html", "game.json", "sheets.xlsx"]
    assert gm.find("Удалить навсегда")
    await gm.presses("Назад")
    assert "чужой парус" in (await export(party.anna))[0]


async def test_neither_a_live_game_nor_a_players_tap_deletes_anything(party):
    game_id = (await party.table.game(party.gm)).id
    await ask_to_delete(party.gm, game_id, "sure")
    assert "только завершённую" in party.gm.toast
    await end(party.gm)
    await ask_to_delete(party.anna, game_id, "sure")
    assert "мастер" in party.anna.toast
    assert (await party.table.game(party.gm)).ended


async def test_old_buttons_links_and_commands_get_a_plain_answer(party):
    link = party.group.button("Вступить")[1]["url"]
    gm, anna, boris = party
    await act(anna)
    written = await boris.says("/act черновик")
    await ask_to_delete(gm, await end(gm))
    confirmation = gm.button("Удалить навсегда")
    old = [(who, each, row[0]) for who in party for each in who.messages for row in each.keyboard]
    await gm.taps(*confirmation)
    for who, message, button in [(gm, *confirmation), *old]:
        if "callback_data" in button and not is_inert(button):
            await who.taps(message, button)
            assert "Такой игры нет" in who.toast
    for said in ("ещё текст", "/cancel", "/history", "/export", "/find лодка", "/games", "/start"):
        await boris.says(said)
        assert boris.news, said
    await boris.edits(written, "/act другой черновик")
    await anna.says(f"/start {link.partition('start=')[2]}")
    assert "Такой игры нет" in anna.last_message
    assert anna.ever_shown.count("Мастер удалил") == 1


async def test_the_next_game_in_the_same_group_is_untouched(party):
    gm, anna, _ = party
    old = await end(gm)
    await new_game(gm, party.group, "Новая")
    await join(gm, anna, party.group)
    await open_turn(gm)
    await anna.says(f"/act вспоминаю игру {old}")
    new = (await party.table.game(gm)).id
    before = await contents(party.table.redis)
    await delete(gm, old)
    after = await contents(party.table.redis)
    del before[keys.user(anna.id)][f"spent:{old}"]
    kept = [key for key in before if new in key] + [keys.DUE, keys.places(party.group.chat.id), keys.user(anna.id)]
    assert [after.get(key) for key in kept] == [before[key] for key in kept]
    await anna.says("/games")
    assert anna.labels == ["🎲 Новая"]
