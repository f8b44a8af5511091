"""A dialog asks what its result holds several times in one update. It is read once."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Protocol

from cachetools import LRUCache, cached

from states.prose import Prose

LATEST: LRUCache[object, dict[str, Prose]] = LRUCache(4)
_LOCK = Lock()


class ResultReader(Protocol):
    def __call__(self, typed: Prose, addendum: Prose | None = None) -> dict[str, Prose]: ...


def remembered(read: Callable[[Prose, Prose], dict[str, Prose]]) -> ResultReader:
    once = cached(LATEST, key=lambda typed, addendum: (read, typed.id, addendum.id), lock=_LOCK)(read)

    @wraps(read)
    def reader(typed: Prose, addendum: Prose | None = None) -> dict[str, Prose]:
        return dict(once(typed, addendum or Prose()))

    return reader
