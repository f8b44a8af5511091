"""A game's stored texts, by id. They have no audience of their own: only a record or a view says who may read one."""

from collections.abc import Collection

from rules.core.basics import ProseId, Token
from states.server import codec, keys
from states.server.database import Database
from states.stored.prose import Prose


async def load(db: Database, game: Token, ids: Collection[ProseId]) -> dict[ProseId, Prose]:
    """The texts of these ids that exist."""
    rows = await db.call("HMGET", keys.prose(game), *ids) if ids else []
    return {each: codec.load(Prose, row) for each, row in zip(ids, rows, strict=True) if row}
