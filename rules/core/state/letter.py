"""A letter from one character to another. Stored names call it `mail`."""

from enum import IntEnum

from rules.core.basics import Model, ProseId, Token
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
