"""Flood limits. Telegram publishes no exact ones; these are the figures of its Bot FAQ."""

from collections import defaultdict, deque
from datetime import datetime, timedelta
from math import ceil
from typing import Literal

from .chats import Chat
from .errors import too_many_requests

Act = Literal["send", "edit"]

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
PRIVATE_BURST = 10
GROUP_PER_MINUTE = 20
OVERALL_PER_SECOND = 30


class _Window:
    """At most `size` acts in any stretch of `length`."""

    def __init__(self, size: int, length: timedelta) -> None:
        self._size = size
        self._length = length
        self._times: deque[datetime] = deque(maxlen=size)

    def wait(self, now: datetime, count: int) -> timedelta:
        excess = len(self._times) + count - self._size
        return self._times[excess - 1] + self._length - now if excess > 0 else timedelta()

    def spend(self, now: datetime, count: int) -> None:
        self._times.extend([now] * count)


class _Bucket:
    """One act a second, with a burst."""

    def __init__(self) -> None:
        self._full_at: datetime | None = None

    def wait(self, now: datetime, count: int) -> timedelta:
        return max(self._full_at or now, now) + (count - PRIVATE_BURST) * SECOND - now

    def spend(self, now: datetime, count: int) -> None:
        self._full_at = max(self._full_at or now, now) + count * SECOND


class Floodgate:
    def __init__(self) -> None:
        self._overall = _Window(OVERALL_PER_SECOND, SECOND)
        self._private: defaultdict[int, _Bucket] = defaultdict(_Bucket)
        self._groups: defaultdict[tuple[int, Act], _Window] = defaultdict(lambda: _Window(GROUP_PER_MINUTE, MINUTE))

    def admit(self, chat: Chat, act: Act, now: datetime, count: int = 1) -> None:
        limits: list[_Window | _Bucket] = [self._overall]
        if not chat.private:
            limits.append(self._groups[chat.id, act])
        elif act == "send":
            limits.append(self._private[chat.id])
        wait = max(limit.wait(now, count) for limit in limits)
        if wait > timedelta():
            raise too_many_requests(ceil(wait.total_seconds()), fault=True)
        for limit in limits:
            limit.spend(now, count)
