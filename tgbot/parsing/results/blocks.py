"""The addressed blocks of a GM's text: `Всем:`, `Лично:`, `Заметка:`, `Противнику:`, `Ионе:` and a rule set's own.

Where a block's end is in doubt, it falls so that fewer people read the words: a public one ends early, a note late.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from rules.core.basics import SeatId
from rules.core.turn.publishing import SIGNED, UNSIGNED
from states.stored.prose import Part, Prose, Text
from tgbot.parsing.common.labels import HEADING, Label, Labels, Link
from tgbot.parsing.common.markup import DASHES, TAG, bare, comparable, is_blank
from tgbot.parsing.common.secrecy import is_note_label
from tgbot.parsing.common.vocabulary import Vocabulary
from tgbot.parsing.results.changes import read_line

TEXT, NOTE, OPPONENT, TO = "text", "note", "to_opponent", "to:"
"""The fields that every rule set has, beside the two public ones. The last is followed by a seat."""

_EVERYONE = "всем|(?:текст )?для всех|(?:to |for )?every(?:one|body)|(?:to |for )?all"
_GROUP = "в (?:общий )?чат|в группу|публично|public(?:ly)?|to the group"
_NAMELESS = "без подписи|анонимно|unsigned|anonymously"
_SHARED = {
    UNSIGNED: f"(?:{_EVERYONE}),? (?:{_NAMELESS})",
    SIGNED: f"{_EVERYONE}|{_GROUP}",
    OPPONENT: "противнику|сопернику|жертве|(?:для )?(?:жертвы|противника)|(?:(?:to|for) (?:the )?)?(?:opponent|victim)",
    "back": "лично|в личку|в лс|privately|in private|отписка|result",
    "address": "тебе|вам|игроку|(?:to|for) (?:you|the player)|player",
    "changes": "изменения|changes",
}
"""The last three lead back to the text itself. An address stays in it."""
PUBLIC_WITH_A_DASH = re.compile(rf"(?:{_EVERYONE}|{_GROUP}) [{DASHES}] ", re.I)
_UNSIGNED_AFTER = re.compile(rf"\s*(?:\((?:{_NAMELESS})\)[:.,]?|(?:{_NAMELESS}) ?(?:[:.{DASHES}]|$))", re.I)
_HEAD = re.compile(rf"(?:{TAG}|[^\w\n«\"“({DASHES}]){{0,8}}+(\w[^:：\n]{{0,60}})[:：](?![0-9]|//)(?:{TAG}|[*_]){{0,4}}")
_FOR = re.compile(r"(?:(?:лично|в личку|в лс|только|privately|only|для|to|for)\b\W*)+", re.I)
_PRIVATELY = r"лично|в личку|в лс|in private|тайно|секретно|только \w+|privately|secretly"


@dataclass(frozen=True, eq=False)
class Parts:
    """The labelled parts of one rule set's results."""

    spellings: Mapping[str, str] = field(default_factory=dict)
    names: Collection[str] = ()
    """The parts that hold a name, and so end with their paragraph."""
    second: str = TEXT
    """The part that a second text, which answers a question about it, holds under no label."""
    often_blank: str = ""
    """The part whose label the batch file ends on, so that a change under it may be meant for the text."""

    @cached_property
    def labels(self) -> Labels:
        return Labels({**self.spellings, **_SHARED}, prose=[*self.spellings, *_SHARED])

    @cached_property
    def astray(self) -> re.Pattern[str]:
        """A label that is not read as one: it is in the middle of a line, or has no colon and a sentence after it."""
        own = "|".join((*self.spellings.values(), _PRIVATELY))
        return re.compile(
            rf"(?:(?<=[.!?…;] )|(?<= )(?=[A-ZА-Я]))(?i:{own}|{'|'.join(list(_SHARED.values())[:3])}|заметка|note):|"
            rf"\((?i:{own})\)|^(?i:{own})(?: ?[{DASHES}] |\.(?= ))"
        )


@dataclass(frozen=True)
class Blocks:
    fields: Mapping[str, Prose]
    unsure: Sequence[str]
    """The lines that stand under a label, and may be meant for the text itself."""

    def __getitem__(self, name: str) -> Prose:
        return self.fields.get(name, Prose())


@lru_cache(8)  # A dialog asks what its text holds several times in one update.
def split(
    vocabulary: Vocabulary, parts: Parts, typed: Prose, main: str = TEXT, own: SeatId = 0, only: tuple[str, ...] = ()
) -> Blocks:
    """What has no label is in `main`, as is what is addressed to the `own` seat.

    With `only`, the labels of other fields stay in the text. One that ends in a colon stands for all that begin so.
    """
    labels = [{each.start: each for each in parts.labels.find(part.body)} for part in typed.parts]
    own_parts = {each.field for found in labels for each in found.values()} & parts.spellings.keys()
    splitter, found = (
        _Splitter(vocabulary, parts, main, own, only, len(own_parts) > 1),
        defaultdict[str, list[Part]](list),
    )
    for part, its_labels in zip(typed.parts, labels, strict=True):
        cut = splitter.cut(part.body, its_labels)
        pieces = defaultdict[str, list[Text]](list)
        for (name, _, _), piece in zip(cut, part.body.cuts(each[1:] for each in cut), strict=True):
            pieces[name] += [piece.stripped()] if piece.text.strip() else []
        filled = [name for name in pieces if pieces[name]]
        unshared = len(filled) == 1 and filled[0].startswith((NOTE, TO, OPPONENT))
        for name in filled:
            for each in [TO + seat for seat in name.removeprefix(TO).split(",")] if name.startswith(TO) else [name]:
                found[each].append(Part(body=Text.joined(pieces[name]), message=part.message))
        found[filled[0] if unshared else TEXT if not only else main] += (Part(photo=photo) for photo in part.photos)
    return Blocks({name: Prose(parts=tuple(each)) for name, each in found.items() if each}, splitter.unsure)


@dataclass
class _Splitter:
    _vocabulary: Vocabulary
    _parts: Parts
    _main: str
    _own: SeatId
    _only: tuple[str, ...]
    _labelled: bool
    """Whether the text has several of the rule set's labels. Then «Последствие — течь.» is surely one too."""

    def __post_init__(self) -> None:
        self._field, self._empty, self._asked, self._on_its_line = self._main, False, False, False
        self.unsure: list[str] = []

    def cut(self, body: Text, labels: Mapping[int, Label]) -> list[tuple[str, int, int]]:
        """Each stretch of one message, with its field."""
        edges, previous_end = [(self._field, 0, 0)], -1
        lines = list(re.finditer(r"[^\n]*\S[^\n]*", body.text))
        for line, following in zip(lines, [*(each[0] for each in lines[1:]), ""], strict=False):
            start, gap = (
                line.start(),
                "message" if previous_end < 0 else "paragraph" * (line.start() > previous_end + 1),
            )
            opened = self._label(line, labels.get(start), following)
            if (
                opened
                and opened[0] == NOTE
                and not gap
                and body.text.endswith(":", 0, previous_end)
                and not self._empty
            ):
                opened = None  # The story quotes it. The guard will ask.
            if opened and self._only and not opened[0].startswith(self._only):
                opened = (self._main, start) if opened[0] != SIGNED or self._main != TEXT else (TEXT, opened[1])
            if opened:
                self._field, self._empty, self._asked, start = opened[0], True, False, opened[1]
                self._on_its_line = bool(body.text[start : line.end()].strip())
                edges.append((self._field, line.start(), start))
            elif self._field != self._main and self._ends_at(line[0], gap):
                self._field = self._main
                edges.append((self._main, start, start))
            if (value := body.text[start : line.end()]).strip() and self._field != self._main:
                inside = self._parts.astray.search(value, 1) if self._field in (SIGNED, UNSIGNED) else None
                if inside or (self._empty and is_blank(value)):  # «Последствие: нет»
                    self._field, at = self._main, start + inside.start() if inside else start
                    edges.append((self._main, at, at if inside else line.end()))
                elif not opened:
                    self._doubt(line[0], gap)
                self._empty = False
            previous_end = line.end()
        ends = [*(at for _, at, _ in edges[1:]), len(body.text)]
        return [(name, start, end) for (name, _, start), end in zip(edges, ends, strict=True)]

    def _label(self, line: re.Match[str], label: Label | None, following: str) -> tuple[str, int] | None:
        """The field that a line opens, and where its words begin."""
        if label and label.field in self._parts.spellings:
            spoken = label.link is Link.DASH and re.search(r"[.!?…]\s*$", line[0]) and not self._labelled
            return None if spoken else (label.field, label.value_start)
        if not (head := _HEAD.match(line[0])):
            return (label.field, label.value_start) if label and label.field == OPPONENT else None
        start, blank = line.start() + head.end(), not line[0][head.end() :].strip()
        if label and label.field in ("back", "address", "changes"):
            heads_changes = label.field == "changes" and (self._field != self._main or (blank and not following))
            spent = heads_changes or (label.field != "address" and (not self._only or self._field != self._main))
            return self._main if self._only else TEXT, start if spent else line.start()
        if label and label.field == OPPONENT:
            return OPPONENT, start
        if is_note_label(bare(head[1])):
            return NOTE, start
        if self._is_change(f"{line[0]} {following}" if blank else line[0]):
            return None  # It says whom a change is for.
        if label and (not label.hint or re.fullmatch(_NAMELESS, label.hint.strip(), re.I)):
            nameless = _UNSIGNED_AFTER.match(line[0], head.end())
            return UNSIGNED if label.hint or nameless else label.field, line.start() + (nameless or head).end()
        seats = self._addressed(bare(head[1]))
        return (TEXT if seats == [self._own] else TO + ",".join(map(str, seats)), start) if seats else None

    def _addressed(self, label: str) -> list[SeatId]:
        """A bare name may open a character's speech, so it takes «для», "to", or the dative to address one."""
        lead = _FOR.match(label)
        line = self._vocabulary.read(label[lead.end() if lead else 0 :])
        named = [each for each in line.tokens if each.kind == "W"]
        if not re.fullmatch(r"W(?:,W)*", line.shape) or any(each.seats[1:] for each in named):
            return []
        last, name = comparable(line.text).split()[-1], comparable(self._vocabulary.cast[named[-1].seats[0]])
        return [each.seats[0] for each in named] if lead or (last not in name.split() and last[-1] in "еуюийм") else []

    def _ends_at(self, line: str, gap: str) -> bool:
        if self._empty and not (self._field in (SIGNED, UNSIGNED) and self._is_change(line)):
            return False
        if self._field in (SIGNED, UNSIGNED):
            return (
                gap == "message" or self._is_change(line) or bool(HEADING.match(line) or self._parts.astray.match(line))
            )
        if self._field.startswith((TO, OPPONENT)):
            return gap == "message" or bool(gap and HEADING.match(line) and not self._is_change(line))
        return bool(gap) and self._field in self._parts.names

    def _doubt(self, line: str, gap: str) -> None:
        """Once for a block: where a note or words for another may have ended, or a change under an empty label."""
        if self._field == NOTE:
            doubtful = self._is_change(line) or self._on_its_line or bool(gap and not self._empty)
        elif self._field.startswith((TO, OPPONENT)):
            doubtful = not self._is_change(line) and (self._on_its_line or bool(gap and not self._empty))
        else:
            doubtful = self._field == self._parts.often_blank and self._empty and self._is_change(line)
        if doubtful and not self._asked:
            self.unsure.append(line.strip())
            self._asked = True

    def _is_change(self, line: str) -> bool:
        return read_line(self._vocabulary, line) is not None
