"""The play as it was before each GM step that can still be undone. It is kept apart, so the snapshot stays small."""

from rules.core.game import Game, Play
from rules.core.model import Token
from states import keys, records
from states.database import Commit, Database


def follow(commit: Commit, before: Game, after: Game) -> None:
    """Store a checkpoint for a new step, and drop those of steps that are gone."""
    key, old, new = keys.checkpoints(after.id), {step.id for step in before.steps}, {step.id for step in after.steps}
    for step in new - old:
        commit.add("HSET", key, step, records.dump(before.play))
    if gone := old - new:
        commit.add("HDEL", key, *sorted(gone))


async def load(db: Database, game: Game, step: Token) -> Play | None:
    stored = await db.call("HGET", keys.checkpoints(game.id), step)
    return records.load(type(game.play), stored) if stored else None
