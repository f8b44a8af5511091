"""The turns of the volumes that are being set, as JSON that is parsed a turn at a time.

Parsed, each turn is thousands of objects. The garbage collector walks through them in one go, from any thread, and that
holds the event loop. It never looks at strings.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.core.basics import ProseId
from rules.core.dice import Throw
from rules.core.state import Kind, Record
from states.server import codec
from states.stored.prose import Prose
from tgbot.chronicle.reading.passages import Passage, passages

_LINE = 60
"""What a line takes besides its text."""


@dataclass(frozen=True)
class Chapter:
    """A whole turn, for one reader."""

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


class PackedTexts(Mapping[ProseId, Prose]):
    def __init__(self) -> None:
        self._rows: dict[ProseId, str] = {}

    def add(self, texts: Mapping[ProseId, Prose]) -> None:
        self._rows |= {each: codec.dump(text) for each, text in texts.items()}

    def __getitem__(self, text: ProseId) -> Prose:
        return codec.load(Prose, self._rows[text])

    def __iter__(self) -> Iterator[ProseId]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


@dataclass
class PackedChapter:
    turn: int
    length: int
    """Roughly, in characters."""
    rows: tuple[str, ...] = ()
    """Empty unless its volume is being set."""

    @classmethod
    def measuring(cls, chapter: Chapter, texts: Mapping[ProseId, Prose]) -> "PackedChapter":
        lines = sum(len(record.lines) for passage in chapter.passages for record in passage.records)
        return cls(chapter.turn, lines * _LINE + sum(text.length for text in texts.values()))

    def fill(self, records: Sequence[Record]) -> None:
        self.rows = tuple(map(codec.dump, records))

    def unpack(self) -> Chapter:
        return Chapter.of([codec.load(Record, row) for row in self.rows])
