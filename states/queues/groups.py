"""Groups that became supergroups. Games keep a group's first id, and it is translated at the door."""

from states.server import keys
from states.server.database import Commit, Database


def record_move(commit: Commit, old: int, new: int) -> None:
    commit.add("HSET", keys.MOVED_TO, old, new)
    commit.add("HSET", keys.MOVED_FROM, new, old)


async def learn_move(db: Database, old: int, new: int) -> None:
    commit = Commit(keys.done(f"move:{old}:{new}"))
    record_move(commit, old, new)
    await db.write(commit)


async def first_id(db: Database, chat: int) -> int:
    return int(await db.call("HGET", keys.MOVED_FROM, chat) or chat)


async def current_id(db: Database, chat: int) -> int:
    return int(await db.call("HGET", keys.MOVED_TO, chat) or chat) if chat < 0 else chat
