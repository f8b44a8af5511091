"""The connection to Redis, and the one script that writes to it."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum
from functools import cache, partial
from typing import Any

from pydantic_core import to_json
from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis

from states.server import codec, fence, keys, redis_faults
from states.server.clock import Clock
from states.server.offloading import at_home

log = logging.getLogger(__name__)

Argument = str | bytes | float

MEMORY = timedelta(days=2)
"""How long an operation or an update is remembered. Telegram keeps an update for one day."""

# Lua has no rollback, so every check comes before the first write. The first write is a SET, which a full Redis
# refuses; once it has gone through, Redis lets the rest of a script through too. A commit that frees room begins with a
# DEL, which is never refused. Values pass as opaque strings, because cjson would round large ids.
_WRITE = """
if redis.call('EXISTS', KEYS[1]) == 1 then return {'repeated'} end
local guards, writes = cjson.decode(ARGV[2]), cjson.decode(ARGV[3])
for _, guard in ipairs(guards) do
    if (redis.call('HGET', KEYS[guard[1]], guard[2]) or '') ~= guard[3] then return {'conflict'} end
end
if ARGV[4] == '1' then redis.call('DEL', KEYS[1]) end
redis.call('SET', KEYS[1], '', 'EX', ARGV[1])
local outcome = {'written'}
for _, write in ipairs(writes) do
    write[2] = KEYS[write[2]]
    if redis.call(unpack(write)) == 1 and write[1] == 'RPUSH' then outcome[#outcome + 1] = write[2] end
end
return outcome
"""


_TIMEOUT, _LONGEST_COMMAND = 10, 120
"""Seconds. The end of a restore is one long command, and is not asked for again."""

_KEYS_AT_ONCE = 500

_REWOUND = (
    "Redis has gone back in time: it has lost its last commits, or been emptied or restored. The bot carries on from"
    " what Redis holds. Whatever was played since has to be sent again."
)


class Written(Enum):
    NOW = "written"
    BEFORE = "repeated"
    CONFLICT = "conflict"


@dataclass
class Commit:
    """Writes that happen together, once, and only if every guard holds."""

    marker: str
    guards: list[tuple[str, str, str]] = field(default_factory=list)
    writes: list[tuple[str, str, list[str]]] = field(default_factory=list)
    frees_room: bool = False
    """Whether it is to go through even when Redis is full."""
    begun: list[str] = field(default_factory=list)
    """Filled in by the write: the lists that were empty before it."""

    def expect(self, key: str, hash_field: str, value: str | int | None) -> None:
        self.guards.append((key, hash_field, "" if value is None else str(value)))

    def add(self, command: str, key: str, *arguments: str | float) -> None:
        self.writes.append((command, key, [str(argument) for argument in arguments]))


class Database:
    """A Redis connection. If `patient`, it retries through outages, so every command must be safe to repeat."""

    def __init__(self, redis: Redis, clock: Clock, patient: bool = True, epoch: str | None = None) -> None:
        self._redis: Any = redis
        self._clock, self._patient = clock, patient
        self.waiting = 0
        """How many commands are waiting for Redis to come back."""
        self.epoch, self.deposed, self.rewound = epoch, asyncio.Event(), False
        self._fence = None if epoch is None else fence.Fence(epoch)

    def in_epoch(self, epoch: str) -> "Database":
        """The same connection, whose scripts run only as long as this epoch lasts. The bot writes by scripts alone."""
        return Database(self._redis, self._clock, self._patient, epoch)

    def impatient(self) -> "Database":
        """The same connection, outside any epoch, and raising at the first failure."""
        return Database(self._redis, self._clock, patient=False)

    async def call(self, *command: Argument) -> Any:
        return await at_home(self._insist(partial(self._execute, command)))

    async def _insist(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        pause = 0.0
        try:
            while True:
                try:
                    reply = await attempt()
                    if pause and self.waiting == 1:
                        log.warning("Redis is back")
                    return reply
                except exceptions.RedisError as error:
                    if not self._patient or not redis_faults.is_passing(error):
                        raise
                    if redis_faults.may_have_moved(error):  # The address may lead to another server now.
                        with suppress(exceptions.RedisError):
                            await self._redis.connection_pool.disconnect(inuse_connections=False)
                    if not self.waiting:
                        log.warning("Waiting for Redis: %s", redis_faults.diagnosis(error) or error)
                    self.waiting += not pause
                    pause = min(pause * 2 or 0.05, 2)
                    await self._clock.sleep(pause)
        finally:
            self.waiting -= bool(pause)

    async def _execute(self, command: tuple[Argument, ...]) -> Any:
        with redis_faults.as_redis_errors():
            async with asyncio.timeout(_TIMEOUT if self._patient else _LONGEST_COMMAND):
                return await self._redis.execute_command(*command)

    async def script(self, source: str, script_keys: list[str], *arguments: Argument) -> Any:
        """Run a script. If its epoch is over, this sets `deposed` and waits to be cancelled.

        An epoch ends when another replica takes over, or when Redis has lost a write that it had confirmed.
        """
        return await at_home(self._script(source, script_keys, arguments))

    async def _script(self, source: str, script_keys: list[str], arguments: tuple[Argument, ...]) -> Any:
        try:
            if not self.deposed.is_set():  # A Redis that goes back in time could bring the epoch back.
                return await self._insist(partial(self._evaluate_fenced, source, script_keys, arguments))
        except exceptions.ResponseError as error:
            if not str(error).startswith(("DEPOSED", "REWOUND")):
                raise
            if str(error).startswith("REWOUND") and not self.rewound:
                self.rewound = True
                log.error(_REWOUND)
        self.deposed.set()
        return await asyncio.Future()

    async def check_epoch(self) -> None:
        """Returns only if the epoch is not over."""
        if self._fence:
            await self.script("", [])

    async def _evaluate_fenced(self, source: str, script_keys: list[str], arguments: tuple[Argument, ...]) -> Any:
        if not self._fence:
            return await self._evaluate(source, script_keys, arguments)
        source, script_keys = fence.fenced(source), [*script_keys, *fence.KEYS]
        return await self._fence.attempt(lambda proof: self._evaluate(source, script_keys, (*arguments, *proof)))

    async def _evaluate(self, source: str, script_keys: list[str], arguments: tuple[Argument, ...]) -> Any:
        tail = (len(script_keys), *script_keys, *arguments)
        try:
            return await self._execute(("EVALSHA", _sha(source), *tail))
        except exceptions.NoScriptError:
            return await self._execute(("EVAL", source, *tail))

    async def put(self, key: str, value: str | int) -> None:
        await self.script("redis.call('SET', KEYS[1], ARGV[1])", [key], value)

    async def pages(self, pattern: str) -> AsyncIterator[list[str]]:
        """The keys that match, a few hundred at a time. A key may come twice."""
        cursor = 0
        while True:
            cursor, page = await self.call("SCAN", cursor, "MATCH", pattern, "COUNT", _KEYS_AT_ONCE)
            if page:
                yield page
            if not cursor:
                return

    async def pipeline(self, commands: list[tuple[str | int, ...]]) -> None:
        """Many commands in one round trip. They are neither atomic, fenced nor repeated."""
        async with self._redis.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            with redis_faults.as_redis_errors():
                await pipeline.execute()

    async def write(self, commit: Commit) -> Written:
        place = {commit.marker: 1}
        guards = [(place.setdefault(key, len(place) + 1), name, value) for key, name, value in commit.guards]
        writes = [(command, place.setdefault(key, len(place) + 1), *rest) for command, key, rest in commit.writes]
        arguments = int(MEMORY.total_seconds()), to_json(guards), to_json(writes), int(commit.frees_room)
        outcome, *commit.begun = await self.script(_WRITE, list(place), *arguments)
        return Written(outcome)

    async def check_format(self) -> None:
        """Refuse, untouched, a database that a newer release has used."""
        if (found := await self.format() or 0) > codec.FORMAT:
            raise codec.NewerFormat(found)

    async def format(self) -> int | None:
        """None if no bot has ever run on this database."""
        stored = await self.call("GET", keys.FORMAT)
        return int(stored) if stored else None


def connect(url: str) -> Redis:
    pool = BlockingConnectionPool.from_url(
        url, decode_responses=True, max_connections=32, timeout=None, socket_connect_timeout=5, socket_timeout=None
    )
    return Redis.from_pool(pool)


@cache
def _sha(source: str) -> str:
    return hashlib.sha1(source.encode()).hexdigest()
