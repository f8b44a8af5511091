"""The words of a sent text are corrected by editing its message, or from history."""

import pytest

from tests.support.chronicle import reads
from tests.support.fate import colony_sheet, order
from tests.support.island import act, apply, draft_action, new_game, open_turn, roll, rule, sheet_of

RESULT = "Риф пройдн.\n+скрытый статус: отравлена\n\nПоследствие: течь в трюмме\n\nЕсли ослабит: царапина"


def holding(screen, words):
    return [each for each in screen.messages if words in each.text]


async def send_result(party, text=RESULT, die=10):
    await party.roll_annas_action(die)
    await party.gm.presses("Писать отписки")
    typed = await party.gm.says(text)
    await party.gm.presses("Готово", "Разослать отписки")
    return typed


async def announce(gm, text):
    typed = await gm.says(f"/announce {text}")
    await gm.presses("Готово", "Опубликовать")
    return typed


async def pick(person, turn, place):
    await person.says(f"/history {turn}")
    await person.presses("Ещё…", "Исправить текст", str(place))


async def test_an_edited_post_changes_in_the_group_once_the_gm_has_confirmed_it(party):
    gm, anna, _ = party
    [typed] = (each for each in gm.chat.messages if each.sender and "чужой парус" in each.text)
    [post], count = holding(party.group, "чужой парус"), len(party.group.messages)
    await gm.edits(typed, "На горизонте чёрный флаг.")
    assert "чёрный флаг" in gm.last_message
    assert "увидит вся группа" in gm.last_message
    assert "флаг" not in party.group.ever_shown
    confirm = gm.button("Исправить")
    await gm.taps(*confirm)
    assert ("чёрный флаг" in post.text, bool(post.keyboard), len(party.group.messages)) == (True, True, count)
    await gm.taps(*confirm)
    assert "устарела" in gm.toast

    await anna.says("/find парус")
    assert "Ничего не нашлось" in anna.last_message
    await anna.says("/find флаг")
    await anna.presses("1")
    assert ("Исправлено" in anna.last_message, anna.labels) == (True, [])


async def test_an_edited_result_corrects_its_parts_keeps_its_buttons_and_makes_no_change(party):
    gm, anna, boris = party
    typed = await send_result(party)
    [card] = holding(anna, "пройдн")
    await gm.edits(typed, RESULT.replace("пройдн.", "пройден.\nстресс +50").replace("трюмме", "трюме"))
    assert "не применю" in gm.last_message
    assert "увидит только Анна" in gm.last_message
    await gm.presses("Исправить")
    assert ("Риф пройден." in card.text, "течь в трюме" in card.text) == (True, True)
    await anna.presses("Принять последствие")
    assert "Стресс: 0" in await sheet_of(anna)
    assert not any(word in anna.ever_shown for word in ("отравлена", "+50", "Исправление"))
    await reads(anna, sees=["пройден"], never=["пройдн", "трюмме"])
    assert "Риф" not in boris.ever_shown + party.group.ever_shown


async def test_spent_buttons_stay_off_and_a_past_result_can_be_edited_again_and_again(party):
    gm, anna, _ = party
    typed = await send_result(party)
    await anna.presses("Ослабить")
    await open_turn(gm, "Утро.")
    for scratch in ("ссадина", "синяк"):
        await gm.edits(typed, RESULT.replace("царапина", scratch))
        await gm.presses("Исправить")
        assert [each.keyboard for each in holding(anna, scratch)] == [[], []]


async def test_a_lost_label_corrects_nothing_and_a_changed_change_line_alone_is_explained(party):
    gm, anna, _ = party
    typed = await send_result(party)
    await gm.edits(typed, RESULT.replace("Последствие:", "Последсвие:"))
    assert "пропала часть отписки" in gm.last_message
    await gm.edits(typed, RESULT.replace("отравлена", "заражена"))
    assert ("исправлять нечего" in gm.last_message, "заражена" in gm.last_message) == (True, True)
    assert (gm.find("Исправить"), "заражена" in anna.ever_shown) == (None, False)


async def test_a_card_that_was_called_up_again_is_followed_by_a_correction(party):
    gm, anna, _ = party
    typed = await send_result(party)
    await anna.says("/start")
    await anna.taps(anna.last, anna.last.keyboard[0][0])
    await gm.edits(typed, RESULT.replace("трюмме", "трюме"))
    await gm.presses("Исправить")
    assert [each.keyboard for each in holding(anna, "в трюме")] == [[], []]
    assert "Исправление" in anna.last_message


async def test_an_edit_of_harm_to_several_reaches_each_of_them(party):
    gm, anna, boris = party
    await gm.says("/turn")
    await gm.presses("Общая беда", "Анна", "Борис", "Готово")
    typed = await gm.says("Пожр.\n+статус: ожог")
    await gm.presses("Готово", "Сопротивляться нельзя", "Сохранить")
    await open_turn(gm, "Утро.")
    await gm.presses("Завершить ход и опубликовать")
    await gm.edits(typed, "Пожар.\n+статус: ожог")
    assert "Это увидят только: Анна, Борис" in gm.last_message
    await gm.presses("Исправить")
    for player in (anna, boris):
        assert (len(holding(player, "Пожар.")), holding(player, "Пожр")) == (1, [])
        assert (await sheet_of(player)).count("ожог") == 1


async def test_a_weakened_form_that_was_written_later_is_corrected_without_its_change_lines(party):
    gm, anna, _ = party
    await send_result(party, "Риф.\n\nПоследствие: течь")
    await anna.presses("Ослабить")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    typed = await gm.says("Царапна.\n+скрытый статус: отравлена")
    await gm.presses("Готово", "Отправить")
    await gm.edits(typed, "Царапина.\n+скрытый статус: отравлена")
    await gm.presses("Исправить")
    assert (len(holding(anna, "Царапина.")), holding(anna, "Царапна"), "отравлена" in anna.ever_shown) == (1, [], False)


@pytest.mark.parametrize("by", ["editing", "history"])
async def test_after_an_undo_the_result_opens_with_the_corrected_words(party, by):
    gm, anna, _ = party
    typed = await send_result(party)
    if by == "editing":
        await gm.edits(typed, RESULT.replace("трюмме", "трюме"))
    else:
        await pick(gm, 1, 3)
        await gm.writes("течь в трюме")
    await gm.presses("Исправить")
    await gm.says("/undo")
    await gm.presses("Откатить", "Разослать отписки" if gm.find("Разослать отписки") else "Писать отписки", "1")
    assert "Последствие: течь в трюме" in gm.last_message
    await gm.presses("Готово", "Разослать отписки")
    assert ("в трюме" in anna.last_message, holding(anna, "трюмме")) == (True, [])


async def test_a_text_found_by_search_is_written_anew_and_no_other_part_gets_into_it(party):
    gm, anna, _ = party
    typed = await send_result(party)
    await gm.says("/find риф")
    await gm.presses("1", "Исправить", "1")
    await gm.writes(RESULT)
    assert "другая часть отписки" in gm.last_message
    await gm.presses("Стереть")
    await gm.writes("Мель пройдена.\n+скрытый статус: отравлена")
    await gm.presses("Исправить")
    assert ("Мель пройдена." in holding(anna, "трюмме")[0].text, "отравлена" in anna.ever_shown) == (True, False)
    await gm.edits(typed, RESULT.replace("пройдн", "пройден"))
    assert "уже заменён" in gm.last_message


async def test_in_a_digest_only_the_corrected_one_of_two_equal_results_changes(party):
    gm, anna, boris = party
    await gm.says("/settings")
    await gm.presses("Открытый стол: Нет", "Да")
    for player in (anna, boris):
        await act(player)
    await gm.says("/close")
    for _ in range(2):
        await rule(gm)
    await gm.presses("Разослать оценки")
    for player in (anna, boris):
        await roll(player, 90)
    await gm.presses("Писать отписки")
    await gm.writes("Удача.")
    typed = await gm.says("Удача.")
    await gm.presses("Готово", "Разослать отписки")
    await gm.edits(typed, "Победа.")
    assert "после хода — вся группа" in gm.last_message
    confirm = gm.button("Исправить")
    await open_turn(gm, "Утро.")
    await gm.taps(*confirm)
    assert ("Это увидит вся группа" in gm.news, "Победа" in boris.ever_shown) == (True, False)
    await gm.presses("Исправить")
    [digest] = holding(party.group, "Итоги хода")
    assert digest.text.index("Удача.") < digest.text.index("Борис") < digest.text.index("Победа.")
    assert [len(holding(each, "Победа.")) for each in (anna, boris)] == [0, 1]


async def test_edits_of_several_messages_add_up_and_cost_neither_the_draft_in_hand_nor_anything_if_declined(party):
    gm = party.gm
    first = await gm.says("/announce Раз")
    second = await gm.says("Два")
    await gm.presses("Готово", "Опубликовать")
    await gm.says("/announce Объявление")
    await gm.edits(first, "/announce Ноль")
    await gm.presses("Оставить как было")
    await gm.edits(second, "Пять")
    await gm.edits(first, "/announce Четыре")
    await gm.presses("Исправить")
    await gm.writes("в работе")
    await gm.presses("Опубликовать")
    assert [each.text.split("\n\n", 1)[1] for each in party.group.messages[-2:]] == [
        "Четыре\n\nПять",
        "Объявление\n\nв работе",
    ]
    assert "Ноль" not in party.group.ever_shown


async def test_an_edit_that_changes_nothing_gets_no_answer(party):
    await party.gm.edits(await announce(party.gm, "Сбор."), "/announce Сбор.")
    assert party.gm.news == ""


async def test_a_co_gm_cannot_correct_a_text_that_was_replaced_while_they_wrote(party):
    gm, table = party.gm, party.table
    typed, other = await announce(gm, "Сбор в полдень."), table.person("Соведущий")
    await gm.says("/players")
    await gm.presses("Второй мастер")
    await other.says("/start " + gm.last_message.partition("start=")[2].split()[0])
    await pick(other, 1, 2)
    await other.writes("Сбор на закате.")
    await gm.edits(typed, "/announce Сбор на рассвете.")
    await gm.presses("Исправить")
    await other.presses("Исправить")
    assert ("уже заменён" in other.last_message, "на закате" in other.last_message) == (True, True)
    assert "закате" not in party.group.ever_shown


async def test_an_answer_is_corrected_for_the_asker_alone(party):
    gm, anna, boris = party
    await anna.says("/ask Где ключ?")
    await anna.presses("Готово", "Отправить")
    await gm.presses("Ответить")
    typed = await gm.says("Под камнем.")
    await gm.presses("Готово", "Отправить")
    await gm.edits(typed, "Под крыльцом.")
    await gm.presses("Исправить")
    assert [bool(each.keyboard) for each in holding(anna, "Под к")] == [True]
    assert ("крыльцом" in anna.ever_shown, "крыльцом" in boris.ever_shown + party.group.ever_shown) == (True, False)


async def test_a_player_corrects_published_prose_in_place_even_after_it_has_locked(party):
    gm, anna, _ = party
    await draft_action(anna, "Пою на площди.")
    await anna.presses("В группу", "Да", "Отправить")
    [typed] = (each for each in anna.chat.messages if each.sender and "площди" in each.text)
    await anna.edits(typed, "Пою на площади.")
    [copy] = holding(party.group, "Пою")
    assert "площади" in copy.text
    await gm.says("/close")
    await anna.edits(typed, "Пою на рынке.")
    assert "Заявка у мастера останется прежней" in anna.last_message
    await anna.presses("Исправить")
    assert (holding(party.group, "Пою"), "рынке" in copy.text) == ([copy], True)
    await pick(anna, 1, 1)
    await anna.writes("Пою в порту.")
    await anna.presses("Исправить")
    assert "в порту" in copy.text
    await reads(gm, sees=["на площади", "в порту"], never=["рынке"])


async def test_the_published_description_of_a_locked_paste_is_corrected_and_its_goal_is_not(party):
    gm, anna, _ = party
    typed = await anna.says("/act Пою на площди.\nЦель: отвлечь стражу")
    await anna.presses("В группу", "Да", "Отправить")
    await gm.says("/close")
    await anna.edits(typed, "/act Пою на площди.\nЦель: украсть")
    assert "уже закрыт" in anna.last_message
    await anna.edits(typed, "/act Пою на площади.\nЦель: украсть")
    await anna.presses("Исправить")
    assert ["площади" in each.text for each in holding(party.group, "Пою")] == [True]
    assert "украсть" not in party.group.ever_shown + gm.ever_shown


async def test_a_public_result_follows_its_message_before_it_is_sent_and_after(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки", "Другое", "Текст для всех")
    typed = await gm.says("Толпа молчит.")
    await gm.presses("Готово", "Сохранить", "К отписке")
    await gm.edits(typed, "Толпа шумит.")
    await gm.writes("Удача.")
    await gm.presses("Разослать отписки")
    await gm.edits(typed, "Толпа ликует.")
    await gm.presses("Исправить")
    assert ["ликует" in each.text for each in holding(party.group, "Толпа")] == [True]
    assert "молчит" not in party.group.ever_shown


async def test_fate_corrects_a_bargain_and_a_story_event_and_leaves_the_named_consequence(table):
    gm, anna = table.person("Мастер"), table.person("Анна")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(anna, table.group, colony_sheet("Заря", "Побережье"))
    await gm.presses("Принять")
    await open_turn(gm)
    await anna.says("/sheet")
    await anna.presses("Негативный вызов", "Упрямцы", "Отправить")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    story = await gm.says("Бунт в шахтх.")
    await gm.presses("Готово", "Отправить")
    await order(anna, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await gm.says("/close")
    await gm.presses("8", "Разослать оценки")
    await anna.presses("Без вызова")
    await gm.presses("Писать отписки")
    typed = await gm.says("Сухо.\n\nЦена: караван\n\nПоследствие: жажда")
    await gm.presses("Готово", "Разослать отписки")
    await gm.edits(typed, "Сухо.\n\nЦена: два каравана\n\nПоследствие: голод")
    assert gm.last_message.index("не применю") < gm.last_message.index("голод")
    await gm.presses("Исправить")
    await gm.edits(story, "Бунт в шахтах.")
    await gm.presses("Исправить")
    assert [len(each.keyboard) for each in holding(anna, "два каравана")] == [2]
    assert (len(holding(anna, "Бунт в шахт")), holding(anna, "шахтх"), "голод" in anna.ever_shown) == (1, [], False)


async def test_a_correction_costs_neither_the_draft_nor_its_place(party):
    gm = party.gm
    await gm.says("/announce Завтра шторм.")
    await pick(gm, 1, 1)
    await gm.writes("На горизонте чёрный флаг.")
    await gm.presses("Исправить")
    assert "чёрный флаг" in party.group.ever_shown
    await gm.writes("И ливень.")
    assert "Завтра шторм.\n\nИ ливень." in gm.last_message
