"""Which of several replicas is the active one.

The lease says who is alive, and runs out by Redis's own clock. Safety rests on the epoch alone: taking over begins
a new one, and every write checks it, so a replica that was only frozen commits nothing when it wakes.
"""

import secrets
from datetime import timedelta

from states.server import codec, keys
from states.server.database import Database

LENGTH = timedelta(seconds=10)
BEATS = 5
"""Renewals, or attempts to take over, in one length."""

# Each script deletes before it sets, which makes a full Redis let it through: a bot that waits for room is still alive.
# A lease that has more than its length left was given before Redis's clock stepped back.
_TAKE = """
local format = tonumber(redis.call('GET', KEYS[3]) or '0')
if format > tonumber(ARGV[5]) then return format end
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] and ARGV[3] == '' then
    if redis.call('PTTL', KEYS[1]) > tonumber(ARGV[2]) then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
    return 'held'
end
redis.call('DEL', KEYS[4])
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
local count = tonumber(string.match(redis.call('GET', KEYS[2]) or '', '^(%d+)%-') or '0')
local epoch = string.format('%d-%s', count + 1, ARGV[4])
redis.call('SET', KEYS[2], epoch)
redis.call('SET', KEYS[3], ARGV[5])
return epoch
"""
_RENEW = """
local nudged = redis.call('DEL', KEYS[2])
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return nudged
"""
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


class Lease:
    def __init__(self, db: Database) -> None:
        self._db, self._holder = db, secrets.token_hex(8)
        self._milliseconds = LENGTH // timedelta(milliseconds=1)
        self.beat = LENGTH.total_seconds() / BEATS

    async def take(self, force: bool = False) -> Database | None:
        """The connection to write through, or None while another replica is active.

        The format is checked and claimed here, since a newer release may have been active while this one stood by.
        """
        token = secrets.token_hex(6)  # The count alone would start again if Redis lost its data.
        arguments = (self._holder, self._milliseconds, "1" * force, token, codec.FORMAT)
        outcome = await self._db.script(_TAKE, [keys.LEASE, keys.EPOCH, keys.FORMAT, keys.MARKS], *arguments)
        if isinstance(outcome, int):
            raise codec.NewerFormat(outcome)
        return None if outcome == "held" else self._db.in_epoch(outcome)

    async def renew(self, active: Database) -> bool:
        """Returns whether a command line has put work in the queues meanwhile."""
        return bool(await active.script(_RENEW, [keys.LEASE, keys.NUDGE], self._holder, self._milliseconds))

    async def release(self) -> None:
        await self._db.script(_RELEASE, [keys.LEASE], self._holder)


async def is_held(db: Database) -> bool:
    return bool(await db.call("EXISTS", keys.LEASE))
