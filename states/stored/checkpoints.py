"""The play as it was before each GM step that can still be undone. It is kept apart, so the snapshot stays small."""

from rules.core.basics import Token
from rules.core.state import Game, Play
from states.server import codec, keys
from states.server.database import Commit, Database


def follow(commit: Commit, before: Game, after: Game) -> None:
    """Store a checkpoint for a new step, and drop those of steps that are gone."""
    key, old, new = keys.checkpoints(after.id), {step.id for step in before.steps}, {step.id for step in after.steps}
    for step in new - old:
        commit.add("HSET", key, step, codec.dump(before.play))
    if gone := old - new:
        commit.add("HDEL", key, *sorted(gone))


async def load(db: Database, game: Game, step: Token) -> Play | None:
    stored = await db.call("HGET", keys.checkpoints(game.id), step)
    return codec.load(type(game.play), stored) if stored else None
