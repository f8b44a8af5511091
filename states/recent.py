"""What the last commits read or wrote, kept in memory to spare Redis a round trip and pydantic a parse.

A game is safe to take from here because every commit checks the revision of each game that it read. A user's record is
safe because only that user's own updates write it, one at a time, and only in the active replica. The one
exception is the deletion of a game: a copy that outlives that still names the game, which is then simply not found.

None of it outlives a Redis that goes back in time: that ends the epoch, and the next begins with nothing in memory.
"""

from cachetools import LRUCache

from rules.core.basics import ProseId, Token, UserId
from states.stored.games import Snapshot
from states.stored.prose import Prose

_GAME_BYTES = 400_000
"""Of JSON. Parsed, a game takes about ten times as much."""
_USER_BYTES = 500_000
_TEXTS = 1000
SHORT_TEXT = 500


class Recent:
    def __init__(self) -> None:
        self.games: LRUCache[Token, Snapshot] = LRUCache(_GAME_BYTES, lambda each: min(len(each.stored), _GAME_BYTES))
        """Shared between updates, so nothing may change one. The rules work on a copy."""
        self.users: LRUCache[UserId, dict[str, str]] = LRUCache(_USER_BYTES, _size)
        self.texts: LRUCache[tuple[Token, ProseId], Prose] = LRUCache(_TEXTS)
        """Short ones, such as the goals that every card repeats. What is stored under an id never changes."""


def _size(fields: dict[str, str]) -> int:
    return min(sum(map(len, fields.values())), _USER_BYTES)
