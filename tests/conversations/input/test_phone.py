"""What a phone shows of a screen, what makes it ring, and what a slip of the thumb costs."""

import re
from textwrap import wrap

import pytest

from rules.core.state import Stage
from tests.conversations.features.test_deals import offer
from tests.support.batch import colonies_file
from tests.support.fate import colony_in_play, order, solids_of
from tests.support.island import act, edit_sheet, join, new_game, open_turn, rule, sheet_of, stress_of
from tests.support.own import answer, own_game
from tests.support.own import order as own_order
from tests.support.screen_law import faults_of
from tgbot.own.parsing.rules import read_rules
from tgbot.text.keyboard import fitted

GOAL = "Добраться до дальнего маяка раньше, чем туда придут люди губернатора, и погасить огонь"
PRICED = "Держава\nКазна: 5000\nДействие\nЦель: да\nДействий за ход: 3\nЦена: Казна\nБез броска"


def foot(person):
    """The last five lines, at some forty letters to a line."""
    return " ".join([line for each in person.last_message.split("\n") for line in wrap(each, 40)][-5:])


def sounds(screen, since):
    return sum(not each.silent for each in screen.chat.messages[since:] if not each.sender)


async def test_the_foot_of_islands_card_is_enough_to_act_on(party):
    await act(party.anna, "Долгий рассказ. " * 50, GOAL)
    await party.gm.says("/close")
    assert re.search("Анна.*Добраться до дальнего.*риск", foot(party.gm))
    assert GOAL in party.gm.last_message
    assert [len(row) for row in party.gm.last.keyboard] == [3, 3, 3, 3, 3, 2]


async def test_the_foot_of_fates_card_is_enough_and_it_takes_a_typed_difficulty(table):
    gm, irma = await colony_in_play(table)
    await order(irma, GOAL, "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    assert re.search("Марс.*Добраться до дальнего.*Сложность", foot(gm))
    await gm.says("99")
    assert "не подходит" in gm.news
    await gm.says("3")
    await gm.presses("Разослать оценки")
    assert re.search("🎲.*🎟 — даром, 🪙 — за солид", foot(irma))


async def test_a_price_is_asked_for_at_the_foot_with_buttons_that_suit_the_figure(table):
    gm, anna = await own_game(table, PRICED, "Держава: Рим")
    await open_turn(gm)
    await own_order(anna, "Строю.", GOAL)
    await gm.says("/close")
    assert re.search("Рим.*Добраться.*Цена: Казна, от 0 до 5000", foot(gm))
    assert gm.labels[:6] == ["0", "200", "500", "1000", "2000", "5000"]
    await gm.says("1 234")
    assert "−1234" in gm.last_message


async def test_a_player_may_type_the_stress_under_their_odds(party):
    await party.rule_annas_action()
    await party.anna.says("17")
    assert "Тратите стресса: 17" in party.anna.last_message


async def test_the_count_of_progress_only_goes_up(table):
    gm, _ = await colonies_file(table, players=2)
    await gm.says("/close")
    await gm.presses("Позже")
    counts = []
    for _ in range(4):
        counts.append(re.search(r"готово (\d) из 4", foot(gm))[1])
        await gm.says("2")
    assert counts == list("0123")


async def test_a_results_prompt_ends_on_whose_it_is_and_a_refusal_comes_last(party):
    await party.roll_annas_action(90)
    await party.gm.presses("Писать отписки")
    assert re.search(r"Анна.*Разведать корабль.*Что вышло\?$", foot(party.gm))
    await party.gm.writes("Вышло.\n-актив: пушка")
    assert "пушка" in party.gm.last_message.rpartition("\n")[2]


async def test_settings_open_on_a_few_groups_and_help_has_only_ones_own_commands(party):
    await party.gm.says("/settings")
    assert len(party.gm.labels) == 7
    for person, has, lacks in ((party.gm, "/undo", "/act"), (party.anna, "/act", "/undo")):
        await person.says("/help")
        assert (has in person.news, lacks in person.news) == (True, False)
        assert len(person.news.split("\n")) <= 14


async def test_every_command_is_two_taps_from_home(party):
    await party.play_turn("Вышло.")
    await act(party.anna)
    await edit_sheet(party.gm, "Анна", "стресс +5")
    game = await party.table.game(party.gm)
    routes = party.table.config.routes[game.rules]
    for person in (party.gm, party.anna):
        await person.says("/start")
        found = {each["callback_data"].split(":")[1] for row in person.last.keyboard for each in row}
        await person.presses("Меню")
        found |= {each["callback_data"].split(":")[1] for row in person.last.keyboard for each in row}
        mine = {each.verb for each in routes.commands.values() if routes.verbs[each.verb].who.includes(game, person.id)}
        assert mine - found <= {"status", "resume", "note", "sheet"}, "the rest are home itself, or on the next screen"


async def test_history_opens_on_the_contents(party):
    await party.play_turn("Трюм полон. " * 300)
    await party.gm.says("/history")
    assert len(party.gm.news) < 400
    await party.gm.presses("2")
    assert "Трюм полон" in party.gm.news


async def test_the_overview_pages_through_every_figure(table):
    figures = [f"Запас{each}" for each in "абвгд"]
    gm, _ = await own_game(table, "\n".join(["Держава", *(f"{each}: 1000" for each in figures)]), "Держава: Рим")
    await gm.says("/overview")
    first = gm.last_message
    await gm.presses(next(each for each in gm.labels if each.startswith("Числа")))
    assert [each in first + gm.last_message for each in figures] == [True] * 5
    assert first.endswith("    Запаса Запасб Запасв\nРим   1000   1000   1000")


async def test_one_step_of_the_gms_is_one_sound_and_one_word_of_the_sheet(table):
    gm, anna = await own_game(table, "Держава\nКазна: 50\nДействие\nДействий за ход: 3\nБез броска", "Держава: Рим")
    await open_turn(gm)
    for _ in range(3):
        await own_order(anna)
    await gm.says("/close")
    since = len(anna.chat.messages)
    await answer(gm, *["Вышло.\nказна -5"] * 3)
    assert (sounds(anna, since), anna.ever_shown.count("Ваш лист изменился")) == (1, 1)
    since = len(anna.chat.messages)
    await edit_sheet(gm, "Рим", "казна +1")
    assert (sounds(anna, since), len(anna.chat.messages) - since) == (0, 1)


async def test_nothing_rings_in_the_quiet_hours(party):
    await party.gm.opens_setting("Тихие часы")
    await party.gm.says("14-16")
    since = [len(each.chat.messages) for each in (party.anna, party.group)]
    await party.gm.says("/close")
    await open_turn(party.gm)
    assert "ход 2" in party.anna.last_message
    assert [sounds(*each) for each in zip((party.anna, party.group), since, strict=True)] == [0, 0]


@pytest.mark.parametrize("lookup", ["/overview", "/world", "/sheet", "/players", "/status"])
async def test_a_lookup_leaves_the_card_and_the_prompt_their_buttons(party, lookup):
    gm = party.gm
    await act(party.anna)
    await act(party.boris)
    await gm.says("/close")
    await rule(gm)
    card = gm.last
    await gm.says(lookup)
    assert len(card.keyboard) == 6
    await gm.says("/turn")
    prompt = gm.last
    await gm.says(lookup)
    assert prompt.keyboard
    await gm.says("Шторм.")
    assert gm.find("Готово")


async def test_a_double_tap_never_passes_the_next_letter_unread(party):
    gm, anna, boris = party
    await gm.opens_setting("Письма")
    await gm.presses("Через мастера")
    for words in ("Первое письмо.", "Второе письмо."):
        await anna.says(f"/letter {words}")
        await anna.presses(*["Борис"] * bool(anna.find("Борис")), *["Готово"] * bool(anna.find("Готово")))
        await anna.presses(*["Готово"] * bool(anna.find("Готово")), "Отправить")
    await gm.says("/start")
    desk, button = gm.button("Передать")
    up, at = next((up, row.index(button)) for up, row in enumerate(desk.keyboard[::-1]) if button in row)
    await gm.taps(desk, button)
    assert "judge-mail" not in str(gm.last.keyboard[-1 - up][at:])
    assert gm.find("Передать")
    assert "Второе" not in boris.ever_shown


@pytest.fixture
async def two_games(party):
    """The GM last opened the second. Returns the first's question to them."""
    gm, group = party.gm, party.table.new_group("Порт")
    await new_game(gm, group, "Вторая")
    await join(gm, party.boris, group)
    await open_turn(gm)
    await party.anna.says("/ask Можно позже?")
    await party.anna.presses("Готово")
    if party.anna.find("Отправить"):
        await party.anna.presses("Отправить")
    return next(each for each in reversed(gm.messages) if "Можно позже?" in each.text)


async def test_a_command_sent_as_a_reply_goes_to_that_messages_game(party, two_games):
    await party.gm.says("/extend 1d", reply_to=two_games)
    assert "Солёный берег" in party.gm.last_message
    assert "Срок продлён" in party.group.ever_shown


async def test_a_change_asks_which_game_once_another_has_spoken(party, two_games):
    gm = party.gm
    await gm.says("/world")
    assert "Вторая" in gm.last_message
    await gm.says("/extend 1d")
    assert sorted(gm.labels) == ["Вторая", "Солёный берег"]
    await gm.presses("Солёный берег")
    assert "Срок продлён" in party.group.ever_shown
    await gm.says("/pause")
    assert "Пауза" in party.group.last_message


async def test_the_group_is_told_of_time_and_shows_no_stale_deadline(party):
    gm, group = party.gm, party.group

    def deadlines():
        return set(re.findall("Срок: (.*)", "\n".join(each.text for each in group.messages)))

    first = deadlines()
    for _ in range(2):
        await gm.says("/extend 1d")
        assert "Срок продлён" in group.chat.messages[-1].text
        assert len(deadlines() - first) == len(deadlines()) == 1
    await gm.says("/pause 3d")
    desk = gm.last
    assert ("Пауза" in group.chat.messages[-1].text, deadlines()) == (True, set())
    await party.table.waits(days=3)
    assert ("Пауза окончена" in group.chat.messages[-1].text, len(deadlines())) == (True, 1)
    assert "Пауза" not in desk.text


async def test_revealing_is_confirmed_and_told_and_the_ended_game_stays_home(party):
    gm, anna, _ = party
    await gm.says("/endgame")
    await gm.presses("Завершить и открыть все тайны")
    assert ("чужие заявки" in gm.last_message, (await party.table.game(gm)).ended) == (True, False)
    await gm.presses("Да, открыть всё игрокам")
    assert "открыл все тайны" in anna.last_message
    for person in (gm, anna):
        await person.says("/start")
        assert "Солёный берег" in person.last_message
        assert person.find("Скачать хронику")


async def test_an_undo_says_whose_sheet_and_what_and_keeps_a_chosen_stress(party):
    gm, anna, _ = party
    await party.rule_annas_action()
    await anna.presses("20")
    await edit_sheet(gm, "Борис", "стресс +7")
    await gm.says("/undo")
    assert re.search("Борис.*7.*0", gm.last_message.split("\n")[3])
    await gm.presses("Откатить")
    await gm.says("/undo")
    await gm.presses("Откатить", "Оценки к рассылке", "Разослать оценки")
    assert ("Тратите стресса: 20" in anna.last_message, await stress_of(party.boris)) == (True, 0)


def test_a_row_that_does_not_fit_is_split_and_a_long_name_loses_its_middle():
    rows = fitted(
        [[{"text": "Писать отписки (12)"}, {"text": "Завершить ход и опубликовать"}], [{"text": "я" * 99 + " (3)"}]]
    )
    assert [len(row) for row in rows] == [1, 1, 1]
    assert re.fullmatch(r"я+…я+ \(3\)", rows[2][0]["text"])
    assert list(faults_of(rows)) == []
    assert len(list(faults_of([[{"text": "Завершить ход и опубликовать"}] * 2] * 7))) == 15


async def test_a_page_of_a_keyboard_that_is_forgotten_says_so(party):
    gm = party.gm
    await gm.says("/settings")
    await gm.presses("Правила")
    await party.table.redis.delete(f"tk:keyboards:{gm.id}")
    await gm.presses("▶")
    assert "устарел" in gm.toast + gm.news


async def tap_twice(person, label):
    """The second tap lands on whatever has come to the same place. Returns that button, if it is one."""
    card, button = person.button(label)
    up, row = next((up, row) for up, row in enumerate(card.keyboard[::-1]) if button in row)
    middle = (row.index(button) + 0.5) / len(row)
    await person.taps(card, button)
    if up >= len(person.last.keyboard):
        return None
    row = person.last.keyboard[-1 - up]
    await person.taps(person.last, again := row[int(middle * len(row))])
    return again


async def test_a_double_tap_neither_kills_a_deal_nor_spends_a_second_solid(table):
    gm, rome, carthage = await own_game(table, "Держава\nКазна: 50", "Держава: Рим", "Держава: Карфаген")
    await open_turn(gm)
    await offer(rome, "Карфаген", "30 казна")
    await tap_twice(carthage, "Принять")
    assert (await table.game(gm)).open_deals

    table.group = table.new_group("Порт")
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    await gm.says("8")
    await gm.presses("Разослать оценки")
    await tap_twice(irma, "Упрямцы")
    assert await solids_of(irma) == 1


async def test_a_card_says_what_was_set_on_the_last_and_takes_a_number_as_a_reply(table):
    gm, _ = await colonies_file(table, players=2, actions=1)
    await gm.says("/close")
    await gm.says("4", reply_to=gm.last)
    assert re.search("Прошлая карточка, Марс.*сложность 4", gm.last_message)
    await gm.says("/start")
    assert "Ждут оценки: 1" in gm.last_message


async def test_a_line_typed_again_as_the_bot_asked_replaces_the_refused_one(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Сундук.\n+актив: Золотой крест 30")
    await gm.writes("+актив: Золотой крест (30)")
    await gm.presses("Разослать отписки")
    assert "Золотой крест (30)" in await sheet_of(party.anna)


async def test_a_consequences_card_shows_what_else_waits_and_the_end_of_the_game_makes_it(party):
    await party.answer_annas_action("Сундук.\nстресс +5\n+скрытый статус: сглаз\nПоследствие: Рана.")
    assert re.search("После вашего ответа.*стресс \\+5", party.anna.last_message, re.S)
    await party.gm.says("/endgame")
    await party.gm.presses("Завершить игру")
    assert ((await party.table.game(party.gm)).play.sheet(1).stress, "сглаз" in party.anna.ever_shown) == (5, False)
    await party.anna.says("/act")
    assert "уже завершена" in party.anna.news


async def test_the_review_says_where_a_bound_will_stop_a_change_and_the_post_that_filing_is_closed(table):
    gm, anna = await own_game(table, "Держава\nКазна: 80, от 0\nДействие\nБез броска", "Держава: Рим")
    await open_turn(gm)
    await own_order(anna)
    await gm.says("/close")
    assert not any("Срок:" in each.text for each in table.group.messages)
    await gm.presses("Писать отписки")
    await gm.writes("Дорого.\nказна -500")
    assert "упрётся в предел и станет 0" in gm.last_message


@pytest.mark.parametrize(("line", "shown"), [("солиды +1", "Солиды: 3"), ("+аспект: Голод, скрыто", "Солиды: 2")])
async def test_a_change_typed_in_a_fate_result_is_stored_and_made(table, line, shown):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Пустыня")
    await gm.says("/close")
    await gm.says("8")
    await gm.presses("Разослать оценки")
    await irma.presses("Без вызова")
    await gm.says("/start")
    await gm.presses("Писать отписки")
    await gm.writes(f"Воды нет.\n{line}")
    await table.restart()
    await gm.says("/start")
    await gm.presses("Отписки к рассылке", "Разослать отписки")
    assert "Воды нет" in irma.ever_shown
    await irma.says("/sheet")
    assert shown in irma.last_message
    assert ("Голод" in line) == any(each.name == "Голод" for each in (await table.game(gm)).play.aspects.values())


@pytest.mark.parametrize("line", ["Бунт: 0, было: Смута", "Бунт, было: Смута", "Держава\nБунт: 0, было: Смута"])
async def test_a_renamed_figure_keeps_its_bounds_and_its_secrecy(table, line):
    gm, _ = await own_game(table, "Держава\nСмута: 0, от 0 до 9, только мастеру", "Держава: Рим")
    play = (await table.game(gm)).play
    (figure,) = read_rules(line, play.rulebook, play.figures).figures
    assert figure == play.figures[0].model_copy(update={"name": "Бунт"})


async def test_a_refused_result_says_how_to_correct_it_and_a_double_tap_takes_no_line_out(party):
    gm = party.gm
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.writes("Шторм.\n-актив: яхта")
    assert "отредактируйте своё сообщение" in gm.last_message
    await gm.presses("Стереть")
    await gm.says("Шторм.\nстрес +5")
    await tap_twice(gm, "Готово")
    assert not (await party.table.game(gm)).play.at_stage(Stage.ROLLED)[0].result


async def test_the_row_of_stress_keeps_its_shape_whatever_is_chosen(party):
    await act(party.anna)
    await party.gm.says("/close")
    await rule(party.gm)
    await party.gm.presses("Разослать оценки")
    assert (await tap_twice(party.anna, "10"))["text"] == "✓ 10"
