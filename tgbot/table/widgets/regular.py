"""A game's regular deadline: asking for it, and putting it in words."""

from collections.abc import Iterator
from datetime import time
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from babel.lists import format_list

from rules.core.basics import Refusal
from rules.core.basics.timetable import Regular, Weekly
from states.fsm.shared import HoursDraft, HoursStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Option, Step
from tgbot.parsing.common.fields import number_from
from tgbot.parsing.time.hours import read_time
from tgbot.parsing.time.weekly import read_hour_of, read_weekly
from tgbot.ui import ScreenContext

_EVENINGS = (18, 21, 23)


def regular_steps(ui: ScreenContext, draft: HoursDraft, none: Option) -> Iterator[Step]:
    """Weekdays may be typed with the hour, before it, or after it in place of a number of days."""
    zone, typed = ui.table.zone, draft.at

    def read_at(part: Part) -> time | Weekly:
        if weekly := read_weekly(part.body.text, ui.now, zone):
            return weekly
        try:
            return read_time(part.body.text)
        except Refusal:
            raise Refusal("regular-unread") from None

    def read_days(part: Part) -> int | Weekly:
        return read_weekly(part.body.text, ui.now, zone) or number_from(1, 30)(part)

    evenings = [Option(f"{hour}:00", time(hour), str(hour)) for hour in _EVENINGS]
    yield Ask(HoursStates.at, read_at, [*evenings, none], 3, arguments={"zone": ui.t.zone_name(zone)})
    if isinstance(typed, time):
        yield Ask(HoursStates.days, read_days, [Option(str(days), days) for days in (1, 2, 3, 7)], 4)
    elif typed and typed.at is None:
        hours = [Option(f"{hour}:00", Weekly(days=typed.days, at=time(hour)), str(hour)) for hour in _EVENINGS]
        days = {"days": _weekdays(ui, typed.days)}
        yield Ask(
            HoursStates.weekly, lambda part: read_hour_of(typed, part.body.text, ui.now, zone), hours, 3, arguments=days
        )


def regular_in(draft: HoursDraft) -> Regular | None:
    at, days = draft.at, draft.days
    if isinstance(at, time):
        return days.regular(at) if isinstance(days, Weekly) else Regular(at=at, days=days)
    weekly = draft.weekly if at and at.at is None else at
    return weekly.regular(weekly.at) if weekly and weekly.at is not None else None


def regular_in_words(ui: ScreenContext, regular: Regular) -> str:
    at = f"{regular.at:%H:%M}"
    if regular.weekdays:
        return ui.t.plain("regular-weekly", days=_weekdays(ui, regular.weekdays), at=at)
    return ui.t.plain("regular-every", days=regular.days, at=at)


def next_regular_label(ui: ScreenContext, regular: Regular) -> str:
    """For the button that gives a new turn the regular deadline. With fixed weekdays, it names the one that is next."""
    at, zone = f"{regular.at:%H:%M}", ui.table.zone
    if not regular.weekdays:
        return ui.t.plain("until-regular", at=at)
    day = regular.next_after(ui.now, zone).astimezone(ZoneInfo(zone)).weekday()
    return ui.t.plain("until-weekday", day=_weekdays(ui, [day]), at=at)


def _weekdays(ui: ScreenContext, days: list[int]) -> str:
    names = [get_day_names("abbreviated", locale=ui.t.language)[day] for day in days]
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return f"{names[0]}–{names[-1]}"
    return format_list(names, locale=ui.t.language)
