"""A game's snapshot, and the indexes that are derived from it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from rules.core.basics import Token, UserId
from rules.core.state import Game, Place
from rules.registry import RULE_SETS
from states.server import codec, keys
from states.server.database import Commit, Database


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    PAST = "past"
    """The game is over."""


@dataclass(frozen=True)
class Snapshot:
    game: Game
    stored: str
    revision: int
    format: int = codec.FORMAT
    """The format of the snapshot in Redis. `stored` is always in the present one."""
    views: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
    """What has been worked out from this very game. Like the game, it is shared, so nothing may change it."""

    def followed_by(self, game: Game) -> "Snapshot":
        return Snapshot(game, codec.dump(game), self.revision)


async def load(db: Database, game_id: Token) -> Snapshot | None:
    revision, rules, stored = await db.call("HMGET", keys.game(game_id), "revision", "rules", "snapshot")
    return parse(revision, rules, stored) if stored else None


def parse(revision: str, rules: str, stored: str) -> Snapshot:
    game = codec.load(RULE_SETS[rules].game_type, stored)
    found = codec.format_of(stored)
    return Snapshot(game, stored if found == codec.FORMAT else codec.dump(game), int(revision), found)


async def is_current(db: Database, read: Snapshot) -> bool:
    return bool(await db.call("HGET", keys.game(read.game.id), "revision") == str(read.revision))


def expect(commit: Commit, game_id: Token, read: Snapshot | None) -> None:
    commit.expect(keys.game(game_id), "revision", read.revision if read else None)


def save(commit: Commit, old: Snapshot | None, new: Snapshot) -> None:
    """Write the next revision, on condition that `old` is still the current one."""
    game, key = new.game, keys.game(new.game.id)
    expect(commit, game.id, old)
    commit.add("HSET", key, "revision", new.revision + 1, "rules", game.rules, "snapshot", new.stored)

    if due := game.next_due:
        commit.add("ZADD", keys.DUE, due.timestamp(), game.id)
    else:
        drop_timers(commit, game.id)

    if not old:
        commit.expect(*slot(game.place), None)
        commit.add("HSET", *slot(game.place), game.id)
    elif game.ended and not old.game.ended:
        commit.add("HDEL", *slot(game.place))

    before, after = _roles(old.game) if old else {}, _roles(game)
    for user, role in after.items() - before.items():
        commit.add("HSET", keys.games_of(user), game.id, role)
    for user in before.keys() - after.keys():
        commit.add("HDEL", keys.games_of(user), game.id)


def drop_timers(commit: Commit, game_id: Token) -> None:
    commit.add("ZREM", keys.DUE, game_id)


async def live_at(db: Database, place: Place) -> Token | None:
    game_id: Token | None = await db.call("HGET", *slot(place))
    return game_id


async def live_in(db: Database, chat: int) -> list[Token]:
    """In all of a group's topics."""
    return sorted(await db.call("HVALS", keys.places(chat)))


async def roles_of(db: Database, user: UserId) -> dict[Token, Role]:
    stored = await db.call("HGETALL", keys.games_of(user))
    return {game_id: Role(role) for game_id, role in sorted(stored.items())}


async def count_led(db: Database, user: UserId) -> int:
    return list((await roles_of(db, user)).values()).count(Role.GM)


async def all_ids(db: Database) -> set[Token]:
    return {key.removeprefix(keys.game("")) async for page in db.pages(keys.game("*")) for key in page}


async def exist(db: Database) -> bool:
    async for _ in db.pages(keys.game("*")):
        return True
    return False


async def due_by(db: Database, moment: datetime) -> list[Token]:
    due: list[Token] = await db.call("ZRANGEBYSCORE", keys.DUE, "-inf", moment.timestamp())
    return due


def slot(place: Place) -> tuple[str, str]:
    return keys.places(place.chat), str(place.topic or 0)


def _roles(game: Game) -> dict[UserId, Role]:
    roles = {seat.user: Role.PLAYER for seat in game.seats.values() if not seat.left} | dict.fromkeys(game.gms, Role.GM)
    return dict.fromkeys(roles, Role.PAST) if game.ended else roles
