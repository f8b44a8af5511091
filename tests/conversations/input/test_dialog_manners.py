"""What holds in every dialog, shown on the action dialog."""

from rules.core.basics import limits
from tests.support.island import act, apply, blank, draft_action, open_turn, rule, stress_of


def formatting(message):
    units = message.text.encode("utf-16-le")
    return {
        (each["type"], units[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le"))
        for each in message.entities
    }


async def test_each_part_is_acknowledged_and_only_the_newest_offers_done(party):
    anna = party.anna
    await anna.says("/act")
    await anna.says("Раз.")
    await anna.says("Два.")
    assert "Записано: 8 знаков" in anna.last_message
    offering = [each for each in anna.messages if "Готово" in str(each.keyboard)]
    assert offering == [anna.chat.messages[-1]]


async def test_formatting_survives_and_whatever_looks_like_markup_stays_text(party):
    gm, anna, _ = party
    await anna.says("/act")
    entities = [
        {"type": "bold", "offset": 3, "length": 4},
        {"type": "spoiler", "offset": 8, "length": 5},
        {"type": "text_link", "offset": 14, "length": 5, "url": 'https://example.org/?a=1&b="2"'},
    ]
    await anna.says("🌊 Тихо тайно карта <b>&lt; *звёзды* {скобки}", entities=entities)
    await anna.presses("Готово")
    await anna.says("<i>цель</i>")
    await anna.presses("Готово", "0", "Отправить")
    await gm.says("/close")
    assert "карта <b>&lt; *звёзды* {скобки}" in gm.last_message
    assert "Цель: <i>цель</i>" in gm.last_message
    assert {("bold", "Тихо"), ("spoiler", "тайно"), ("text_link", "карта")} <= formatting(gm.last)


async def test_photos_are_kept_with_the_prose(party):
    gm, anna, _ = party
    await anna.says("/act")
    await anna.says("Вот карта.", photo=b"map")
    await anna.says(None, photo=b"boat")
    assert "и 2 фото" in anna.last_message
    await anna.presses("Готово")
    await anna.says("Доплыть")
    await anna.presses("Готово", "0", "Отправить")
    await gm.says("/close")
    assert [each.photo for each in gm.messages if each.photo] == [b"map", b"boat"]


async def test_editing_a_message_changes_the_draft_and_the_action_until_it_locks(party):
    gm, anna, _ = party
    await anna.says("/act")
    description = await anna.says("Иду на север.")
    await anna.presses("Готово")
    goal = await anna.says("Найти клад")
    await anna.edits(description, "Иду на юг.")
    await anna.presses("Готово", "0")
    assert "Иду на юг." in anna.last_message

    await anna.presses("Отправить")
    await anna.edits(goal, "Найти воду")
    assert "Правка учтена" in anna.last_message
    await gm.says("/close")
    assert "Найти воду" in gm.last_message

    await anna.edits(description, "Иду на запад.")
    assert "уже закрыт" in anna.last_message
    await gm.says("/start")
    await gm.presses("Оценить заявки")
    assert "Иду на юг." in gm.last_message


async def test_back_keeps_every_answer(party):
    anna = party.anna
    await draft_action(anna, "Гребу.", "Доплыть", 10, ["старая лодка"])
    await anna.presses("Назад", "Назад")
    assert "✅ старая лодка (20)" in anna.labels
    await anna.presses("Назад")
    assert "Сейчас: Доплыть" in anna.last_message
    await anna.presses("Назад")
    assert "Гребу." in anna.last_message
    await anna.writes("Всё ещё гребу.")
    assert (
        "Гребу.\n\nВсё ещё гребу.\nЦель: Доплыть\nСтресс на бросок: 10\nАктивы: старая лодка (20)" in anna.last_message
    )


async def test_a_cancelled_draft_can_be_brought_back(party):
    anna = party.anna
    await anna.says("/act")
    await anna.says("Длинный текст.")
    await anna.says("/cancel")
    await anna.says("Ещё слово.")
    assert "Это действие" in anna.labels
    await anna.presses("Вернуть черновик")
    assert "Длинный текст." in anna.last_message


async def test_erasing_can_be_undone_and_an_erased_step_must_be_answered_again(party):
    await draft_action(party.anna, "Гребу.")
    await party.anna.presses("Изменить", "Описание", "Стереть")
    assert not party.anna.find("Готово")
    await party.anna.presses("Вернуть стёртое", "Готово")
    assert "Гребу." in party.anna.last_message


async def test_act_after_cancel_starts_afresh(party):
    await party.anna.says("/act")
    await party.anna.says("Передумаю.")
    await party.anna.says("/cancel")
    await party.anna.says("/act")
    assert "Передумаю" not in party.anna.last_message


async def test_a_draft_survives_other_commands_a_restart_and_the_deadline(party):
    gm, anna, _ = party
    await anna.says("/act")
    await anna.says("Начало.")
    await anna.says("/sheet")
    await anna.says("/start")
    await anna.says("/me продолжает.")
    await party.table.restart()
    await party.table.waits(days=2)
    await open_turn(gm)
    await anna.says("/start")
    await anna.presses("Черновик: Действие")
    assert "Начало.\n\n/me продолжает." in anna.last_message


async def test_a_card_arriving_mid_sentence_does_not_take_the_next_paragraph(party):
    gm, vera = party.gm, party.table.person("Вера")
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.says("Первый абзац.")
    await apply(vera, party.group, blank("Вера"))
    await gm.writes("Второй абзац.")
    await gm.presses("Разослать отписки")
    assert "Первый абзац.\n\nВторой абзац." in party.anna.last_message


async def test_a_second_tap_changes_nothing_more(party):
    gm, anna, _ = party

    async def twice(person, label):
        button = person.button(label)
        await person.taps(*button)
        await person.taps(*button)

    await anna.says("/act")
    await anna.says("Гребу.")
    await twice(anna, "Готово")
    assert "устарела" in anna.toast
    assert "Какова цель" in anna.last_message
    await anna.says("Доплыть")
    for label in ("старая лодка", "Готово", "20", "Отправить", "Сдать ход"):
        await twice(anna, label)
    [action] = (await party.table.game(anna)).play.actions.values()
    assert len(action.plan.assets) == 1

    await gm.says("/close")
    await rule(gm)
    await twice(gm, "Разослать оценки")
    party.table.dice.load(10)
    await twice(anna, "Бросить кубик")
    await gm.presses("Писать отписки")
    await gm.writes("Увы.\nПоследствие: течь")
    await twice(gm, "Разослать отписки")
    await twice(anna, "Нивелировать")
    assert await stress_of(anna) == 60
    assert anna.transcript().count("Увы.") == 1


async def test_the_unexpected_is_told_what_the_bot_waits_for(party):
    anna = party.anna
    await anna.says("/act")
    await anna.says("Гребу.")
    await anna.says(None, extra={"dice": {"emoji": "🎲", "value": 3}})
    assert "текст, фото и файлы" in anna.last_message
    assert "Гребу." in anna.last_message
    await anna.presses("Готово")
    await anna.says("Доплыть")
    await anna.says("лодка")
    assert "жду нажатия кнопки" in anna.last_message
    await anna.presses("Готово")
    await anna.says("много")
    assert "целое число" in anna.last_message
    await anna.says("101")
    assert "от 0 до 100" in anna.last_message


async def test_past_a_limit_the_refusal_names_it_and_the_rest_is_kept(party):
    gm, anna, _ = party
    await anna.says("/act")
    for count in range(limits.PROSE // 4000):
        await anna.says("слово " * 666 + f"{count:03}.")
    await anna.says("лишнее " * 500)
    assert "до 50\xa0000 знаков" in anna.news
    await anna.presses("Готово")
    await anna.says("ц" * 1001)
    assert "не больше 1\xa0000" in anna.last_message
    await anna.says("Доплыть")
    await anna.presses("Готово", "0", "Отправить")
    await gm.says("/close")
    assert (gm.news.count("слово"), gm.news.count("лишнее")) == (666 * 12, 0)


async def test_a_long_list_is_paged(party):
    gm, vera = party.gm, party.table.person("Вера")
    await apply(vera, party.group, blank("Вера", assets=", ".join(f"вещь-{n}-я (1)" for n in range(200))))
    await gm.presses("Выдать даром", "10")
    await vera.says("/act")
    await vera.writes("Собираюсь.")
    await vera.says("Уехать")
    await vera.presses("◀", "вещь-199-я")
    assert "34 / 34" in vera.labels
    await vera.presses("Готово", "0")
    assert "Активы: вещь-199-я (1)" in vera.last_message


async def test_a_button_from_an_unknown_release_is_answered(party):
    await act(party.boris)
    for data in ("g:teleport:{}:::", "x:1", "d:{}:nothing:goal:done:"):
        await party.boris.taps(party.boris.last, {"callback_data": data.format((await party.table.game(party.gm)).id)})
        assert "устарела" in party.boris.toast


async def test_a_screen_that_a_late_edit_has_put_back_catches_up_at_the_next_tap(party):
    anna = party.anna
    await anna.says("/act")
    await anna.writes("Гребу к кораблю.")
    await anna.says("Разведать корабль")
    message, old = anna.last, (anna.last.text, anna.last.entities, anna.last.keyboard)
    await anna.presses("Готово")
    current = anna.last.text
    message.text, message.entities, message.keyboard = old
    await anna.presses("Готово")
    assert anna.last.text == current != old[0]
