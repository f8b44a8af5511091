"""Times of day, and spans between them."""

import re
from datetime import time

from rules.core.refusal import Refusal
from rules.core.timetable import QuietHours
from tgbot.parsing.duration import in_figures
from tgbot.parsing.markup import DASHES, bare, comparable

CLOCK = (
    r"(?P<noon>полдень|полудня|noon|midday)|"
    r"(?P<midnight>полноч[ьи]|полуночи|конца дня|midnight|(?:the )?end of (?:the )?day)|"
    r"(?P<hour>[01]?[0-9]|2[0-4])(?:(?:[:.]|-(?=[03]0|[14]5))(?P<minute>[0-5][0-9])(?::[0-5][0-9])?)?"
    r"(?: ?(?:ч|h|час|часа|часов|часам|o'clock))?"
    r"(?: ?(?P<half>утра|дня|вечера|вечером|ночи|[ap]\.?m\.?))?"
)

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


def ends_the_day(found: re.Match[str], at: time | None) -> bool:
    """Midnight and "24:00" end their day. "0:00" and "12 am" start it."""
    return at == time() and not re.match("0|12[0-9:. ]*a", found[0])


def read_quiet_hours(typed: str) -> QuietHours:
    ends = re.split(rf" ?(?:[{DASHES}]|\bдо\b|\bto\b) ?", re.sub("^(?:с|from) ", "", comparable(bare(typed))))
    try:
        start, end = map(read_time, ends)
    except (Refusal, ValueError):
        raise Refusal("hours-unread") from None
    if start == end:
        raise Refusal("hours-unread")
    return QuietHours(start=start, end=end)
