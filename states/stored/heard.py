"""The games that have written to a user since they last chose one."""

from datetime import timedelta

from rules.core.basics import Token, UserId
from rules.core.basics.names import name_code
from states.server import keys
from states.server.database import Commit, Database

_KEPT = timedelta(days=90)


def note(commit: Commit, user: UserId, game: Token) -> None:
    """By a code, so that nothing here names a game that is deleted."""
    commit.add("SADD", keys.heard(user), name_code(game))
    commit.add("EXPIRE", keys.heard(user), int(_KEPT.total_seconds()))


def forget(commit: Commit, user: UserId) -> None:
    commit.add("DEL", keys.heard(user))


async def from_any(db: Database, user: UserId, games: list[Token]) -> bool:
    return bool(games) and any(await db.call("SMISMEMBER", keys.heard(user), *map(name_code, games)))
