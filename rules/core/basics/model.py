"""The base of every stored or shown record, and the kinds of id and of text."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict


class TextKind(Enum):
    """Marks the fields that hold what somebody typed."""

    PROSE = auto()
    SOURCE = auto()
    WORDS = auto()


UserId = int
SeatId = int
ProseId = Annotated[str, TextKind.PROSE]
"""Names a text that is stored apart from the game."""
Source = Annotated[str, TextKind.SOURCE]
"""Names a text as it was typed, from which the other texts of its model were cut."""
Words = Annotated[str, TextKind.WORDS]
"""A short typed text that the game holds itself, such as the name of a new thing."""
Token = str
"""A short random id or version. Unlike a counter, it tells nobody how many others there are."""


class Progress(Enum):
    """How far the texts in a field have got."""

    UNSENT = auto()
    SENT = auto()  # The prose has been sent, and the changes wait to be made.
    FILED = auto()  # It is on record, and waits for the GM's answer.
    DONE = auto()


class Hold(NamedTuple):
    """What a model says of the texts in one of its fields. What it leaves out is as the model around it has it."""

    progress: Progress | None = None
    what: str | None = None
    """The kind of draft that they belong to."""
    players: bool | None = None
    """Whether the seat's player wrote them, and may therefore get them back."""


DONE = Hold(Progress.DONE)


class Model(BaseModel):
    # An unknown field is somebody's data under an old name. An error must not carry a player's text into a log.
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)
    stored_as: ClassVar[str] = ""
    """What the upgrades call this kind of record. It is written out, so that the class can be renamed."""

    def holds(self) -> Mapping[str, Hold]:
        """By field. A text of which no model says anything is an unsent one of the GM's, so none is dropped unseen."""
        return {}

    def __eq__(self, other: object) -> bool:
        """Every command compares a game with its copy. Fields alone decide it, which is quicker than pydantic's way."""
        return self.__dict__ == other.__dict__ if type(self) is type(other) else super().__eq__(other)


class Remark(Model):
    """A line for a reader, as a code for its wording and the details that fill it in."""

    code: str
    details: dict[str, str | int] = {}


def remark(code: str, **details: str | int) -> Remark:
    return Remark(code=code, details=details)


class Chore(NamedTuple):
    """Something that waits for the GM."""

    kind: str
    seat: SeatId = 0
    subject: Token = ""
