"""Updates, stored before Telegram is told that they arrived, and removed by the commit that handles them."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rules.core.basics import Model
from states.server import codec, keys
from states.server.database import MEMORY, Commit, Database

MOST_SET_ASIDE = 1000
"""Beyond this many, the oldest make room."""

_ADD = """
for i = 2, #KEYS do
    if redis.call('SET', KEYS[i], '', 'NX', 'EX', ARGV[1]) then redis.call('XADD', KEYS[1], '*', 'entry', ARGV[i]) end
end
return redis.call('XRANGE', KEYS[1], ARGV[#KEYS + 1], '+')
"""


class Arrival(Model):
    at: datetime
    update: str
    """Telegram's JSON, unparsed: an update that cannot be read must still be stored."""


class SetAside(Model):
    at: datetime
    kind: str
    cause: str
    content: str


@dataclass(frozen=True)
class InboxItem:
    id: str
    at: datetime
    update: str

    @property
    def operation(self) -> str:
        return f"update:{self.id}"

    def finish(self, commit: Commit) -> None:
        commit.add("XDEL", keys.INBOX, self.id)
        commit.add("HDEL", keys.ATTEMPTS, self.id)

    def set_aside(self, commit: Commit, cause: str) -> None:
        kept = SetAside(at=self.at, kind="update", cause=cause, content=self.update)
        commit.add("RPUSH", keys.SET_ASIDE, codec.dump(kept))
        commit.add("LTRIM", keys.SET_ASIDE, -MOST_SET_ASIDE, -1)


class Inbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, updates: list[Any], now: datetime, after: str) -> list[InboxItem]:
        """Store the updates that are new, and return every entry past `after`.

        After a quiet week Telegram starts its ids anywhere, so an update is known by its content, id included.
        """
        texts = [json.dumps(update, sort_keys=True) for update in updates]
        markers = [keys.seen(hashlib.sha256(text.encode()).hexdigest()[:24]) for text in texts]
        arrivals = [codec.dump(Arrival(at=now, update=text)) for text in texts]
        rows = await self._db.script(_ADD, [keys.INBOX, *markers], int(MEMORY.total_seconds()), *arrivals, f"({after}")
        return [_entry(row_id, stored) for row_id, (_, stored) in rows]

    async def attempts(self, entry: InboxItem) -> int:
        """How many an update has had, if an earlier run left it unfinished."""
        return int(await self._db.call("HGET", keys.ATTEMPTS, entry.id) or 1)

    async def note_attempts(self, entry: InboxItem, count: int) -> None:
        await self._db.script("redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])", [keys.ATTEMPTS], entry.id, count)

    async def oldest_arrival(self) -> datetime | None:
        rows = await self._db.call("XRANGE", keys.INBOX, "-", "+", "COUNT", 1)
        return next((_entry(row_id, fields["entry"]).at for row_id, fields in rows), None)


def _entry(entry_id: str, stored: str) -> InboxItem:
    arrival = codec.load(Arrival, stored)
    return InboxItem(entry_id, arrival.at, arrival.update)
