"""A letter from one character to another. It is `mail` in stored names, where `letter` is the GM's note to a player."""

from enum import IntEnum

from rules.core.model import Model, ProseId, Token
from rules.core.record import CharacterRef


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
