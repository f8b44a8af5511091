"""The chronicle's index: where each character and NPC that its reader knows of acts, changes or is mentioned."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.basics import ProseId
from rules.core.reports.standing import Today
from rules.core.state import Record
from states.stored import words
from states.stored.chronicle import names_in
from states.stored.prose import Prose
from tgbot.chronicle.exports.packed import Chapter, PackedChapter

_PROPER_NOUN = re.compile(r"(?<=[\w,] )[A-ZА-ЯЁ]\w+")
"""A capital in mid-sentence."""


@dataclass(frozen=True)
class Reference:
    turn: int
    passage: int
    """Its place in the turn."""
    concerns: bool
    """If not, it only mentions them."""


@dataclass(eq=False)
class IndexEntry:
    npc: bool
    names: list[str] = field(default_factory=list)
    """The present one is last."""
    references: dict[int, Reference] = field(default_factory=dict)
    """One for each turn."""


class Index:
    """It meets every turn, for who is in it. Mentions are looked for only in the turns that are being set."""

    def __init__(self) -> None:
        self._entries: dict[tuple[bool, str], IndexEntry] = {}

    def meet(self, chapter: Chapter) -> None:
        for place, passage in enumerate(chapter.passages):
            for who in dict.fromkeys(who for record in passage.records for who in _concerned(record)):
                self._entry(*who).references.setdefault(chapter.turn, Reference(chapter.turn, place, concerns=True))

    def finish(
        self, chapters: Sequence[PackedChapter], today: Today, texts: Mapping[ProseId, Prose]
    ) -> list[IndexEntry]:
        """Characters come first, and each kind is in the order of the alphabet."""
        for sheet in (sheet for sheet in today.sheets if sheet.id):
            self._entry(False, sheet.id, sheet.name)
        for name in filter(None, (npc_in(item.what, item.name) for item in today.world)):
            self._entry(True, name.casefold(), name)
        names = _Names(list(self._entries.values()))
        for chapter in chapters:
            for place, passage in enumerate(chapter.unpack().passages):
                for entry in (entry for record in passage.records for entry in names.mentioned(record, texts)):
                    entry.references.setdefault(chapter.turn, Reference(chapter.turn, place, concerns=False))
        return sorted(self._entries.values(), key=lambda each: (each.npc, each.names[-1].casefold().replace("ё", "е")))

    def _entry(self, npc: bool, key: str, name: str) -> IndexEntry:
        entry = self._entries.setdefault((npc, key), IndexEntry(npc))
        entry.names = [*(each for each in entry.names if each.casefold() != name.casefold()), name]
        return entry


def _concerned(record: Record) -> Iterator[tuple[bool, str, str]]:
    """For each: whether it is an NPC, what tells it from the others, and its name at the time."""
    yield from ((False, each.id, each.name) for each in record.about if each.id)
    for line in record.lines:
        if name := npc_in(line.terms.get("what", ""), str(line.details.get("name", ""))):
            yield True, name.casefold(), name


class _Names:
    """A record mentions a name if it has all of its words, in any form, as in a search.

    One word is enough if it is written as a proper noun and is in nobody else's name: «Флинту» for «Капитан Флинт».
    """

    def __init__(self, entries: list[IndexEntry]) -> None:
        self._with_word: dict[str, list[tuple[set[str], IndexEntry]]] = defaultdict(list)
        for entry in entries:
            for codes in map(words.codes_in, entry.names):
                for code in codes:
                    self._with_word[code].append((codes, entry))
        self._bearers = {code: len({entry for _, entry in found}) for code, found in self._with_word.items()}

    def mentioned(self, record: Record, texts: Mapping[ProseId, Prose]) -> Iterator[IndexEntry]:
        text = "\n".join((*names_in(record), *(part.body.text for each in record.texts for part in texts[each].parts)))
        present, proper = words.codes_in(text), set(map(words.code_of, _PROPER_NOUN.findall(text)))
        for code in present & self._with_word.keys():
            enough = code in proper and self._bearers[code] == 1
            yield from (entry for codes, entry in self._with_word[code] if enough or codes <= present)


_STATUS, _ENTITY = "npc-status", "entity"


def npc_and_status(what: str, name: str) -> tuple[str, str]:
    """Island's NPC is known only by its statuses, each named "NPC: status". Any other fact has no NPC."""
    npc, colon, status = name.partition(": ")
    return (npc, status) if what == _STATUS and colon else ("", name)


def npc_in(what: str, name: str) -> str:
    """The name of Island's NPC or Fate's entity that a fact is about, if any."""
    return name if what == _ENTITY else npc_and_status(what, name)[0]
