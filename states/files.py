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

BIG = 500_000
"""Characters as stored."""
_KEPT_SECONDS = 14 * 24 * 3600
_FORGET = "for i = 2, ARGV[1] + 1 do redis.call('HDEL', KEYS[1], ARGV[i]) end"
_UNLINK = "for i = 1, tonumber(ARGV[1]) do redis.call('UNLINK', KEYS[i]) end"
_STASH = "redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) redis.call('EXPIRE', KEYS[1], ARGV[3])"


class FileKind(StrEnum):
    """Each is the name of the messages that carry it."""

    EXPORT = "file-export"
    SPREADSHEET = "file-spreadsheet"
    TABLE = "file-table"
    BATCH = "file-batch"
    RULES = "file-rules"
    FORUM_POST = "file-forum-post"


async def check_none_waits(db: Database, user: UserId, kind: FileKind) -> None:
    """To be called before a file is made. A user's updates are handled in turn, so no two can both pass."""
    if await db.script(_WAITS, [keys.outbox(str(Address(user)))], kind):
        raise Refusal("file-on-its-way")


async def send(unit: Unit, user: UserId, kind: FileKind, documents: Sequence[Document], if_dropped: str) -> None:
    """`if_dropped` is the HTML that the user gets in their place, on unblocking the bot."""
    for document in documents:
        html = if_dropped if document is documents[-1] else ""
        if len(document.text) > BIG:
            document = await _stashed(unit.db, user, kind, document)
        unit.send(Address(user), Outgoing(html=html, document=document, name=kind))


async def _stashed(db: Database, user: UserId, kind: FileKind, document: Document) -> Document:
    """A commit and an outbox copy a message a dozen times, so a big file goes ahead of its message, in pieces.

    No message of this kind waits, so nothing names the pieces that these may replace.
    """
    starts = range(0, len(document.text), BIG)
    for place, start in enumerate(starts):
        piece = document.text[start : start + BIG]
        await db.script(_STASH, [keys.file(user, kind)], f"{document.name}:{place}", piece, _KEPT_SECONDS)
    return document.model_copy(update={"text": "", "stashed": len(starts)})


async def with_content(db: Database, user: UserId, message: Outgoing) -> Outgoing:
    """If the pieces have expired, it is the line that says to ask again."""
    if not (document := message.document) or not document.stashed:
        return message
    key = keys.file(user, message.name or "")
    pieces = [await db.call("HGET", key, f"{document.name}:{place}") for place in range(document.stashed)]
    whole = document.model_copy(update={"text": "".join(pieces)}) if all(pieces) else None
    return message.model_copy(update={"document": whole, "html": message.html or document.name})


async def forget(db: Database, user: UserId, message: Outgoing) -> None:
    """It is out of the outbox."""
    if (document := message.document) and document.stashed:
        fields = (f"{document.name}:{place}" for place in range(document.stashed))
        await db.script(_FORGET, [keys.file(user, message.name or "")], document.stashed, *fields)


async def drop(db: Database, address: Address) -> None:
    """For a chat that is closed to the bot. Its other messages wait for months."""
    await db.script(_DROP, [keys.outbox(str(address))], codec.FORMAT)
    await db.script(_UNLINK, [keys.file(address.chat, kind) for kind in FileKind], len(FileKind))
