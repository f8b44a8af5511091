"""A long chronicle is cut into files, between turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tgbot.chronicle.exports.index import IndexEntry, Reference
from tgbot.chronicle.exports.packed import PackedChapter

VOLUME = 1_500_000
"""Characters in one file, about 50 turns of a busy table. Each file passes through the outbox in one piece."""


@dataclass
class Volume:
    number: int
    chapters: list[PackedChapter] = field(default_factory=list)

    @property
    def file(self) -> str:
        return f"chronicle-{self.number}.html" if self.number > 1 else "chronicle.html"

    def references(self, entry: IndexEntry) -> list[Reference]:
        return [entry.references[each.turn] for each in self.chapters if each.turn in entry.references]

    def has(self, entry: IndexEntry) -> bool:
        return any(each.turn in entry.references for each in self.chapters)


def cut_into_volumes(chapters: Sequence[PackedChapter]) -> list[Volume]:
    volumes: list[Volume] = []
    room = 0
    for chapter in chapters:
        if not volumes or chapter.length > room:
            volumes.append(Volume(len(volumes) + 1))
            room = VOLUME
        volumes[-1].chapters.append(chapter)
        room -= chapter.length
    return volumes
