"""Nothing typed is dropped, and a command is never prose by accident."""

import pytest

from tests.support.island import act, draft_action, join, new_game, open_turn
from tgbot.dialog.kept import MOST_KEPT


async def start_result(party):
    await party.roll_annas_action(90)
    await party.gm.presses("Писать отписки")
    await party.gm.says("Ты выплыл.")


async def test_a_request_sent_with_no_command_is_kept_over_several_messages(party):
    anna = party.anna
    first = await anna.says("Выхожу в море.")
    await anna.says("Гребу всю ночь.", photo=b"oars")
    await anna.edits(first, "Выхожу в океан.")
    await party.table.restart()
    await anna.says("/start")
    await anna.presses("Неотправленный текст")
    card, use = anna.button("Это действие")
    await anna.taps(card, use)
    await anna.taps(card, use)
    await anna.presses("Готово")
    await anna.says("Доплыть")
    await anna.presses("Готово", "0")
    assert anna.last_message.count("Выхожу в океан.\n\nГребу всю ночь.") == 1
    await anna.says("/start")
    assert "📎 Неотправленный текст" not in anna.labels


async def test_a_whole_form_sent_with_no_command_reaches_its_preview(party):
    await party.boris.says("Выхожу в море.\nЦель: доплыть\nСтресс: 0")
    await party.boris.presses("Это действие", "Отправить")
    assert len((await party.table.game(party.gm)).play.actions) == 1


@pytest.mark.parametrize(
    ("taps", "then"),
    [
        (["Это заметка"], "Сохранить"),
        (["Это объявление", "Готово"], "Опубликовать"),
        (["Это ответ игроку", "Борис", "Готово"], "Отправить"),
    ],
)
async def test_a_gms_stray_text_reaches_the_preview_of_what_they_choose(party, taps, then):
    await party.gm.says("Порох отсырел.")
    await party.gm.presses(*taps)
    assert "Порох отсырел." in party.gm.last_message
    assert then in party.gm.labels


async def test_a_note_does_not_join_the_announcement_that_follows_it(party):
    gm = party.gm
    await gm.says("Капитан давно мёртв.")
    await gm.says("Ход продлён до пятницы.")
    await gm.presses("Это объявление", "Нет, только последнее сообщение", "Готово", "Опубликовать")
    assert "до пятницы" in party.table.group.ever_shown
    assert "Капитан" not in party.table.group.ever_shown
    await gm.says("/start")
    await gm.presses("Неотправленный текст", "Это заметка", "Сохранить")
    assert "Капитан давно мёртв." in gm.ever_shown


@pytest.mark.parametrize(("first", "taps"), [("Шторм.", ["Да, всё вместе"]), ("Шторм." * 600, [])])
async def test_several_messages_can_be_one_announcement_and_a_split_paste_is(party, first, taps):
    await party.gm.says(first)
    await party.gm.says("Ход продлён.")
    await party.gm.presses("Это объявление", *taps, "Готово", "Опубликовать")
    assert "Шторм.\n\nХод продлён." in party.table.group.ever_shown


@pytest.mark.parametrize(
    ("aside", "taps"), [("Борису: ключ у тебя.", []), ("(Борис, тебе лично: ключ у тебя.)", ["primary"])]
)
async def test_words_for_one_player_in_an_announcement_reach_only_them(party, aside, taps):
    await party.gm.says(f"/announce Ход продлён.\n{aside}")
    await party.gm.presses("Готово", "Опубликовать")
    for _ in taps * 2:
        await party.gm.confirms()
    assert "Ход продлён." in party.table.group.ever_shown
    assert "ключ у тебя" in party.boris.ever_shown
    assert "ключ у тебя" not in party.table.group.ever_shown + party.anna.ever_shown


async def test_a_gms_stray_text_can_be_a_result(party):
    await party.roll_annas_action(90)
    await party.gm.says("Ты выплыл.")
    await party.gm.presses("Это отписка", "1. Анна", "Готово", "Разослать отписки")
    assert "Ты выплыл." in party.anna.ever_shown


async def test_the_lines_after_a_bare_map_command_can_be_the_map(table):
    gm = table.person("Мастер")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map")
    await gm.says("Ледник: Море, Пустыня")
    await gm.presses("Это карта")
    assert "Ледник" in gm.news


async def test_text_at_a_step_that_wants_a_button_can_join_the_prose(party):
    anna = party.anna
    await draft_action(anna)
    await anna.says("И беру весло.")
    await anna.presses("В черновик: Действие", "Готово")
    assert "Выхожу в море.\n\nИ беру весло." in anna.last_message


async def test_a_long_answer_that_is_turned_down_is_kept(party):
    boris, more = party.boris, "Гребу и гребу без конца. " * 5
    await boris.says("/act")
    await boris.writes("Выхожу в море.")
    await boris.says("Доплыть")
    await boris.says(more)
    await boris.presses("В черновик: Действие", "Готово", "0")
    assert more.strip() in boris.last_message


async def test_text_for_a_dialog_whose_game_has_ended_is_handed_back(party):
    gm = party.gm
    await party.anna.says("/ask Начало.")
    await gm.says("/endgame")
    await gm.taps(gm.last, next(b for row in gm.last.keyboard for b in row if b.get("style") == "danger"))
    await party.anna.says("Конец вопроса.")
    assert "Конец вопроса." in party.anna.news


async def test_past_the_bound_the_oldest_text_is_handed_back(party):
    anna = party.anna
    for number in range(MOST_KEPT + 1):
        await anna.says("/start")
        await anna.says(f"Мысль {number}.")
    assert "самый старый:\nМысль 0." in anna.news


async def test_with_no_game_the_text_is_handed_back(table):
    vera = table.person("Вера")
    await vera.says("Мой <b>длинный</b> лист.")
    assert "Мой <b>длинный</b> лист." in vera.news


async def test_the_words_after_a_command_survive_the_choice_of_a_game(party):
    gm, anna, other = party.gm, party.anna, party.table.new_group("Порт")
    await new_game(gm, other, "Вторая")
    await join(gm, anna, other)
    await open_turn(gm)
    await new_game(anna, party.table.new_group("Маяк"), "Своя")
    await anna.says("/ask Где порт?")
    await anna.presses("Вторая", "Готово")
    assert "Вторая" in anna.last_message
    assert "Где порт?" in anna.last_message


async def test_a_reply_to_a_question_answers_it_and_stays_out_of_the_announcement(party):
    gm, anna, _ = party
    await anna.says("/ask Кто вор?")
    await anna.presses("Готово", "Отправить")
    question, _ = gm.button("Ответить")
    await gm.says("/announce Завтра шторм.")
    await gm.says("Вор — Борис.", reply_to=question)
    await gm.presses("Готово", "Отправить")
    assert "Вор — Борис." in anna.last_message
    await gm.says("/announce")
    await gm.presses("Готово", "Опубликовать")
    assert "Завтра шторм." in party.group.ever_shown
    assert "Вор" not in party.group.ever_shown


async def test_replies_carry_a_question_about_an_action_and_its_clarification(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await gm.says("Чем гребёшь?", reply_to=gm.last)
    assert "Чем гребёшь?" not in anna.ever_shown
    await gm.taps(gm.last, gm.last.keyboard[1][0])
    assert "Чем гребёшь?" in anna.last_message
    await anna.says("Веслом.", reply_to=anna.last)
    await anna.presses("Готово")
    assert "Выхожу в море.\n\nВеслом." in anna.last_message


async def test_a_reply_to_a_card_without_buttons_joins_no_draft_and_nor_does_its_rest(party):
    gm = party.gm
    await gm.says("/start")
    old = gm.last
    await gm.says("/announce Завтра шторм.")
    await gm.says("Тайна.", reply_to=old)
    await gm.says("Её конец.")
    assert "Тайна.\n\nЕё конец." in gm.last_message
    await gm.presses("Готово")
    assert "Тайна" not in gm.last_message
    assert "Завтра шторм." in gm.last_message


async def test_a_reply_to_the_open_prompt_is_its_answer(party):
    await party.anna.says("/act")
    await party.anna.says("Гребу.", reply_to=party.anna.last)
    assert "Записано: 6" in party.anna.last_message


@pytest.mark.parametrize(
    "line", ["/history 19", "/sheet порох", "/ntoe порох", "/заметка порох", "/secret порох", "Волна.\n/note порох"]
)
async def test_a_command_never_joins_a_result_unasked(party, line):
    await start_result(party)
    await party.gm.says(line)
    await party.gm.presses("Готово", "Разослать отписки")
    assert "Ты выплыл." in party.anna.ever_shown
    assert line.split()[-1] not in party.anna.last_message


async def test_a_command_on_a_later_line_runs_and_the_rest_can_join_the_draft(party):
    gm = party.gm
    await start_result(party)
    await gm.says("Волна.\n/note порох отсырел\nБерег.")
    await gm.presses("Выполнить /note", "Сохранить")
    await gm.taps(*next((m, b) for m in gm.messages for r in m.keyboard for b in r if "В черновик" in b["text"]))
    await gm.presses("Готово", "Разослать отписки")
    assert "Волна.\nБерег." in party.anna.ever_shown
    assert "порох" not in party.anna.ever_shown


@pytest.mark.parametrize("typed", ["/заявка", "/фсе", ".фсе", "/pfzdrf", "/ACT"])
async def test_a_command_works_by_its_russian_name_and_in_either_layout(party, typed):
    await party.anna.says(f"{typed} Гребу.")
    assert "Записано: 6" in party.anna.last_message


async def test_a_mistyped_command_is_asked_about_and_keeps_its_words(party):
    await party.anna.says("/atc Гребу.")
    await party.anna.presses("Выполнить /act")
    assert "Записано: 6" in party.anna.last_message


async def test_a_buttons_word_presses_it(party):
    boris = party.boris
    await boris.says("/act Гребу.")
    for word in ("готово!", "Доплыть", "0", "Отправить"):
        await boris.says(word)
    assert len((await party.table.game(boris)).play.actions) == 1
    assert "готово!" not in boris.ever_shown


@pytest.mark.parametrize("word", ["отмена", "/отмена", "Cancel"])
async def test_the_word_for_cancel_cancels(party, word):
    await party.anna.says("/act Гребу.")
    await party.anna.says(word)
    assert party.anna.find("Вернуть черновик")


async def test_a_buttons_word_at_a_step_without_that_button_is_not_its_answer(party):
    await party.boris.says("/act Гребу.")
    await party.boris.says("Готово")
    await party.boris.says("Готово")
    assert "Кнопки «Готово» здесь сейчас нет" in party.boris.last_message


async def test_a_home_buttons_word_is_asked_about(party):
    await act(party.anna)
    await party.anna.says("сдать ход")
    await party.anna.taps(party.anna.last, party.anna.last.keyboard[0][0])
    assert (await party.table.game(party.anna)).play.turn.ready


async def test_words_after_a_command_that_takes_none_are_remarked_on(party):
    await party.anna.says("/sheet покажи лодку")
    assert "слова после неё не нужны" in party.anna.news
    assert "покажи лодку" in party.anna.news
    await party.gm.says("/close завтра")
    assert (await party.table.game(party.gm)).play.turn.phase == "action"


async def test_the_words_after_a_refused_command_are_handed_back(party):
    await party.anna.says("/note где мой ром")
    assert "где мой ром" in party.anna.news


@pytest.mark.parametrize("as_reply", [False, True])
async def test_the_preview_says_that_the_group_has_read_what_was_typed_there(party, as_reply):
    boris, form = party.boris, "Краду лодку.\nЦель: уплыть\nСтресс: 0"
    if as_reply:
        await boris.says(form, party.group, reply_to=next(m for m in party.group.messages if "чужой парус" in m.text))
        await boris.presses("Это действие")
    else:
        await boris.says(f"/act {form}", party.group)
    assert "Отправить" in boris.labels
    assert "уже могли прочесть все" in boris.last_message
    assert "только мастер" not in boris.last_message
