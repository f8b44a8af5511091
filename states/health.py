"""Whether Redis can keep the promises, and whether the bot is keeping up."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from redis.exceptions import ResponseError

from states import games, keys, lease
from states.database import Database
from states.inbox import Inbox
from states.outbox import Outbox
from states.redis_faults import diagnosis

_NEEDED = {
    "appendonly": ("yes", "a crash can lose up to an hour of play"),
    "appendfsync": ("always", "a crash can lose the last seconds of play"),
    "maxmemory-policy": ("noeviction", "it may delete games or duplicate markers when it is full"),
}
_NEARLY_FULL = 0.9


@dataclass(frozen=True)
class Health:
    active: bool
    last_poll: datetime | None
    inbox: int
    oldest_arrival: datetime | None
    outboxes: int
    unreachable: int
    oldest_message: datetime | None
    """Among those for chats that the bot may write to."""
    set_aside: int
    overdue: int


async def weaknesses(db: Database) -> list[str]:
    """One line for each setting that puts games at risk, with its cure."""
    found = []
    for name, (wanted, risk) in _NEEDED.items():
        try:
            [_, value] = await db.call("CONFIG", "GET", name)
        except (ResponseError, ValueError):  # Hosted servers often withhold CONFIG.
            needs = ", ".join(f"{name} {wanted}" for name, (wanted, _) in _NEEDED.items())
            return [f"Redis does not show its settings. Make sure that it has {needs}."]
        if value != wanted:
            cure = f"Run CONFIG SET {name} {wanted}, and put the same in its configuration."
            found.append(f"Redis has {name} {value}, so {risk}. {cure}")
    return found


async def refusal(db: Database) -> str | None:
    """Why Redis takes no writes, if it takes none. The connection must not be a patient one."""
    try:
        await db.call("SET", keys.PROBE, "", "XX")
    except ResponseError as error:
        return diagnosis(error) or f"Redis takes no writes: {error}"
    return None


async def mishaps(db: Database) -> list[str]:
    """One line for each thing that has befallen Redis, or is about to."""
    found = []
    if rewound := await db.call("GET", keys.REWOUND):
        when = f"{datetime.fromtimestamp(int(rewound), UTC):%F %R} UTC"
        found.append(f"At {when} Redis had lost its last commits. Ask the GMs to check what was played just before.")
    with suppress(ResponseError):  # Hosted servers may withhold INFO.
        memory = await db.call("INFO", "memory")
        if (most := memory.get("maxmemory")) and (share := memory["used_memory"] / most) > _NEARLY_FULL:
            found.append(f"Redis uses {share:.0%} of its maxmemory, and the bot waits while it is full. Raise that.")
    return found


async def report(db: Database, overdue_by: datetime) -> Health:
    last_poll, blocked = await db.call("GET", keys.LAST_POLL), await db.call("SMEMBERS", keys.UNREACHABLE)
    addresses = await (outbox := Outbox(db)).addresses()
    chats = {str(address.chat) for address in addresses}
    moving = [address for address in addresses if str(address.chat) not in blocked and not address.media]
    heads = [await outbox.waiting_since(address) for address in moving]
    return Health(
        active=await lease.is_held(db),
        last_poll=datetime.fromisoformat(last_poll) if last_poll else None,
        inbox=await db.call("XLEN", keys.INBOX),
        oldest_arrival=await Inbox(db).oldest_arrival(),
        outboxes=len(chats),
        unreachable=len(chats & set(blocked)),
        oldest_message=min(filter(None, heads), default=None),
        set_aside=await db.call("LLEN", keys.SET_ASIDE),
        overdue=len(await games.due_by(db, overdue_by)),
    )
