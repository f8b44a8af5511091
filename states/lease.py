"""Which of several replicas is the active one.

The lease says who is alive, and runs out by Redis's own clock. Safety rests on the epoch alone: taking over raises
it, and every write checks it, so a replica that was only frozen commits nothing when it wakes.
"""

import secrets
from datetime import timedelta

from states import keys
from states.database import Database

LENGTH = timedelta(seconds=10)
BEATS = 5
"""Renewals, or attempts to take over, in one length."""

_TAKE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] and ARGV[3] == '' then return false end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return redis.call('INCR', KEYS[2])
"""
_RENEW = """
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return redis.call('DEL', KEYS[2])
"""
_RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"


class Lease:
    def __init__(self, db: Database) -> None:
        self._db, self._holder = db, secrets.token_hex(8)
        self._milliseconds = LENGTH // timedelta(milliseconds=1)
        self.beat = LENGTH.total_seconds() / BEATS

    async def take(self, force: bool = False) -> Database | None:
        """The connection to write through, or None while another replica is active."""
        epoch = await self._db.script(_TAKE, [keys.LEASE, keys.EPOCH], self._holder, self._milliseconds, "1" * force)
        return self._db.in_epoch(epoch) if epoch else None

    async def renew(self, active: Database) -> bool:
        """Returns whether a command line has put work in the queues meanwhile."""
        return bool(await active.script(_RENEW, [keys.LEASE, keys.NUDGE], self._holder, self._milliseconds))

    async def release(self) -> None:
        await self._db.script(_RELEASE, [keys.LEASE], self._holder)


async def is_held(db: Database) -> bool:
    return bool(await db.call("EXISTS", keys.LEASE))
