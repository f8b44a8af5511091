"""Small habits that must cost no text and no secret."""

from rules.core.reports.reading import Viewer
from rules.core.state.record import Kind
from states.stored.chronicle import Chronicle


async def test_a_drafts_button_has_one_emoji(party):
    await party.gm.says("/note Порох отсырел.")
    await party.gm.says("/start")
    [label] = (each for each in party.gm.labels if "Черновик" in each)
    assert label.startswith("📝 Черновик: Заметка")


async def test_a_note_typed_in_the_group_is_warned_of_once(party):
    await party.gm.says("/note Порох отсырел.", party.group)
    assert party.gm.news.count("⚠️") == 1


async def test_an_answer_chosen_from_the_list_answers_the_open_question(party):
    gm, anna, _ = party
    await anna.says("/ask Далеко ли берег?")
    await anna.presses("Готово", "Отправить")
    await gm.says("Две мили.")
    await gm.presses("Это ответ игроку")
    assert gm.labels[:2] == ["💬 Анна", "Борис"]
    await gm.presses("Анна", "Готово", "Отправить")
    game = await party.table.game(gm)
    records = await Chronicle(party.table.db, game.id, 1, Viewer.of(game, gm.id)).turn(1)
    assert [each.readers.users for each in records if each.kind is Kind.LETTER] == [(anna.id,)]
    await gm.says("И ещё.")
    await gm.presses("Это ответ игроку")
    assert gm.labels[:2] == ["Анна", "Борис"]
