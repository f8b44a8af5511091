"""The format of `game.json`."""

from collections.abc import Iterable, Iterator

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

    def in_pieces(self, turns: Iterable[str]) -> Iterator[str]:
        """The JSON with these turns, each given as its own JSON. As one string it would keep the GIL for long."""
        head, _, tail = self.model_dump_json(indent=1).rpartition("[]")
        yield head + "["
        for place, turn in enumerate(turns):
            yield ("," if place else "") + f"\n{turn}".replace("\n", "\n  ")
        yield "\n ]" + tail
