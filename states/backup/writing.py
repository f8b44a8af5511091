"""Making a backup beside a running bot, without holding it up.

The keys are copied a few at a time, while the bot's scripts list the ones that they touch. Those are copied again,
until nothing has been added to the list since the last copying began. The backup is of that moment.
"""

import asyncio
import gzip
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import IO, Any

from states.backup.file import LEFT_OUT, Contents, Foot, Head, Key, encoded
from states.server import codec, keys
from states.server.database import Database

_BYTES_AT_ONCE, _KEYS_AT_ONCE, _TEXTS_AT_ONCE = 500_000, 200, 50
_MOST_ROUNDS = 10_000
_LIST_LASTS = 300
"""Seconds after the last step of any backup."""
_PROSE = keys.prose("")
_SKIPPED = (keys.done(""), keys.staged(""))

# A Redis that takes no writes takes none of the bot's either, so then there is nothing to list.
_OPEN = """
redis.pcall('HDEL', KEYS[2], '')
if redis.call('EXISTS', KEYS[1]) == 0 then redis.pcall('RPUSH', KEYS[1], ARGV[1]) end
redis.pcall('EXPIRE', KEYS[1], ARGV[2])
return {redis.call('LINDEX', KEYS[1], 0) or '', redis.call('LLEN', KEYS[1])}
"""

# It stops once it has read enough bytes. A game's texts are too many for one script, and are only named.
_COPY = """
local touched = table.remove(KEYS)
redis.pcall('EXPIRE', touched, ARGV[3])
local found, bytes = {}, 0
for _, key in ipairs(KEYS) do
    local kind, value = redis.call('TYPE', key)['ok'], {}
    if string.sub(key, 1, #ARGV[1]) == ARGV[1] and kind == 'hash' then
    elseif kind == 'string' then value = {redis.call('GET', key)}
    elseif kind == 'hash' then value = redis.call('HGETALL', key)
    elseif kind == 'list' then value = redis.call('LRANGE', key, 0, -1)
    elseif kind == 'set' then value = redis.call('SMEMBERS', key)
    elseif kind == 'zset' then value = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
    elseif kind == 'stream' then
        for _, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do
            value[#value + 1] = entry[1]
            value[#value + 1] = entry[2][2]
        end
    end
    found[#found + 1] = {key, kind, redis.call('PTTL', key), value}
    for _, each in ipairs(value) do bytes = bytes + #each end
    if bytes > tonumber(ARGV[2]) then break end
end
return found
"""


class Interrupted(Exception):
    """Redis lost track of the keys that were changing, or they never stopped, so the file is of no one moment."""


async def write(db: Database, file: IO[bytes], now: datetime) -> Contents:
    """The head has the format of the data, so that the release which wrote that data can restore it."""
    contents, count = Contents(now), 0

    def pack(lines: list[Key]) -> None:
        for line in lines:
            packed.write(encoded(line))
            contents.note(line)

    with gzip.GzipFile("", "wb", 6, file) as packed:
        packed.write(encoded(Head(turnkeeper="backup", format=await db.format() or codec.FORMAT, made=now)))
        async for lines in _Copy(db).lines():
            await asyncio.to_thread(pack, lines)
            count += len(lines)
        packed.write(encoded(Foot(keys=count)))
    return contents


class _Copy:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._copied: set[str] = set()
        self._texts: dict[str, set[str]] = defaultdict(set)
        """A text never changes, so each is copied once."""

    async def lines(self) -> AsyncIterator[list[Key]]:
        db = self._db
        head, done = await db.script(_OPEN, [keys.TOUCHED, keys.PROBE], secrets.token_hex(8), _LIST_LASTS)
        async for page in db.pages(keys.ALL):
            async for lines in self._copy([key for key in page if key not in self._copied]):
                yield lines
        for _ in range(_MOST_ROUNDS):
            if not (changed := await db.call("LRANGE", keys.TOUCHED, done, -1)):
                break
            done += len(changed)
            async for lines in self._copy(changed):
                yield lines
        if changed or (await db.call("LINDEX", keys.TOUCHED, 0) or "") != head:
            raise Interrupted

    async def _copy(self, names: list[str]) -> AsyncIterator[list[Key]]:
        ours = (key for key in dict.fromkeys(names) if key.startswith(keys.ALL[:-1]))
        left = [key for key in ours if key not in LEFT_OUT and not key.startswith(_SKIPPED)]
        while left:
            some = [*left[:_KEYS_AT_ONCE], keys.TOUCHED]
            found = await self._db.script(_COPY, some, _PROSE, _BYTES_AT_ONCE, _LIST_LASTS)
            del left[: len(found)]
            yield [line for each in found for line in self._lines_of(*each)]
            for key in (key for key, kind, *_ in found if _is_prose(key, kind)):
                async for line in self._new_texts(key):
                    yield [line]

    def _lines_of(self, key: str, kind: Any, expires_in: int, values: list[str]) -> Iterator[Key]:
        if key in self._copied and not _is_prose(key, kind):
            self._texts.pop(key, None)
            yield Key(key=key, type="none")
        if kind != "none":
            self._copied.add(key)
        if values:
            yield Key(key=key, type=kind, values=values, expires_in=expires_in if expires_in > 0 else None)

    async def _new_texts(self, key: str) -> AsyncIterator[Key]:
        new = [name for name in await self._db.call("HKEYS", key) if name not in self._texts[key]]
        self._texts[key].update(new)
        for start in range(0, len(new), _TEXTS_AT_ONCE):
            names = new[start : start + _TEXTS_AT_ONCE]
            pairs = zip(names, await self._db.call("HMGET", key, *names), strict=True)
            if values := [each for pair in pairs if pair[1] is not None for each in pair]:
                yield Key(key=key, type="hash", values=values)


def _is_prose(key: str, kind: str) -> bool:
    return key.startswith(_PROSE) and kind == "hash"
