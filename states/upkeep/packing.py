"""Moving finished turns into the archive. It runs beside the games, a turn at a time, and can be cut short anywhere."""

import logging
import secrets
from functools import partial

from rules.core.basics import ProseId, Token
from states.server import codec, keys
from states.server.database import Commit, Database, Written
from states.server.offloading import aside
from states.stored import archive, chronicle, games, texts
from states.stored.chronicle import Gists
from states.upgrades.games import open_game

log = logging.getLogger(__name__)

_SHORT = 400
"""Bytes. A shorter text stays as it is: it would save little, and cards repeat it."""
_TEXTS_AT_ONCE, _SORTED_TOGETHER = 200, 2000
_PACK = 100_000
"""Characters of texts that are unpacked together."""
_LONG_TEXTS = """
local page, found = redis.call('HSCAN', KEYS[1], ARGV[1], 'COUNT', 500), {}
for i = 1, #page[2], 2 do
    if #page[2][i + 1] > tonumber(ARGV[2]) then found[#found + 1] = page[2][i] end
end
return {page[1], found}
"""
_DONE = "if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then redis.call('HDEL', KEYS[1], ARGV[1]) end"


def ask(commit: Commit, game: Token) -> None:
    commit.add("HSET", keys.TO_PACK, game, secrets.token_hex(4))


async def pack_all(db: Database) -> None:
    """A game that is asked for again meanwhile stays on the list, and so does one that fails."""
    failed = set[Token]()
    while waiting := {
        game: mark for game, mark in (await db.call("HGETALL", keys.TO_PACK)).items() if game not in failed
    }:
        for game, mark in waiting.items():
            try:
                await aside(partial(_pack_game, db, game))
                await db.script(_DONE, [keys.TO_PACK], game, mark)
            except Exception:
                log.exception("Game %s could not be packed, and stays as it is", game)
                failed.add(game)


async def _pack_game(db: Database, game_id: Token) -> None:
    if not (snapshot := await open_game(db, game_id)):
        return
    running = snapshot.game.play.turn.number + snapshot.game.ended
    turns = [turn for turn in range(running) if await db.call("EXISTS", *_loose_keys(game_id, turn))]
    loose = await _long_texts(db, game_id)
    for row in await db.call("LRANGE", keys.chronicle(game_id, running), 0, -1):
        loose -= set(chronicle.read_row(row)[1].texts)
    for turn in turns:
        await _pack_turn(db, game_id, turn, loose, last=turn == turns[-1])


async def _pack_turn(db: Database, game: Token, turn: int, loose: set[ProseId], last: bool) -> None:
    """The `last` also takes the texts that are on no record, such as results as they were typed."""
    key, commit = keys.archive(game, turn), _commit()
    packed, stored = await db.call("HMGET", key, archive.ROWS, archive.GISTS)
    rows = await db.call("LRANGE", keys.chronicle(game, turn), 0, -1)
    gists, records, own = codec.load(Gists, stored) if stored else Gists(), archive.unpack(packed), set[ProseId]()
    read = list(map(chronicle.read_row, rows))
    prose = await texts.load(db, game, {text for index, record in read if index is None for text in record.texts})
    for index, record in read:
        gists.add(chronicle.index_of(record, prose) if index is None else index, record)
        records.append(codec.dump(record, brief=True))
        own.update(record.texts)
    if rows:
        commit.expect(key, archive.ROWS, packed)
        commit.add("HSET", key, archive.ROWS, archive.pack(records), archive.GISTS, codec.dump(gists))
        commit.add("LTRIM", keys.chronicle(game, turn), len(rows), -1)
    commit.add("DEL", keys.journal(game, turn))
    freed = sum(len(each.encode()) for each in (*rows, packed or "", stored or ""))
    await _write(
        db, game, commit, freed + (await db.call("MEMORY", "USAGE", keys.journal(game, turn), "SAMPLES", 0) or 0)
    )
    await _pack_texts(db, game, turn, sorted(loose if last else loose & own))
    loose -= own


async def _pack_texts(db: Database, game: Token, turn: int, ids: list[ProseId]) -> None:
    """In the order of their words, so that a result and the text that it was cut from are compressed as one."""
    for some in (ids[start : start + _SORTED_TOGETHER] for start in range(0, len(ids), _SORTED_TOGETHER)):
        rows = list[tuple[str, ProseId]]()
        for page in (some[start : start + _TEXTS_AT_ONCE] for start in range(0, len(some), _TEXTS_AT_ONCE)):
            rows += zip(await db.call("HMGET", keys.prose(game), *page), page, strict=True)
        pack, size = dict[ProseId, str](), 0
        for row, text in sorted(each for each in rows if each[0]):
            pack[text] = row
            if (size := size + len(row)) > _PACK:
                await _write_pack(db, game, turn, pack)
                pack, size = {}, 0
        if pack:
            await _write_pack(db, game, turn, pack)


async def _write_pack(db: Database, game: Token, turn: int, pack: dict[ProseId, str]) -> None:
    commit, name = _commit(), min(pack)[:6]
    commit.expect(keys.archive(game, turn), archive.TEXTS + name, None)
    commit.add(
        "HSET",
        keys.archive(game, turn),
        archive.TEXTS + name,
        archive.pack((each for pair in pack.items() for each in pair), tightly=True),
    )
    for text in pack:
        commit.add("HSET", keys.prose(game), text, f"{archive.POINTER}{turn}.{name}")
    await _write(db, game, commit, sum(len(row.encode()) for row in pack.values()))


async def _write(db: Database, game: Token, commit: Commit, freed: int) -> None:
    """The game must still be there, and the room that is freed goes back to whoever is its first GM by then."""
    added = sum(len(value) for _, _, values in commit.writes for value in values)
    while snapshot := await games.load(db, game):
        attempt = Commit(commit.marker, list(commit.guards), list(commit.writes), frees_room=True)
        games.expect(attempt, game, snapshot)
        attempt.add("HINCRBY", keys.quota(snapshot.game.gms[0]), game, added - freed)
        if await db.write(attempt) is not Written.CONFLICT or await games.is_current(db, snapshot):
            return


async def _long_texts(db: Database, game: Token) -> set[ProseId]:
    found, cursor = set[ProseId](), None
    while cursor != "0":
        cursor, page = await db.script(_LONG_TEXTS, [keys.prose(game)], cursor or 0, _SHORT)
        found.update(page)
    return found


def _loose_keys(game: Token, turn: int) -> tuple[str, str]:
    return keys.chronicle(game, turn), keys.journal(game, turn)


def _commit() -> Commit:
    return Commit(keys.done(f"pack:{secrets.token_hex(8)}"))
