"""The next opening post can be drafted at any time, and loose ends are raised only at its publishing."""

from tests.support.batch import batch_file
from tests.support.island import act, open_turn

SETTLE = "Завершить ход и опубликовать"


async def turn_of(party):
    return (await party.table.game(party.gm)).play.turn.number


async def test_a_post_written_in_mid_turn_waits_on_the_desk_and_disturbs_nothing(party):
    gm, anna, _ = party
    await gm.says("/turn")
    assert "Напишите вводную" in gm.last_message
    assert not gm.find(SETTLE)
    await gm.writes("Шторм утих.")
    await gm.presses("Отложить")
    await act(anna, goal="Доплыть")
    await gm.presses("Черновик: Ход 2: вводная", "Сутки", "Опубликовать")
    assert "Анна: Доплыть" in gm.last_message
    assert await turn_of(party) == 1
    await gm.presses(SETTLE)
    assert "Шторм утих." in party.group.ever_shown
    assert await turn_of(party) == 2


async def test_a_finished_turn_raises_no_question(party):
    await party.gm.says("/close")
    before = party.gm.inputs
    await open_turn(party.gm)
    assert (await turn_of(party), party.gm.inputs - before) == (2, 5)


async def test_nothing_is_settled_that_the_question_did_not_name(party):
    gm, anna, _ = party
    await open_turn(gm, "Шторм утих.")
    await act(anna, goal="Доплыть")
    await gm.presses(SETTLE)
    assert "ничего не опубликовал" in gm.last_message
    assert await turn_of(party) == 1
    await gm.presses("Опубликовать")
    question = gm.button(SETTLE)
    await gm.taps(*question)
    await gm.taps(*question)
    assert await turn_of(party) == 2


async def test_a_post_from_the_document_is_shown_and_can_be_changed(party):
    gm = party.gm
    await party.roll_annas_action(90)
    file = await batch_file(gm)
    file.write(1, "Доплыла.")
    file.write(0, "Шторм утих.")
    await file.sent_by(gm)
    await gm.presses("Разослать отписки")
    await gm.presses("Новый ход")
    assert "Шторм утих." in gm.last_message
    await gm.presses("Сутки")
    assert "Шторм утих." in gm.last_message
    await gm.presses("Изменить", "Текст")
    await gm.writes("Светает.")
    await gm.presses("Опубликовать")
    assert "Шторм утих.\n\nСветает." in party.group.ever_shown
