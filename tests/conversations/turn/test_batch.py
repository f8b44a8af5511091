"""Rulings, rolls, results and consequences."""

from tests.support.island import act, open_turn, rule, stress_of


async def test_one_tap_rules_a_card_and_opens_the_next_and_any_can_be_revisited(party):
    gm, anna, boris = party
    await act(anna, goal="Доплыть")
    await act(boris, goal="Дойти")
    await gm.says("/close")
    assert "1. Анна · готово" in gm.last_message
    await rule(gm, "safe", "low")
    assert "2. Борис · готово" in gm.last_message
    await rule(gm, "risky", "high")
    assert not anna.find("Бросить кубик")

    await gm.presses("1")
    assert gm.labels[3] == "✓ Низкая"
    await rule(gm, "desperate", "zero")
    await gm.presses("Разослать оценки")
    assert "Ситуация отчаянная, эффективность нулевая" in anna.last_message
    assert "Ситуация рискованная, эффективность высокая" in boris.last_message


async def test_part_of_the_batch_can_be_sent(party):
    gm, anna, boris = party
    await act(anna)
    await act(boris)
    await gm.says("/close")
    await gm.presses("Позже")
    await rule(gm)
    await gm.presses("Весь список", "Разослать оценки")
    assert boris.find("Бросить кубик")
    assert not anna.find("Бросить кубик")
    assert gm.find("Оценить заявки")


async def test_the_odds_follow_the_stress_chosen(party):
    anna = party.anna
    await party.rule_annas_action("safe", "zero")
    assert "Успех: 0%" in anna.last_message
    count = len(anna.messages)
    await anna.presses("30")
    assert "Успех: 31%" in anna.last_message
    assert len(anna.messages) == count, "the card changes in place"

    await anna.presses("Другое число")
    await anna.says("73")
    assert "Успех: 74%" in anna.last_message
    assert "Шанс последствия: 29%" in anna.last_message
    party.table.dice.load(54)
    await anna.presses("Бросить кубик")
    assert "🎲 54 + 73 = 100 / 100\n✅ Цель достигнута\n\n" in anna.news


async def test_nobody_is_charged_a_sum_that_their_card_did_not_show(party):
    gm, anna, _ = party
    await act(anna, goal="Первое", stress=60)
    await act(anna, goal="Второе", stress=60)
    await gm.says("/close")
    await rule(gm)
    await rule(gm)
    await gm.presses("Разослать оценки")
    first = next(each for each in anna.messages if "Первое" in each.text and "Успех" in each.text)
    stale = first.keyboard[-1][-1]
    await anna.presses("Бросить кубик")
    await anna.taps(first, stale)
    assert "изменился" in anna.toast
    assert "Тратите стресса: 40" in first.text
    assert await stress_of(anna) == 60


async def test_silence_rolls_with_the_plan_and_accepts_the_consequence(party):
    gm, anna, _ = party
    await party.rule_annas_action(stress=10)
    party.table.dice.load(5)
    await party.table.waits(hours=11, minutes=59)
    assert anna.find("Бросить кубик")
    await party.table.waits(minutes=1)
    assert "я бросил за вас" in anna.last_message
    assert "🎲 5 + 10 = 15 / 50" in anna.last_message

    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\nПоследствие: течь")
    await gm.presses("Разослать отписки")
    await party.table.waits(hours=12)
    assert "последствие принято" in anna.last_message
    assert not anna.find("Ослабить")
    assert await stress_of(anna) == 10
    assert "Новый ход" in gm.labels


async def test_a_forgotten_consequence_is_asked_for(party):
    gm, anna, _ = party
    await party.roll_annas_action(3, risk="desperate")
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.")
    assert "Выпало последствие (тяжёлое)" in gm.last_message
    await gm.writes("Лодка тонет.\nЕсли ослабит: лодка течёт")
    await gm.presses("Разослать отписки")
    assert "Шторм.\n\n⚠️ Последствие: Лодка тонет.\nЕсли ослабить: лодка течёт" in anna.last_message


async def test_weakening_works_with_no_weakened_form_and_the_gm_is_asked_for_it(party):
    gm, anna, _ = party
    await party.answer_annas_action("Шторм.\nПоследствие: лодка тонет")
    await anna.presses("Ослабить")
    assert await stress_of(anna) == 20
    await gm.presses("Мягкий вариант: Анна")
    await gm.writes("Лодка течёт.")
    await gm.presses("Отправить")
    assert "Лодка течёт." in anna.last_message
    await open_turn(gm)


async def test_a_drafted_result_can_be_rewritten_or_edited(party):
    gm, anna, _ = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Черновик.")
    await gm.presses("1", "Стереть")
    text = await gm.says("Чистовек.")
    await gm.presses("Готово")
    stale = gm.button("Разослать отписки")
    await gm.edits(text, "Чистовик.")
    await gm.taps(*stale)
    assert "устарела" in gm.toast
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    assert "Чистовик." in anna.last_message
    assert "Черновик" not in anna.ever_shown


async def test_the_next_turn_lists_what_is_unsettled_and_can_settle_it(party):
    gm, anna, _ = party
    await party.rule_annas_action(stress=20)
    await gm.says("/turn")
    await gm.writes("Дальше.")
    await gm.presses("Сутки", "Опубликовать")
    assert "игрок не ответил" in gm.last_message
    assert anna.find("Бросить кубик"), "nothing is settled until the turn is published"
    anna.catch_up()
    await gm.presses("Завершить ход и опубликовать")
    assert "ход 1\nЦель" in anna.news
    assert "ход 2\nАнна, ваш ход" in anna.news
    assert await stress_of(anna) == 20


async def test_a_lost_card_can_be_reopened_from_the_home_screen(party):
    await party.rule_annas_action()
    await party.anna.says("/start")
    await party.anna.presses("К броску: действие 1")
    assert "Успех: 51%" in party.anna.last_message


async def test_a_deadline_that_cannot_be_read_is_asked_again(party):
    gm = party.gm
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Пост.")
    for typed, answer in (("48", "часов или дней"), ("5s", "от 10 секунд до 90 дней"), ("потом", "Не понял срок")):
        await gm.says(typed)
        assert answer in gm.last_message
    await gm.says("15s")
    await gm.presses("Опубликовать")
    await party.table.waits(seconds=15)
    assert "ход 2\n⌛ Срок вышел" in party.group.news
