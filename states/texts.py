"""A game's stored texts, by id. They have no audience of their own: only a record or a view says who may read one."""

from collections.abc import Collection

from rules.core.model import ProseId, Token
from states import keys, records
from states.database import Database
from states.prose import Prose


async def load(db: Database, game: Token, ids: Collection[ProseId]) -> dict[ProseId, Prose]:
    """Those of them that are there."""
    rows = await db.call("HMGET", keys.prose(game), *ids) if ids else []
    return {each: records.load(Prose, row) for each, row in zip(ids, rows, strict=True) if row}
