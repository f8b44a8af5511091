"""The files in a person's outbox. They are far larger than any other message, and can be made again."""

from collections.abc import Sequence
from enum import StrEnum

from rules.core.model import UserId
from rules.core.refusal import Refusal
from states import keys
from states.database import Database
from states.outbox import Address, Document, Outgoing
from states.unit import Unit

# Both scripts read the stored JSON as text, so that no file leaves Redis. A quote in anybody's words is escaped there.
_WAITS = """
for _, row in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
    if string.find(row, ARGV[1], 1, true) then return 1 end
end
return 0
"""

# A message's words come before its file, and all that follows the file has a default.
_DROP = """
local rows = redis.call('LRANGE', KEYS[1], 0, -1)
for place = #rows, 1, -1 do
    local file = string.find(rows[place], ',"document":{', 1, true)
    local words = file and string.sub(rows[place], 1, file - 1) .. '}'
    if words and string.find(words, '"html":""', 1, true) then
        redis.call('LREM', KEYS[1], -1, rows[place])
    elseif words then
        redis.call('LSET', KEYS[1], place - 1, words)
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
    if await db.script(_WAITS, [keys.outbox(str(Address(user)))], f'"name":"{kind}"'):
        raise Refusal("file-on-its-way")


def send(unit: Unit, user: UserId, kind: FileKind, documents: Sequence[Document], if_dropped: str) -> None:
    """`if_dropped` is the HTML that the user gets in their place, on unblocking the bot."""
    for document in documents:
        html = if_dropped if document is documents[-1] else ""
        unit.send(Address(user), Outgoing(html=html, document=document, name=kind))


async def drop(db: Database, address: Address) -> None:
    """For a chat that is closed to the bot. Its other messages wait for months."""
    await db.script(_DROP, [keys.outbox(str(address))])
