"""Weekdays and an hour, as people type them for a regular deadline."""

from datetime import UTC, datetime, time

import pytest

from rules.core.basics.refusal import Refusal
from rules.core.basics.timetable import Weekly
from tgbot.parsing.time.weekly import read_hour_of, read_weekly

MOSCOW = "Europe/Moscow"
NOW = datetime(2026, 7, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "days", "at"),
    [
        ("пн и чт 19:00", "03", "19:00"),
        ("По понедельникам и четвергам в 19", "03", "19:00"),
        ("каждый понедельник и четверг в семь вечера", "03", "19:00"),
        ("в 19:00 по пн и чт", "03", "19:00"),
        ("чт, пн — 19:00 мск", "03", "19:00"),
        ("«пн и чт 19:00»", "03", "19:00"),
        ("пн и чт 19 00", "03", "19:00"),
        ("пн и чт 19:00 UTC+3", "03", "19:00"),
        ("вс в час дня", "6", "13:00"),
        ("Mon, Thu @ 7pm", "03", "19:00"),
        ("пн/чт 19-00", "03", "19:00"),
        ("пн+чт 19ч", "03", "19:00"),
        ("Пн., Чт. до 19:00.", "03", "19:00"),
        ("пн 19:00, чт 19:00", "03", "19:00"),
        ("два раза в неделю, пн и чт, вечером в 7", "03", "19:00"),
        ("пн, ср, пт 21.00", "024", "21:00"),
        ("пн-ср-пт 21:00", "024", "21:00"),
        ("во вторник и в субботу в полдень", "15", "12:00"),
        ("пн-пт", "01234", None),
        ("пн – ср, сб 9:30", "0125", "09:30"),
        ("с понедельника по пятницу в 20", "01234", "20:00"),
        ("пт-пн 20:00", "0456", "20:00"),
        ("будни", "01234", None),
        ("по будням в 21", "01234", "21:00"),
        ("по выходным в 12", "56", "12:00"),
        ("каждый день, кроме воскресенья, в 21", "012345", "21:00"),
        ("ежедневно в 21:00", "0123456", "21:00"),
        ("ср и вс в полночь", "03", "00:00"),
        ("ср и вс 24:00", "03", "00:00"),
        ("ср и вс 0:00", "26", "00:00"),
        ("Mon & Thu 7pm", "03", "19:00"),
        ("Mondays and Thursdays at 7:30 p.m.", "03", "19:30"),
        ("every Tuesday evening at 8", "1", "20:00"),
        ("Monday through Friday, 9 am", "01234", "09:00"),
        ("weekdays except Wed 21:00", "0134", "21:00"),
        ("on weekends", "56", None),
    ],
)
def test_weekdays_are_read_with_their_hour(typed, days, at):
    assert read_weekly(typed, NOW, MOSCOW) == Weekly(days=list(map(int, days)), at=at and time.fromisoformat(at))


@pytest.mark.parametrize("typed", ["21:00", "3", "в 9 вечера", "средне", ""])
def test_a_text_with_no_weekday_is_left_to_other_readers(typed):
    assert read_weekly(typed, NOW, MOSCOW) is None


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("пн 19:00, чт 21:00", "one-hour-for-all"),
        ("пн и чт 19:00 Берлин", "not-the-games-zone"),
        ("пн утром, чт вечером в 7", "one-hour-for-all"),
        ("пн 24:00, чт 0:00", "one-hour-for-all"),
        ("Mon 7pm Helsinki", "not-the-games-zone"),
        ("Mon 7pm UTC+5", "not-the-games-zone"),
        ("Mon 7pm UTC-5", "not-the-games-zone"),
        ("пн и чт 25:00", "weekdays-unread"),
        ("пн и чт 19-21", "weekdays-unread"),
        ("пн и четврг 19:00", "weekdays-unread"),
        ("каждый второй понедельник в 19", "weekdays-unread"),
        ("every other Monday 7pm", "weekdays-unread"),
        ("будни кроме праздников", "weekdays-unread"),
        ("пн кроме пн", "weekdays-unread"),
    ],
)
def test_what_is_only_partly_understood_is_refused(typed, code):
    with pytest.raises(Refusal) as refusal:
        read_weekly(typed, NOW, MOSCOW)
    assert refusal.value.code == code


@pytest.mark.parametrize("hour", ["в 7 вечера", "19.00", "полночь", "0:00"])
def test_an_hour_given_apart_means_what_it_would_beside_the_days(hour):
    assert read_hour_of(read_weekly("пн и чт", NOW, MOSCOW), hour, NOW, MOSCOW) == read_weekly(
        f"пн и чт {hour}", NOW, MOSCOW
    )
