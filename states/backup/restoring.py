"""Restoring a backup, all or nothing: it is streamed into keys of other names, which one script then puts in place."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from pydantic_core import from_json, to_json
from redis.exceptions import RedisError

from rules.core.basics import Token
from states.backup.file import Contents, Key, read
from states.server import keys
from states.server.database import Database

_STAGED_LASTS = 3600
"""Seconds. What a restore that was killed leaves behind goes by itself."""
_CHARACTERS_AT_ONCE, _VALUES_AT_ONCE = 500_000, 100
_STAGED = keys.staged("")
_ADD = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD"}

Command = tuple[str | int, ...]

# KEYS are the lease, the old keys and the staged keys. ARGV has a lifetime for each of the last, after three others.
# The epoch is among the old keys, so a frozen bot cannot write over what is restored.
_SWAP = """
local first = #KEYS - (#ARGV - 3) + 1
if ARGV[1] == '1' and redis.call('EXISTS', KEYS[1]) == 1 then return 'running' end
for i = first, #KEYS do
    if redis.call('EXISTS', KEYS[i]) == 0 then return redis.error_reply('some restored keys have gone again') end
end
for i = 2, first - 1 do redis.call('UNLINK', KEYS[i]) end
for i = first, #KEYS do
    local key, lifetime = string.sub(KEYS[i], #ARGV[2] + 1), ARGV[i - first + 4]
    redis.call('RENAME', KEYS[i], key)
    if lifetime == ARGV[3] then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, lifetime) end
end
"""


class BotRunning(Exception):
    pass


async def restore(db: Database, file: IO[bytes], mind_lease: bool = False) -> Contents:
    """In place of all that was there. With `mind_lease`, a bot that has started meanwhile stops it."""
    head, lines = read(file)
    contents = Contents(head.made)
    await _unstage(db)
    try:
        lifetimes = await _stage(db, lines, contents)
        for game in contents.games - contents.unreadable:
            await _renew_dice(db, game)
        await _keep_the_hosts_choices(db, lifetimes)
        found = {key async for page in db.pages(keys.ALL) for key in page}
        old = [key for key in found if not key.startswith(_STAGED) and key != keys.LEASE]
        everything = [keys.LEASE, *old, *map(keys.staged, lifetimes)]
        if await db.script(_SWAP, everything, int(mind_lease), _STAGED, 0, *lifetimes.values()):
            raise BotRunning
    except BaseException:
        with suppress(RedisError):
            await _unstage(db)
        raise
    return contents


async def _stage(db: Database, lines: Iterator[Key], contents: Contents) -> dict[str, int]:
    """Returns each key's lifetime in milliseconds, or 0 if it has none."""
    lifetimes: dict[str, int] = {}
    commands: list[Command] = []
    size = 0
    for line in lines:
        contents.note(line)
        lifetimes[line.key] = line.expires_in or 0
        if line.type == "none":
            del lifetimes[line.key]
        for command in _commands(line):
            commands.append(command)
            if (size := size + sum(len(str(each)) for each in command)) > _CHARACTERS_AT_ONCE:
                await db.pipeline([*commands, ("EXPIRE", keys.staged(line.key), _STAGED_LASTS)])
                commands, size = [], 0
    await db.pipeline(commands)
    return lifetimes


def _commands(line: Key) -> Iterator[Command]:
    key = keys.staged(line.key)
    if line.type == "none":
        yield "UNLINK", key
    elif line.type == "stream":
        yield from (("XADD", key, entry_id, "entry", entry) for entry_id, entry in line.pairs)
    elif line.type == "zset":
        yield from (("ZADD", key, score, member) for member, score in line.pairs)
    else:
        for start in range(0, len(line.values), _VALUES_AT_ONCE):
            yield _ADD[line.type], key, *line.values[start : start + _VALUES_AT_ONCE]
    yield "EXPIRE", key, _STAGED_LASTS


async def _renew_dice(db: Database, game: Token) -> None:
    """Drop the salt of each roll that is yet to be made, since its player may have seen it after the backup.

    A roll gets a new salt when it is made without one. A salt that was rolled stands in its throw, in the game or on
    record. This works on the JSON, so that a game stays in whichever format it has.
    """
    key = keys.staged(keys.game(game))
    version, _, body = (await db.call("HGET", key, "snapshot")).partition(":")
    fields = from_json(body)
    turn, salts = fields["play"]["turn"]["number"], fields["dice"]["salts"]
    logs = [await db.call("LRANGE", keys.staged(log(game, turn)), 0, -1) for log in (keys.chronicle, keys.journal)]
    rows = [to_json(fields["play"]).decode(), *(row for log in logs for row in log)]
    rolled = {roll: salt for roll, salt in salts.items() if any(salt in row for row in rows)}
    if rolled != salts:
        fields["dice"]["salts"] = rolled
        await db.call("HSET", key, "snapshot", f"{version}:{to_json(fields).decode()}")


async def _keep_the_hosts_choices(db: Database, lifetimes: dict[str, int]) -> None:
    """Who the host is, and whom they have allowed or refused since the backup, are no part of any game."""
    if user := await db.call("HGET", keys.HOST, "user"):
        await db.call("HDEL", keys.staged(keys.HOST), "link")
        for key, fields in ((keys.HOST, {"user": user}), (keys.PERMITS, await db.call("HGETALL", keys.PERMITS))):
            await db.pipeline([("HSET", keys.staged(key), *pair) for pair in fields.items()])
            lifetimes |= {key: 0} if fields else {}


async def _unstage(db: Database) -> None:
    async for page in db.pages(keys.staged("*")):
        await db.call("UNLINK", *page)
