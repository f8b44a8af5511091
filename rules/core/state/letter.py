"""A letter, and a council: the letters among several, or with an NPC. Stored names call a letter `mail`."""

from enum import IntEnum
from operator import not_

from pydantic import Field

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.basics.names import name_code
from rules.core.state.record import CharacterRef


class Letters(IntEnum):
    """The values of the setting."""

    FREE = 0
    HELD = 1
    OFF = 2


class Letter(Model, frozen=True):
    id: Token
    sender: CharacterRef
    recipient: CharacterRef
    text: ProseId
    others: tuple[CharacterRef, ...] = Field(default=(), exclude_if=not_)
    council: Token = Field(default="", exclude_if=not_)

    @property
    def recipients(self) -> tuple[CharacterRef, ...]:
        return self.recipient, *self.others

    @property
    def names(self) -> str:
        return ", ".join(each.name for each in self.recipients)


class Council(Model):
    id: Token
    founder: SeatId
    members: list[CharacterRef] = []
    turns: list[int] = []
    """Those in which its letters are on record."""


def npc_called(name: str) -> CharacterRef:
    """One that has no sheet, and so no seat."""
    return CharacterRef(seat=0, id=name_code(name), name=name)
