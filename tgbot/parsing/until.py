"""When an absence or a pause ends: «до 5 января», «ещё на неделю», `until Monday`, `for another week`."""

import re
from datetime import datetime, time, timedelta

from rules.core import limits
from tgbot.parsing.deadline import read_deadline
from tgbot.parsing.markup import comparable

_LONGEST = 100
_MORNING = time(9)
_FURTHER = re.compile(r"\b(?:еще|another|more)\b|^\+")
_MONTH = re.compile(r"^(?:на |for )?(?:a |one |1 |один )?(?:месяц|month)$")


def read_until(typed: str, now: datetime, zone: str, current: datetime | None) -> list[datetime]:
    """Every moment that it may mean. A day with no hour means its morning, and «ещё» counts from the `current` end."""
    limits.check_length(typed, _LONGEST)
    text, further = _FURTHER.subn(" ", comparable(typed).rstrip(".!"))
    read = read_deadline(_MONTH.sub("30d", " ".join(text.split())), now, zone)
    if isinstance(read, timedelta):
        return [(current if further and current else now) + read]
    moments = [read.moment(day, _MORNING if read.at is None else read.at) for day in read.days]
    return [moment for moment in moments if moment > now] or [read.moment(read.days[-1], time(23, 59))]
