"""Several actions, changing one's mind, and being late."""

from tests.support.island import act, draft_action, grid_cell, join, new_game, open_turn, rule


async def test_a_request_holds_two_actions(party):
    await act(party.anna, goal="Первое")
    assert "➕ Ещё действие" in party.anna.labels
    await act(party.anna, goal="Второе")
    assert "➕ Ещё действие" not in party.anna.labels
    await party.anna.says("/act")
    assert "уже заявлены" in party.anna.last_message


async def test_an_edit_voids_the_gms_draft_ruling_and_their_old_buttons(party):
    gm, anna, _ = party
    await act(anna, goal="Украсть")
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    stale = grid_cell(gm, "safe", "high")
    await gm.taps(*stale)

    await anna.presses("Действие 1", "Изменить", "Цель")
    await anna.says("Убить")
    await anna.presses("Отправить")
    assert "черновик вашей оценки сброшен" in gm.last_message
    await gm.taps(*stale)
    assert "устарела" in gm.toast
    [action] = (await party.table.game(gm)).play.actions.values()
    assert action.ruling is None


async def test_a_withdrawn_action_can_be_filed_again_from_its_draft(party):
    gm, anna, _ = party
    await act(anna, "Долго писала.", "Уплыть")
    await anna.presses("Сдать ход", "Действие 1", "Отозвать действие")
    assert "Сдали ход: 0 из 2" in anna.last_message
    assert not (await party.table.game(gm)).play.actions

    await anna.presses("Вернуть черновик", "Отправить")
    await gm.says("/close")
    assert "Долго писала." in gm.last_message


async def test_the_first_ruling_locks_the_whole_request(party):
    gm, anna, _ = party
    await act(anna, goal="Первое")
    await act(anna, goal="Второе")
    second = anna.button("Действие 2")
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    await rule(gm)
    await gm.presses("Весь список", "Разослать оценки")
    await anna.taps(*second)
    assert "менять нельзя" in anna.toast


async def test_the_phase_closes_when_everyone_has_handed_in_or_passed(party):
    gm, anna, boris = party
    await act(anna)
    await anna.presses("Сдать ход")
    await boris.says("/act")
    await boris.presses("Пропустить ход")
    assert "Все сдали ход" in party.group.news
    assert "Пропускают ход: Борис" in gm.news


async def test_the_gm_admits_a_draft_that_the_deadline_caught(party):
    gm, anna, _ = party
    await draft_action(anna, goal="Успеть")
    await party.table.waits(days=2)
    await anna.presses("Отправить")
    assert "после срока" in anna.last_message
    await gm.presses("Допустить")
    assert "допустил" in anna.last_message
    await rule(gm)
    await gm.presses("Разослать оценки")
    assert anna.find("Бросить кубик")


async def test_what_was_never_ruled_carries_over(party):
    gm, anna, _ = party
    await act(anna, goal="Дождаться")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать")
    assert "Анна: Дождаться\nоценка не разослана → перейдёт на новый ход" in gm.last_message
    await gm.presses("Завершить ход и опубликовать")
    assert "перенесены" in anna.last_message
    await gm.says("/close")
    assert "Дождаться" in gm.last_message


async def test_nothing_is_filed_before_the_first_turn(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group)
    await join(gm, anna, table.group)
    await anna.says("/act")
    assert "ещё не начался" in anna.last_message
    await open_turn(gm)
    await anna.says("/act")
    assert "Что делает" in anna.last_message
