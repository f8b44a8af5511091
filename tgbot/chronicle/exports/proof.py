"""The format of `game.json`."""

from collections.abc import Iterator

from rules.core.basics import Model
from rules.core.dice import Throw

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

    def in_pieces(self) -> Iterator[str]:
        """The JSON, a turn at a time. One call for all of it would keep the GIL, and so hold the event loop."""
        head, _, tail = self.model_copy(update={"turns": []}).model_dump_json(indent=1).rpartition("[]")
        yield head + "["
        for place, turn in enumerate(self.turns):
            yield ("," if place else "") + f"\n{turn.model_dump_json(indent=1)}".replace("\n", "\n  ")
        yield "\n ]" + tail
