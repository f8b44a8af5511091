"""A note in the GM's notebook. Every tap loads all of them, so a note holds only the id of its text."""

from operator import not_

from pydantic import Field

from rules.core.basics import Model, ProseId, Token, UserId
from rules.core.state.record import CharacterRef


class Topic(Model, frozen=True):
    """What a note is about: one of these or, with none, the game."""

    character: CharacterRef | None = Field(default=None, exclude_if=not_)
    npc: str = Field(default="", exclude_if=not_)
    turn: int = Field(default=0, exclude_if=not_)


class Note(Model):
    id: Token
    text: ProseId
    by: UserId
    """The GM who saved this text."""
    written: int = 0
    """The turn whose record holds it."""
    topic: Topic = Topic()
    struck: bool = Field(default=False, exclude_if=not_)
