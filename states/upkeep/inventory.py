"""The games as their host sees them: what each is and how much room it takes. A damaged one is among them."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from redis.exceptions import ResponseError

from rules.core.basics import Token, limits
from rules.core.state import Game
from states.server import codec, keys
from states.server.codec import NewerFormat
from states.server.database import Commit, Database, Written
from states.stored import games, quota
from states.stored.host import Permit, Standing
from states.upkeep import deleting, footprint, packing
from states.upkeep.footprint import Footprint


@dataclass(frozen=True)
class StoredGame:
    id: Token
    game: Game | None
    """None if it cannot be opened."""
    live: bool
    size: int
    """In bytes."""


async def listed(db: Database) -> list[StoredGame]:
    """The biggest is first."""
    placed = await footprint.placed_games(db)
    found = [await _stored(db, each, own, each in placed) for each, own in (await footprint.keys_by_game(db)).items()]
    return sorted(found, key=lambda each: (-each.size, each.id))


async def find(db: Database, game_id: Token) -> StoredGame | None:
    found = await footprint.footprint_of(db, game_id)
    return await _stored(db, game_id, found.keys, bool(found.places)) if footprint.holds_a_game(found.keys) else None


async def delete(db: Database, game_id: Token, tell: Callable[[Commit, Footprint], Awaitable[None]]) -> None:
    """In one commit, with whatever `tell` puts in the outboxes. If the game moves on meanwhile, it starts again."""
    while True:
        commit = Commit(keys.done(f"delete:{secrets.token_hex(8)}"))
        if await db.call("TYPE", keys.game(game_id)) == "hash":
            commit.expect(keys.game(game_id), "revision", await db.call("HGET", keys.game(game_id), "revision"))
        found = await footprint.footprint_of(db, game_id)
        await deleting.erase(db, commit, found, {})
        await tell(commit, found)
        for key in {key for _, key, _ in commit.writes}:  # The bot's own scripts leave this word for a backup too.
            commit.add("RPUSHX", keys.TOUCHED, key)
        commit.add("SET", keys.NUDGE, "")
        if await db.write(commit) is not Written.CONFLICT:
            return


async def opened(db: Database, game_id: Token) -> Game | None:
    """None if it is damaged."""
    try:
        snapshot = await games.load(db, game_id)
    except (ValueError, LookupError, TypeError, ResponseError, NewerFormat):
        return None
    return snapshot.game if snapshot else None


async def _stored(db: Database, game_id: Token, own: set[str], placed: bool) -> StoredGame:
    game = await opened(db, game_id)
    return StoredGame(game_id, game, not game.ended if game else placed, await footprint.size_of(db, own))


async def take_stock(db: Database, asking: bool) -> None:
    """`asking` says whether new GMs have to ask. If they did not before, those who lead games stay allowed."""
    counted, asked = await db.call("HMGET", keys.HOST, "counted", "asking")
    if counted and bool(asked) == asking:
        return
    for game_id, own in (await footprint.keys_by_game(db)).items():
        if not (game := await opened(db, game_id)):
            continue
        commit = _commit()
        if not counted:
            size = max(await footprint.size_of(db, own), limits.NEW_GAME_BYTES)
            commit.add("HSET", keys.quota(game.gms[0]), game_id, size)
            packing.ask(commit, game_id)
        for gm in game.gms if asking and not asked else ():
            commit.add("HSETNX", keys.PERMITS, gm, codec.dump(Permit(standing=Standing.ALLOWED)))
        await db.write(commit)
    commit = _commit()
    for gm in () if counted else await quota.payers(db):
        if (found := await quota.load(db, gm)).level:  # An upgrade must stop no game.
            found.set_limit(commit, (found.used // limits.GM_BYTES + 2) * limits.GM_BYTES)
    commit.add("HSET", keys.HOST, "counted", 1, "asking", "1" * asking)
    await db.write(commit)


def _commit() -> Commit:
    return Commit(keys.done(f"stock:{secrets.token_hex(8)}"))
