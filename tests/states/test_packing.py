"""Finished turns shrink, and nothing in them changes."""

import pytest

from states.server import keys
from states.stored import chronicle, texts
from states.upgrades.games import open_game
from states.upkeep import packing
from states.upkeep.footprint import keys_by_game
from tests.support.released import fixture, put_keys

NAMES = ["island-finished", "fate-finished", *(f"format-2/{each}" for each in ("island-midturn", "own-finished"))]


async def everything(db, game_id):
    """Every row of the record with its turn, and every text."""
    game, rows = (await open_game(db, game_id)).game, []
    for turn in range(game.play.turn.number + 1):
        packed = packing.archive.unpack(await db.call("HGET", keys.archive(game_id, turn), packing.archive.ROWS))
        rows.append(chronicle._records(packed, await db.call("LRANGE", keys.chronicle(game_id, turn), 0, -1)))
    return rows, await texts.load(db, game_id, await db.call("HKEYS", keys.prose(game_id)))


async def size(db, game_id):
    return sum([await db.call("MEMORY", "USAGE", key, "SAMPLES", 0) for key in (await keys_by_game(db))[game_id]])


async def pack(db, game_id):
    await db.call("HSET", keys.TO_PACK, game_id, "")
    await packing.pack_all(db)


@pytest.mark.parametrize("name", NAMES)
async def test_a_released_game_shrinks_and_is_whole(table, name):
    await put_keys(table.redis, fixture(name)["keys"])
    [game_id] = await keys_by_game(table.db)
    whole, before = await everything(table.db, game_id), await size(table.db, game_id)
    await pack(table.db, game_id)
    assert await size(table.db, game_id) < before * (0.5 if "finished" in name else 1)
    assert await everything(table.db, game_id) == whole
    assert not await table.redis.exists(keys.TO_PACK, keys.journal(game_id, 1))


@pytest.mark.parametrize("writes", range(4))
async def test_packing_that_is_cut_short_loses_nothing_and_goes_on(table, monkeypatch, writes):
    await put_keys(table.redis, fixture("format-2/island-finished")["keys"])
    [game_id] = await keys_by_game(table.db)
    whole, write, left = await everything(table.db, game_id), packing._write, iter(range(writes))

    async def failing(*given):
        if next(left, None) is None:
            raise ConnectionError
        await write(*given)

    with monkeypatch.context() as patched:
        patched.setattr(packing, "_write", failing)
        await pack(table.db, game_id)
    assert await table.redis.exists(keys.TO_PACK)
    assert await everything(table.db, game_id) == whole
    await packing.pack_all(table.db)
    assert await everything(table.db, game_id) == whole
    assert not await table.redis.exists(keys.TO_PACK, keys.chronicle(game_id, 1))
