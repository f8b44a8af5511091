"""A text that the game drops goes back to its writer, and to nobody else."""

import pytest

from states.server import keys
from states.stored.batch import MOST_PIECES
from tests.support.batch import crew_rolls, drafted
from tests.support.fate import colony_in_play, order
from tests.support.island import act, draft_action, open_turn, rule

DROPPED = "Этого больше нет в игре"
UNFINISHED = "Это осталось в черновиках"


async def cut_turn_short(gm):
    await open_turn(gm, "Дальше.")
    await gm.presses("Завершить ход и опубликовать")


async def co_gm(gm):
    await gm.says("/players")
    await gm.presses("Второй мастер")
    second = gm.table.person("Второй")
    await second.says("/start " + gm.last_message.partition("start=")[2].split()[0])
    return second


async def give_reasons(gm, reasons, card):
    await gm.says(reasons)
    await gm.presses(f"Это пояснение: {card}")


async def give_consequence(gm, name):
    await gm.says("/world")
    await gm.presses("Изменения", "Колонии", "Последствие", "Марс")
    await gm.says(name)
    await gm.presses("Сохранить")


async def kill(gm, name):
    await gm.says("/sheet")
    await gm.presses(name, "Смерть", "Да, подтверждаю")


async def remove(gm, name):
    await gm.says("/players")
    await gm.presses(name, "Исключить", "Да, подтверждаю")


async def end_game(gm):
    await gm.says("/endgame")
    await gm.taps(gm.last, gm.last.keyboard[0][0])


def unfinished(person):
    return "\n".join(each.text for each in person.messages if UNFINISHED in each.text)


def strays(count):
    return "1. Томас\nПервая.\n\n" + "\n\n".join(f"{30 + n}. Билли Бонс\nЧужая №{n}." for n in range(count))


async def test_an_unsent_ruling_and_its_reasons_carry_over_with_their_action(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await give_reasons(gm, "Ветер встречный.", "1. Анна")
    await rule(gm, "desperate", "high")
    await cut_turn_short(gm)
    assert DROPPED not in gm.ever_shown
    assert "Ветер встречный." not in anna.ever_shown

    await gm.says("/close")
    await gm.presses("Оценки к рассылке", "Разослать оценки")
    assert "Ветер встречный." in anna.last_message
    assert "отчаянная" in anna.last_message.lower()


async def test_a_fate_ruling_and_its_reasons_carry_over_too(table):
    gm, irma = await colony_in_play(table)
    await order(irma, "Найти воду", "Исследовать", "Исследователи", "Побережье")
    await gm.says("/close")
    await give_reasons(gm, "Колодцы пересохли.", "1. Марс")
    await gm.presses("3")
    await cut_turn_short(gm)
    assert "Колодцы" not in irma.ever_shown
    await gm.says("/close")
    await gm.presses("Оценки к рассылке", "Разослать оценки")
    assert "Колодцы пересохли." in irma.ever_shown


async def test_reasons_for_an_action_that_is_dropped_go_back_to_the_gm_who_wrote_them(party):
    gm, anna, boris = party
    second = await co_gm(gm)
    await act(anna)
    await gm.says("/close")
    await give_reasons(gm, "Ветер встречный.", "1. Анна")
    await anna.says("/leave")
    await anna.presses("Да, подтверждаю")
    await second.says("/start")
    await second.presses("Оценить заявки")
    gm.catch_up()
    await second.presses("Снять", "Да, подтверждаю")
    assert "Ветер встречный." in gm.news.partition(DROPPED)[2]
    assert all(DROPPED not in each.ever_shown for each in (second, anna, boris, party.group))


async def test_pieces_past_the_limit_are_handed_back_and_the_rest_are_kept(table):
    gm, crew = await crew_rolls(table, 90, 90)
    await gm.says(strays(MOST_PIECES + 5))
    (handed_back,) = (each.text for each in gm.messages if "ранние возвращаю" in each.text)
    for n in range(MOST_PIECES + 5):
        assert (f"Чужая №{n}." in handed_back) == (n < 5)
        assert (f"Чужая №{n}." in gm.last_message) == (n >= 5)
    assert all("Чужая" not in each.ever_shown for each in (*crew, table.group))


@pytest.mark.parametrize("way", [(), ("Отписки к рассылке",)], ids=["desk", "review"])
async def test_the_pieces_of_every_batch_can_be_reached_until_they_are_placed(table, way):
    gm, _ = await crew_rolls(table, 90, 90)
    await gm.says(strays(1))
    assert gm.find("Не разобрано (1)")
    await table.waits(minutes=1)
    await gm.says("1. Томас\nПервая.\n\n8. Слепой Пью\nДругая.")
    await gm.says("/start")
    await gm.presses(*way)
    assert "❓ Не разобрано (2)" in gm.labels
    await gm.presses("Не разобрано (2)", "А", "2. Мария Кортес")
    assert (await drafted(gm))[2].text == "Чужая №0."
    assert gm.find("Не разобрано (1)")
    await gm.presses("А", "Это не отписка")
    await gm.says("/start")
    assert not any("Не разобрано" in label for label in gm.labels)


async def test_pieces_go_back_to_their_sender_when_the_turn_ends_and_only_once(table):
    gm, crew = await crew_rolls(table, 90, 90)
    second = await co_gm(gm)
    await gm.says(strays(2))
    gm.catch_up()
    await cut_turn_short(second)
    left = gm.news.partition("остались неразобранными")[2]
    assert all(text in left for text in ("30. Билли Бонс", "Чужая №0.", "Чужая №1."))
    assert not gm.find("А")
    assert all("Чужая" not in each.ever_shown for each in (second, *crew, table.group))
    await cut_turn_short(gm)
    assert "Чужая" not in gm.news


async def test_pieces_and_unsent_results_are_handed_back_when_the_game_ends(table):
    gm, crew = await crew_rolls(table, 90, 90)
    await gm.says(strays(1))
    await gm.says("/endgame")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert "Чужая №0." in gm.news.partition("остались неразобранными")[2]
    assert "Первая." in gm.news.partition(DROPPED)[2]
    assert all("Первая." not in each.ever_shown for each in crew)


async def test_an_unfinished_result_is_handed_back_when_the_turn_ends_and_only_once(party):
    gm, anna, _ = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.says("Ты почти у берега.")
    await gm.says("/announce Сбор в полдень.")
    await cut_turn_short(gm)
    left = gm.news.partition(UNFINISHED)[2]
    assert "Ты почти у берега." in left
    assert "Сбор в полдень." not in left
    assert "у берега" not in anna.ever_shown
    await cut_turn_short(gm)
    assert "у берега" not in gm.news


async def test_a_story_event_that_its_colony_does_not_live_to_see_goes_back_to_its_player(table):
    gm, irma = await colony_in_play(table)
    await irma.says("/sheet")
    await irma.presses("Сюжетное событие", "Упрямцы")
    await irma.says("Находим склад")
    await irma.presses("Отправить")
    irma.catch_up()
    await gm.says("/sheet")
    await gm.presses("Марс", "Конец колонии", "Пропустить", "Да, подтверждаю")
    assert "Находим склад" in irma.news.partition(DROPPED)[2]
    assert DROPPED not in gm.ever_shown
    assert "склад" not in table.group.ever_shown


async def test_a_second_fatal_blow_leaves_the_words_of_the_first(table):
    gm, _ = await colony_in_play(table)
    for name in ("Голод", "Мор", "Пожар", "Потоп"):
        await give_consequence(gm, name)
    await gm.says("/sheet")
    await gm.presses("Марс")
    assert all(name in gm.last_message for name in ("Пожар", "Потоп"))


async def test_a_blow_whose_only_victim_dies_still_changes_the_world_and_its_words_come_back(party):
    gm, anna, boris = party
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки", "Другое", "Вред другим", "Борис", "Готово")
    await gm.writes("Амбар горит.\nстресс +10\n+колония: голод (открыто)")
    await gm.presses("Безопасная", "Сохранить")
    await gm.says("/sheet")
    await gm.presses("Борис", "Смерть", "Да, подтверждаю")
    await gm.says("/start")
    await gm.presses("Писать отписки")
    await gm.writes("Ты уходишь незамеченной.")
    assert "голод" in gm.last_message, "the review shows what will change"
    await gm.presses("Разослать отписки")
    assert "Амбар горит." in gm.news.partition(DROPPED)[2]
    await anna.says("/world")
    assert "голод" in anna.last_message
    assert all("Амбар" not in each.ever_shown for each in (anna, boris, party.group))


async def test_reasons_written_before_a_co_gm_came_go_back_to_their_writer_alone(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await give_reasons(gm, "Ветер встречный.", "1. Анна")
    second = await co_gm(gm)
    await kill(second, "Анна")
    assert "Ветер встречный." in gm.ever_shown.partition(DROPPED)[2]
    assert "Ветер встречный." not in second.ever_shown


@pytest.mark.parametrize("restart", [False, True], ids=["cached", "from-redis"])
@pytest.mark.parametrize("way", ["death", "removal", "leaving", "end"])
async def test_a_players_unfinished_action_comes_back_once_with_its_short_fields(party, way, restart):
    gm, anna, boris = party
    await draft_action(anna, "Крадусь к складу.", "Добыть порох", stress=17)
    if restart:
        await party.table.restart()
    if way == "leaving":
        await anna.says("/leave")
        await anna.presses("Да, подтверждаю")
    else:
        await (end_game(gm) if way == "end" else kill(gm, "Анна") if way == "death" else remove(gm, "Анна"))
    assert all(text in unfinished(anna) for text in ("Крадусь к складу.", "Добыть порох", "17"))
    if way != "end":
        await end_game(gm)
    assert unfinished(anna).count("Крадусь") == 1
    assert all("Крадусь" not in each.ever_shown for each in (gm, boris, party.group))


async def test_an_unfinished_result_comes_back_when_an_undo_takes_its_roll_and_not_again_at_the_turns_end(party):
    gm, anna, _ = party
    second = await co_gm(gm)
    await party.roll_annas_action(90)
    await gm.presses("Писать отписки")
    await gm.says("Ты почти у берега.")
    await second.says("/undo")
    await second.presses("Откатить")
    assert "Ты почти у берега." in unfinished(gm)
    await cut_turn_short(gm)
    assert unfinished(gm).count("у берега") == 1
    assert all("у берега" not in each.ever_shown for each in (second, anna))


async def test_a_clock_for_an_action_that_is_gone_comes_back_as_its_message_was_last_edited(party):
    gm, anna, _ = party
    await act(anna)
    await gm.says("/close")
    await gm.presses("Другое", "Невозможно")
    await gm.edits(await gm.says("Подкоп"), "Долгий подкоп")
    await kill(gm, "Анна")
    assert "Долгий подкоп" in unfinished(gm)
    assert "подкоп" not in anna.ever_shown


async def test_change_lines_come_back_as_they_were_typed(party):
    gm, _, _ = party
    await gm.says("/sheet")
    await gm.presses("Анна", "Изменения")
    await gm.says("+скрытый статус: отравлена, стресс +10")
    await kill(gm, "Анна")
    assert "+скрытый статус: отравлена, стресс +10" in unfinished(gm)


async def test_a_pasted_sheet_comes_back_once_with_what_was_sent_after_it(party):
    newcomer = party.table.person("Вера")
    await newcomer.presses("Вступить", where=party.group)
    await newcomer.says("Имя: Марта\nСтрасть: кости\nАктивы: шлюпка (5)\nПредыстория: Выросла в порту.")
    await newcomer.says("Имя: Грета\nАктивы: бочка (5)")
    await end_game(party.gm)
    assert all(unfinished(newcomer).count(text) == 1 for text in ("Грета", "кости", "бочка", "Выросла в порту."))


async def test_a_gm_who_hands_the_game_over_gets_every_draft_back_even_a_post_for_a_turn_gone_by(party):
    gm, _, _ = party
    second = await co_gm(gm)
    await gm.says("/turn Надвигается шторм.")
    await gm.says("/note Кок — предатель.")
    await cut_turn_short(second)
    assert not unfinished(gm), "the post moves on to the next turn"
    await gm.says("/players")
    await gm.presses("Передать игру")
    heir = party.table.person("Наследник")
    await heir.says("/start " + gm.last_message.partition("start=")[2].split()[0])
    assert all(text in unfinished(gm) for text in ("Надвигается шторм.", "Кок — предатель."))
    assert all("предатель" not in each.ever_shown for each in (second, heir))


async def test_a_post_for_a_turn_gone_by_is_not_let_go_with_the_dead_drafts(party):
    gm, _, _ = party
    second = await co_gm(gm)
    await gm.says("/turn Надвигается шторм.")
    await cut_turn_short(second)
    await party.table.waits(days=31)
    await gm.says("/turn")
    assert "Надвигается шторм." in gm.last_message


async def test_a_draft_that_was_sent_cancelled_or_never_written_in_does_not_come_back(party):
    gm, anna, boris = party
    await anna.says("/ask Где склад?")
    await anna.says("/cancel")
    await boris.says("/ask")
    await party.answer_annas_action("Ты у берега.", die=90)
    await end_game(gm)
    assert not any(map(unfinished, party))


async def test_a_damaged_draft_does_not_stop_the_game(party):
    gm, anna, _ = party
    await anna.says("/ask Где склад?")
    game = await party.table.game(gm)
    await party.table.redis.hset(keys.user(anna.id), f"draft:{game.id}/act/", "{}")
    await party.table.restart()
    await end_game(gm)
    assert "Где склад?" in unfinished(anna)
