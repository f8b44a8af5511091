"""Keeping under Telegram's limits: 30 messages a second, 1 a second to a person, 20 a minute to a group."""

import asyncio
from weakref import WeakValueDictionary

from aiolimiter import AsyncLimiter
from cachetools import LRUCache

from tgbot.telegram.tasks import race

_PER_SECOND, _SLACK = 28, 2
"""Together they make the 30. The slack lets a turn that came late, on a busy loop, be made up for."""
_PERSON_BURST = 8
_GROUP_BURST, _GROUP_PER_MINUTE = 4, 20


class Pacing:
    def __init__(self) -> None:
        self._overall = AsyncLimiter(_SLACK, _SLACK / _PER_SECOND)
        self._broadcasts = asyncio.Lock()
        self._hurried: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        self._chats: LRUCache[tuple[int, bool], AsyncLimiter] = LRUCache(4096)

    async def admit(self, chat: int, edit: bool, reply: bool, messages: int = 1) -> None:
        for _ in range(messages):
            if chat < 0 or not edit:
                await self._limiter(chat, edit).acquire()
            if reply:
                await self._overall.acquire()
            elif not self._broadcasts.locked():
                await self._behind_other_broadcasts()
            else:
                await race(self._behind_other_broadcasts(), self._once_hurried(chat))

    def hurry(self, chat: int) -> None:
        """A reply is now queued behind this chat's broadcast, which must not keep it waiting."""
        if hurried := self._hurried.get(chat):
            hurried.set()

    async def _behind_other_broadcasts(self) -> None:
        """They queue here and not at the limiter, so that a reply never has more than one of them ahead of it."""
        async with self._broadcasts:
            await self._overall.acquire()

    async def _once_hurried(self, chat: int) -> None:
        await self._hurried.setdefault(chat, asyncio.Event()).wait()
        await self._overall.acquire()

    def _limiter(self, chat: int, edit: bool) -> AsyncLimiter:
        if (chat, edit) not in self._chats:
            # A group's burst counts toward its minute, so the steady rate leaves room for it.
            group = AsyncLimiter(_GROUP_BURST, _GROUP_BURST * 60 / (_GROUP_PER_MINUTE - _GROUP_BURST))
            self._chats[chat, edit] = group if chat < 0 else AsyncLimiter(_PERSON_BURST, _PERSON_BURST)
        return self._chats[chat, edit]
