"""`/away` and `/pause` take a date or a length, and end by themselves."""

from datetime import UTC, datetime, timedelta

import pytest

from tgbot.parsing.time.until import read_until

NOW = datetime(2026, 12, 23, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "days", "hour"),
    [
        ("до 5 января", 13, 9),
        ("until Jan 5", 13, 9),
        ("до понедельника", 5, 9),
        ("till Monday 18:00", 5, 18),
        ("до завтра", 1, 9),
        *((typed, 19, 9) for typed in ("до 10 января включительно", "по 10 января", "до 10 янв. (вкл.)")),
        *((typed, 3, 9) for typed in ("through Friday", "thru fri", "until Dec 25 inclusive", "по пятницу")),
        ("up to and including Friday", 3, 9),
        ("до конца недели", 5, 9),
        ("until the end of the month", 9, 9),
        ("по сегодня", 1, 9),
        ("до пятницы по Гринвичу", 2, 9),
        ("по пятницу 18:00", 2, 18),
        ("until Friday evening", 2, 18),
        ("до вечера пятницы", 2, 18),
        ("до утра понедельника", 5, 9),
        ("на 3 дня включительно", 3, 12),
        ("на неделю", 7, 12),
        ("for 3 days", 3, 12),
        ("на месяц", 30, 12),
        ("Ещё на неделю.", 9, 12),
        ("for another week", 9, 12),
        ("2 more days", 4, 12),
    ],
)
def test_an_end_is_read_as_a_date_a_length_or_a_further_length(typed, days, hour):
    assert read_until(typed, NOW, "UTC", NOW + timedelta(days=2)) == [(NOW + timedelta(days)).replace(hour=hour)]


def test_a_day_that_is_included_only_in_part_is_asked_about():
    assert [(each.day, each.hour) for each in read_until("through Friday morning", NOW, "UTC", None)] == [
        (25, 9),
        (26, 9),
    ]


async def seat_of(party):
    return (await party.table.game(party.gm)).seats[1]


async def test_an_absence_is_confirmed_prolonged_and_ended_by_itself(party):
    gm, anna, _ = party
    await anna.says("/away до 5 января")
    assert "5 января" in anna.last_message
    await anna.says("/away ещё на неделю")
    assert "12 января" in anna.last_message
    await gm.says("/overview")
    assert "12 января" in gm.last_message
    await gm.says("/pause")
    await party.table.waits(days=19)
    assert (await seat_of(party)).away
    await party.table.waits(days=1)
    assert "Отлучка закончилась" in anna.news
    assert not (await seat_of(party)).away


@pytest.mark.parametrize("words", ["к бабушке", "до вчера", "на 500 дней", "я" * 3000], ids=range(4))
async def test_words_that_name_no_end_are_remarked_on_and_change_nothing(party, words):
    gm, anna, _ = party
    for away in (False, True):
        await anna.says(f"/away {words}")
        assert "ничего не изменил" in anna.last_message
        assert (await seat_of(party)).away == away
        await anna.says("/away")
    await gm.says(f"/pause {words}")
    assert "ничего не изменил" in gm.last_message
    assert not (await party.table.game(gm)).paused_at


async def test_a_date_with_two_readings_is_asked_about(party):
    _, anna, _ = party
    await anna.says("/away 1/2")
    assert not (await seat_of(party)).away
    choice = anna.button(next(label for label in anna.labels if "февраля" in label))
    for _ in range(2):
        await anna.taps(*choice)
        assert (await seat_of(party)).away_until.month == 2


async def test_coming_back_early_cancels_the_return(party):
    _, anna, _ = party
    for command in ("/away на день", "/away", "/away"):
        await anna.says(command)
    await party.table.waits(hours=25)
    assert (await seat_of(party)).away


async def test_a_pause_ends_by_itself_and_the_timers_keep_what_they_had_left(party):
    gm, anna, _ = party
    await gm.says("/pause до понедельника")
    assert "28 декабря" in gm.last_message
    assert "28 декабря" in anna.last_message
    await gm.says("/pause ещё на день")
    await party.table.waits(days=5)
    assert (await party.table.game(gm)).paused_at
    await party.table.waits(days=1)
    assert "Пауза закончилась" in gm.last_message
    assert (await party.table.game(gm)).play.turn.deadline == party.table.clock.now() + timedelta(days=2)
