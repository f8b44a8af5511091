"""Bad input gets a message that names the cause, and the draft stays."""

from rules.island.state.tables import IslandSettings
from tests.support.island import act, draft_action, edit_sheet, open_turn, roll, rule, sheet_of, stress_of
from tgbot.text.wording import wording


async def test_a_clock_of_thirteen(party):
    gm = party.gm
    await act(party.anna)
    await gm.says("/close")
    await gm.presses("Другое", "Невозможно")
    await gm.says("Маяк")
    await gm.says("13")
    assert "от 2 до 12, а не 13" in gm.last_message
    await gm.says("12")
    assert "Маяк ○○○○○○○○○○○○ 0/12" in gm.last_message


async def test_more_stress_than_the_track_holds_by_the_time_it_is_sent(party):
    await draft_action(party.anna, "Гребу.", stress=50)
    await edit_sheet(party.gm, "Анна", "стресс +60")
    await party.anna.presses("Отправить")
    assert "50 стресса потратить нельзя: сейчас можно от 0 до 40" in party.anna.last_message
    await party.anna.presses("Изменить", "Стресс", "40", "Отправить")
    assert "Заявка у мастера" in party.anna.last_message


async def test_an_ally_who_has_left(party):
    gm, anna, _ = party
    await draft_action(anna, "Гребу.")
    await anna.presses("Союзники", "Борис", "Готово")
    await gm.says("/sheet")
    await gm.presses("Борис", "Смерть", "Да, подтверждаю")
    await anna.presses("Отправить")
    assert "Борис больше не в игре" in anna.last_message
    assert "Гребу." in anna.last_message
    await anna.presses("Союзники", "Убрать", "Отправить")
    assert "Заявка у мастера" in anna.last_message


async def test_consent_to_help_does_not_carry_over_to_another_goal(party):
    gm, anna, boris = party
    await draft_action(anna, goal="Спасти котёнка")
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await boris.presses("Помочь", "30", "Да")
    await anna.presses("Действие 1", "Изменить", "Цель")
    await anna.says("Сжечь порт")
    await anna.presses("Отправить")
    await boris.presses("Отправить")
    assert "устарела" in boris.last_message
    assert "Сжечь порт" in boris.last_message

    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 50)
    assert await stress_of(boris) == 0


async def test_a_change_line_that_cannot_be_read_is_never_sent_as_prose(party):
    gm, anna, _ = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    text = await gm.says("Всё тихо.\n+скрытый стутус: отравлена")
    await gm.presses("Готово")
    assert "Пока не отправляю" in gm.last_message
    await gm.presses("Переписать")
    await gm.edits(text, "Всё тихо.\n+скрытый статус: отравлена\n-актив: пушка")
    await gm.presses("Готово")
    assert "нет «пушка»" in gm.last_message
    await gm.edits(text, "Всё тихо.\n+скрытый статус: отравлена\n-актив: Лодка")
    await gm.presses("Готово", "Разослать отписки")
    assert "лодка" not in await sheet_of(anna)
    assert "отравлена" not in anna.ever_shown


async def test_a_change_that_has_become_impossible_is_skipped_and_the_gm_is_told(party):
    gm, anna, _ = party
    await party.answer_annas_action("Шторм.\nПоследствие: лодка тонет\n-актив: лодка\nстресс +5")
    await edit_sheet(gm, "Анна", "-актив: лодка")
    await anna.presses("Принять последствие")
    assert "не удалось применить" in gm.news
    assert await stress_of(anna) == 5


async def test_a_question_left_unanswered_returns_the_action_to_the_gm(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await gm.presses("Другое", "На уточнение")
    await gm.says("Какой корабль?")
    await anna.says("/start")
    await anna.presses("Вопрос мастера: действие 1")
    assert "Какой корабль?" in anna.last_message
    await party.table.waits(hours=12)
    assert "не отвечает на вопрос" in gm.last_message
    await rule(gm)
    assert gm.find("Разослать оценки")


async def test_a_hidden_status_can_be_revealed_on_a_sheet_and_in_the_world(party):
    gm, anna, _ = party
    await edit_sheet(gm, "Анна", "+статус: проклята (скрыто)\n+колония: чума (скрыто)")
    await anna.says("/world")
    assert "проклята" not in anna.ever_shown
    assert "чума" not in anna.ever_shown
    await gm.presses("Изменения", "Скрыть или открыть", "проклята", "Сохранить")
    assert "новый статус «проклята»" in anna.last_message
    await gm.says("/world")
    await gm.presses("Изменения", "Тайны мира", "чума", "Сохранить")
    await anna.says("/world")
    assert "чума" in anna.last_message


async def test_a_clock_can_be_shown_to_others_and_taken_down(party):
    gm, anna, boris = party
    await gm.says("/world")
    await gm.presses("Новый счётчик")
    await gm.says("Прилив")
    await gm.presses("8", "Только я", "Прилив", "+3", "Изменить", "Прилив", "4", "Некоторые игроки", "Анна", "Готово")
    assert "Прилив ●●●○ 3/4" in anna.last_message
    await gm.presses("Прилив", "Снять", "Да, подтверждаю")
    assert "«Прилив» снят" in anna.last_message
    assert "Прилив" not in boris.ever_shown


async def test_every_setting_can_be_changed_in_the_chat_within_its_bounds(party):
    gm = party.gm
    before = IslandSettings().model_dump()
    for name, value in before.items():
        await gm.opens_setting(wording("ru").plain(f"setting-{name}"))
        if name == "letters":
            await gm.presses("Выключены")
        elif isinstance(value, bool):
            await gm.presses("Нет" if value else "Да")
        else:
            await gm.says("99999")
            assert "не подходит" in gm.last_message
            await gm.says(str(value + (-1 if value == 100 else 1)))
    after = (await party.table.game(gm)).settings.model_dump()
    assert [name for name in before if before[name] == after[name]] == []
    await gm.says("/rules", party.group)
    assert "На 99 стресса" in party.group.last_message
    await gm.says("/close")
    await open_turn(gm)


async def test_a_bad_change_line_is_refused_before_the_consequence_is_asked_for(party):
    gm = party.gm
    await party.roll_annas_action(10)
    await gm.presses("Писать отписки")
    await gm.writes("Добыча.\n-актив: пушка")
    assert "нет «пушка»" in gm.last_message
    assert "Добыча." in gm.last_message
