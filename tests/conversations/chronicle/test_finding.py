"""Finding things again: `/find`, a character's past, and why a sheet is as it is."""

import pytest

from tests.support.chronicle import history
from tests.support.island import act, draft_action, edit_sheet, open_turn, rest, roll, rule


async def test_on_turn_25_the_gm_finds_what_a_player_was_told_on_turn_19_and_rules_the_open_card(party):
    gm, anna, _ = party
    for turn in range(1, 25):
        await party.play_turn("Часовой шепчет пароль: «треска»." if turn == 19 else f"Тихий день номер {turn}.")
    await act(anna, goal="Пройти мимо часового")
    await gm.says("/close")
    before = gm.inputs

    await gm.says("/find паролем")
    assert "1. Ход 19 · Анна\nЧасовой шепчет пароль: «треска»." in gm.last_message
    await gm.presses("1")
    assert "ход 19" in gm.last_message
    assert "Цель достигнута" in gm.last_message
    assert gm.inputs - before == 2

    await rule(gm)
    await gm.presses("Разослать оценки")
    assert anna.find("Бросить кубик")


@pytest.mark.parametrize(
    ("told", "sought"),
    [
        ("Губернатор ждёт у ёлки.", "ГУБЕРНАТОРА"),
        ("Губернатор ждёт у ёлки.", "елка губернатору"),
        ("Капитан считает лодки.", "капитану лодок"),
        ("Под камнем ни ветра, ни огня, ни денег отца.", "камень ветер огонь деньги отец"),
        ("The governor’s ships were burning.", "Governors ship burns"),
        ("Jäger met Søren and Łucja at the cafés.", "Jager Soren Lucja cafe"),
        ("Jager met Zoe.", "Jäger’s Zoë"),
        ("Tobias rows.", "Tobias's"),
        ("Tobiasʼs boat.", "Tobias'ом"),
        ("Kel'Thuzad's tower, O’Brien.", "Kelthuzad O'Brien"),
        ("Шпага д'Артаньяна.", "Дартаньян"),
    ],
)
async def test_search_ignores_case_and_endings(party, told, sought):
    await party.play_turn(told)
    await party.anna.says(f"/find {sought}")
    assert told in party.anna.last_message


async def test_search_finds_only_what_its_reader_may_know(party):
    gm, anna, boris = party
    await party.play_turn("Клад под дубом.\n+скрытый статус: проклята\n+актив: лопата (5)")
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Черновик про дуб.")
    for word, finders in (
        ("клад", [gm, anna]),
        ("лопату", [gm, anna]),
        ("проклята", [gm]),
        ("черновик", []),
        ("шторм", [*party]),
    ):
        for person in party:
            await person.says(f"/find {word}")
            assert ("Ничего не нашлось" not in person.last_message) == (person in finders), (word, person.user.name)
    assert "Клад" not in boris.ever_shown


async def test_hits_come_newest_first_in_pages_and_a_spoiler_stays_one(party):
    gm = party.gm
    for number in range(8):
        await gm.says(f"/announce Маяк горит, {number}.")
        await gm.presses("Готово", "Опубликовать")
    await gm.says("/announce")
    await gm.says(
        "Долго. " * 40 + "Маяк погас." + " Тихо." * 40, entities=[{"type": "spoiler", "offset": 285, "length": 5}]
    )
    await gm.presses("Готово", "Опубликовать")
    await party.anna.says("/find маяки")
    first = party.anna.last
    assert first.text.index("…Долго.") < first.text.index("горит, 7") < first.text.index("горит, 3")
    assert "горит, 2" not in first.text
    assert "spoiler" in {each["type"] for each in first.entities}
    await party.anna.presses("Старее")
    assert party.anna.last.id == first.id
    assert "9. Ход 1 · Объявление\nМаяк горит, 0." in party.anna.last_message


async def test_a_bare_find_asks_for_the_words_and_the_draft_in_hand_goes_on(party):
    anna = party.anna
    await anna.says("/act Первый абзац.")
    await anna.says("/find")
    await anna.says("парус")
    assert "чужой парус" in anna.last_message
    await anna.says("Второй абзац.")
    await anna.says("/find")
    await anna.says("Третий абзац слишком длинен, чтобы быть запросом, и идёт в черновик.")
    await anna.presses("Готово", "Назад")
    assert "Первый абзац.\n\nВторой абзац.\n\nТретий абзац" in anna.last_message


async def test_looking_back_in_the_middle_of_a_result_costs_neither_the_card_nor_the_text(party):
    gm, anna, _ = party
    await party.play_turn("Корабль пуст.\nстресс +15", goal="Осмотреть трюм")
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки", "Прошлое")
    assert "Ход 1\nЦель: Осмотреть трюм\n✅ Цель достигнута\n✍️ Отписка: Корабль пуст." in gm.last_message
    await gm.says("Начало.")
    for command in ("/history 1", "/history Анна", "/find трюм"):
        await gm.says(command)
    await gm.writes("Конец.")
    await gm.presses("Разослать отписки")
    assert anna.last_message.endswith("Начало.\n\nКонец.")


async def test_a_players_past_says_why_their_stress_is_what_it_is_and_where_the_boat_went(party):
    gm, anna, _ = party
    await party.answer_annas_action(
        "Выплыла.\nПоследствие: течь\n-актив: лодка\nЕсли ослабит: брызги\n-актив: лодка", stress=10
    )
    await anna.presses("Ослабить")
    await edit_sheet(gm, "Анна", "стресс +10")
    await anna.says("/history Анны")
    for change in ("0 → 10 (бросок)", "10 → 30 (сопротивление последствию)", "30 → 40 (решение мастера)"):
        assert f"Стресс: {change}" in anna.last_message
    assert "➖ Актив «старая лодка» (последствие)" in anna.last_message
    await gm.says("/undo")
    await gm.presses("Откатить")
    await open_turn(gm)
    await rest(anna)
    await anna.presses("Отправить")
    await gm.says("/close")
    party.table.dice.load(99)
    await gm.presses("Низкая", "Разослать оценки")
    await anna.says("/history Анна")
    assert "40 → 30 (отмена шага)" in anna.last_message
    assert "30 → 10 (отдых)" in anna.last_message


async def test_a_change_does_not_tell_its_bearer_whose_action_caused_it(party):
    gm, _, boris = party
    await party.play_turn("Ты крадёшь сон.\nБорис: стресс +5")
    assert "Причина: решение мастера\n▸ Стресс: 0 → 5" in await history(boris)
    assert "Анна" not in await history(boris)
    assert "Причина: отписка (Анна)\n▸ Стресс: 0 → 5" in await history(gm)


async def test_a_name_after_history_is_a_character_past_or_present_or_else_is_searched_for(party):
    gm, anna, boris = party
    await party.play_turn("Капитан Грей кивает.")
    await gm.says("/sheet")
    await gm.presses("Анна", "Смерть", "Да, подтверждаю")
    await gm.says("/history анна")
    assert "Прошлое: Анна" in gm.last_message
    assert "персонаж погиб" in gm.last_message
    await gm.presses("Ход 1")
    assert "Капитан Грей кивает." in gm.last_message
    assert "Вводная" not in gm.last_message
    await anna.says("/history Грей")
    assert "ищу упоминания" in anna.last_message
    assert "Капитан Грей кивает." in anna.last_message
    await boris.says("/history Анна")
    assert "Ничего не нашлось" in boris.last_message
    await boris.says("/history 40")
    assert "Хода 40 в этой игре не было" in boris.last_message


async def test_a_characters_past_is_paged_by_turns(party):
    for turn in range(1, 8):
        await party.play_turn(f"Исход номер {turn}.")
    await party.anna.says("/history Анна")
    assert [f"номер {turn}" in party.anna.last_message for turn in (7, 3, 2)] == [True, True, False]
    await party.anna.presses("Раньше")
    assert [f"номер {turn}" in party.anna.last_message for turn in (3, 2, 1)] == [False, True, True]


async def test_a_second_try_at_a_search_and_its_cancel_leave_the_draft_alone(party):
    anna = party.anna
    await anna.says("/act Начало.")
    for words in ("/find", "паруз", "парус"):
        await anna.says(words)
    assert "чужой парус" in anna.last_message
    for words in ("/find", "/cancel", "Конец."):
        await anna.says(words)
    await anna.presses("Готово", "Назад")
    assert "Начало.\n\nКонец." in anna.last_message


async def test_the_past_holds_what_happened_and_only_the_characters_own_goals(party):
    gm, anna, boris = party
    await act(anna, goal="Убить губернатора")
    await anna.presses("Действие 1", "Отозвать действие")
    await draft_action(anna, goal="Ограбить склад")
    await anna.presses("Союзники", "Борис", "Готово", "Отправить")
    await gm.says("/close")
    await rule(gm)
    await gm.presses("Разослать оценки")
    await roll(anna, 10)
    await gm.presses("Писать отписки")
    await gm.writes("исход\nПоследствие: течь\nЕсли ослабит: брызги")
    await gm.presses("Разослать отписки")
    await anna.presses("Ослабить")
    await gm.says("/history Анна")
    assert "Вышло так: брызги" in gm.last_message
    assert "Убить" not in gm.last_message
    await boris.says("/history Борис")
    assert "Ограбить" not in boris.last_message


async def test_a_turns_changes_are_told_in_the_order_in_which_they_were_made(party):
    await edit_sheet(party.gm, "Анна", "стресс +5")
    await party.roll_annas_action(90, stress=10)
    await party.anna.says("/history Анна")
    assert party.anna.last_message.index("0 → 5") < party.anna.last_message.index("5 → 15")


async def test_the_recap_is_still_there_when_the_game_has_ended(party):
    await party.gm.says("/endgame")
    await party.gm.presses("Завершить игру")
    await party.anna.says("/recap")
    assert "чужой парус" in party.anna.last_message
