"""The base of every stored or shown record, and the kinds of id."""

from typing import ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict

UserId = int
SeatId = int
ProseId = str
"""Names a text that is stored apart from the game."""
Token = str
"""A short random id or version. Unlike a counter, it tells nobody how many others there are."""


class Model(BaseModel):
    # An unknown field is somebody's data under an old name. An error must not carry a player's text into a log.
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)
    stored_as: ClassVar[str] = ""
    """What the upgrades call this kind of record. It is written out, so that the class can be renamed."""

    def __eq__(self, other: object) -> bool:
        """Every command compares a game with its copy. Most parts are equal, which pydantic is slow to find."""
        return (type(self) is type(other) and self.__dict__ == other.__dict__) or super().__eq__(other)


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
