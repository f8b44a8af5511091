"""The guard: lines of a GM's text that may not be meant for its readers, judged by the words of this game's books."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rules.core.basics import SeatId
from rules.core.reports.audiences import Passage
from states.stored.prose import Prose
from tgbot.parsing.common.asides import SURELY_PRIVY, TO_THEM, Mark, Stretch, speaks_of_secret, stretches_in
from tgbot.parsing.common.cues import Cue, has_only_cues
from tgbot.parsing.common.markup import DASHES, bare
from tgbot.parsing.common.vocabulary import Line, stems_of
from tgbot.parsing.results.addresses import Address, addresses_in, is_called, is_impersonal, names_in, turn_to_one
from tgbot.parsing.results.blocks import NOTE, PUBLIC_WITH_A_DASH, TO
from tgbot.parsing.results.books import Books
from tgbot.parsing.results.changes import read_line
from tgbot.parsing.results.mending import LONGEST_LABEL, Mend
from tgbot.parsing.results.strays import Addressee, Stray, strays_in
from tgbot.parsing.results.unbooked import Unbooked

_LONG_WORD = 7
_LITTLE = {"the", "and", "for", "with", "from", "his", "her", "для", "при", "под", "над", "про", "его"}
_OF_NOTES = {*SURELY_PRIVY, Cue.SIGN, Cue.TRUTH, Cue.PLOTTING, Cue.MUSING, Cue.TURNS, Mark.BRACKET}


class Looks(StrEnum):
    SECRET = "secret"
    HIDDEN = "hidden"
    BOOKKEEPING = "bookkeeping"
    OTHERS = "others"
    STRANGERS = "strangers"
    SUMMARY = "summary"
    LABEL = "label"
    UNDER_LABEL = "under-label"


class Doubt(NamedTuple):
    line: str
    looks: Looks
    mends: tuple[Mend, ...] = ()
    """The likeliest is first."""
    name: str = ""
    """The name of the hidden thing, or of the other character; or change lines to go by."""
    number: int = 0
    """The number of the action whose result the line may begin."""
    in_note: bool = False


class _Findings(NamedTuple):
    """What each check has found in one line."""

    line: Line
    label: re.Match[str] | None
    stretches: Sequence[Stretch]
    hidden: str
    address: Address | None
    stray: Stray | None
    readings: tuple[Mend, ...] | None


@dataclass
class Guard:
    books: Books[Any]
    word: Callable[[str], str]
    """Gives the GM's word for "everyone", "hidden", "privately" or "changes"."""
    hidden: Callable[[tuple[SeatId, ...] | None], Collection[str]]
    """Gives the names of what is kept from these seats."""
    waiting: Sequence[Addressee] = ()
    typed: Sequence[Prose] = ()
    """The texts as they were typed, where their blocks and change lines are read. Only there can a line be mended."""
    held: Callable[[tuple[SeatId, ...]], Collection[str]] = lambda _: ()
    """Gives the names of the things on these seats' sheets."""
    makes_changes: bool = True
    """Without it, only words for a character are taken out of what was typed."""

    @property
    def _booked(self) -> Sequence[Prose]:
        return self.typed if self.makes_changes else ()

    def doubts_in(self, text: str, passage: Passage) -> Iterator[Doubt]:
        """A note's heading, such as «Секреты:», covers the paragraph under it, and so does an open bracket."""
        books, readers, lines = self.books, passage.seats or (), [each.strip() for each in text.split("\n")]
        is_prose = text != passage.text  # A name or a reason begins nobody's result.
        found = strays_in(lines, books.with_aliases, readers, self.waiting if readers else (), passage.number)
        strays = {each.line: each for each in found if is_prose}
        hidden = {name: stems for name in self.hidden(passage.seats) if (stems := _telling(name))}
        made = [change for prose in self._booked for _, found in books.sort(prose)[1] for change in found.changes]
        held = list(filter(None, map(_telling, self.held(readers or tuple(books.vocabulary.cast)))))
        unbooked = Unbooked(books, self.word, held, made, readers)
        is_news = is_prose and not readers and is_impersonal(lines[:-1])
        covering = covered = False
        for typed, below, stretches in zip(lines, [*lines[1:], ""], stretches_in(lines), strict=True):
            if not bare(typed):
                covering = covering and not covered
            elif covering:
                covered = True
                yield Doubt(typed, Looks.SECRET)
            else:
                line, stems = books.with_aliases.read(typed), set(stems_of(typed) if hidden else ())
                address = next(addresses_in(line, stretches, below, books, readers), None) if is_prose else None
                address = address or (turn_to_one(line, stretches) if is_news and typed == lines[-1] else None)
                _mark_names(line, stretches, readers, books.players)
                name = next((name for name, wanted in hidden.items() if _names_it(wanted, stems, line)), "")
                label = books.parts.astray.search(typed) or (PUBLIC_WITH_A_DASH.match(typed) if readers else None)
                readings = unbooked.readings_of(typed, stretches)
                if doubt := self._judge(_Findings(line, label, stretches, name, address, strays.get(typed), readings)):
                    yield doubt
                if doubt and doubt.looks is Looks.SECRET:
                    covered = len(re.findall(r"[(\[]", typed)) > len(re.findall(r"[)\]]", typed))
                    covering = covered or _is_heading(typed, stretches)

    def _judge(self, found: _Findings) -> Doubt | None:
        """The gravest thing that a line may be, unless rewriting it as a change would settle that too."""
        books, (line, label, stretches, hidden, address, stray, readings), typed = self.books, found, found.line.text
        if self._booked and label and label[0][0] != "(":
            mend = Mend(label.start() - 1, label.start(), "\n") if label.start() else _with_colon(label)
            return Doubt(typed, Looks.LABEL, (mend,))
        mends = readings if readings and self._booked else ()
        rewrites = mends if mends and mends[0].start < mends[0].end else ()
        is_change = bool(readings and read_line(books.vocabulary_for(typed), typed))
        can_be_booked = rewrites and (hidden or "L" in line.shape or (is_change and not speaks_of_secret(typed)))
        notes = [each for each in stretches if each.is_note and not (address and _overlap(each, address))]
        is_loot = (
            readings is not None
            and re.match("[uv]9C", line.shape)
            and all(e.signs.isdisjoint(_OF_NOTES) for e in notes)
        )
        if notes and not can_be_booked and not is_loot:
            return Doubt(_note_in(typed, notes, bool(hidden)), Looks.SECRET)
        if hidden:
            return Doubt(typed, Looks.HIDDEN, rewrites or self._out_of_brackets(typed, stretches), hidden)
        hands_out = readings is not None and re.search("W[-+]9", line.shape) and not line.shape.startswith("W:")
        hands_out = hands_out or bool(rewrites and re.fullmatch("[wv]9C[tp]W,?", line.shape))
        if (address or (stray and not hands_out)) and not is_change:
            return self._of_another(line, stray, address)
        if readings is not None:
            examples = books.examples.replace("\n", "; ") if self._booked and not mends else ""
            return Doubt(typed, Looks.BOOKKEEPING, mends, examples)
        return None

    def under_labels(self, own: SeatId) -> Iterator[Doubt]:
        """What a label may have swallowed: more of the text itself, or the next player's result."""
        vocabulary = self.books.vocabulary
        for note in (self.books.split(prose, own)[NOTE].words.split("\n") for prose in self._booked):
            for stray in strays_in(note[1:-1], self.books.with_aliases, (), self.waiting):
                if stray.number and not re.search(r": *\S", stray.line):
                    yield Doubt(stray.line, Looks.OTHERS, (), vocabulary.cast[stray.seat], stray.number, True)
        only = () if self.makes_changes else (TO,)
        for line in (line for prose in self.typed for line in self.books.split(prose, own, only=only).unsure):
            word = "changes" if read_line(self.books.vocabulary, line) else "privately"
            yield Doubt(line, Looks.UNDER_LABEL, (Mend(0, 0, f"{self.word(word)}:\n"),))

    def _out_of_brackets(self, line: str, stretches: Sequence[Stretch]) -> tuple[Mend, ...]:
        """`The mine floods (unrest +1)`: on a line of its own the change is made, and not read."""
        for each in stretches if self._booked else ():
            found = Mark.BRACKET in each.signs and read_line(self.books.vocabulary, line[each.start : each.end])
            if found and found.sure:
                below = "\n" * bool(line[each.end :].strip(" ."))
                end = each.end if below else len(line)
                return (Mend(max(each.start - 1, 0), end, f"\n{line[each.start + 1 : each.end - 1]}{below}"),)
        return ()

    def _of_another(self, read: Line, stray: Stray | None, address: Address | None) -> Doubt:
        line = read.text
        if stray and stray.of_several:
            return Doubt(line, Looks.SUMMARY)
        if not (seat := address.seat if address and address.seat else stray.seat if stray else 0):
            return Doubt(line, Looks.STRANGERS)
        name = self.books.vocabulary.cast[seat]
        follows_label = not any(line in map(str.strip, each.words.split("\n")) for each in self.typed)
        label = "\n" * follows_label + f"{self.word('privately')}, {name}:"
        mend = _under_label(label, read, address if address and address.seat else None)
        number = stray.number if stray and stray.seat == seat else 0
        alters = line[: mend.start] + mend.text.strip() + line[mend.end :] != line
        return Doubt(line, Looks.OTHERS, (mend,) * bool(self.typed and alters), name, number)


def _under_label(label: str, line: Line, address: Address | None) -> Mend:
    """The words for another character go on a line of their own, under a label that sends them there.

    The GM's own way of addressing them goes only if it says nothing else.
    """
    text = line.text
    if not address:
        if (colon := text.find(":", 0, LONGEST_LABEL)) >= 0 and _only_addresses(line, 0, colon):
            return Mend(0, colon + 1, label)
        return Mend(0, 0, label + ("\n" if len(text) <= LONGEST_LABEL and not re.search(r"[.!?…\]>]$", text) else " "))
    _, start, words, end = address
    closing = {"(": ")", "[": "]"}.get(text[start], "")
    words = words if _only_addresses(line, start, words) else start + len(closing)
    said = text[words:end].removesuffix(closing)
    if not re.search(r"\w", said):  # The label is all that the bracket or the line holds.
        said, end = text[end:], len(text)
    above, below = "\n" * bool(start and label[0] != "\n"), "\n" * bool(text[end:].strip())
    return Mend(max(start - 1, 0), end, f"{above}{label} {said.strip()}".rstrip() + below)


def _only_addresses(line: Line, start: int, end: int) -> bool:
    words = (line.text[each.start : each.end] for each in line.tokens_in(start, end) if not each.seats)
    rest = " ".join(each for each in words if each[0].isalpha())
    return len(rest.split()) < 2 or (has_only_cues(rest.lower()) and len(rest.split()) < 6)


def _mark_names(line: Line, stretches: Sequence[Stretch], readers: Sequence[SeatId], players: set[str]) -> None:
    for each in stretches:
        names = [name for name in names_in(line, each) if not (is_called(line, name) and each.signs & TO_THEM)]
        marks = {
            Mark.ABOUT_ITS_READER: any(
                name.stem in players and name.seats[0] in readers and not is_called(line, name) for name in names
            ),
            Mark.ABOUT_ANOTHER: any(name.seats[0] not in readers for name in names)
            and each.signs & ({Mark.WHOLE, Cue.TRUTH, Cue.IF, Cue.PLOTTING} if readers else {Mark.WHOLE})
            and Mark.SHORT not in each.signs,
            Mark.NOT_TO_THEM: readers
            and each.signs & {Cue.THEM, Cue.YOU} == {Cue.THEM}
            and (Cue.TURNS in each.signs or (Mark.BRACKET in each.signs and each.text[1:2].islower())),
            Mark.IN_PRIVATE: readers and Mark.WHOLE in each.signs and Mark.SHORT not in each.signs,
        }
        each.signs.update(mark for mark, holds in marks.items() if holds)


def _note_in(line: str, notes: Sequence[Stretch], is_hidden: bool) -> str:
    """The story around a note stays. So does a line about what `is_hidden`, since it is asked about by itself."""
    first = min(notes, key=lambda each: each.start, default=None)
    inner = [each for each in notes if Mark.BRACKET in each.signs]
    within = len(inner) == 1 and all(each.start < inner[0].end and inner[0].start < each.end for each in notes)
    if within and (inner[0].stands_alone or is_hidden):
        return line[inner[0].start : inner[0].end]
    return line[first.start :] if first and first.stands_alone else line


def _overlap(stretch: Stretch, address: Address) -> bool:
    return bool(address.seat) and stretch.start < address.end and address.start < stretch.end


def _is_heading(line: str, stretches: Sequence[Stretch]) -> bool:
    says_nothing_more = len(line) <= LONGEST_LABEL and not re.search(r"[.!?…)]$|: *\S", line)
    return says_nothing_more and any(each.is_note and each.head and Mark.TAIL not in each.signs for each in stretches)


def _telling(name: str) -> set[str]:
    """The stems by which a name is known, without its little words."""
    words = re.findall(r"[^\W_]+", name)
    telling = [each for each in words if len(each) > 2 and each.lower() not in _LITTLE]
    return {stem for word in telling or words for stem in stems_of(word)}


def _names_it(wanted: set[str], stems: set[str], line: Line) -> bool:
    """Beside a character's name, half of a hidden name will do, unless that is a short word."""
    if wanted <= stems or wanted.isdisjoint(stems) or "W" not in line.shape:
        return wanted <= stems
    return 2 * len(wanted & {each.stem for each in line.tokens if each.end - each.start >= _LONG_WORD}) >= len(wanted)


def _with_colon(label: re.Match[str]) -> Mend:
    return Mend(len(label[0].rstrip(f" .{DASHES}")), label.end(), ": ")
