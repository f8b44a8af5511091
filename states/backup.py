"""Every key of the bot's as one moment left it, to and from a gzipped file of JSON lines."""

import gzip
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Literal

from rules.core.model import Model
from states import games, keys, records
from states.database import Database

# One script, so that no commit falls between two keys. Prose, journals and chronicles are the bulk, and only grow,
# so they are read afterwards: a list up to the length that it had. This way the bot is held up only briefly.
_SNAPSHOT = """
local function starts(key, prefix) return string.sub(key, 1, #prefix) == prefix end
local found = {}
for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
    if not starts(key, ARGV[2]) then
        local kind, value = redis.call('TYPE', key)['ok'], nil
        if starts(key, ARGV[3]) or starts(key, ARGV[5]) then value = redis.call('LLEN', key)
        elseif starts(key, ARGV[4]) then value = -1
        elseif kind == 'string' then value = {redis.call('GET', key)}
        elseif kind == 'hash' then value = redis.call('HGETALL', key)
        elseif kind == 'list' then value = redis.call('LRANGE', key, 0, -1)
        elseif kind == 'set' then value = redis.call('SMEMBERS', key)
        elseif kind == 'zset' then value = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
        elseif kind == 'stream' then
            value = {}
            for _, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do
                value[#value + 1] = entry[1]
                value[#value + 1] = entry[2][2]
            end
        end
        found[#found + 1] = {key, kind, redis.call('PTTL', key), value}
    end
end
return found
"""
_LIVE = (keys.LEASE, keys.EPOCH, keys.MARKS, keys.REWOUND, keys.NUDGE)
"""The keys that describe the running bot. A backup leaves them out."""
_PAIRED = ("hash", "zset", "stream")


class Damaged(Exception):
    pass


class _Head(Model, extra="ignore"):
    """What the head of any format has."""

    turnkeeper: Literal["backup"]
    format: int


class Head(_Head, extra="forbid"):
    made: datetime


class Key(Model):
    key: str
    type: Literal["string", "hash", "list", "set", "zset", "stream"]
    values: list[str]
    """A hash has fields and values in turn, a sorted set members and scores, and the inbox ids and entries."""
    expires_in: int | None = None
    """In milliseconds."""


class Foot(Model):
    keys: int


@dataclass(frozen=True)
class Backup:
    made: datetime
    keys: list[Key]

    @property
    def games(self) -> int:
        return sum(map(_is_game, self.keys))

    @property
    def unreadable(self) -> list[str]:
        return [game for key in self.keys for game in _unreadable(key)]


async def write(db: Database, file: IO[bytes], now: datetime) -> tuple[int, list[str]]:
    """Returns the number of games, and those of them that cannot be opened."""
    count, game_count, unreadable = 0, 0, []
    with gzip.GzipFile("", "wb", 6, file) as packed:
        packed.write(_line(Head(turnkeeper="backup", format=records.FORMAT, made=now)))
        async for key in _keys(db):
            packed.write(_line(key))
            count, game_count = count + 1, game_count + _is_game(key)
            unreadable += _unreadable(key)
        packed.write(_line(Foot(keys=count)))
    return game_count, unreadable


def read(file: IO[bytes]) -> Backup:
    """Reads and checks all of it, so that nothing is restored from a file that turns out to be damaged."""
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as packed:
            first, *rest, last = packed
        if (found := _Head.model_validate_json(first).format) > records.FORMAT:
            raise records.NewerFormat(found)
        backup = Backup(Head.model_validate_json(first).made, [Key.model_validate_json(line) for line in rest])
        if Foot.model_validate_json(last).keys != len(rest):
            raise Damaged
        for key in backup.keys:
            _check(key)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise Damaged from None
    return backup


async def count_games(db: Database) -> int:
    return len(await db.call("KEYS", keys.game("*")))


async def restore(db: Database, backup: Backup) -> None:
    """In one transaction, in place of all that was there. The epoch ends, so a frozen bot cannot write over it."""
    old = [("DEL", key) for key in await db.call("KEYS", keys.ALL) if key not in _LIVE]
    await db.transaction([("DEL", keys.EPOCH), *old, *(command for key in backup.keys for command in _writes(key))])


async def _keys(db: Database) -> AsyncIterator[Key]:
    journals, chronicles = (key("", 0).removesuffix(":0") for key in (keys.journal, keys.chronicle))
    prefixes = (keys.done(""), journals, keys.prose(""), chronicles)
    for key, kind, expires_in, values in await db.script(_SNAPSHOT, [], keys.ALL, *prefixes):
        if values == -1:
            values = [each for pair in (await db.call("HGETALL", key)).items() for each in pair]
        elif isinstance(values, int):
            values = await db.call("LRANGE", key, 0, values - 1)
        if values and key not in _LIVE:
            yield Key(key=key, type=kind, values=values, expires_in=expires_in if expires_in > 0 else None)


def _check(key: Key) -> None:
    if not key.key.startswith(keys.ALL[:-1]) or not key.values or (key.type in _PAIRED and len(key.values) % 2):
        raise Damaged


def _unreadable(key: Key) -> list[str]:
    """A game that the bot cannot open is carried as it is, and named. It must not cost the others their backup."""
    try:
        if _is_game(key):
            fields = dict(_pairs(key.values))
            games.parse(fields["revision"], fields["rules"], fields["snapshot"])
    except (ValueError, KeyError):
        return [key.key.removeprefix(keys.game(""))]
    return []


def _writes(key: Key) -> Iterator[tuple[str | int, ...]]:
    if key.type == "stream":
        yield from (("XADD", key.key, entry_id, "entry", entry) for entry_id, entry in _pairs(key.values))
    elif key.type == "zset":
        yield from (("ZADD", key.key, score, member) for member, score in _pairs(key.values))
    else:
        yield {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD"}[key.type], key.key, *key.values
    if key.expires_in:
        yield "PEXPIRE", key.key, key.expires_in


def _pairs(values: list[str]) -> Iterable[tuple[str, str]]:
    return zip(values[::2], values[1::2], strict=True)


def _is_game(key: Key) -> bool:
    return key.key.startswith(keys.game(""))


def _line(record: Model) -> bytes:
    return record.model_dump_json(exclude_none=True).encode() + b"\n"
