"""The GM's notebook: writing a note in the middle of things, where it comes up, and who never gets it."""

import pytest

from tests.support.chronicle import reads
from tests.support.island import act, blank, open_turn, rule
from tests.support.notebook import found, note
from tests.support.released import open_released


async def test_a_note_takes_two_inputs_and_is_found_and_listed(party):
    gm, before = party.gm, party.gm.inputs
    await gm.says("/note Губернатор <b>подкуплен</b>.")
    save = gm.button("Сохранить")
    await gm.taps(*save)
    assert gm.inputs - before == 2
    await gm.taps(*save)
    assert await found(gm, "губернатора")
    await gm.says("/notes")
    assert gm.last_message.count("Губернатор <b>подкуплен</b>.") == 1


async def test_further_messages_and_photos_join_the_note(party):
    gm = party.gm
    await gm.says("/note " + "Начало. " * 500)
    await gm.says("Середина. " * 400)
    await gm.says("Карта клада.", photo=b"map")
    await gm.presses("Сохранить", "Заметки", "1")
    assert all(piece in gm.news for piece in ("Начало.", "Середина.", "Карта клада."))
    assert [each.photo for each in gm.messages if each.photo] == [b"map"]


async def test_no_player_gets_a_note_even_in_a_revealed_game(party):
    gm, anna, _ = party
    for text, topic in (("тайна-игры", None), ("тайна-анны", "Анна"), ("тайна-кока", "Кок"), ("тайна-хода", "2")):
        await note(gm, text, topic)
    await party.play_turn("Вышло.")
    await anna.says("/world")
    await anna.says("/notes")
    assert "только мастер" in anna.last_message
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны", "Да, открыть всё игрокам")

    await reads(gm, ["тайна-игры", "тайна-анны", "тайна-кока", "тайна-хода"])
    await reads(anna, never=["тайна-", "Кок", "заметк"])
    await anna.says("/history Анна")
    assert not await found(anna, "тайна")
    assert "тайна-" not in anna.ever_shown + party.group.ever_shown


async def test_the_newest_notes_on_a_character_are_on_their_cards_and_sheet_alone(party):
    gm = party.gm
    for number in range(4):
        await note(gm, f"Долг номер {number}.", "анна")
    await note(gm, "Боится воды.", "Борис")
    await act(party.anna)
    await gm.says("/close")
    screens = [gm.last_message]
    await rule(gm)
    await gm.presses("Разослать оценки")
    await party.anna.presses("Бросить кубик")
    await gm.presses("Писать отписки")
    screens.append(gm.last_message)
    await gm.says("/sheet")
    await gm.presses("Анна")
    for screen in (*screens, gm.last_message):
        assert "📝 Долг номер 3.\n📝 Долг номер 2.\n📝 Долг номер 1.\n…и ещё заметок: 1" in screen
        assert "Боится" not in screen
    await gm.presses("Заметки")
    assert "Долг номер 0." in gm.last_message


async def test_a_successor_inherits_no_notes_and_a_draft_outlives_its_character(party):
    gm = party.gm
    await gm.says("/sheet")
    await gm.presses("Анна")
    await gm.presses("Заметка")
    await gm.writes("Должна коку.")
    await gm.presses("Смерть", "Да, подтверждаю", "Сохранить")
    assert "Анна (вне игры)" in gm.last_message
    await party.anna.presses("Вступить", where=party.group)
    await party.anna.says(blank("Агата"))
    await party.anna.presses("Готово", "Отправить")
    await gm.presses("Принять")
    await gm.says("новичок")
    await gm.says("40")
    await gm.says("/sheet")
    await gm.presses("Агата")
    assert "Должна" not in gm.last_message


async def test_a_note_for_a_turn_comes_up_with_that_post_and_is_counted_until_struck_out(party):
    gm = party.gm
    await note(gm, "Приходит фрегат.", "ход 3")
    await gm.says("/close")
    await gm.says("/turn")
    assert "фрегат" not in gm.last_message
    await open_turn(gm)
    await gm.says("/close")

    await gm.says("/turn")
    assert "в пост не попадут\n📝 Приходит фрегат." in gm.last_message
    await gm.writes("Штиль.")
    await gm.says("2d")
    assert "Приходит фрегат." in gm.last_message
    await gm.presses("Опубликовать")
    assert "фрегат" not in party.group.ever_shown

    await gm.says("/close")
    await gm.says("/turn")
    assert "заметок к прошлым ходам: 1" in gm.last_message
    await gm.presses("Заметки к ходам", "1", "Вычеркнуть")
    await gm.says("/turn")
    assert "заметок" not in gm.last_message


async def test_a_turn_that_has_begun_is_refused_and_the_text_is_kept(party):
    gm = party.gm
    await gm.says("/note Шторм.")
    await gm.presses("О ком или к какому ходу")
    await gm.says("1")
    assert "Ближайший будущий ход — 2" in gm.last_message
    await gm.presses("К ходу 2", "Сохранить")
    assert "Заметка сохранена · К ходу 2\nШторм." in gm.last_message


async def test_a_note_is_edited_by_its_message_or_from_the_list(party):
    gm = party.gm
    message = await gm.says("/note Пароль: треска.")
    await gm.presses("Сохранить")
    await gm.edits(message, "/note Пароль: камбала.")
    assert (await found(gm, "треска"), await found(gm, "камбала")) == (False, True)
    await party.play_turn("Вышло.")
    await gm.says("/notes")
    await gm.presses("1", "Изменить", "Стереть")
    await gm.writes("Пароль: селёдка.")
    await gm.presses("Сохранить")
    assert (await found(gm, "камбала"), await found(gm, "селедка")) == (False, True)
    assert len((await party.table.game(gm)).notes) == 1


async def test_a_struck_note_is_gone_from_search_until_it_is_brought_back(party):
    gm = party.gm
    await note(gm, "Маяк погаснет.")
    await gm.presses("Заметки", "1")
    strike = gm.button("Вычеркнуть")
    await gm.taps(*strike)
    await gm.taps(*strike)
    assert not await found(gm, "маяк")
    await gm.presses("Вернуть заметку")
    assert await found(gm, "маяк")
    await gm.taps(*strike)
    await gm.says("/notes")
    await gm.presses("Вычеркнутые", "1", "Вернуть заметку")
    assert await found(gm, "маяк")


async def test_notes_are_listed_newest_first_in_pages(party):
    gm = party.gm
    for number in range(7):
        await note(gm, f"Мысль {number}.")
    await gm.says("/notes")
    assert gm.last_message.index("Мысль 6.") < gm.last_message.index("Мысль 1.")
    await gm.presses("▶", "7", "Назад")
    assert gm.last_message.count("Мысль") == gm.last_message.count("Мысль 0.") == 1


@pytest.mark.parametrize("way_out", ["save", "cancel", "back"])
@pytest.mark.parametrize("begun", ["", "Парус оказался купеческим."])
async def test_a_note_in_the_middle_of_a_result_leads_back_to_the_result(party, begun, way_out):
    gm, anna, _ = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    if begun:
        await gm.says(begun)
    await gm.says("/note Купец — шпион.")
    await party.table.restart()
    if way_out == "cancel":
        await gm.says("/cancel")
    else:
        await gm.presses(*(["Сохранить"] if way_out == "save" else ["Назад", "Назад"]))
    assert "Разведать корабль" in gm.last_message
    assert begun in gm.last_message
    await gm.writes("Он машет флагом.")
    await gm.presses("Разослать отписки")
    assert f"{begun}\n\nОн машет флагом.".strip() in anna.ever_shown
    assert "шпион" not in anna.ever_shown
    assert await found(gm, "шпион") == (way_out == "save")


async def test_the_card_in_hand_comes_back_with_the_new_note_on_it(party):
    gm = party.gm
    await act(party.anna)
    await act(party.boris, goal="Украсть ром")
    await gm.says("/close")
    await note(gm, "Хромает.", "Анна")
    assert "📝 Хромает." in gm.last_message
    await gm.presses("Позже")
    await gm.says("/note Ром отравлен.")
    save = gm.button("Сохранить")
    for _ in range(2):
        await gm.taps(*save)
        assert "Украсть ром" in gm.last_message
    await rule(gm)
    await rule(gm)
    assert gm.find("Разослать оценки")


async def test_a_note_sent_in_the_group_comes_with_a_warning(party):
    gm = party.gm
    await gm.says("/note Кок — предатель.", party.group)
    assert "её уже могли прочесть все" in gm.last_message
    await gm.presses("Сохранить")
    assert await found(gm, "предатель")
    assert "предатель" not in "".join(each.text for each in party.group.messages)


@pytest.mark.parametrize("name", ["island-midturn", "fate-midturn"])
async def test_a_game_from_the_last_release_takes_notes(table, name):
    gm = (await open_released(table, name))["Мастер"]
    await note(gm, "Старый замысел.")
    assert await found(gm, "замысел")
