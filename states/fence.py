"""The check around every script of the active replica: is this still its epoch, and is all that it wrote there?

A Redis that has lost its last commits makes liars of the replica's caches, and no number that Redis counts can show it,
since it would come round again. So the replica counts. Each script in flight has a lane to itself, and leaves the
lane's next number in Redis. A lane moves on only by a script that has checked it, so a loss cannot be covered up.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import cache

from states import keys

LANES = 32
KEYS = (keys.EPOCH, keys.MARKS, keys.REWOUND)
_REWIND_MEMORY = timedelta(days=2)

# Epochs are counted only to tell a successor's from one that Redis has gone back to. Any but ours is refused.
# A full Redis lets a script write once it has deleted, even if it deleted nothing. The mark comes last, so that the
# script's own first write is still refused.
_FENCED = """
local rewound, marks, epochs = table.remove(KEYS), table.remove(KEYS), table.remove(KEYS)
local mark, lane, known, ours = table.remove(ARGV), table.remove(ARGV), table.remove(ARGV), table.remove(ARGV)
local epoch = redis.call('GET', epochs)
local function count(each) return tonumber(string.match(each, '^(%%d+)%%-')) end
if epoch and epoch ~= ours and (count(epoch) or 1) > (count(ours) or 0) then
    return redis.error_reply('DEPOSED by a replica')
end
local whole, stored, flat = epoch == ours, {}, redis.call('HGETALL', marks)
for i = 1, #flat, 2 do stored[flat[i]] = tonumber(flat[i + 1]) end
for name, number in string.gmatch(known, '(%%S+) (%%d+)') do
    if (stored[name] or 0) < tonumber(number) then whole = false end
end
if not whole then
    if epoch == ours then redis.call('DEL', epochs) else redis.call('HDEL', marks, '') end
    redis.call('SET', rewound, redis.call('TIME')[1], 'EX', %d)
    return redis.error_reply('REWOUND to an earlier state')
end
local reply = (function()
%s
end)()
if (stored[lane] or 0) < tonumber(mark) then
    redis.call('HDEL', marks, '')
    redis.call('HSET', marks, lane, mark)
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
        self._free, self._room = [f"{name}{lane}" for lane in range(LANES)], asyncio.Semaphore(LANES)

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[tuple[str, str, str, int]]:
        """The arguments that a fenced script takes after its own. Leave the block by an error unless it has run."""
        async with self._room:
            lane = self._free.pop()
            try:
                mark = self._known.get(lane, 0) + 1
                yield self._epoch, " ".join(f"{name} {number}" for name, number in self._known.items()), lane, mark
                self._known[lane] = mark
            finally:
                self._free.append(lane)
