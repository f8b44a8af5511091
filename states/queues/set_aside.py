"""Updates and messages that could not be handled. They are kept whole, for the host to look at and try again."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from states.queues.inbox import Arrival, SetAside
from states.queues.outbox import MESSAGE_TO
from states.server import codec, keys
from states.server.database import Database

_RETRY = """
if redis.call('LREM', KEYS[1], 1, ARGV[1]) == 0 then return 0 end
if ARGV[3] == '' then
    redis.call('XADD', KEYS[2], '*', 'entry', ARGV[2])
else
    redis.call('RPUSH', KEYS[2], ARGV[2])
    redis.call('SADD', KEYS[3], ARGV[3])
end
redis.call('SET', KEYS[4], '')
redis.call('RPUSHX', KEYS[5], KEYS[1], KEYS[2], KEYS[3])
return 1
"""
_CAUSES = """
local found = {}
for i, row in ipairs(redis.call('LRANGE', KEYS[1], -100, -1)) do
    found[i] = string.match(cjson.decode(string.match(row, '^%d+:(.*)')).cause, '^[%w_]*')
end
return found
"""


@dataclass(frozen=True)
class SetAsideItem:
    stored: str
    record: SetAside

    @property
    def id(self) -> str:
        """A hash of its content, which stays the same when other entries are retried."""
        return hashlib.sha256(self.stored.encode()).hexdigest()[:8]


async def listed(db: Database) -> list[SetAsideItem]:
    return [SetAsideItem(row, codec.load(SetAside, row)) for row in await db.call("LRANGE", keys.SET_ASIDE, 0, -1)]


async def causes(db: Database) -> set[str]:
    """The causes of the latest items that were set aside. A cause is the name of an error, and holds nobody's text."""
    return set(await db.script(_CAUSES, [keys.SET_ASIDE]))


async def retry(db: Database, kept: SetAsideItem, now: datetime) -> None:
    """An update counts as arriving now: its own time may lie before a deadline that has since been acted on."""
    record = kept.record
    if record.kind.startswith(MESSAGE_TO):
        address = record.kind.removeprefix(MESSAGE_TO)
        queue, item = keys.outbox(address), record.content
    else:
        address, queue, item = "", keys.INBOX, codec.dump(Arrival(at=now, update=record.content))
    await db.script(
        _RETRY, [keys.SET_ASIDE, queue, keys.OUTBOXES, keys.NUDGE, keys.TOUCHED], kept.stored, item, address
    )


async def drop(db: Database, kept: SetAsideItem) -> None:
    await db.call("LREM", keys.SET_ASIDE, 1, kept.stored)
