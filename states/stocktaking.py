"""Going through the games that were stored before their sizes were counted, or before GMs had to ask the host."""

import secrets

from rules.core import limits
from states import footprint, inventory, keys, quota, records
from states.database import Commit, Database
from states.host import Permit, Standing


async def take_stock(db: Database, asking: bool) -> None:
    """`asking` says whether new GMs have to ask. If they did not before, those who lead games stay allowed."""
    counted, asked = await db.call("HMGET", keys.HOST, "counted", "asking")
    if counted and bool(asked) == asking:
        return
    for game_id, own in (await footprint.keys_by_game(db)).items():
        if not (game := await inventory.opened(db, game_id)):
            continue
        commit = _commit()
        if not counted:
            size = max(await footprint.size_of(db, own), limits.NEW_GAME_BYTES)
            commit.add("HSET", keys.quota(game.gms[0]), game_id, size)
        for gm in game.gms if asking and not asked else ():
            commit.add("HSETNX", keys.PERMITS, gm, records.dump(Permit(standing=Standing.ALLOWED)))
        await db.write(commit)
    commit = _commit()
    for gm in () if counted else await quota.payers(db):
        if (found := await quota.load(db, gm)).level:  # An upgrade must stop no game.
            found.set_limit(commit, (found.used // limits.GM_BYTES + 2) * limits.GM_BYTES)
    commit.add("HSET", keys.HOST, "counted", 1, "asking", "1" * asking)
    await db.write(commit)


def _commit() -> Commit:
    return Commit(keys.done(f"stock:{secrets.token_hex(8)}"))
