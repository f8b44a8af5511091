"""Letters between characters: who gets one, who can read it afterwards, and the GM's say."""

import pytest

from rules.core.features.letters import MOST_HELD, JudgeLetter, SendLetter, addressees
from rules.core.turn.settings import ChangeSetting
from rules.island.actions.leaving import EndCharacter
from rules.island.state.sheet import Ending
from tests.support.chronicle import reads
from tests.support.fate import colony_in_play, colony_sheet
from tests.support.island import apply, join, open_turn
from tests.support.own import own_game
from tests.support.rules import ANNA, BORIS, GM, IslandBench

SECRET = "Порох спрятан под маяком."


async def draft(player, to="Борис", text=SECRET):
    await player.says("/letter")
    await player.presses(to)
    await player.writes(text)


async def send(player, to="Борис", text=SECRET):
    await draft(player, to, text)
    await player.presses("Отправить")


async def set_letters(gm, value):
    await gm.opens_setting("Письма")
    await gm.presses(value)


async def leave(player):
    await player.says("/leave")
    await player.presses("Да, подтверждаю")


async def third_player(party):
    await join(party.gm, vera := party.table.person("Вера"), party.group)
    return vera


def copies(person, text=SECRET):
    return sum(text in each.text for each in person.messages)


async def test_a_letter_is_for_two_seats_and_the_gm_even_in_a_revealed_game(party):
    (gm, anna, boris), vera = party, await third_player(party)
    gm.catch_up()
    await draft(anna)
    assert "Мастер тоже может его прочесть" in anna.last_message
    button = anna.button("Отправить")
    await anna.taps(*button)
    await anna.taps(*button)
    assert "Вам пишет Анна" in boris.last_message
    assert copies(boris) == 1
    assert not gm.news
    for reader in (anna, boris, gm, vera):
        await reader.says("/find маяк")
        assert ("Порох" in reader.news) == (reader is not vera)
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны", "Да, открыть всё игрокам")
    for reader in (anna, boris, gm):
        await reads(reader, sees=[SECRET, "Анна: письмо", "Кому: Борис"])
    await reads(vera, never=[SECRET, "Анна: письмо"])
    assert "Порох" not in vera.ever_shown + party.group.ever_shown


async def test_a_letter_takes_several_messages_and_photos(party):
    _, anna, boris = party
    await anna.says("/start")
    await anna.presses("Письмо")
    await anna.says("борис")
    await anna.says(SECRET)
    await anna.says("Вот карта.", photo="map")
    boris.catch_up()
    await anna.presses("Готово", "Отправить")
    assert SECRET in boris.news
    assert "Вот карта." in boris.news
    assert any(each.photo for each in boris.messages)


@pytest.mark.parametrize(
    ("typed", "taps"),
    [(f"/letter {SECRET}", ()), (f"/письмо {SECRET}", ()), (SECRET, ("Это письмо",))],
    ids=["command", "russian", "stray"],
)
async def test_the_text_may_come_before_the_addressee(party, typed, taps):
    await party.anna.says(typed)
    await party.anna.presses(*taps, "Борис", "Готово", "Отправить")
    assert copies(party.boris) == 1


async def test_a_name_after_the_command_is_the_addressee(party):
    await party.anna.says("/letter Борис")
    await party.anna.writes(SECRET)
    await party.anna.presses("Отправить")
    assert copies(party.boris) == 1


async def test_a_letter_typed_in_place_of_a_name_is_kept(party):
    await party.anna.says("/letter")
    await party.anna.says(SECRET)
    await party.anna.presses("В черновик: ✉️ Письмо", "Готово", "Борис", "Отправить")
    assert copies(party.boris) == 1


async def test_the_button_and_a_reply_both_answer(party):
    _, anna, boris = party
    await send(anna)
    await boris.presses("Ответить")
    await boris.writes("Приду в полночь.")
    await boris.presses("Отправить")
    card = anna.last
    await anna.says("/act Чиню сети.")
    await anna.says("Жду у причала.", reply_to=card)
    await anna.presses("Готово", "Отправить")
    assert "Приду в полночь." in card.text
    assert "Жду у причала." in boris.last_message
    assert "Чиню" not in boris.ever_shown


async def test_letters_belong_to_the_seat(party):
    gm, anna, boris = party
    await send(anna)
    await gm.says("/players")
    await gm.presses("Борис", "Заменить игрока")
    vera = party.table.person("Вера")
    await vera.says("/start " + gm.news.partition("start=")[2].split()[0])
    await reads(vera, sees=[SECRET])
    await boris.says("/find маяк")
    assert "Порох" not in boris.news


async def test_a_held_letter_outlasts_an_undo_a_turn_and_the_setting_and_arrives_once(party):
    gm, anna, boris = party
    await set_letters(gm, "Через мастера")
    assert "Через мастера" in anna.last_message
    await gm.says("/close")
    await draft(anna)
    assert "Сначала письмо прочтёт мастер" in anna.last_message
    await anna.presses("Отправить")
    card = gm.button("Передать")
    assert SECRET in card[0].text
    await gm.says("/undo")
    await gm.presses("Откатить")
    await gm.says("/close")
    await open_turn(gm)
    await set_letters(gm, "Выключены")
    await reads(boris, never=[SECRET, "Анна: письмо"])
    await gm.says("/close")
    await gm.says("/start")
    await gm.presses("Передать")
    assert "Мастер передаёт ваше письмо" in anna.last_message
    assert not gm.find("Передать")
    await gm.says("/undo")
    await gm.presses("Откатить")
    await gm.taps(*card)
    assert copies(boris) == 1
    await reads(boris, sees=[SECRET])


async def test_a_letter_turned_down_goes_back_to_its_writer_alone(party):
    gm, anna, boris = party
    await set_letters(gm, "Через мастера")
    await send(anna)
    await send(anna, text="Продам лодку.")
    await gm.presses("Передать")
    await gm.says("/endgame")
    assert "ждут вашего решения" in gm.last_message
    await gm.says("/start")
    await gm.presses("Письма", "Отклонить")
    assert "Мастер отклонил" in anna.last_message
    assert SECRET in anna.last_message
    await reads(anna, sees=[SECRET, "Мастер отклонил письмо"], never=["Отдано мастеру"])
    await reads(boris, sees=["Продам лодку."], never=[SECRET])


async def test_letters_that_are_off_are_refused_before_writing_and_lose_no_draft(party):
    gm, anna, boris = party
    await draft(anna)
    button = anna.button("Отправить")
    await set_letters(gm, "Выключены")
    await boris.says("/letter")
    assert "выключил письма" in boris.news
    assert "✉️ Письмо" not in boris.labels
    await boris.says("Привет, Анна.")
    assert "Это письмо" not in boris.labels
    await anna.taps(*button)
    assert "выключил письма" in anna.news
    assert not copies(boris)
    await set_letters(gm, "Свободно")
    await anna.presses("Отправить")
    assert copies(boris) == 1


async def test_a_letter_to_one_who_has_left_is_refused_and_can_go_to_another(party):
    (_, anna, boris), vera = party, await third_player(party)
    await send(boris, "Анна", "Где порох?")
    card = anna.last
    await anna.presses("Ответить")
    await anna.writes(SECRET)
    await leave(boris)
    await anna.presses("Отправить")
    assert "Адресата больше нет" in anna.news
    await anna.presses("Кому", "Вера", "Отправить")
    assert (copies(boris), copies(vera)) == (0, 1)
    await anna.says("Ты ещё здесь?", reply_to=card)
    assert "Адресата больше нет" in anna.news
    assert "Ты ещё здесь?" in anna.news
    assert anna.find("Это письмо")


def test_a_letter_never_reaches_the_next_character_on_a_seat():
    bench = IslandBench()
    bench.do(GM, ChangeSetting("letters", 1))
    bench.do(ANNA, letter := SendLetter([addressees(bench.game, ANNA)[bench.play.sheets[BORIS].id]], "text"))
    bench.do(GM, EndCharacter(BORIS, letter.to[0].id, next(iter(Ending))))
    bench.admit(BORIS)
    [held] = bench.game.held_letters
    assert bench.refused(ANNA, letter) == "addressee-gone"
    assert bench.refused(GM, JudgeLetter(held, passed=True)) == "mail-undeliverable"
    assert held in bench.game.held_letters


def test_each_seat_has_its_own_room_for_held_letters():
    bench = IslandBench()
    bench.do(GM, ChangeSetting("letters", 1))
    letter = SendLetter([addressees(bench.game, ANNA)[bench.play.sheets[BORIS].id]], "text")
    for _ in range(MOST_HELD):
        bench.do(ANNA, letter)
    assert bench.refused(ANNA, letter) == "too-much-mail"
    bench.do(BORIS, SendLetter([addressees(bench.game, BORIS)[bench.play.sheets[ANNA].id]], "text"))
    assert len(bench.game.held_letters) == MOST_HELD + 1


async def test_colonies_write_letters(table):
    gm, irma = await colony_in_play(table)
    await irma.says("/letter")
    assert irma.find("Персонажу мастера…")
    await apply(oleg := table.person("Олег"), table.group, colony_sheet("Венера", "Пустыня"))
    await gm.presses("Принять")
    await send(irma, "Венера")
    assert "Вам пишет Марс" in oleg.last_message
    await reads(oleg, sees=[SECRET])


async def test_letters_work_under_the_gms_own_rules_before_the_first_turn(table):
    _, anna, boris = await own_game(table, "Держава", "Название: Север", "Название: Юг")
    await send(anna, "Юг")
    assert "Вам пишет Север" in boris.last_message
    await reads(boris, sees=[SECRET])
