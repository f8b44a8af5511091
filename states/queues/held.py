"""Why an outbox is held up, and who has been told. It lasts as long as the messages that wait."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from rules.core.basics import Token, UserId
from states.queues.outbox import Address
from states.server import keys
from states.server.database import Commit, Database

NO_GAME = ""
"""In place of a game's id, for someone who is told because the reply that waits is theirs."""
_TOLD, _DEADLINE = "told:", "deadline:"


class Cause(StrEnum):
    BLOCKED = "blocked"
    DEACTIVATED = "deactivated"
    NOT_STARTED = "not-started"
    REMOVED = "removed"
    MUTED = "muted"
    TOPIC_CLOSED = "topic-closed"
    NO_MEDIA = "no-media"
    TOKEN = "token"
    FAILING = "failing"
    """Telegram answers, but fails on whatever is sent to this chat. Nobody has closed it."""


@dataclass(frozen=True)
class Hold:
    address: Address
    since: datetime
    overflowed: bool
    """Whether the oldest messages have had to make room."""
    told: dict[tuple[Token, UserId], str]
    """The cause that each was last given. It is empty once they have asked to try again."""
    deadlines: dict[Token, datetime]
    """The one that each game had when its GMs were told."""


async def load(db: Database, address: Address) -> Hold | None:
    fields: dict[str, str] = await db.call("HGETALL", keys.held(str(address)))
    if "since" not in fields:
        return None
    told, deadlines = {}, {}
    for name, value in fields.items():
        if name.startswith(_TOLD):
            _, game, user = name.split(":")
            told[game, int(user)] = value
        elif name.startswith(_DEADLINE):
            deadlines[name.removeprefix(_DEADLINE)] = datetime.fromisoformat(value)
    return Hold(address, datetime.fromisoformat(fields["since"]), "overflowed" in fields, told, deadlines)


def note_told(commit: Commit, hold: Hold, game: Token, user: UserId, cause: Cause | None) -> None:
    """With no cause, they will be told again if the next try fails."""
    key = keys.held(str(hold.address))
    commit.expect(key, "since", hold.since.isoformat())
    commit.add("HSET", key, f"{_TOLD}{game}:{user}", cause or "")


def note_deadline(commit: Commit, hold: Hold, game: Token, deadline: datetime) -> None:
    commit.add("HSET", keys.held(str(hold.address)), f"{_DEADLINE}{game}", deadline.isoformat())


def end(commit: Commit, hold: Hold) -> None:
    commit.add("DEL", keys.held(str(hold.address)))
