"""Reminders, awkward deadlines, and how the table words its time. A game starts at 15:00 in its zone."""

import pytest

from tests.conversations.people.test_seats import link_from
from tests.conversations.time.test_deadlines import set_hours
from tests.support.island import act, blank, join, open_turn, roll, rule

QUIET = "Срок приходится на тихие часы (23:00–08:00)"
SOON = "срок уже близко"


async def next_turn(gm, deadline):
    await gm.says("/close")
    await open_turn(gm, deadline=deadline)


def reminders(player):
    return player.transcript().count("Срок близко")


async def test_a_short_phase_that_is_extended_has_a_reminder(party):
    await next_turn(party.gm, "30m")
    await party.gm.says("/extend 2d")
    await party.table.waits(hours=42, minutes=29)
    assert reminders(party.anna) == 0
    await party.table.waits(minutes=1)
    assert reminders(party.anna) == 1


@pytest.mark.parametrize(("extension", "count"), [("1h", 1), ("2d", 2)])
async def test_only_an_extension_that_doubles_the_phase_brings_a_second_reminder(party, extension, count):
    await next_turn(party.gm, "2h")
    await party.table.waits(minutes=90)
    await party.gm.says(f"/extend {extension}")
    for minutes in (80, 43 * 60):
        await party.table.waits(minutes=minutes)
    assert reminders(party.anna) == count


async def test_undoing_an_extension_takes_back_its_reminder_and_its_longer_waits(party):
    gm = party.gm
    await next_turn(gm, "2h")
    await party.table.waits(minutes=90)
    before = (await party.table.game(gm)).play.turn
    await gm.says("/extend 2d")
    await gm.says("/undo")
    await gm.taps(gm.last, gm.last.keyboard[0][0])
    assert (await party.table.game(gm)).play.turn == before


async def test_the_time_to_answer_follows_the_extended_phase(party):
    await next_turn(party.gm, "30m")
    await party.gm.says("/extend 2d")
    await party.rule_annas_action()
    await party.table.waits(hours=11)
    assert party.anna.find("Бросить кубик")


async def test_a_deadline_in_quiet_hours_is_warned_of_before_it_is_published(party):
    gm = party.gm
    await set_hours(gm, "Тихие часы", "23-8")
    await gm.says("/close")
    await gm.says("/turn")
    await gm.writes("Шторм утих.")
    await gm.says("12h")
    assert QUIET in gm.last_message
    assert "Опубликовать" in " ".join(gm.labels)


@pytest.mark.parametrize(("extension", "warned"), [("8h", False), ("9h", True), ("17h", False)])
async def test_an_extension_into_quiet_hours_is_warned_of(party, extension, warned):
    await set_hours(party.gm, "Тихие часы", "23-8")
    await party.gm.says(f"/extend {extension}")
    assert (QUIET in party.gm.last_message) is warned


async def test_a_pause_that_moves_the_deadline_into_quiet_hours_is_warned_of(party):
    await set_hours(party.gm, "Тихие часы", "23-8")
    await party.gm.says("/pause")
    await party.table.waits(hours=12)
    await party.gm.says("/resume")
    assert QUIET in party.gm.last_message


async def test_hours_that_put_a_deadline_in_the_night_are_warned_of(party):
    gm = party.gm
    await set_hours(gm, "Тихие часы", "14-16")
    assert "Срок приходится на тихие часы" in gm.last_message
    await set_hours(gm, "Тихие часы", "23-8")
    assert "Срок приходится" not in gm.last_message
    await set_hours(gm, "Постоянный срок", "02:00", "2")
    assert QUIET in gm.last_message


async def test_more_time_is_offered_for_a_replacement_just_before_the_deadline(party):
    gm, vera = party.gm, party.table.person("Вера")
    link = await link_from(gm, "Анна", "Заменить игрока")
    await party.table.waits(hours=47, minutes=55)
    await vera.says(link)
    assert SOON in gm.last_message
    await gm.presses("Продлить", "Сутки")
    await party.table.waits(hours=1)
    await act(vera)
    assert "До срока её можно менять" in vera.last_message


async def test_no_more_time_is_offered_while_there_is_plenty(party):
    await party.table.person("Вера").says(await link_from(party.gm, "Анна", "Заменить игрока"))
    assert ("теперь играет Вера" in party.gm.last_message, party.gm.labels) == (True, [])


async def test_more_time_is_offered_for_a_replacement_who_inherits_a_roll(party):
    await party.rule_annas_action()
    await party.table.waits(hours=11)
    await party.table.person("Вера").says(await link_from(party.gm, "Анна", "Заменить игрока"))
    assert (SOON in party.gm.last_message, party.gm.labels) == (True, ["Продлить"])


async def test_more_time_is_offered_for_a_newcomer_just_before_the_deadline(party):
    await party.table.waits(hours=47)
    await join(party.gm, party.table.person("Вера"), party.group, blank("Вера"))
    assert SOON in party.gm.news


async def test_the_next_post_can_be_prepared_in_mid_turn_without_settling_anything(party):
    gm = party.gm
    await act(party.anna)
    before = (await party.table.game(gm)).play
    await gm.says("/turn")
    await gm.writes("Шторм утих.")
    assert "по умолчанию" not in gm.transcript(3)
    await gm.presses("Отложить")
    assert gm.find("Черновик: Ход 2: вводная")
    assert (await party.table.game(gm)).play == before


async def test_a_card_keeps_its_number_when_other_results_have_been_sent(party):
    gm, anna, boris = party
    for player in (anna, boris):
        await act(player)
    await gm.says("/close")
    await rule(gm)
    await rule(gm)
    await gm.presses("Разослать оценки")
    for player in (anna, boris):
        await roll(player, 95)
    await gm.presses("Писать отписки")
    await gm.writes("Корабль пуст.")
    await gm.presses("Весь список", "Разослать отписки")
    assert "Завершено действий: 1" in gm.last_message
    await gm.presses("Писать отписки", "Весь список", "2")
    assert "2. Борис · готово" in gm.last_message


async def test_an_automatic_time_to_answer_is_called_so(party):
    gm = party.gm
    await gm.says("/settings")
    await gm.presses("Минут на ответ: автоматически")
    await gm.says("90")
    await gm.presses("Минут на ответ: 90", "По умолчанию: автоматически")
    assert "«Минут на ответ». Теперь: автоматически" in party.anna.last_message


async def test_every_prompt_for_a_typed_time_names_the_zone(party):
    gm = party.gm
    await set_hours(gm, "Часовой пояс", "Берлин")
    for label in ("Тихие часы — Нет", "Постоянный срок — Нет"):
        await gm.says("/settings")
        await gm.presses(label)
        assert "Берлин" in gm.last_message
    await gm.says("/extend")
    assert "Берлин" in gm.last_message
    await gm.says("/turn")
    await gm.writes("Шторм утих.")
    assert "Берлин" in gm.last_message
