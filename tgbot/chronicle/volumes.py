"""A long chronicle is cut into files, between turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.model import ProseId
from states.prose import Prose
from tgbot.chronicle.chapter import Chapter
from tgbot.chronicle.index import Entry, Reference

VOLUME = 2_000_000
"""Characters in one file, about 70 turns of a busy table. Each file passes through the outbox in one piece."""
_LINE = 60
"""What a line takes besides its text."""


@dataclass
class Volume:
    number: int
    chapters: list[Chapter] = field(default_factory=list)

    @property
    def file(self) -> str:
        return f"chronicle-{self.number}.html" if self.number > 1 else "chronicle.html"

    def references(self, entry: Entry) -> list[Reference]:
        return [entry.references[each.turn] for each in self.chapters if each.turn in entry.references]

    def has(self, entry: Entry) -> bool:
        return any(each.turn in entry.references for each in self.chapters)


def cut_into_volumes(chapters: Sequence[Chapter], texts: Mapping[ProseId, Prose]) -> list[Volume]:
    volumes: list[Volume] = []
    room = 0
    for chapter in chapters:
        lines = sum(len(record.lines) for passage in chapter.passages for record in passage.records)
        length = lines * _LINE + sum(texts[each].length for each in chapter.texts)
        if not volumes or length > room:
            volumes.append(Volume(len(volumes) + 1))
            room = VOLUME
        volumes[-1].chapters.append(chapter)
        room -= length
    return volumes
