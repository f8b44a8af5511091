"""Format 1 had no record of the campaign. A game's is built from its journal, once, when the game is first opened."""

import secrets
from collections.abc import AsyncIterator
from typing import Any

from pydantic_core import from_json

from rules.core.basics import Token
from rules.core.basics.effort import leave_the_loop
from states.server import keys
from states.server.database import Commit, Database
from states.stored import chronicle, games, texts
from states.stored.games import Snapshot
from states.upgrades import journal
from states.upgrades.journal import JournalEntry
from states.upgrades.journal_replay import Replay

_TURN_ENDED = "TurnEnded"


async def open_game(db: Database, game_id: Token) -> Snapshot | None:
    snapshot = await games.load(db, game_id)
    if snapshot and snapshot.format == 1:
        await build_chronicle(db, snapshot)
        return await games.load(db, game_id)
    return snapshot


async def build_chronicle(db: Database, snapshot: Snapshot) -> None:
    """It can be cut short and run again. The snapshot is written in the new format last, and marks it as done."""
    leave_the_loop()
    game = snapshot.game
    replay = Replay(game)
    async for number, entries, ending in _turns(db, snapshot):
        made = replay.turn(number, entries, ending)
        prose = await texts.load(db, game.id, {text for record in made for text in record.texts})
        commit = _commit()
        games.expect(commit, game.id, snapshot)
        commit.add("DEL", keys.chronicle(game.id, number))
        for record in made:
            chronicle.append(commit, game.id, record, prose)
        await db.write(commit)
    games.save(commit := _commit(), snapshot, snapshot)
    await db.write(commit)


async def _turns(db: Database, snapshot: Snapshot) -> AsyncIterator[tuple[int, list[JournalEntry], dict[str, Any]]]:
    """Each turn's entries, and the game as that turn left it. Turn 0 left none, and borrows the next turn's."""
    game, before_the_first = snapshot.game, None
    live = from_json((await db.call("HGET", keys.game(game.id), "snapshot")).partition(":")[2])
    for number in range(game.play.turn.number + 1):
        if not (entries := await journal.read(db, game.id, number)):
            continue
        if not number and game.play.turn.number:
            before_the_first = entries
            continue
        ending = next((each.event["game"] for each in entries if each.kind == _TURN_ENDED), live)
        if before_the_first:
            yield 0, before_the_first, ending
            before_the_first = None
        yield number, [each for each in entries if each.kind != _TURN_ENDED], ending


def _commit() -> Commit:
    return Commit(keys.done(f"chronicle:{secrets.token_hex(8)}"))
