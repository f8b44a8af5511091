"""The game as each turn left it: from the journal, or the live game for the last turn."""

from collections.abc import AsyncIterator

from rules.core.game import Game
from rules.core.turn import TurnEnded
from states import journal
from states.database import Database


async def turn_of(db: Database, live: Game, number: int) -> Game | None:
    """None for a turn that was not played here. A game that moved in from a forum does not start at 1."""
    if number == live.play.turn.number:
        return live
    for entry in reversed(await journal.read(db, live.id, number)):
        if entry.kind == TurnEnded.__name__:
            return type(live).model_validate(entry.event["game"])
    return None


async def turns_backwards(db: Database, live: Game) -> AsyncIterator[Game]:
    then: Game | None = live
    while then:
        yield then
        then = await turn_of(db, live, then.play.turn.number - 1)
