"""The check around every script of the active replica: is this still its epoch, and is all that it wrote there?

A Redis that has lost its last commits makes liars of the replica's caches, and no number that Redis counts can show it,
since it would come round again. So the replica counts. Each script in flight has a lane to itself, and leaves a
higher mark there. The next script must find the marks of those that Redis has confirmed. A mark stands for all that
its own script had found, so usually there is only one to look for.

Since every write passes through here, this is also where a backup that is under way learns which keys to copy again.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import cache
from itertools import count
from typing import TypeVar

from states.server import keys

T = TypeVar("T")

LANES = 32
KEYS = (keys.EPOCH, keys.MARKS, keys.REWOUND, keys.TOUCHED)
_REWIND_MEMORY = timedelta(days=2)

# Epochs are counted only to tell a successor's from one that Redis has gone back to. Any but ours is refused.
# A full Redis lets a script write once it has deleted, even if it deleted nothing. The mark comes last, so that the
# script's own first write is still refused.
_FENCED = """
local touched, rewound, marks, epochs = table.remove(KEYS), table.remove(KEYS), table.remove(KEYS), table.remove(KEYS)
local mark, lane, known, ours = table.remove(ARGV), table.remove(ARGV), table.remove(ARGV), table.remove(ARGV)
local epoch = redis.call('GET', epochs)
local function count(each) return tonumber(string.match(each, '^(%%d+)%%-')) end
if epoch and epoch ~= ours and (count(epoch) or 1) > (count(ours) or 0) then
    return redis.error_reply('DEPOSED by a replica')
end
local function reached(name, number) return tonumber(redis.call('HGET', marks, name) or '0') >= tonumber(number) end
local whole = epoch == ours
for name, number in string.gmatch(known, '(%%S+) (%%d+)') do whole = whole and reached(name, number) end
if not whole then
    if epoch == ours then redis.call('DEL', epochs) else redis.call('HDEL', marks, '') end
    redis.call('SET', rewound, redis.call('TIME')[1], 'EX', %d)
    return redis.error_reply('REWOUND to an earlier state')
end
local reply = (function()
%s
end)()
if not reached(lane, mark) then
    redis.call('HDEL', marks, '')
    redis.call('HSET', marks, lane, mark)
end
if redis.call('EXISTS', touched) == 1 then
    redis.call('HDEL', marks, '')
    for _, key in ipairs(KEYS) do redis.call('RPUSH', touched, key) end
end
return reply
"""


@cache
def fenced(source: str) -> str:
    return _FENCED % (_REWIND_MEMORY.total_seconds(), source)


class Fence:
    def __init__(self, epoch: str) -> None:
        self._epoch, name = epoch, secrets.token_hex(2)
        self._known: dict[str, int] = {}
        self._marks = count(1)  # One for each attempt: one whose reply was lost may have left its own.
        self._free: asyncio.LifoQueue[str] = asyncio.LifoQueue()
        for lane in range(LANES):
            self._free.put_nowait(f"{name}{lane}")

    async def attempt(self, run: Callable[[tuple[str, str, str, int]], Awaitable[T]]) -> T:
        """`run` is given the arguments that a fenced script takes after its own. It must raise unless that has run."""
        lane = await self._free.get()
        try:
            mark, sought = next(self._marks), self._known
            reply = await run((self._epoch, " ".join([f"{name} {at}" for name, at in sought.items()]), lane, mark))
            self._known = dict(self._known.items() - sought.items()) | {lane: mark}
            return reply
        finally:
            self._free.put_nowait(lane)
