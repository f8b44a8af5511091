"""Reminders, extensions, regular deadlines, quiet hours and outages. The games start at 15:00 in Moscow."""

from datetime import UTC, datetime, timedelta

import pytest

from rules.core.basics.refusal import Refusal
from tests.support.island import Party, act, draft_action, open_turn
from tgbot.parsing.time.zones import read_zone
from tgbot.playground.standin import server_error
from tgbot.table.widgets.regular import next_regular_label


async def set_hours(gm, label, *answers):
    await gm.opens_setting(label)
    for answer in answers:
        await gm.says(answer)
    assert "Сохранено" in gm.last_message


async def test_thirty_sweeps_and_a_restart_send_one_reminder_and_only_to_those_not_ready(party):
    gm, anna, boris = party
    await act(anna)
    await anna.presses("Сдать ход")
    await party.table.waits(hours=41, minutes=59)
    assert "🔔" not in boris.ever_shown
    for sweep in range(30):
        await party.table.waits(minutes=1)
        if sweep == 10:
            await party.table.restart()
    await gm.says("/extend 1d")
    await party.table.waits(hours=29)
    assert [each.transcript().count("🔔") for each in party] == [0, 0, 1]


async def test_a_reminder_comes_before_the_quiet_hours_and_a_wait_ends_after_them(party):
    gm, anna, boris = party
    await set_hours(gm, "Тихие часы", "с 23 до 10:00")
    await party.table.waits(hours=31, minutes=59)
    assert "🔔" in boris.last_message, "at 22:59, since 09:00 is too early"

    await party.rule_annas_action()
    assert "25 декабря, 10:59" in anna.last_message
    await gm.says("/extend 13h")
    await anna.says("/start")
    await anna.presses("К броску: действие 1")
    assert "26 декабря, 11:00" in anna.last_message


async def test_the_gm_is_reminded_once_of_a_batch_left_waiting(party):
    await act(party.anna)
    await party.gm.says("/close")
    for _ in range(3):
        await party.table.waits(days=1)
    assert party.gm.transcript().count("Игроки ждут вас") == 1


async def test_an_extension_moves_the_deadline_and_tells_those_who_are_waited_for(party):
    gm, anna, boris = party
    await act(anna)
    await anna.presses("Сдать ход")
    anna.catch_up()
    await gm.says("/start")
    await gm.presses("Продлить", "12 ч")
    assert "больше времени." in boris.last_message
    assert "⏳ Срок: сб, 26 декабря, 03:00" in boris.last_message
    assert "больше времени" not in anna.news
    assert "26 декабря, 03:00" in party.group.chat.find(party.group.chat.pinned[-1]).text

    await gm.says("/extend 90d")
    assert "до 90 дней" in gm.last_message
    await gm.says("/close")
    await gm.says("/extend 1h")
    assert "не идёт ни один срок" in gm.last_message


async def test_21_00_in_berlin_stays_21_00_across_28_march_2027(party):
    gm, table = party.gm, party.table
    await set_hours(gm, "Часовой пояс", "берлин")
    await set_hours(gm, "Постоянный срок", "21:00", "1")
    await gm.says("/close")
    table.clock.time, deadlines = datetime(2027, 3, 26, 21, tzinfo=UTC), []
    for _ in range(3):
        await gm.says("/turn Дальше.")
        await gm.presses("Готово", "Как обычно, в 21:00")
        assert ", 21:00 (Берлин)" in gm.last_message
        await gm.presses("Опубликовать")
        deadlines.append((await table.game(gm)).play.turn.deadline)
        table.clock.time = deadlines[-1]
        await table.waits(hours=1)
    assert [(each.day, each.hour) for each in deadlines] == [(27, 20), (28, 19), (29, 19)]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        ("new york", "America/New_York"),
        ("МСК", "Europe/Moscow"),
        ("UTC−5", "Etc/GMT+5"),
    ],
)
def test_a_zone_by_name_city_or_offset(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["Атлантида", "UTC+15", "+5:20", "../../etc/passwd", ""])
def test_an_unknown_zone_is_never_guessed(typed):
    with pytest.raises(Refusal, match="zone-unread"):
        read_zone(typed)


@pytest.fixture
async def watched(table):
    """A party whose bot notices outages, with ten minutes to go."""
    table.outages = True
    await table.restart()
    party = await Party.gather(table)
    await party.gm.says("/close")
    await open_turn(party.gm, deadline="10m")
    return party


@pytest.mark.parametrize(
    ("hours", "deadline"), [(0.2, "23 декабря, 15:27"), (5, "23 декабря, 20:15"), (72, "26 декабря, 15:15")]
)
async def test_a_deadline_that_passed_while_the_bot_was_down_is_put_off(watched, hours, deadline):
    table = watched.table
    table.clock.advance(hours=hours)
    await table.restart()
    await table.app.sweep.run()
    await watched.anna.says("/act")
    assert "Я был недоступен" in watched.boris.last_message
    assert deadline in watched.boris.last_message
    assert (await table.game(watched.gm)).play.turn.phase == "action"


async def test_timers_stand_still_while_polls_fail_and_run_after_a_short_break(watched):
    table = watched.table
    for _ in range(9):
        table.clock.advance(minutes=1)
        await table.app.intake.poll(0)
    table.telegram.fail(server_error(), method="getUpdates")
    await table.app.intake.poll(0)
    await table.waits(seconds=90)
    assert (await table.game(watched.gm)).play.turn.phase == "action"

    await table.app.intake.poll(0)
    await table.waits(seconds=0)
    assert (await table.game(watched.gm)).play.turn.phase == "reaction"
    assert "недоступен" not in watched.boris.ever_shown


async def test_a_tap_sent_in_time_is_not_made_late_by_waiting_for_redis(watched, monkeypatch):
    table, put = watched.table, watched.table.db.put
    await draft_action(watched.anna)

    async def after_an_outage(*arguments):
        monkeypatch.undo()
        table.clock.advance(days=3)
        await put(*arguments)

    table.clock.advance(seconds=30)
    monkeypatch.setattr(table.db, "put", after_an_outage)
    table.telegram.tap(watched.anna.user, *watched.anna.button("Отправить"))
    await table.app.intake.poll(0)
    await table.app.idle()
    await table.app.intake.poll(0)
    play = (await table.game(watched.gm)).play
    assert ([action.stage for action in play.actions.values()], play.turn.phase) == (["filed"], "action")
    assert play.turn.deadline > table.clock.now()


async def test_a_turn_that_opens_in_the_quiet_hours_is_reminded_of_after_them(party):
    await set_hours(party.gm, "Тихие часы", "23-8")
    await party.gm.says("/close")
    await party.table.waits(hours=8, minutes=30)
    await open_turn(party.gm, deadline="10:00")
    await party.table.waits(hours=8, minutes=29)
    assert "🔔" not in party.anna.ever_shown
    await party.table.waits(minutes=1)
    assert "🔔" in party.anna.last_message


@pytest.mark.parametrize("step", ["/extend 12h", "/close"])
async def test_an_undo_leaves_the_players_the_time_that_a_pause_kept(party, step):
    gm = party.gm
    await gm.says(step)
    await gm.says("/pause")
    await party.table.waits(days=3)
    await gm.says("/resume")
    await gm.says("/undo")
    await gm.presses("Откатить")
    assert (await party.table.game(gm)).play.turn.deadline == party.table.clock.now() + timedelta(days=2)


async def test_in_a_pause_no_date_is_shown_or_taken(party):
    gm, anna, _ = party
    await gm.says("/pause")
    await gm.says("/extend до вс 21:00")
    await gm.presses(gm.labels[0])
    assert "дата не подойдёт" in gm.last_message
    await gm.says("/cancel")
    await party.rule_annas_action()
    assert "Срок: после паузы" in anna.last_message


@pytest.mark.parametrize(
    ("answers", "shown"),
    [
        (["пн и чт 19:00"], "пн и чт, 19:00"),
        (["будни", "в 9 вечера"], "пн–пт, 21:00"),
        (["21:00", "пн, ср, пт"], "пн, ср и пт, 21:00"),
        (["каждый день в 20"], "20:00"),
        (["пн 19:00, чт 21:00", "когда-нибудь", "пн", "потом", "вт 0:00"], "вт, 00:00"),
    ],
)
async def test_weekdays_are_taken_with_before_or_after_their_hour_and_shown_back(party, answers, shown):
    await set_hours(party.gm, "Постоянный срок", *answers)
    assert f"🕘 Постоянный срок — {shown}" in party.gm.labels


async def test_turns_close_on_the_fixed_weekdays_until_a_plain_hour_replaces_them(party):
    gm, table = party.gm, party.table
    await gm.says("/settings")
    await gm.presses("Постоянный срок — Нет")
    await gm.says("по понедельникам и четвергам")
    assert "Дни: пн и чт. Во сколько" in gm.last_message
    await table.restart()
    await gm.presses("18:00")
    await gm.says("/close")
    for deadline in ("чт, 24 декабря, 18:00", "пн, 28 декабря, 18:00", "чт, 31 декабря, 18:00"):
        await gm.says("/turn Дальше.")
        await gm.presses("Готово")
        await gm.presses(next(label for label in gm.labels if label.startswith("Как обычно")), "Опубликовать")
        assert deadline in party.anna.last_message
        table.clock.time = (await table.game(gm)).play.turn.deadline
        await table.waits(hours=1)

    await set_hours(gm, "Постоянный срок", "21:00", "2")
    assert "🕘 Постоянный срок — 21:00, раз в 2 дн." in gm.labels


@pytest.mark.parametrize(("language", "label"), [("ru", "Как обычно: пн 19:00"), ("en", "As usual: Mon 19:00")])
async def test_the_label_of_a_weekday_deadline_names_the_day_that_is_next(party, language, label):
    await set_hours(party.gm, "Постоянный срок", "пн и чт 19:00")
    game, thursday_evening = await party.table.game(party.gm), datetime(2026, 12, 24, 14, tzinfo=UTC)
    assert next_regular_label(party.table.config.ui(game, language, thursday_evening), game.regular) == label
