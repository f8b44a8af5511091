"""A whole turn, for one reader."""

from dataclasses import dataclass

from rules.core.dice import Throw
from rules.core.model import ProseId
from rules.core.record import Kind, Record
from tgbot.chronicle.passages import Passage, passages


@dataclass(frozen=True)
class Chapter:
    turn: int
    passages: list[Passage]
    fingerprint: str | None
    """None for what came before the first turn."""
    seed: str | None
    throws: list[Throw]

    @classmethod
    def of(cls, records: list[Record]) -> "Chapter":
        lines = (line for record in records if record.kind is Kind.SEAL for line in record.lines)
        seal = {name: str(value) for line in lines for name, value in line.details.items()}
        throws = {(throw.id, throw.salt): throw for record in records for throw in record.throws}
        return cls(records[0].turn, passages(records), seal.get("fingerprint"), seal.get("seed"), list(throws.values()))

    @property
    def texts(self) -> set[ProseId]:
        return {text for passage in self.passages for text in passage.texts}
