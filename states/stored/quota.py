"""How much of Redis one GM's games may fill. A game counts against its first GM, until it is deleted.

What is counted is what a game keeps for good: its snapshot, its texts and its record.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from rules.core.basics import Refusal, Token, UserId, limits
from rules.core.running.when_full import fits_when_full
from rules.core.state import Game
from states.server import keys
from states.server.database import Commit, Database
from states.stored.games import Snapshot

_LIMIT, _LEVEL = "limit:", "level:"
"""The fields that are not a game's id."""
_NEARLY = 0.8
_PER_WRITE = 64
"""Roughly the bytes that Redis spends on an entry, besides its content."""


class Level(IntEnum):
    ROOMY = 0
    NEARLY_FULL = 1
    FULL = 2


@dataclass
class Quota:
    gm: UserId
    limit: int = limits.GM_BYTES
    sizes: dict[Token, int] = field(default_factory=dict)
    told: Level = Level.ROOMY
    """What the GM and the host know. Nothing is refused before they have been told."""

    @property
    def used(self) -> int:
        return sum(self.sizes.values())

    @property
    def level(self) -> Level:
        return Level((self.used >= self.limit * _NEARLY) + (self.used >= self.limit))

    def refusal(self, by: UserId | None) -> Refusal:
        return Refusal("out-of-room", limit=self.limit // 10**6, own=by == self.gm)

    def check(self, before: Game, after: Game, by: UserId | None, brings_text: bool) -> None:
        """Refuse a command that there is no room for."""
        full = min(self.level, self.told) is Level.FULL
        if full and not fits_when_full(before, after, brings_text and by in before.gms, self.used / self.limit):
            raise self.refusal(by)

    def note_level(self, commit: Commit) -> bool:
        """Returns whether the level has risen since the GM was last told."""
        was, self.told = self.told, self.level
        if self.told != was:
            commit.add("HSET", keys.quota(self.gm), _LEVEL, self.told.value)
        return self.told > was

    def set_limit(self, commit: Commit, limit: int) -> None:
        self.limit = limit
        commit.add("HSET", keys.quota(self.gm), _LIMIT, limit)


async def load(db: Database, gm: UserId) -> Quota:
    stored = {name: int(value) for name, value in (await db.call("HGETALL", keys.quota(gm))).items()}
    limit, told = stored.pop(_LIMIT, limits.GM_BYTES), Level(stored.pop(_LEVEL, 0))
    return Quota(gm, limit, stored, told)


async def payers(db: Database) -> set[UserId]:
    prefix = keys.quota(0).removesuffix("0")
    return {int(key.removeprefix(prefix)) async for page in db.pages(prefix + "*") for key in page}


def charge(commit: Commit, old: Snapshot | None, new: Snapshot, quota: Quota | None) -> None:
    """Count what the commit adds to a game. `quota` is that of its first GM before, if it had one."""
    game = new.game
    kept = (keys.prose(game.id), keys.delivered(game.id), keys.chronicle(game.id, 0).removesuffix("0"))
    added = sum(_PER_WRITE + len(values[-1].encode()) for _, key, values in commit.writes if key.startswith(kept))
    added += len(new.stored.encode()) - len(old.stored.encode()) if old else limits.NEW_GAME_BYTES
    if quota and quota.gm != game.gms[0]:
        added += quota.sizes.get(game.id, 0)
        release(commit, quota.gm, game.id)
    if added:
        commit.add("HINCRBY", keys.quota(game.gms[0]), game.id, added)


def release(commit: Commit, gm: UserId, game: Token) -> None:
    commit.add("HDEL", keys.quota(gm), game)
