"""Each turn as it was left: from the journal, or the live game for the last one."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from rules.core.game import Game
from rules.core.turn import TurnEnded
from states import journal
from states.database import Database
from states.journal import JournalEntry


@dataclass(frozen=True)
class PastTurn:
    game: Game
    log: list[JournalEntry]

    @property
    def number(self) -> int:
        return self.game.play.turn.number


async def last_turn(db: Database, live: Game) -> PastTurn:
    return PastTurn(live, await journal.read(db, live.id, live.play.turn.number))


async def turn_of(db: Database, live: Game, number: int) -> PastTurn | None:
    """None for a turn that was not played here. A game that moved in from a forum does not start at 1."""
    if number == live.play.turn.number:
        return await last_turn(db, live)
    log = await journal.read(db, live.id, number)
    ended = next((entry for entry in reversed(log) if entry.kind == TurnEnded.stored_as), None)
    return PastTurn(type(live).model_validate(ended.event["game"]), log) if ended else None


async def turns_backwards(db: Database, live: Game) -> AsyncIterator[PastTurn]:
    then: PastTurn | None = await last_turn(db, live)
    while then:
        yield then
        then = await turn_of(db, live, then.number - 1)
