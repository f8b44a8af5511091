"""The queue behind getUpdates."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .chats import Json
from .errors import ApiError

FIRST_ID = 700_000_001
KEPT = timedelta(hours=24)
TAPS_KEPT = timedelta(seconds=150)
OFFSET_SLACK = 10
REPEAT_WINDOW = timedelta(milliseconds=500)
ONLY_ON_REQUEST = {"chat_member", "message_reaction", "message_reaction_count"}
SUPERSEDED = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass
class _Queued:
    update: Json
    expires: datetime
    served: bool = False
    out_of_order: bool = False
    """Repeated or renumbered: the offset the bot already holds says nothing about it until it has been served."""


class UpdateQueue:
    def __init__(self, now: Callable[[], datetime], *, throttle_repeats: bool) -> None:
        self._now = now
        self._throttle_repeats = throttle_repeats
        self._entries: list[_Queued] = []
        self._last_confirmed: list[_Queued] = []
        self._next_id = FIRST_ID
        self._renumbered = False
        self._poll: asyncio.Event | None = None
        self._last_request: tuple[int, datetime] | None = None
        self.allowed: list[str] = []

    @property
    def pending(self) -> list[Json]:
        return [entry.update for entry in self._alive()]

    def push(self, kind: str, body: Json) -> None:
        if not (kind in self.allowed if self.allowed else kind not in ONLY_ON_REQUEST):
            return
        expires = self._now() + (TAPS_KEPT if kind == "callback_query" else KEPT)
        self._entries.append(_Queued({"update_id": self._next_id, kind: body}, expires, out_of_order=self._renumbered))
        self._next_id += 1
        self.wake()

    def restart_ids(self, first: int) -> None:
        # Ids restart only after a silent week, which nothing already served outlives.
        self._entries = [entry for entry in self._entries if not entry.served]
        self._next_id = first
        self._renumbered = True

    def repeat(self) -> None:
        self._entries[:0] = [replace(entry, served=False, out_of_order=True) for entry in self._last_confirmed]
        self.wake()

    def drop(self) -> None:
        self._entries.clear()

    def wake(self) -> None:
        if self._poll:
            self._poll.set()

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Json]:
        self.wake()
        self._poll = this_poll = asyncio.Event()
        self._confirm(offset)
        if self._is_hasty_repeat(offset):
            limit = 1
        if seconds and not self._alive():
            with suppress(TimeoutError):
                await asyncio.wait_for(this_poll.wait(), seconds)
            if self._poll is not this_poll:
                raise ApiError(409, SUPERSEDED)
        batch = self._alive()[:limit]
        for entry in batch:
            entry.served = True
            self._renumbered = False
        return [entry.update for entry in batch]

    def _alive(self) -> list[_Queued]:
        now = self._now()
        self._entries = [entry for entry in self._entries if entry.expires > now]
        return self._entries

    def _confirm(self, offset: int) -> None:
        entries = self._alive()
        if offset < 0:
            self._entries = entries[offset:]
            return
        tail = max([self._next_id, *(entry.update["update_id"] + 1 for entry in entries)])
        if offset > tail + OFFSET_SLACK:
            return
        confirmed: list[_Queued] = []
        self._entries = []
        for entry in entries:
            covered = entry.update["update_id"] < offset and (entry.served or not entry.out_of_order)
            (confirmed if covered else self._entries).append(entry)
        self._last_confirmed = confirmed or self._last_confirmed

    def _is_hasty_repeat(self, offset: int) -> bool:
        now = self._now()
        previous, self._last_request = self._last_request, (offset, now)
        if not self._throttle_repeats or previous is None:
            return False
        return previous[0] == offset and now - previous[1] < REPEAT_WINDOW
