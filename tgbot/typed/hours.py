"""Time zones, times of day, and spans between them."""

import re
from datetime import time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_timezone_location

from rules.core.refusal import Refusal
from rules.core.timetable import QuietHours
from tgbot.typed.fields import DASHES, one_line

_TIME = r"([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?"
_ALIASES = {"utc": "UTC", "gmt": "UTC", "мск": "Europe/Moscow", "msk": "Europe/Moscow"}


def read_time(typed: str) -> time:
    if not (found := re.fullmatch(rf"(?:в |at )?{_TIME}", one_line(typed).lower())):
        raise Refusal("time-unread")
    return _time(*found.groups())


def read_quiet_hours(typed: str) -> QuietHours:
    found = re.fullmatch(rf"(?:с |from )?{_TIME} ?(?:[{DASHES}]|до|to) ?{_TIME}", one_line(typed).lower())
    if not found or (start := _time(found[1], found[2])) == (end := _time(found[3], found[4])):
        raise Refusal("hours-unread")
    return QuietHours(start=start, end=end)


def read_zone(typed: str) -> str:
    """A city, a zone's own name, or an offset in whole hours. Only the first two follow daylight saving."""
    text = _plain(typed)
    if found := re.fullmatch(rf"(?:utc|gmt)? ?(?:\+|([{DASHES}])) ?([0-9]{{1,2}})(?::00)?", text):
        text = f"etc/gmt{'+' if found[1] else '-'}{int(found[2])}"  # These names have the sign reversed.
    if not (zone := _zones().get(text)):
        raise Refusal("zone-unread", zone=typed[:100])
    return zone


def _time(hour: str, minute: str | None) -> time:
    return time(int(hour) % 24, int(minute or 0))


def _plain(name: str) -> str:
    return one_line(name.replace("_", " ")).lower().replace("ё", "е")


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone)
    names = {_plain(zone): zone for zone in zones}
    for zone in (zone for zone in zones if not zone.startswith("Etc/")):
        names.setdefault(_plain(zone.rpartition("/")[2]), zone)
        names.setdefault(_plain(get_timezone_location(ZoneInfo(zone), locale="ru", return_city=True)), zone)
    return names | _ALIASES
