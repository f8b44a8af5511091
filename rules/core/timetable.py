"""A game's hours, by the wall clock of its own zone, so that they hold across daylight saving."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rules.core.model import Model

_SHORTEST_REGULAR_PHASE = timedelta(hours=3)
"""A turn opened at 20:00 is not meant to close at 21:00 the same day."""


class Regular(Model):
    """Such as every second day at 21:00."""

    at: time
    days: int = 1

    def next_after(self, now: datetime, zone: str) -> datetime:
        first = _local_date(now + _SHORTEST_REGULAR_PHASE, zone)
        skipped = self.days - (_moment(first, self.at, zone) >= now + _SHORTEST_REGULAR_PHASE)
        return _moment(first + timedelta(days=skipped), self.at, zone)


class Dated(Model):
    """A deadline by the calendar, as far as it was typed."""

    days: list[date]
    at: time | None
    zone: str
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
