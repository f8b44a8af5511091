"""A game's hours, by the wall clock of its own zone, so that they hold across daylight saving."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rules.core.basics.model import Model

WEEK = 7
_SHORTEST_REGULAR_PHASE = timedelta(hours=3)
"""A turn opened at 20:00 is not meant to close at 21:00 the same day."""


class Regular(Model):
    """Such as every second day at 21:00, or Mondays and Thursdays at 19:00."""

    at: time
    days: int = 1
    weekdays: list[int] = []
    """Monday is 0. If there are any, `days` does not count."""

    def next_after(self, now: datetime, zone: str) -> datetime:
        earliest = now + _SHORTEST_REGULAR_PHASE
        first = _local_date(earliest, zone)
        if self.weekdays:
            days = (first + timedelta(days=ahead) for ahead in range(WEEK + 1))
            moments = (_moment(day, self.at, zone) for day in days if day.weekday() in self.weekdays)
            return next(moment for moment in moments if moment >= earliest)
        skipped = self.days - (_moment(first, self.at, zone) >= earliest)
        return _moment(first + timedelta(days=skipped), self.at, zone)


class Weekly(Model):
    """A regular deadline by weekdays, as far as it was typed."""

    days: list[int]
    at: time | None

    def regular(self, at: time) -> Regular:
        """With this hour, unless it has its own."""
        return Regular(at=at if self.at is None else self.at, weekdays=self.days if len(self.days) < WEEK else [])


class Dated(Model):
    """A deadline by the calendar, as far as it was typed."""

    days: list[date]
    at: time | None
    zone: str
    part_of_day: str = ""
    """Named with no hour, as in «в пятницу вечером». The hour that follows is read by it."""
    unclear: bool
    """Whether the day could be read in several ways, even if only one is left."""

    def moment(self, day: date, at: time) -> datetime:
        return _moment(day, at, self.zone)


class QuietHours(Model):
    start: time
    end: time

    def around(self, moment: datetime, zone: str) -> tuple[datetime, datetime] | None:
        """When the quiet spell that holds this moment starts and ends."""
        today = _local_date(moment, zone)
        for day in (today - timedelta(days=1), today):
            start = _moment(day, self.start, zone)
            end = _moment(day + timedelta(days=self.end < self.start), self.end, zone)
            if start <= moment < end:
                return start, end
        return None


def _local_date(moment: datetime, zone: str) -> date:
    return moment.astimezone(ZoneInfo(zone)).date()


def _moment(day: date, at: time, zone: str) -> datetime:
    return datetime.combine(day, at, ZoneInfo(zone)).astimezone(UTC)
