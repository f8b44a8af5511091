"""What the last commits read or wrote, kept in memory to spare Redis a round trip and pydantic a parse.

A game is safe to take from here because every commit checks the revision of each game that it read. A user's record is
safe because only that user's own updates write it, one at a time, and only in the active replica. The one
exception is the deletion of a game: a copy that outlives that still names the game, which is then simply not found.

None of it outlives a Redis that goes back in time: that ends the epoch, and the next begins with nothing in memory.
"""

import threading
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from cachetools import LRUCache

from rules.core.basics import ProseId, Token, UserId
from states.stored.games import Snapshot
from states.stored.prose import Prose

_GAME_BYTES = 400_000
"""Of JSON. Parsed, a game takes about ten times as much."""
_USER_BYTES = 500_000
_TEXTS = 600
SHORT_TEXT = 500


K = TypeVar("K")
V = TypeVar("V")


class _Cache(Generic[K, V]):
    """Heavy units use it from their threads."""

    def __init__(self, room: int, size_of: Callable[[V], int]) -> None:
        self._items, self._lock = LRUCache[K, V](room, lambda each: min(size_of(each), room)), threading.Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._items.get(key)

    def pop(self, key: K) -> V | None:
        with self._lock:
            return self._items.pop(key, None)

    def update(self, items: Mapping[K, V]) -> None:
        with self._lock:
            self._items.update(items)

    def values(self) -> list[V]:
        with self._lock:
            return list(self._items.values())


class Recent:
    def __init__(self) -> None:
        self.games = _Cache[Token, Snapshot](_GAME_BYTES, lambda each: min(len(each.stored), _GAME_BYTES // 3))
        """Shared between updates, so nothing may change one. A big game takes only a share, and evicts few."""
        self.users = _Cache[UserId, dict[str, str]](_USER_BYTES, lambda fields: sum(map(len, fields.values())))
        self.texts = _Cache[tuple[Token, ProseId], Prose](_TEXTS, lambda _: 1)
        """Short ones, such as the goals that every card repeats. What is stored under an id never changes."""
