"""Where a sent message cannot be changed in place, a correction is sent."""

from states.server import keys
from states.stored import delivered
from tests.support.island import open_turn
from tests.support.released import open_released

SENT_APART = "Исправление. Теперь текст такой"


async def announce(gm, *parts):
    await gm.says("/announce")
    typed = [await gm.says(each) for each in parts]
    await gm.presses("Готово", "Опубликовать")
    return typed


async def correct(gm, typed, text):
    gm.table.group.catch_up()
    await gm.edits(typed, text)
    await gm.presses("Исправить")


async def test_of_a_long_text_only_the_message_that_differs_is_edited_even_after_a_restart(party):
    _, last = await announce(party.gm, "Раз. " * 700, "Два. " * 700)
    count = len(party.group.messages)
    await party.table.restart()
    await correct(party.gm, last, "Три. " * 700)
    assert (party.group.news.split()[0], len(party.group.messages)) == ("Три.", count)


async def test_a_text_that_outgrows_its_messages_is_corrected_apart_from_then_on(party):
    _, last = await announce(party.gm, "Раз. " * 700, "Два.")
    for text in ("Три. " * 700, "Четыре."):
        await correct(party.gm, last, text)
        assert (party.group.news.count(SENT_APART), text.strip() in party.group.news) == (1, True)


async def test_a_deleted_message_is_corrected_apart(party):
    [typed] = await announce(party.gm, "Сбор в полдень.")
    party.group.chat.messages.pop()
    await correct(party.gm, typed, "Сбор на рассвете.")
    assert party.group.news.endswith(f"{SENT_APART}:\n\n▪️ Объявление\nСбор на рассвете.")


async def test_a_message_from_before_the_groups_upgrade_is_corrected_apart(party):
    [typed] = await announce(party.gm, "Сбор в полдень.")
    party.table.telegram.upgrade(party.group.chat)
    await correct(party.gm, typed, "Сбор на рассвете.")
    assert SENT_APART in party.group.news


async def test_new_words_keep_the_old_photo_and_a_new_photo_is_sent_with_a_correction(party):
    gm = party.gm
    await gm.says("/announce")
    await gm.says("Карта.", photo=b"old")
    await gm.presses("Готово", "Опубликовать")
    for text, extra, photos in (("План.", {}, [b"old"]), ("Схема.", {"photo": b"new"}, [b"old", b"new"])):
        await gm.says("/history 1")
        await gm.presses("Ещё…", "Исправить текст", "2")
        await gm.says(text, **extra)
        party.group.catch_up()
        await gm.presses("Готово", "Исправить")
        assert (text in party.group.news, SENT_APART in party.group.news) == (True, bool(extra))
        assert [each.photo for each in party.group.messages if each.photo] == photos


async def test_a_player_who_had_blocked_the_bot_gets_one_corrected_message(party):
    gm, anna, _ = party
    await anna.says("/ask Где ключ?")
    await anna.presses("Готово", "Отправить")
    party.table.telegram.block(anna.user)
    await gm.presses("Ответить")
    typed = await gm.says("Под камнем.")
    await gm.presses("Готово", "Отправить")
    await correct(gm, typed, "Под крыльцом.")
    party.table.telegram.unblock(anna.user)
    await anna.says("/start")
    assert ["крыльцом" in each.text for each in anna.messages if "Под к" in each.text] == [True]


async def test_the_messages_of_old_turns_are_forgotten_and_their_texts_can_still_be_corrected(party, monkeypatch):
    monkeypatch.setattr(delivered, "TURNS_KEPT", 1)
    gm, game = party.gm, await party.table.game(party.gm)
    [typed] = await announce(gm, "Сбор в полдень.")
    await gm.says("/close")
    await open_turn(gm, "Утро.")
    assert await party.table.redis.keys(keys.frames(game.id, "*")) == [keys.frames(game.id, 2)]
    await correct(gm, typed, "Сбор на рассвете.")
    assert ("ход 1" in party.group.news.lower(), SENT_APART in party.group.news) == (True, True)


async def test_what_the_old_release_sent_is_corrected_apart(table):
    gm = next(iter((await open_released(table, "island-midturn")).values()))
    await gm.says("/history 1")
    await gm.presses("Ещё…", "Исправить текст", "1")
    await gm.writes("Новая вводная.")
    await gm.presses("Исправить")
    assert table.group.last_message.endswith(f"{SENT_APART}:\n\n▪️ Вводная\nНовая вводная.")


async def test_an_edit_finds_a_result_of_the_running_turn_of_which_nothing_was_noted(party):
    gm, redis = party.gm, party.table.redis
    await party.answer_annas_action("Риф пройдн.", die=90)
    game = await party.table.game(gm)
    await redis.delete(keys.delivered(game.id), keys.frames(game.id, 1))
    [typed] = (each for each in gm.chat.messages if each.sender and "пройдн" in each.text)
    await correct(gm, typed, "Риф пройден.")
    assert (SENT_APART in party.anna.last_message, "Риф пройден." in party.anna.last_message) == (True, True)
