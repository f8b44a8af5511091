"""A deadline as a length of time, or as a day and an hour: «завтра в 8 вечера», `fri 9pm`, `26.12 20:00 мск`."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rules.core.basics import Refusal, limits
from rules.core.basics.timetable import Dated
from tgbot.parsing.time.duration import HEDGES, INCLUSIVE, in_figures, read_duration
from tgbot.parsing.time.hours import CLOCK, clock_time, ends_the_day, plain
from tgbot.parsing.time.zones import NAMED_OFFSET, read_zone

_LONGEST = 100
_NEAR_DAYS = {"позавчера": -2, "вчера|yesterday": -1, "сегодня|today|tonight": 0}
_NEAR_DAYS |= {"послезавтра|(?:the )?day after tomorrow": 2, "завтра|tomorrow|tmrw": 1}
PARTS_OF_DAY = {"утра": "утром|утра|(?:in the )?morning", "дня": "днем|(?:in the )?afternoon"}
PARTS_OF_DAY |= {"вечера": "вечером|вечера|(?:in the )?evening", "ночи": "ночью|night"}
WEEKDAYS = (
    r"пн|понедельник\w?|mon(?:day)?",
    r"вт|вторник\w?|tue(?:s|sday)?",
    r"ср|сред[аыуе]|wed(?:nesday)?",
    r"чт|четверг\w?|thu(?:rs?|rsday)?",
    r"пт|пятниц\w|fri(?:day)?",
    r"сб|суббот\w|sat(?:urday)?",
    r"вс|воскресень\w|sun(?:day)?",
)
_MONTHS = (
    "янв(ар.)?|jan(uary)? фев(р|рал.)?|feb(ruary)? мар(та?)?|mar(ch)? апр(ел.)?|apr(il)? ма[йя]|may июн[ьяю]?|june? "
    "июл[ьяю]?|july? авг(уста?)?|aug(ust)? сен(т|тябр.)?|sep(t|tember)? окт(ябр.)?|oct(ober)? "
    "ноя(б|бр.)?|nov(ember)? дек(абр.)?|dec(ember)?"
)
_MONTH = rf"(?P<month>{_MONTHS.replace(' ', '|')})\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:-?го|-?е|st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20[0-9]{2})(?![:.][0-9])(?: ?г(?:ода|\.)?)?)?"
_PAIR = re.compile(r"(?<![0-9.:])([0-9]{1,2})(?:\.|[-, ](?=[01][0-9]))([0-9]{1,2})(?![0-9:]|\.[0-9])")
_FILLERS = re.compile(
    r"\b(?:до|к|в|во|на|по|эт\w{1,2}|не поз(?:же|днее)|by|at|on|until|till|(?:up )?to|this|the|of|before|"
    rf"no later than|{INCLUSIVE}|{HEDGES})\b|[,()]|:(?![0-9])|\.(?=[ ,)]|$)"
)
_NO_HOUR = re.compile(
    r"(?:^|[a-zа-я] )[0-9]{1,2} (?:по|to|till|until|through) [0-9]|\bна [0-9]+ ?(?:дня|ч\w*)\b(?! [0-9увдн])"
)
"""The start of a span and a length, which would pass for hours: "5 to 10 January", «завтра на 2 часа»."""
END_OF = r"(?:кон(?:ца|цу|це|ец)|end of)(?: (?:the|this|этой|этого))?"


@dataclass
class _Rest:
    """What has not been understood yet."""

    text: str

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(rf"(?<![\w:./+])(?:{pattern})(?![\w/]|[:.][0-9])", self.text):
            self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found


def read_deadline(typed: str, now: datetime, zone: str) -> timedelta | Dated:
    limits.check_length(typed, _LONGEST)
    text = plain(typed)
    try:
        return read_duration(text)
    except Refusal as refusal:
        if refusal.code != "duration-unread":
            raise
    text = re.sub(r"(?<=[0-9]{2})t(?=[0-9]{2}:)", " ", in_figures(text))
    text = re.sub(rf"\b{END_OF}( следующей| next)? (?:недели|выходных|week|weekend)\b", r"\1 вс", text)
    text = re.sub(rf"\b{END_OF} ({'|'.join(WEEKDAYS)})\b", r"\1 24:00", text)
    # The zone is what is left over, but the days depend on it. So the text is read once to find it, and once more.
    zone = zone_in(_read(text, now.astimezone(ZoneInfo(zone)))[2]) or zone
    local = now.astimezone(ZoneInfo(zone))
    days, at, _ = _read(text, local)
    if (not days and at is None) or _NO_HOUR.search(text):
        raise Refusal("duration-unread")
    if not days:
        assert at is not None
        days = [local.date() + timedelta(days=at <= local.time())]
    named = (name for name, words in PARTS_OF_DAY.items() if at is None and re.search(rf"\b(?:{words})\b", text))
    dated = Dated(days=days, at=at, zone=zone, unclear=len(days) > 1, part_of_day=next(named, ""))
    return _within_reach(dated, now)


def check_moment(moment: datetime, now: datetime) -> None:
    if moment <= now:
        raise Refusal("deadline-past")
    limits.check_phase(moment - now)


def _read(text: str, now: datetime) -> tuple[list[date], time | None, str]:
    rest, today = _Rest(text), now.date()
    offset = found[0] if (found := rest.take(NAMED_OFFSET)) else ""  # Its figures are no hour and no date.
    days = _calendar_days(rest, today) or _near_day(rest, today)
    following = rest.take(r"следующ\w{2,3}|next")
    weekday = next((number for number, names in enumerate(WEEKDAYS) if rest.take(names)), None)
    if not days and (pair := _pair_that_is_a_date(rest, weekday is not None)):
        days = _dates(today, None, (int(pair[1]), int(pair[2])))
        rest.text = rest.text.replace(pair[0], " ", 1)
    clock = rest.take(CLOCK)
    part = next((name for name, words in PARTS_OF_DAY.items() if rest.take(words)), "")
    part = part or (
        ("ночи" if clock and int(clock["hour"] or 0) in (*range(5), 12) else "вечера") if "tonight" in text else ""
    )
    at = clock_time(clock, part) if clock else None
    if days == [today] and clock and at and at.hour < 6 and at <= now.time() and "ночи" in (part, clock["half"]):
        return [today + timedelta(days=1)], at, f"{rest.text} {offset}"  # Tonight runs past midnight.

    if weekday is not None and days:
        if not (days := [day for day in days if day.weekday() == weekday]):
            raise Refusal("weekday-and-date")
    elif weekday is not None:
        first = today + timedelta(days=(weekday - today.weekday()) % 7)
        week_later = first + timedelta(days=7)
        if first == today and (following or (at is not None and at <= now.time())):
            days = [week_later]
        else:
            days = [first, week_later] if following or (first == today and at is None) else [first]
    elif following:
        raise Refusal("duration-unread")
    if clock and ends_the_day(clock, at):
        days = [day + timedelta(days=1) for day in days]
    return days, at, f"{rest.text} {offset}"


def _calendar_days(rest: _Rest, today: date) -> list[date]:
    if rest.take(rf"{END_OF} (?:месяца|month)"):
        return [today.replace(day=monthrange(today.year, today.month)[1])]
    if found := rest.take(r"(20[0-9]{2})[-./]([0-9]{1,2})[-./]([0-9]{1,2})"):
        return _dates(today, found[1], (int(found[3]), int(found[2])))
    if found := rest.take(r"([0-9]{1,2})[-.]([0-9]{1,2})[-.]((?:20)?[0-9]{2})"):
        return _dates(today, found[3], (int(found[1]), int(found[2])))
    if found := rest.take(r"([0-9]{1,2})/([0-9]{1,2})(?:/((?:20)?[0-9]{2}))?"):
        return _dates(today, found[3], (int(found[1]), int(found[2])), (int(found[2]), int(found[1])))
    if found := rest.take(rf"{_DAY} ?(?:of )?{_MONTH}{_YEAR}") or rest.take(rf"{_MONTH} {_DAY}{_YEAR}"):
        month = next(number for number, names in enumerate(_MONTHS.split(), 1) if re.match(names, found["month"]))
        return _dates(today, found["year"], (int(found["day"]), month))
    if found := rest.take(r"(?:the )?([0-9]{1,2})(?:-?го(?: числа)?| числа|st|nd|rd|th)"):
        return _dates(today, None, (int(found[1]), today.month if int(found[1]) >= today.day else today.month % 12 + 1))
    return []


def _near_day(rest: _Rest, today: date) -> list[date]:
    if found := rest.take(r"(?:через|in) (?:\S+ )?(?:дн\w{1,2}|день|сут\w{2}|недел\w|days?|weeks?)"):
        return [today + read_duration(found[0])]
    return next(([today + timedelta(days=days)] for names, days in _NEAR_DAYS.items() if rest.take(names)), [])


def _pair_that_is_a_date(rest: _Rest, has_weekday: bool) -> re.Match[str] | None:
    """`26.12` is a date and `21.00` a time. `05.01` takes the part that nothing else has taken."""
    if not (pair := _PAIR.search(rest.text)):
        return None
    others = _Rest(rest.text.replace(pair[0], " ", 1))
    if re.search(r"\b(?:в|at) $", rest.text[: pair.start()]) or not 1 <= int(pair[2]) <= 12:
        return None
    if int(pair[1]) > 24 or len(pair[2]) < 2 or others.take(CLOCK):
        return pair
    if has_weekday:
        return None
    raise Refusal("date-or-time", typed=pair[0], time=f"{pair[1]}:{pair[2]}")


def _dates(today: date, year: str | None, *readings: tuple[int, int]) -> list[date]:
    """With no year, each is the nearest such date, be it past or to come."""
    years = [2000 + int(year) % 100] if year else [today.year - 1, today.year, today.year + 1]
    days = []
    for day, month in dict.fromkeys(readings):
        real = [found for each in years if (found := _date(each, month, day))]
        days += [min(real, key=lambda each: abs(each - today))] if real else []
    if not days:
        raise Refusal("no-such-date")
    return days


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def zone_in(leftover: str) -> str | None:
    if not (name := " ".join(_FILLERS.sub(" ", leftover).split())):
        return None
    if not name[0].isalpha():  # What is left of «10-12» is no offset.
        raise Refusal("duration-unread")
    try:
        if place := re.sub(NAMED_OFFSET, "", name).strip():  # An offset does not excuse words that are not understood.
            return read_zone(place)
        return read_zone(name)
    except Refusal:
        raise Refusal("duration-unread") from None


def _within_reach(dated: Dated, now: datetime) -> Dated:
    """Readings that cannot be a deadline are dropped. If none is left, the first one's fault is named."""
    faults = []
    for day in list(dated.days):
        try:
            check_moment(dated.moment(day, time.max if dated.at is None else dated.at), now)
        except Refusal as fault:
            faults.append(fault)
            dated.days.remove(day)
    if not dated.days:
        raise faults[0]
    return dated
