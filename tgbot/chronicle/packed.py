"""A whole campaign in memory, as JSON that is parsed a turn at a time.

Parsed, it is thousands of objects for each turn. The garbage collector walks through them in one go, from any thread,
and that holds the event loop. It never looks at strings.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.core.model import ProseId
from rules.core.record import Record
from states import records
from states.prose import Prose
from tgbot.chronicle.chapter import Chapter

_LINE = 60
"""What a line takes besides its text."""


class PackedTexts(Mapping[ProseId, Prose]):
    def __init__(self) -> None:
        self._rows: dict[ProseId, str] = {}

    def add(self, texts: Mapping[ProseId, Prose]) -> None:
        self._rows |= {each: records.dump(text) for each, text in texts.items()}

    def __getitem__(self, text: ProseId) -> Prose:
        return records.load(Prose, self._rows[text])

    def __iter__(self) -> Iterator[ProseId]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


@dataclass(frozen=True)
class PackedChapter:
    turn: int
    length: int
    """Roughly, in characters."""
    rows: tuple[str, ...]

    @classmethod
    def of(cls, found: Sequence[Record], chapter: Chapter, texts: Mapping[ProseId, Prose]) -> "PackedChapter":
        """`chapter` is made of the records `found`, and `texts` are its own."""
        lines = sum(len(record.lines) for passage in chapter.passages for record in passage.records)
        length = lines * _LINE + sum(text.length for text in texts.values())
        return cls(chapter.turn, length, tuple(map(records.dump, found)))

    def unpack(self) -> Chapter:
        return Chapter.of([records.load(Record, row) for row in self.rows])
