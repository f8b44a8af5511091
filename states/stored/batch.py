"""What is needed to take a turn's results back from a document: what the bot wrote in it, and what found no place."""

from enum import StrEnum

from rules.core.basics import Model, Token, UserId
from rules.core.state import Game
from states.server import codec, keys
from states.server.database import Commit, Database
from states.stored.prose import Prose, Text

POST = 0
"""In place of an action's number: the next opening post."""
ANY = -1
"""In place of an action's number: whichever."""
PASTED = ""
"""In place of a file's id: results that came without our file."""
MOST_PIECES = 24
_MOST_FILES, _MOST_LINES, _MOST_REMEMBERED = 20, 50_000, 200


class Slot(Model):
    """One result of one file, as the bot last saw it. Each field is a checksum."""

    text: str = ""
    draft: str = ""
    """The draft that the bot held at that time."""
    verdict: str = ""
    """The ruling and the roll that the file showed."""


class Trouble(StrEnum):
    NO_ACTION = "no-action"
    SEVERAL = "several"
    NO_HEADING = "no-heading"
    TWICE = "twice"
    OUTSIDE = "outside"
    NOT_ROLLED = "not-rolled"
    SENT = "sent"
    CHANGED = "changed"


class Piece(Model):
    """Words of the GM's that went into no draft."""

    id: Token
    trouble: Trouble
    heading: str
    prose: Prose
    fits: list[int] = []
    """The numbers of the actions that it is likely to be for."""
    by: UserId | None = None
    """The GM who sent it."""


class Batch(Model):
    stored_as = "batch"

    turn: int
    files: dict[Token, dict[int, Slot]] = {}
    lines: list[str] = []
    """A checksum of each line that the bot wrote in any file of the turn."""
    own_lines: dict[int, list[str]] = {}
    """The lines that a result may repeat, since they are its player's words or the GM's."""
    labels: list[str] = []
    """The labels that the files put under a result, to write after."""
    pieces: list[Piece] = []
    placed: list[Token] = []
    """The pieces that the GM has dealt with. They are not brought up when the same text comes again."""
    paste: list[tuple[int, Text]] = []
    """The messages of the last paste, by their ids."""
    messages: list[int] = []
    """Every message that results were read from, so that an edit of it is read too."""


async def load(db: Database, game: Game) -> Batch:
    stored, turn = await db.call("GET", keys.batch(game.id)), game.play.turn.number
    return batch if stored and (batch := codec.load(Batch, stored)).turn == turn else Batch(turn=turn)


async def close(db: Database, commit: Commit, game: Game) -> list[Piece]:
    """Forget the batch of a turn that is over. Returns its pieces, which the caller must hand back."""
    if not (stored := await db.call("GET", keys.batch(game.id))):
        return []
    commit.add("DEL", keys.batch(game.id))
    return codec.load(Batch, stored).pieces


def make_room(batch: Batch) -> list[Piece]:
    """Take off the earliest pieces past the limit, and return them. The caller must hand them back."""
    extra, batch.pieces = batch.pieces[:-MOST_PIECES], batch.pieces[-MOST_PIECES:]
    return extra


def save(commit: Commit, game: Game, batch: Batch) -> None:
    batch.files = dict(list(batch.files.items())[-_MOST_FILES:])
    batch.lines = batch.lines[-_MOST_LINES:]
    batch.placed, batch.messages = batch.placed[-_MOST_REMEMBERED:], batch.messages[-_MOST_REMEMBERED:]
    commit.add("SET", keys.batch(game.id), codec.dump(batch))
