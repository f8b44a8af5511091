"""A game's stored texts, by id. They have no audience of their own: only a record or a view says who may read one."""

from collections import defaultdict
from collections.abc import Collection

from rules.core.basics import ProseId, Token
from states.server import codec, keys
from states.server.database import Database
from states.stored import archive
from states.stored.prose import Prose

_AT_ONCE = 200


async def load(db: Database, game: Token, ids: Collection[ProseId]) -> dict[ProseId, Prose]:
    """The texts of these ids that exist."""
    found, wanted, packs = dict[ProseId, Prose](), list(ids), defaultdict[str, set[ProseId]](set)
    for some in (wanted[start : start + _AT_ONCE] for start in range(0, len(wanted), _AT_ONCE)):
        for text, row in zip(some, await db.call("HMGET", keys.prose(game), *some), strict=True):
            if row and row.startswith(archive.POINTER):
                packs[row.removeprefix(archive.POINTER)].add(text)
            elif row:
                found[text] = codec.load(Prose, row)
    for pointer, held in packs.items():
        turn, _, name = pointer.partition(".")
        rows = archive.unpack(await db.call("HGET", keys.archive(game, int(turn)), archive.TEXTS + name), tightly=True)
        found |= {text: codec.load(Prose, row) for text, row in zip(rows[::2], rows[1::2], strict=True) if text in held}
    return found
