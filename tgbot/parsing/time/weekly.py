"""A regular deadline on fixed weekdays: «пн и чт 19:00», «по будням в 21», `Mon-Fri 7pm`."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from rules.core.basics import Refusal, limits
from rules.core.basics.timetable import WEEK, Weekly
from tgbot.parsing.time.deadline import PARTS_OF_DAY, WEEKDAYS, zone_in
from tgbot.parsing.time.duration import in_figures
from tgbot.parsing.time.hours import CLOCK, clock_time, ends_the_day, plain

_LONGEST = 200
_OTHER_FORMS = (
    "понедельникам|пон|пнд|mondays|mo",
    "вторникам|втр|tuesdays|tu",
    "средам|срд|wednesdays|weds|we",
    "четвергам|чет|четв|чтв|thursdays|th",
    "пятницам|пят|пятн|птн|fridays|fr",
    "субботам|суб|сбт|saturdays|sa",
    "воскресеньям|вск|воскр|sundays|su",
)
_NAMES = [f"{usual}|{other}" for usual, other in zip(WEEKDAYS, _OTHER_FORMS, strict=True)]
_DAY = "|".join(_NAMES)
_SPAN = re.compile(
    rf"\b(?:(?:со?|from) )?(?<!-)({_DAY})\b(?: ?- ?| (?:по|до|to|through|thru|till|until) )({_DAY})\b(?!-[^\W\d])"
)
"""«пн-ср-пт» is a list, not a span."""
_GROUPS = {
    r"будн\w{1,3}(?: дн\w{1,3}| день)?|рабоч\w{2} (?:дн\w{1,3}|день)|(?:week|work|working |business )days?": range(5),
    r"выходн\w{2}(?: дн\w{1,3}| день)?|weekends?": range(5, WEEK),
    r"каждый день|ежедневно|все дни|(?:every|each) ?day|daily": range(WEEK),
}
_EXCEPT = re.compile(r"\b(?:кроме|except(?: for)?|but(?: not)?)\b")
_FILLERS = re.compile(
    r"\b(?:(?:(?:раз|дважды|[1-7] раза?) в|каждую) неделю|еженедельно|(?:once|twice) a week|(?:every|each) week|weekly|"
    r"кажд\w{2}|по|и|а также|every|each|and)\b|[&;/@]|\+(?![0-9])|(?<![0-9])-(?![0-9])"
)


def read_weekly(typed: str, now: datetime, zone: str) -> Weekly | None:
    """None if the text names no weekday. One that does must be understood to its last word."""
    text = re.sub(rf"\b({_DAY})(?:\.|(?=[0-9]))", r"\1 ", plain(typed)[: _LONGEST + 1])
    wanted, *unwanted = _EXCEPT.split(" ".join(text.split()), maxsplit=1)
    days, rest = _take_days(wanted)
    if unwanted:
        left_out, more = _take_days(unwanted[0])
        if not left_out or not (days := (days or set(range(WEEK))) - left_out):
            raise Refusal("weekdays-unread")
        rest = f"{rest} {more}"
    if not days:
        return None
    limits.check_length(typed, _LONGEST)
    return _at_hour(sorted(days), rest, now, zone)


def read_hour_of(weekly: Weekly, typed: str, now: datetime, zone: str) -> Weekly:
    """The answer to "at what time?". It may name the days anew."""
    limits.check_length(typed, _LONGEST)
    read = read_weekly(typed, now, zone) or _at_hour(weekly.days, plain(typed), now, zone, "time-unread")
    if read.at is None:
        raise Refusal("time-unread")
    return read


def _take_days(text: str) -> tuple[set[int], str]:
    days: set[int] = set()
    for span in _SPAN.finditer(text):
        first, last = map(_number, span.groups())
        days |= {(first + step) % WEEK for step in range((last - first) % WEEK + 1)}
    text = _SPAN.sub(" ", text)
    for names, group in (*_GROUPS.items(), *((names, [day]) for day, names in enumerate(_NAMES))):
        text, found = re.subn(rf"\b(?:{names})\b", " ", text)
        days.update(group if found else ())
    return days, text


def _number(name: str) -> int:
    return next(day for day, names in enumerate(_NAMES) if re.fullmatch(names, name))


def _at_hour(days: list[int], text: str, now: datetime, zone: str, unread: str = "weekdays-unread") -> Weekly:
    text = " ".join(_FILLERS.sub(" , ", in_figures(text)).split())
    text = re.sub(r"(?<![\w:.])([0-9]{1,2}) ([12]0)(?![\w:.])", r"\1:\2", text)
    clock = re.compile(rf"(?<![\w:.+])(?<![\w]-)(?:{CLOCK})(?!\w|[:.][0-9])")
    clocks, text, parts = list(clock.finditer(text)), clock.sub(" ", text), []
    for name, words in PARTS_OF_DAY.items():
        text, found = re.subn(rf"\b(?:{words})s?\b", " ", text)
        parts += [name] if found else []
    times = [(each, clock_time(each, parts[0] if parts else "")) for each in clocks]
    hours = {(at, ends_the_day(each, at)) for each, at in times}
    if len(hours) > 1 or len(parts) > 1:
        raise Refusal("one-hour-for-all")
    try:
        named = zone_in(text.strip(" -,"))
    except Refusal:
        raise Refusal(unread) from None
    if named and not _keep_the_same_time(named, zone, now):
        raise Refusal("not-the-games-zone")
    at, next_day = next(iter(hours), (None, False))
    return Weekly(days=sorted((day + next_day) % WEEK for day in days), at=at)


def _keep_the_same_time(one: str, other: str, now: datetime) -> bool:
    """All the year round, as Moscow and UTC+3 do."""
    moments = (now + timedelta(weeks=ahead) for ahead in range(52))
    return all(len({each.astimezone(ZoneInfo(zone)).utcoffset() for zone in (one, other)}) == 1 for each in moments)
