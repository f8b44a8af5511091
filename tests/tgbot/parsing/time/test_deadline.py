"""Typed on Wednesday 23 December 2026 at 15:00, in a Moscow game."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from rules.core.basics.refusal import Refusal
from tests.support.fakes import START
from tgbot.parsing.time.deadline import read_deadline
from tgbot.parsing.time.hours import read_time
from tgbot.parsing.time.weekly import read_weekly
from tgbot.parsing.time.zones import read_zone

ZONE = "Europe/Moscow"

READINGS = {
    "2026-12-23T15:02": ["120с", "2 min"],
    "2026-12-23T15:30": ["полчаса", "half an hour"],
    "2026-12-23T16:00": ["через час", "in an hour", "+1ч"],
    "2026-12-23T16:30": ["1,5 часа", "90 мин", "90 мин.", "полтора часа", "an hour and a half"],
    "2026-12-25T03:00": ["1d 12h", "1д12ч"],
    "2026-12-25T15:00": [
        "48ч",
        "48H",
        "2д",
        "2d",
        "через 2 дня",
        "двое суток",
        "пару дней",
        "two days",
        "сорок восемь часов",
    ],
    "2026-12-26T15:00": ["in 3 days"],
    "2026-12-30T15:00": ["неделя", "через неделю"],
    "2026-12-23T21:00": ["21:00", "21.00", "в 21", "до 21 часа", "9 вечера", "сегодня в 21-00", "tonight at 9"],
    "2026-12-23T20:00": ["ср 20:00"],
    "2026-12-24T00:00": [
        "полночь",
        "сегодня до полуночи",
        "24:00",
        "0:00",
        "tomorrow 12am",
        "tonight at 12",
        "до конца дня",
    ],
    "2026-12-24T02:00": ["сегодня в 2 ночи", "tonight at 2"],
    "2026-12-24T13:00": ["в час дня"],
    "2026-12-24T14:00": ["2 часа дня"],
    "2026-12-24T09:00": ["9:00", "9am", "завтра в 9 утра"],
    "2026-12-24T20:00": [
        *("завтра в 20", "Завтра 20:00", "завтра в 8 вечера", "завтра 20:00 мск", "tomorrow at 8 p.m."),
        *("завтра в 20:00 по Москве", "завтра 22:00 МСК+2", "18:00 завтра Берлин", "завтра 22:30 UTC+5:30"),
    ],
    "2026-12-25T20:00": ["пт вечером в 8", "в пятницу в восемь вечера", "25-го в 20:00", "fri 11 am CST"],
    "2026-12-24T21:00": ["завтра 18:00 UTC"],
    "2026-12-25T21:00": [
        *("пт 21.00", "до пятницы 21:00", "fri 9pm", "послезавтра в 21", "через 2 дня в 21:00"),
        *("пт, 25 декабря, 21:00 (Москва)", "Friday, Dec 25th, 9 PM"),
    ],
    "2026-12-25T21:05": ["пт 21.05"],
    "2026-12-26T20:00": ["26.12 20:00", "26.12 20.00", "20:00 26.12.2026", "26/12 20:00", "12/26 8pm", "26 дек. в 20"],
    "2026-12-30T09:00": ["в среду в 9"],
    "2027-01-05T20:00": ["05.01 20:00", "5 января в 20:00", "2027-01-05 20:00", "2027-01-05T20:00", "5.1.27 в 20"],
}


@pytest.mark.parametrize(("typed", "local"), [(typed, local) for local, forms in READINGS.items() for typed in forms])
def test_a_deadline(typed, local):
    read = read_deadline(typed, START, ZONE)
    assert isinstance(read, timedelta) or not read.unclear
    moment = START + read if isinstance(read, timedelta) else read.moment(*read.days, read.at)
    assert moment == datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(ZONE))


@pytest.mark.parametrize(
    ("typed", "days", "unclear"),
    [
        ("01/05 20:00", ["2027-01-05"], True),
        ("01/02 20:00", ["2027-02-01", "2027-01-02"], True),
        ("в следующую пятницу в 20", ["2026-12-25", "2027-01-01"], True),
        ("завтра", ["2026-12-24"], False),
        ("в пятницу вечером", ["2026-12-25"], False),
        ("26.12", ["2026-12-26"], False),
    ],
)
def test_an_unclear_day_or_a_missing_hour_is_left_to_be_asked(typed, days, unclear):
    read = read_deadline(typed, START, ZONE)
    assert ([str(day) for day in read.days], read.unclear, read.at is None) == (days, unclear, not unclear)


@pytest.mark.parametrize(
    ("cause", "forms"),
    [
        ("duration-unit", ["48", "20"]),
        ("no-such-date", ["31.02 20:00", "13/13 20:00", "30 февраля в 9"]),
        ("deadline-past", ["вчера 20:00", "сегодня в 9", "22.12 20:00", "2025-01-05 20:00"]),
        ("deadline-range", ["9s", "999999999 weeks", "1 мая в 12"]),
        ("date-or-time", ["05.01"]),
        ("weekday-and-date", ["пн 26.12 20:00"]),
        (
            "duration-unread",
            ["когда-нибудь", "", "-2d", "2 месяца", "2d 5", "с", "завтра 25:00", "пт или сб в 9", "завтра 10-12"],
        ),
        ("too-long", ["1h" * 99]),
    ],
)
def test_anything_else_names_its_cause_and_is_never_guessed(cause, forms):
    for typed in forms:
        with pytest.raises(Refusal, match=cause):
            read_deadline(typed, START, ZONE)


@pytest.mark.parametrize(
    ("zone", "forms"),
    [
        (
            "Europe/Moscow",
            [
                "по Москве",
                "Санкт-Петербург",
                "Нижний Новгород",
                "по московскому времени",
                "Moscow time",
                "Москва (UTC+3)",
            ],
        ),
        ("America/New_York", ["нью-йорк", "Нью Йорк", "new york", "EST"]),
        ("Etc/GMT-5", ["UTC+5", "GMT +05:00", "МСК+2", "+0500"]),
        ("Etc/GMT+3", ["UTC−3"]),
        ("Asia/Kolkata", ["UTC+5:30"]),
    ],
)
def test_a_zone(zone, forms):
    assert {read_zone(typed) for typed in forms} == {zone}


@pytest.mark.parametrize(
    ("plain", "forms"),
    [
        ("5h", ["by 5 hours", "within five hours", "5 more hours", "ещё на 5 часов", "в течение пяти часов", "~5ч"]),
        ("2d", ["a couple of days", "примерно двое суток", "2 days from now"]),
        ("02.01 0:00", ["Jan 2 12 AM", "Jan 2 12:00 AM", "Jan 2 12:00:00 a.m.", "Jan 1 midnight"]),
        ("вс", ["к концу этой недели", "by the end of the week", "до воскресенья включительно"]),
        ("сб 0:00", ["до конца пятницы"]),
        ("31.12", ["до конца месяца"]),
        ("пт 18:45", ["не позднее пятницы 18:45", "пт 18-45", "fri around 18:45:10"]),
        ("sat 9am Chicago", ["Saturday 9am CST (UTC-6)", "sat 9:00 (GMT-06:00) Central Time"]),
    ],
)
def test_a_deadline_reads_as_its_plain_form_does(plain, forms):
    assert [read_deadline(typed, START, ZONE) for typed in forms] == [read_deadline(plain, START, ZONE)] * len(forms)


def test_a_country_with_one_time_is_a_zone_and_a_place_wins_over_the_offset_beside_it():
    forms = ["Германия", "Germany", "(UTC+01:00) Berlin, Rome", "GMT+1 Берлин"]
    assert {read_zone(typed) for typed in forms} == {"Europe/Berlin"}


@pytest.mark.parametrize(("typed", "offered"), [("USA", "New York, Chicago"), ("Россия", "Омск"), ("Берлен", "Берлин")])
def test_a_wide_country_or_a_misspelt_city_gets_choices(typed, offered):
    with pytest.raises(Refusal) as refusal:
        read_zone(typed)
    assert offered in refusal.value.details["choices"]


@pytest.mark.parametrize(
    "hour",
    ["23-59", "23–59", "23.59", "23,59", "23 59", "23ч59", "23 ч. 59 мин.", "23h59", "в 23 часа 59 минут", "11-59 pm"],
)
def test_minutes_follow_any_usual_mark(hour):
    plain = read_deadline("завтра 23:59", START, ZONE)
    assert read_deadline(f"завтра {hour}", START, ZONE) == read_deadline(f"{hour} завтра", START, ZONE) == plain
    assert read_weekly(f"пн {hour}", START, ZONE).at == read_time(hour) == plain.at


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("срок: 3 дня", "3d"),
        ("deadline 12h", "12h"),
        ("через 1ч30", "90m"),
        ("+1h30", "90m"),
        ("до 23ч59", "23:59"),
        ("завтра 20-05", "завтра 20:05"),
        ("26-12 20-00", "26.12 20:00"),
        ("завтра на 2 часа дня", "завтра 14:00"),
        ("завтра в 8 ночи", "завтра 20:00"),
    ],
)
def test_a_length_and_an_hour_are_told_apart(typed, plain):
    assert read_deadline(typed, START, ZONE) == read_deadline(plain, START, ZONE)


@pytest.mark.parametrize(
    "typed",
    [
        *("1ч30", "10-01", "завтра 18-20", "5 to 10 January", "с 5 по 10 января", "завтра на 2 часа"),
        *("10 января на 3 дня", "5 maybe", "2 декады", "завтра утром в 8 вечера", "вечером в полдень", "пт ночью в 15"),
        *("после пятницы", "кроме завтра", "завтра в 20 или позже", "до 10 января не включительно"),
    ],
)
def test_no_word_is_passed_over(typed):
    with pytest.raises(Refusal):
        read_deadline(typed, START, ZONE)


def test_two_hours_of_a_weekly_deadline_are_not_an_hour_and_its_minutes():
    with pytest.raises(Refusal, match="one-hour-for-all"):
        read_weekly("пн в 9 и 15", START, ZONE)
