"""Times of day, and spans between them."""

import re
from contextlib import suppress
from datetime import time

from rules.core.basics import Refusal
from rules.core.basics.timetable import QuietHours
from tgbot.parsing.common.markup import DASHES, bare, comparable
from tgbot.parsing.time.duration import in_figures

CLOCK = (
    r"(?P<noon>полдень|полудня|noon|midday)|"
    r"(?P<midnight>полноч[ьи]|полуночи|конца дня|midnight|(?:the )?end of (?:the )?day)|"
    r"(?P<hour>[01]?[0-9]|2[0-4])"
    r"(?:(?:[:.]| ?(?:ч|h|час\w{0,2})\.? ?|[-, ](?=0|15|2[5-9]|[3-5]))"  # «10-12» and «18-20» are spans of hours.
    r"(?P<minute>[0-5][0-9])(?::[0-5][0-9]| ?(?:м|мин|минут[аы]?|m|min))?)?"
    r"(?: ?(?:ч|h|час|часа|часов|часам|o'clock))?"
    r"(?: ?(?P<half>утра|дня|вечера|вечером|ночи|[ap]\.?m\.?))?"
)
_HOURS_OF = {"a": range(12), "p": range(12, 24), "у": range(1, 13), "д": range(10, 20), "в": (0, *range(15, 24))}
_HOURS_OF |= {"н": (*range(8), *range(20, 24))}
"""By the first letter of am, pm, «утра», «дня», «вечера» and «ночи»."""
_LONGEST = 100


def plain(typed: str) -> str:
    """As every reader of days and hours wants it: in lower case, with one kind of dash and no markup."""
    text = re.sub(rf"[{DASHES}]", "-", comparable(bare(typed))).strip('!«»“”"')
    return re.sub(r"\b(в|до|к) час[ау]?\b", r"\1 1", text)


def read_time(typed: str, part_of_day: str = "") -> time:
    """An hour that can fall in the `part_of_day` does."""
    if not (found := re.fullmatch(rf"(?:в |до |at |by )?(?:{CLOCK})\.?", in_figures(plain(typed[:_LONGEST])))):
        raise Refusal("time-unread")
    with suppress(Refusal):
        return clock_time(found, part_of_day)
    return clock_time(found)


def clock_time(found: re.Match[str], part_of_day: str = "") -> time:
    """Each part of the day that is named has to agree with the hour."""
    hour = int(found["hour"] or (12 if found["noon"] else 0))
    halves = [_HOURS_OF[half[0]] for half in (found["half"], part_of_day) if half]
    readings = [hour, (hour + 12) % 24] if 0 < hour <= 12 and found["hour"] else [hour % 24]
    if not (fitting := [each for each in readings if all(each in hours for hours in halves)]):
        raise Refusal("time-unread")
    return time(fitting[0], int(found["minute"] or 0))


def ends_the_day(found: re.Match[str], at: time | None) -> bool:
    """Midnight and "24:00" end their day. "0:00" and "12 am" start it."""
    return at == time() and not re.match("0|12[0-9:. ]*a", found[0])


def read_quiet_hours(typed: str) -> QuietHours:
    ends = re.split(r" ?(?:-|\bдо\b|\bto\b) ?", re.sub("^(?:с|from) ", "", plain(typed)))
    try:
        start, end = map(read_time, ends)
    except (Refusal, ValueError):
        raise Refusal("hours-unread") from None
    if start == end:
        raise Refusal("hours-unread")
    return QuietHours(start=start, end=end)
