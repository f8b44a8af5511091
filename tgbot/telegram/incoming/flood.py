"""The limit on how fast one user may send."""

from datetime import datetime

from cachetools import LRUCache

from tgbot.telegram.incoming.updates import RawUpdate

PER_MINUTE = 120


class FloodGate:
    """Counts by Telegram's own dates, so a backlog that arrives all at once is no flood."""

    def __init__(self) -> None:
        self._counts: LRUCache[tuple[int | None, int], int] = LRUCache(10_000)
        self._warned: LRUCache[tuple[int | None, int], bool] = LRUCache(10_000)

    def admits(self, update: RawUpdate, arrived: datetime) -> bool:
        minute = _minute(update, arrived)
        self._counts[minute] = self._counts.get(minute, 0) + 1
        return self._counts[minute] <= PER_MINUTE

    def first_refusal(self, update: RawUpdate, arrived: datetime) -> bool:
        minute = _minute(update, arrived)
        first, self._warned[minute] = minute not in self._warned, True
        return first


def _minute(update: RawUpdate, arrived: datetime) -> tuple[int | None, int]:
    return update.sender, (update.date or int(arrived.timestamp())) // 60  # A tap has no date.
