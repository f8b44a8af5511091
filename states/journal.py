"""Each turn's events, with their audiences. Finished turns live here, so the snapshot stays small."""

from datetime import datetime
from typing import Any

from rules.core.events import Audience, Event
from rules.core.model import Model, Token, UserId
from states import keys, records
from states.database import Commit, Database


class JournalEntry(Model):
    stored_as = "journal-entry"

    at: datetime
    by: UserId | None
    kind: str
    audience: Audience
    event: dict[str, Any]


def append(commit: Commit, game: Token, event: Event, by: UserId | None, now: datetime) -> None:
    body = event.model_dump(mode="json", serialize_as_any=True, exclude={"audience", "turn"})
    entry = JournalEntry(at=now, by=by, kind=event.stored_as, audience=event.audience, event=body)
    commit.add("RPUSH", keys.journal(game, event.turn), records.dump(entry))


async def read(db: Database, game: Token, turn: int) -> list[JournalEntry]:
    return [records.load(JournalEntry, row) for row in await db.call("LRANGE", keys.journal(game, turn), 0, -1)]
