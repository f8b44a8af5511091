"""People edit, reopen and abandon things in every order. None of it loses a text or sends the wrong one."""

import pytest

from rules.core.kernel.views import seat_view
from rules.core.state.play import Wait
from tests.support.island import act, blank, draft_action, edit_sheet, open_turn, rest, sheet_of, stress_of
from tgbot.table.home.home import player_home


async def test_an_edit_reaches_a_result_that_has_been_reopened(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    text = await gm.says("Убийца — дворецкий.")
    await gm.presses("Готово", "1")
    await gm.edits(text, "Убийца неизвестен.")
    await gm.presses("Готово", "Разослать отписки")
    assert "дворецкий" not in party.anna.ever_shown


async def test_an_edit_reaches_the_filed_action_while_a_revision_lies_unsent(party):
    gm, anna, _ = party
    await anna.says("/act")
    text = await anna.says("Иду на север.")
    await anna.presses("Готово")
    await anna.says("Дойти")
    await anna.presses("Готово", "0", "Отправить", "Действие 1", "Изменить", "Стресс", "10")
    await anna.says("/start")
    assert "неотправленный черновик" in anna.last_message
    await anna.edits(text, "Иду на юг.")
    await gm.says("/close")
    assert "Иду на юг." in gm.last_message


async def test_editing_a_refused_message_is_another_try(party):
    anna = party.anna
    await anna.says("/act")
    await anna.writes("Гребу.")
    goal = await anna.says("ц" * 1001)
    await anna.edits(goal, "Доплыть")
    assert "Какие активы" in anna.last_message


async def test_editing_a_paste_keeps_what_was_added_since(party):
    vera = party.table.person("Вера")
    await vera.presses("Вступить", where=party.group)
    pasted = await vera.says(blank("Вреа"))
    await vera.presses("Изменить", "Предыстория")
    await vera.writes("И ещё кое-что.")
    await vera.edits(pasted, blank("Вера"))
    assert "Имя: Вера" in vera.last_message
    assert "И ещё кое-что." in vera.last_message


async def test_results_are_not_sent_over_text_that_is_unsaved(party):
    gm, anna, _ = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Начало.")
    await gm.presses("1")
    await gm.says("Конец.")
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать")
    assert "начатые отписки" in gm.last_message
    await gm.presses("Подождать", "Отписки к рассылке", "Разослать отписки")
    assert "Начало." not in anna.ever_shown
    await gm.presses("Готово", "Разослать отписки")
    assert "Начало.\n\nКонец." in anna.last_message


async def test_settling_by_default_sends_the_harm_that_was_saved(party):
    gm, _, boris = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки", "Другое", "Вред другим", "Борис", "Готово")
    await gm.writes("Камень в окно.")
    await gm.presses("Безопасная", "Сохранить")
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать", "Завершить ход и опубликовать")
    assert "Камень в окно." in boris.ever_shown
    await boris.presses("Ослабить")
    assert await stress_of(boris) == 10


async def test_a_change_sent_as_the_next_message_belongs_to_the_consequence(party):
    gm, anna, _ = party
    await party.roll_annas_action(10)
    await gm.presses("Писать отписки")
    await gm.says("Вышло.\nПоследствие: лодка тонет")
    await gm.writes("-актив: лодка")
    await gm.presses("Разослать отписки")
    await anna.presses("Нивелировать")
    assert "старая лодка" in await sheet_of(anna)


async def test_a_consequence_that_is_only_a_secret_gets_no_card(party):
    await party.answer_annas_action("Вышло.\nПоследствие:\n+скрытый статус: яд")
    assert "Последствие" not in party.anna.last_message
    assert (await party.table.game(party.gm)).play.sheets[1].assets[-1].name == "яд"


async def test_a_change_line_is_not_published_with_the_opening_post(party):
    await party.gm.says("/close")
    await party.gm.says("/turn Шторм.\n+скрытое событие: заговор")
    await party.gm.presses("Готово", "Сутки", "Опубликовать")
    assert [each.name for each in (await party.table.game(party.gm)).play.statuses.values()] == ["заговор"]
    assert "заговор" not in party.group.ever_shown


async def test_text_after_a_command_is_never_dropped(party):
    anna = party.anna
    await anna.says("/act Выхожу в море.")
    await anna.says("/away from the camp, I hide")
    await anna.presses("В черновик: Действие", "Готово")
    await anna.says("Спрятаться")
    await anna.presses("Готово", "0")
    assert "Выхожу в море.\n\n/away from the camp, I hide" in anna.last_message


async def test_a_players_edit_voids_all_that_the_gm_had_prepared(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/start")
    await gm.presses("Оценить заявки", "Другое", "Невозможно")
    await gm.says("Маяк")
    await gm.presses("6", "Другое", "Пояснить оценку")
    await gm.says("Долго строить")
    await anna.presses("Действие 1", "Изменить", "Описание", "Отдых", "Готово", "Отправить")
    await gm.says("/close")
    await gm.presses("Высокая", "Разослать оценки")
    assert "Маяк" not in anna.ever_shown
    assert "Долго строить" not in anna.ever_shown


async def test_an_ally_is_told_when_the_action_is_withdrawn_and_can_still_help_with_a_rest(party):
    _, anna, boris = party
    await draft_action(anna)
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await boris.presses("Помочь", "10", "Да")
    await anna.presses("Действие 1", "Изменить", "Описание", "Отдых", "Готово", "Отправить")
    await boris.presses("Отправить", "Отправить")
    assert "Ваш ответ передан" in boris.news

    await draft_action(anna)
    await anna.presses("Союзники", "Борис", "Готово", "Отправить", "Действие 2", "Отозвать действие")
    assert "больше не ждёт вашей помощи" in boris.last_message


@pytest.mark.parametrize("dodge", ["an unruled rest", "going away after acting"])
async def test_upkeep_cannot_be_dodged(party, dodge):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "стресс +100")
    await gm.says("/close")
    await open_turn(gm)
    if dodge == "an unruled rest":
        await gm.says("/close")
        await rest(anna)
        await anna.presses("Отправить")
    else:
        await party.rule_annas_action()
        await anna.says("/away")
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать", "Завершить ход и опубликовать")
    assert await stress_of(anna) == 5


async def test_the_gm_is_told_that_a_consequence_with_no_risk_cannot_be_resisted(party):
    gm = party.gm
    await act(party.anna)
    await gm.says("/close")
    await gm.presses("Другое", "Абсурд", "Разослать оценки", "Писать отписки")
    await gm.writes("Смешно.\nПоследствие: позор")
    assert "Сопротивляться этому нельзя" in gm.last_message


async def test_a_clock_that_is_no_longer_full_is_not_achieved_by_an_old_button(party):
    gm = party.gm
    await gm.says("/world")
    await gm.presses("Новый счётчик")
    await gm.says("Маяк")
    await gm.presses("2", "Все", "Маяк", "+2")
    stale = gm.button("Цель достигнута: Маяк")
    await gm.presses("-1")
    await gm.taps(*stale)
    assert "устарела" in gm.toast


async def test_a_dialog_stops_listening_when_the_game_ends(party):
    await party.anna.says("/act Гребу.")
    await party.gm.says("/endgame")
    await party.gm.presses("Завершить игру")
    await party.anna.says("Всё ещё гребу.")
    assert "уже завершена" in party.anna.last_message


async def test_the_home_screen_begins_with_what_is_urgent_however_much_is_waited_for(party):
    game = await party.table.game(party.gm)
    r = party.table.config.ui(game, "ru", party.table.clock.now())
    view = seat_view(r.rules, game, 1)
    view.waits = [Wait(id=str(n), kind="help", seat=1, subject="x", due=r.now, optional=True) for n in range(200)]
    view.waits.append(Wait(id="urgent", kind="resist", seat=1, subject="x", due=r.now))
    keyboard = player_home(r, view, []).keyboard
    assert "urgent" in keyboard[0][0]["callback_data"]


async def test_a_change_edited_into_a_finished_post_is_not_published(party):
    gm = party.gm
    await gm.says("/close")
    await gm.says("/turn")
    post = await gm.says("Шторм утих.")
    await gm.presses("Готово", "Сутки")
    await gm.edits(post, "Шторм утих.\nАнна: +скрытый статус: отравлена")
    await gm.presses("Опубликовать")
    assert (await party.table.game(gm)).play.sheets[1].assets[-1].name == "отравлена"
    assert "отравлена" not in party.group.ever_shown


async def test_little_words_are_no_part_of_what_a_hidden_name_is_known_by(party):
    await party.answer_annas_action("Вышло.\nПоследствие:\n+скрытый статус: shot in the shoulder")
    await party.gm.says("/announce Анна, nursing the bullet in her shoulder, locks the tavern early.")
    await party.gm.presses("Готово")
    assert "Перед отправкой спрошу" in party.gm.last_message
