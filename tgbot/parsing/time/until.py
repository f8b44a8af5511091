"""When an absence or a pause ends: «до 5 января», «ещё на неделю», `until Monday`, `for another week`."""

import re
from datetime import datetime, time, timedelta

from rules.core.basics import limits
from tgbot.parsing.common.markup import comparable
from tgbot.parsing.time.deadline import END_OF, PARTS_OF_DAY, read_deadline
from tgbot.parsing.time.duration import INCLUSIVE

_LONGEST = 100
_HOURS = {"утра": 9, "дня": 13, "вечера": 18, "ночи": 23}
_FURTHER = re.compile(r"\b(?:еще|another|more)\b|^\+")
_WHOLE_DAY = re.compile(rf"^\W*по\b|\b(?:{INCLUSIVE}|{END_OF})\b")
_MONTH = re.compile(r"^(?:на |for )?(?:a |one |1 |один )?(?:месяц|month)$")


def read_until(typed: str, now: datetime, zone: str, current: datetime | None) -> list[datetime]:
    """Every moment that it may mean. «ещё» counts from the `current` end.

    A day with no hour means its morning, or the next morning if the day is included.
    """
    limits.check_length(typed, _LONGEST)
    text, further = _FURTHER.subn(" ", comparable(typed).rstrip(".!"))
    read = read_deadline(_MONTH.sub("30d", " ".join(text.split())), now, zone)
    if isinstance(read, timedelta):
        return [(current if further and current else now) + read]
    ends = [(0, time(_HOURS[part])) for part, words in PARTS_OF_DAY.items() if re.search(rf"(?:{words})\b", text)]
    ends += [(1, time(9))] if _WHOLE_DAY.search(text) else []
    ends = (ends or [(0, time(9))]) if read.at is None else [(0, read.at)]
    moments = [read.moment(day + timedelta(days=later), at) for day in read.days for later, at in ends]
    return [moment for moment in moments if moment > now] or [read.moment(read.days[-1], time(23, 59))]
