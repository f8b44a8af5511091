"""A chat's latest keyboards that are too long for one page. One that is forgotten says that it is outdated."""

import hashlib
from datetime import timedelta

from rules.core.basics import Model
from states.queues.outbox import Keyboard
from states.server import codec, keys
from states.server.database import Commit, Database

_MOST, _KEPT = 12, timedelta(days=14)


class LongKeyboard(Model):
    game: str
    rows: Keyboard
    foot: int
    """How many of its last rows are on every page."""

    @property
    def id(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:10]


def save(commit: Commit, chat: int, keyboard: LongKeyboard) -> None:
    key, stored = keys.keyboards(chat), codec.dump(keyboard)
    commit.add("LREM", key, 0, stored)
    commit.add("LPUSH", key, stored)
    commit.add("LTRIM", key, 0, _MOST - 1)
    commit.add("EXPIRE", key, int(_KEPT.total_seconds()))


async def load(db: Database, chat: int, keyboard_id: str) -> LongKeyboard | None:
    kept = (codec.load(LongKeyboard, each) for each in await db.call("LRANGE", keys.keyboards(chat), 0, -1))
    return next((each for each in kept if each.id == keyboard_id), None)
