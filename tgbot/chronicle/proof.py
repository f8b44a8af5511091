"""The format of `game.json`."""

from rules.core.dice import Throw
from rules.core.model import Model

FORMAT = 1


class TurnProof(Model):
    turn: int
    fingerprint: str
    seed: str | None
    """The turn's seed, or None while the turn runs."""
    rolls: list[Throw]


class Versioned(Model, extra="ignore"):
    format: int


class Export(Versioned):
    title: str
    rules: str
    turns: list[TurnProof]
