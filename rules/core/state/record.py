"""The record of a campaign: whatever anybody was told of the story, as data. `reading.py` says who gets which.

- Events go on record as they are told, and a record holds only what its event did.
- Changes are found by comparing `RecordHooks.facts` before and after a command, so none can be left out. A command
  that has several causes calls `account` after each. A cause that is one player's secret reads to others as the GM's.
- A later record with the same id replaces the earlier. That is how a revised action, a correction and an edited
  note are kept. An undo replaces nothing: what it took back stays, marked.
- Search keeps three characters for each word stem with the record. That only picks candidates, which are then read
  like any other record.
"""

from datetime import datetime
from enum import StrEnum

from rules.core.basics import Model, ProseId, SeatId, Token, UserId
from rules.core.dice import Throw

THE_WORLD: Token = "world"
"""The subject of the changes that are on no one sheet."""


class Kind(StrEnum):
    POST = "post"
    ANNOUNCEMENT = "announcement"
    QUESTION = "question"
    LETTER = "letter"
    """From the GM to a player."""
    MAIL = "mail"
    """A letter from one character to another."""
    COUNCIL = "council"
    """A letter among several, or with an NPC. Its subject is their council."""
    ACTION = "action"
    PUBLICATION = "publication"
    """What the group read of an action."""
    HELP = "help"
    DEAL = "deal"
    RULING = "ruling"
    ROLL = "roll"
    DEFENCE = "defence"
    RESULT = "result"
    HARM = "harm"
    STORY = "story"
    """Whatever else befell a character."""
    NEWS = "news"
    """Whatever else befell the world."""
    CHANGE = "change"
    GM_ROLL = "gm-roll"
    FREE_ROLL = "free-roll"
    STANDINGS = "standings"
    """The public figures, as a turn left them."""
    VOTE = "vote"
    NOTE = "note"
    """From the GM's notebook."""
    PREMISE = "premise"
    HOUSE_RULES = "house-rules"
    SEAL = "seal"
    """The fingerprint of a turn's seed, or the seed."""
    STEP = "step"
    """Marks where a step that can be undone begins. It has no readers."""
    UNDO = "undo"


class Readers(Model, frozen=True):
    group: bool = False
    seats: tuple[SeatId, ...] = ()
    """What a character knows belongs to the seat, whoever holds it."""
    users: tuple[UserId, ...] = ()
    """What is said out of character belongs to the person."""
    but: tuple[SeatId, ...] = ()
    """The seats of the group that have a fuller record of the same thing."""
    gm: bool = True
    """False if the GM has a fuller one."""
    sealed: bool = False
    """Not even a revealed game opens it."""


GM_ALONE = Readers()


class CharacterRef(Model, frozen=True):
    """A character or a colony, by its name at the time."""

    seat: SeatId
    id: Token
    """Empty for a player who has no sheet yet."""
    name: str


class Line(Model, frozen=True):
    """Worded as "record-<code>". Its text, if any, follows that wording."""

    code: str
    details: dict[str, str | int] = {}
    terms: dict[str, str] = {}
    """The details that are words of the game, each worded as "term-<word>"."""
    text: ProseId | None = None


class Cause(Model, frozen=True):
    """Why something changed. Worded as "cause-<code>"."""

    code: str
    owner: CharacterRef | None = None
    """Whose secret the cause is. To any other player, the change is simply the GM's."""
    shared_with: tuple[SeatId, ...] = ()
    """The others who are in on it."""
    subject: Token = ""


BY_THE_GM = Cause(code="gm")


class Record(Model):
    id: str
    """A later record with the same id takes its place."""
    turn: int
    at: datetime
    kind: Kind
    subject: Token
    """Shared by the records that are read together, such as an action, its roll and its result."""
    readers: Readers = GM_ALONE
    about: tuple[CharacterRef, ...] = ()
    lines: tuple[Line, ...] = ()
    throws: tuple[Throw, ...] = ()
    """The throws whose salt its readers may know."""
    cause: Cause | None = None
    edited: bool = False
    undone: bool = False
    spared: tuple[str, ...] = ()
    """For an undo: the records since its step that it does not take back."""
    made: tuple[str, ...] = ()
    """For a step's marker: the changes and notes that the step itself made."""

    @property
    def reverses(self) -> bool:
        """Whether it is a change by which an undo took another back."""
        return bool(self.cause and self.cause.code == "undo")

    @property
    def texts(self) -> list[ProseId]:
        return [line.text for line in self.lines if line.text]


def line(code: str, **details: str | int) -> Line:
    return Line(code=code, details=details)


def quoted(code: str, text: ProseId | None, **details: str | int) -> Line | None:
    return Line(code=code, text=text, details=details) if text else None
