"""Times of day, spans between them, and time zones."""

import re
from datetime import time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from rules.core.refusal import Refusal
from rules.core.timetable import QuietHours
from tgbot.parsing.duration import in_figures
from tgbot.parsing.markup import DASHES, bare, comparable

CLOCK = (
    r"(?P<noon>полдень|полудня|noon|midday)|"
    r"(?P<midnight>полноч[ьи]|полуночи|конца дня|midnight|(?:the )?end of (?:the )?day)|"
    r"(?P<hour>[01]?[0-9]|2[0-4])(?:(?:[:.]|-(?=[03]0|[14]5))(?P<minute>[0-5][0-9])(?::00)?)?"
    r"(?: ?(?:ч|h|час|часа|часов|часам|o'clock))?"
    r"(?: ?(?P<half>утра|дня|вечера|вечером|ночи|[ap]\.?m\.?))?"
)

_CITIES = {
    "UTC": "utc gmt z гринвич",
    "Europe/Moscow": "мск msk московскому питер спб петербург санкт-петербург petersburg saint-petersburg "
    "st-petersburg казань kazan нижний-новгород ростов ростов-на-дону краснодар воронеж сочи",
    "Asia/Yekaterinburg": "екб челябинск пермь уфа тюмень",
    "Europe/Kyiv": "киев київ kiev харьков одесса львов",
    "Asia/Almaty": "астана astana алма-ата",
    "Europe/Berlin": "cet cest мюнхен munich",
    "Europe/Helsinki": "eet eest",
    "Asia/Vladivostok": "хабаровск",
    "America/Chicago": "cst cdt ct",
    "America/Denver": "mst mdt",
    "Europe/London": "bst",
    "America/New_York": "est edt et boston washington бостон вашингтон",
    "America/Los_Angeles": "pst pdt pt san-francisco seattle сан-франциско",
    "Asia/Jerusalem": "тель-авив tel-aviv",
    "Asia/Shanghai": "пекин beijing",
    "Asia/Kolkata": "дели delhi",
}
"""Names that the time zone database lacks."""
_ODD_OFFSETS = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    570: "Australia/Darwin",
}
"""In minutes. A zone is stored by name, and only whole hours have names of their own; these places have no DST."""
_OFFSET = re.compile(rf"(utc|gmt|мск|msk)? ?(?:\+|([{DASHES}])) ?([0-9]{{1,2}})(?::?([0-9]{{2}}))?")
_MOSCOW = 180
_LONGEST = 100


def read_time(typed: str) -> time:
    if not (
        found := re.fullmatch(rf"(?:в |до |at |by )?(?:{CLOCK})\.?", in_figures(comparable(bare(typed[:_LONGEST]))))
    ):
        raise Refusal("time-unread")
    return clock_time(found)


def clock_time(found: re.Match[str], part_of_day: str = "") -> time:
    if not found["hour"]:
        return time(12 if found["noon"] else 0)
    hour, half = int(found["hour"]), found["half"] or part_of_day
    if half and hour <= 12:
        late = half[0] in "pдв" or (half == "ночи" and 9 <= hour < 12)
        hour = 0 if hour == 12 and half.startswith("веч") else hour % 12 + 12 * late
    elif half[:1] in ("a", "у"):
        raise Refusal("time-unread")
    return time(hour % 24, int(found["minute"] or 0))


def read_quiet_hours(typed: str) -> QuietHours:
    ends = re.split(rf" ?(?:[{DASHES}]|\bдо\b|\bto\b) ?", re.sub("^(?:с|from) ", "", comparable(bare(typed))))
    try:
        start, end = map(read_time, ends)
    except (Refusal, ValueError):
        raise Refusal("hours-unread") from None
    if start == end:
        raise Refusal("hours-unread")
    return QuietHours(start=start, end=end)


def read_zone(typed: str) -> str:
    """A city, a zone's own name, or an offset. Only the first two follow daylight saving."""
    text = re.sub(r"^(?:по|г\.?) | (?:времени|time)$", "", comparable(bare(typed[:_LONGEST])).strip("(). "))
    text = re.sub(r"(?<=\w) \((?:utc|gmt|мск).*", "", text)
    if found := _OFFSET.fullmatch(text):
        minutes = (int(found[3]) * 60 + int(found[4] or 0)) * (-1 if found[2] else 1)
        minutes += _MOSCOW * (found[1] in ("мск", "msk"))
        whole = f"Etc/GMT{-minutes // 60:+}"  # These names have the sign reversed.
        zone = _ODD_OFFSETS.get(minutes) if minutes % 60 else _zones().get(_key(whole))
    else:
        declined = (text, text[:-1] + "а", text[:-1]) if re.search("[еу]$", text) else (text,)  # «по Москве»
        zone = next(filter(None, (_zones().get(_key(name)) for name in declined)), None)
    if not zone:
        raise Refusal("zone-unread", zone=typed[:_LONGEST])
    return zone


def _key(name: str) -> str:
    return re.sub(rf"[_. {DASHES}]+(?![0-9])", "-", comparable(name))


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone)
    names = {_key(zone): zone for zone in zones}
    for zone in (zone for zone in zones if not zone.startswith("Etc/")):
        names.setdefault(_key(zone.rpartition("/")[2]), zone)
        names.setdefault(_key(get_timezone_location(ZoneInfo(zone), locale="ru", return_city=True)), zone)
    return names | {name: zone for zone, cities in _CITIES.items() for name in cities.split()}
