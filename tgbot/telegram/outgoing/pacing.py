"""Keeping under Telegram's limits: 30 messages a second, 1 a second to a person, 20 a minute to a group."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from aiolimiter import AsyncLimiter
from cachetools import LRUCache

from tgbot.telegram.api.tasks import race

PER_SECOND = 30
_SURELY_ARRIVED = 0.3
"""Seconds after which a call that has not been answered is taken to have reached Telegram."""
_POLL_EVERY = 0.01
_PERSON_BURST = 8
_GROUP_BURST, _GROUP_PER_MINUTE = 4, 20


class Pacing:
    def __init__(self) -> None:
        self._evenly = AsyncLimiter(2, 2 / PER_SECOND)
        self._free_at = [float("-inf")] * PER_SECOND
        self._broadcasts, self._next = asyncio.Lock(), asyncio.Lock()
        self._hurried: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._chats: LRUCache[tuple[int, bool], AsyncLimiter] = LRUCache(4096)

    @asynccontextmanager
    async def turn(self, chat: int, edit: bool, reply: bool, messages: int = 1) -> AsyncIterator[None]:
        """Telegram counts a call when it arrives, at some moment before its answer. So a call takes one of 30 slots,
        which is free again a second after the answer, and no delay on the way can crowd 31 into a second."""
        slots: list[int] = []
        for _ in range(messages if chat < 0 or not edit else 0):
            await self._limiter(chat, edit).acquire()
        for _ in range(messages):
            if reply:
                await self._take(slots)
            elif not self._broadcasts.locked():
                await self._take_in_line(slots)
            else:
                await race(self._take_in_line(slots), self._take_if_hurried(slots, chat))
        try:
            yield
        finally:
            for slot in slots:
                self._free_at[slot] = min(self._free_at[slot], _now() + 1)

    def hurry(self, chat: int) -> None:
        """A reply is now queued behind this chat's broadcast, which must not keep it waiting."""
        if hurried := self._hurried.get(chat):
            hurried.set()

    async def _take_in_line(self, slots: list[int]) -> None:
        """Broadcasts queue here and not for a slot, so that a reply never has more than one of them ahead of it."""
        async with self._broadcasts:
            await self._take(slots)

    async def _take_if_hurried(self, slots: list[int], chat: int) -> None:
        await self._hurried.setdefault(chat, asyncio.Event()).wait()
        await self._take(slots)

    async def _take(self, slots: list[int]) -> None:
        async with self._next:
            await self._evenly.acquire()
            while (free_at := min(self._free_at)) > _now():  # noqa: ASYNC110 (an answer may free one sooner)
                await asyncio.sleep(min(free_at - _now(), _POLL_EVERY))
            slots.append(slot := self._free_at.index(free_at))
            self._free_at[slot] = _now() + _SURELY_ARRIVED + 1

    def _limiter(self, chat: int, edit: bool) -> AsyncLimiter:
        if (chat, edit) not in self._chats:
            # A group's burst counts toward its minute, so the steady rate leaves room for it.
            group = AsyncLimiter(_GROUP_BURST, _GROUP_BURST * 60 / (_GROUP_PER_MINUTE - _GROUP_BURST))
            self._chats[chat, edit] = group if chat < 0 else AsyncLimiter(_PERSON_BURST, _PERSON_BURST)
        return self._chats[chat, edit]


def _now() -> float:
    return asyncio.get_running_loop().time()
