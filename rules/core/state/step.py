"""What the GM has done in this turn, and the versions by which a button knows that it is outdated."""

from datetime import datetime, timedelta
from typing import Any

from rules.core.basics import (
    Model,
    SeatId,
    Token,
)


class Answer(Model):
    """A player's command, with all that is needed to give it again."""

    kind: str
    seat: SeatId
    fields: dict[str, Any]
    tokens: list[Token]
    """The ids that it gave to new things. Buttons and later answers name them."""
    records: list[str]


class GmStep(Model):
    """Something that the GM did in this turn and can undo."""

    id: Token
    kind: str
    at: datetime
    told: list[SeatId]
    published: bool
    paused: timedelta = timedelta()
    """For how long the game has stood still since. Its checkpoint's timers are behind by as much."""
    closed_phase: bool = False
    since: list[Answer] | None = None
    """What players have answered since. None if that is not known."""


class Versions(Model):
    """Each is renewed when what it names changes. A GM's button carries one, so it acts only on what was shown."""

    rulings: Token = ""
    results: Token = ""
    play: Token = ""
