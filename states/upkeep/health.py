"""Whether Redis can keep the promises, and whether the bot is keeping up."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from redis.exceptions import ResponseError

from states.queues.inbox import Inbox
from states.queues.outbox import Outbox
from states.server import keys, lease
from states.server.database import Database
from states.server.redis_faults import diagnosis
from states.stored import games

_NEEDED = {
    "appendonly": ("yes", "a crash can lose up to an hour of play, or every game"),
    "appendfsync": ("always", "a crash can lose the last seconds of play"),
    "maxmemory-policy": ("noeviction", "it may delete games or duplicate markers when it is full"),
}
_OLDEST = 7
NEARLY_FULL = 0.8


@dataclass(frozen=True)
class Weakness:
    line: str
    """With its cure."""
    severity: Literal["unknown", "weak", "fatal"]
    """A weak Redis is used only if the host accepts it, and a fatal one never."""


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


async def unfitness(db: Database) -> str | None:
    """Why the bot cannot run on this server at all, if it cannot."""
    server = await _info(db, "server") or await _hello(db)
    version = str(server.get("redis_version") or server.get("version") or _OLDEST)
    if int(version.partition(".")[0]) < _OLDEST:
        return f"This Redis is version {version}, and the bot needs {_OLDEST} or later. Upgrade it, or use Valkey."
    mode = server.get("redis_mode") or server.get("server_mode") or server.get("mode")
    if mode in ("cluster", "sentinel"):
        return f"This Redis is in {mode} mode, which the bot cannot use. Point REDIS_URL at a plain primary server."
    return None


async def weaknesses(db: Database) -> list[Weakness]:
    """The settings that put games at risk."""
    shown = await _settings(db)
    found = []
    for name, value in shown.items():
        wanted, risk = _NEEDED[name]
        if value != wanted:
            cure = f"Run CONFIG SET {name} {wanted}, and put `{name} {wanted}` in its configuration."
            severity: Literal["weak", "fatal"] = "fatal" if value.startswith("allkeys") else "weak"
            found.append(Weakness(f"Redis has {name} {value}, so {risk}. {cure}", severity))
    if hidden := [f"{name} {wanted}" for name, (wanted, _) in _NEEDED.items() if name not in shown]:
        line = f"Redis does not show whether it has {', '.join(hidden)}. Make sure that it does."
        cure = " Let its user run INFO, with ACL SETUSER <name> +info."
        found.append(Weakness(line, "unknown") if shown else Weakness(line + cure, "weak"))
    return found


async def _settings(db: Database) -> dict[str, str]:
    """Hosted servers often withhold CONFIG. INFO tells all but how often the log is synced."""
    info = await _info(db, "persistence") | await _info(db, "memory")
    shown = {
        "appendonly": {0: "no", 1: "yes"}.get(info.get("aof_enabled", -1)),
        "maxmemory-policy": info.get("maxmemory_policy"),
    }
    for name in _NEEDED:
        with suppress(ResponseError, ValueError):
            [_, shown[name]] = await db.call("CONFIG", "GET", name)
    return {name: value for name in _NEEDED if (value := shown.get(name))}


async def _info(db: Database, section: str) -> dict[str, Any]:
    try:
        return dict(await db.call("INFO", section))
    except ResponseError:
        return {}


async def _hello(db: Database) -> dict[str, Any]:
    try:
        reply = await db.call("HELLO")
    except ResponseError:
        return {}
    return reply if isinstance(reply, dict) else dict(zip(reply[::2], reply[1::2], strict=True))


async def refusal(db: Database) -> str | None:
    """Why Redis takes no writes, if it takes none. The connection must not be a patient one."""
    try:
        await db.call("SET", keys.PROBE, "", "XX")
    except ResponseError as error:
        return diagnosis(error) or f"Redis takes no writes: {error}"
    return None


async def rewound_at(db: Database) -> datetime | None:
    """When Redis was found to have lost commits, if that was lately."""
    stored = await db.call("GET", keys.REWOUND)
    return datetime.fromtimestamp(int(stored), UTC) if stored else None


async def memory_share(db: Database) -> float:
    """How much Redis uses of its maxmemory or, with none, of its machine's memory."""
    memory = await _info(db, "memory")
    most = memory.get("maxmemory") or memory.get("total_system_memory")
    return float(memory["used_memory"] / most) if most else 0


async def mishaps(db: Database) -> list[str]:
    """One line for each thing that has befallen Redis, or is about to."""
    found = []
    if when := await rewound_at(db):
        found.append(
            f"At {when:%F %R} UTC Redis had lost its last commits. Ask the GMs to check what was played just before."
        )
    if (share := await memory_share(db)) > NEARLY_FULL:
        found.append(
            f"Redis uses {share:.0%} of its maxmemory, or of the machine's, and the bot waits while it is full."
            " Raise that, or delete old games."
        )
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
