"""The files in a person's outbox. They are far larger than any other message, and can be made again."""

from collections.abc import Sequence
from enum import StrEnum

from rules.core.basics import Refusal, UserId
from states.queues.outbox import Address, Document, Outgoing
from states.server import codec, keys
from states.server.database import Database
from states.unit import Unit

# Both scripts look at the messages where they are, so that no file leaves Redis.
_MESSAGE = "local function message(row) return cjson.decode(string.match(row, '^%d+:(.*)')) end"
_WAITS = f"""{_MESSAGE}
for _, row in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
    if message(row).name == ARGV[1] then return 1 end
end
return 0
"""
_DROP = f"""{_MESSAGE}
local rows = redis.call('LRANGE', KEYS[1], 0, -1)
for place = #rows, 1, -1 do
    local it = message(rows[place])
    if type(it.document) == 'table' and (it.html or '') == '' then
        redis.call('LREM', KEYS[1], -1, rows[place])
    elseif type(it.document) == 'table' then
        local words = cjson.encode({{id = it.id, at = it.at, html = it.html}})
        redis.call('LSET', KEYS[1], place - 1, ARGV[1] .. ':' .. words)
    end
end
"""


class FileKind(StrEnum):
    """Each is the name of the messages that carry it."""

    EXPORT = "file-export"
    SPREADSHEET = "file-spreadsheet"
    BATCH = "file-batch"
    RULES = "file-rules"
    FORUM_POST = "file-forum-post"


async def check_none_waits(db: Database, user: UserId, kind: FileKind) -> None:
    """To be called before a file is made. A user's updates are handled in turn, so no two can both pass."""
    if await db.script(_WAITS, [keys.outbox(str(Address(user)))], kind):
        raise Refusal("file-on-its-way")


def send(unit: Unit, user: UserId, kind: FileKind, documents: Sequence[Document], if_dropped: str) -> None:
    """`if_dropped` is the HTML that the user gets in their place, on unblocking the bot."""
    for document in documents:
        html = if_dropped if document is documents[-1] else ""
        unit.send(Address(user), Outgoing(html=html, document=document, name=kind))


async def drop(db: Database, address: Address) -> None:
    """For a chat that is closed to the bot. Its other messages wait for months."""
    await db.script(_DROP, [keys.outbox(str(address))], codec.FORMAT)
