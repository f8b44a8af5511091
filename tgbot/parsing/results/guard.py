"""The guard: lines of a GM's text that may not be meant for its readers, judged by the words of this game's books."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, NamedTuple

from rules.core.basics import SeatId
from rules.core.reports.audiences import Passage
from states.stored.prose import Part, Prose, Text
from tgbot.parsing.common.markup import DASHES, bare, comparable
from tgbot.parsing.common.secrecy import YOU, has_secret_label, is_said_aside, speaks_of_secret
from tgbot.parsing.common.vocabulary import Line, Token, stems_of
from tgbot.parsing.results.blocks import NOTE
from tgbot.parsing.results.books import Books
from tgbot.parsing.results.changes import LONGEST_LINE, Stated, read_line, read_within, written
from tgbot.parsing.results.lead_in import LeadIn, lead_in
from tgbot.parsing.results.strays import Addressee, Stray, strays_in

_LONGEST_LABEL = 60
_ABOUT_THE_BOOKS = re.compile(
    r"^[~*(]?(?:W:)?[-+uv]?h?[CLT](?:\([^()]{1,3}\))?[:=>]|(?<=[,!:])h?[LT][:=]|\+h?[LT]|h[CL]|[uv]h?L[:~]?(?:w{0,3},?$|:)|"
    r"^L~w{1,2}$|C[:=>~(uvbtqp]{0,3}[-+]?[9d]|Cw?[-+][9dw]|Cw[tuvb]+9|[9d](?:w?b|[tqp(])?C|[uv]w{1,4}[pt]L|[pt]L[:uv]|[-+][9dw]w?[bt]?C"
)
"""A line that has a noun of the books for its label, or puts a number or a sign to one."""
_LIKE_A_CHANGE = re.compile(
    r"(?:[Ww]{1,2}:)?(?:[wuvh]{1,2}:?[-+]9|[-+]9b?[wuv]{1,2}|\+[wh]+(?::.*)?|-w:.*)(?:\(.*\))?,?"
)
_IN_OWN_WORDS = re.compile(r"\([-+]9w[),]|^[wL]{0,2}[uv]:.")
"""«(−3 ХП)», "Tech gained: Concrete"."""
_SIGNED_WORDS = re.compile(r"(?:[-+−]|(?i:минус|плюс) )[a-zа-яё][^.!?…,]{1,40}|(?i:new tech\w*|новая технология): .*")
_COUNTED_IN_WORDS = re.compile(r"(?:[uv]|^w)nC|^Cv,?$|^C[uv]bw,?$")
_SMALL_NUMBER = re.compile(r"an?|one|two|three|од(?:ин|н[уо])|дв[ае]|три", re.I)
_THE_REST = re.compile(r"\b(?:остальн|прочи|кроме|else\b|others?\b|rest\b|except)", re.I)


class Looks(StrEnum):
    SECRET = "secret"
    HIDDEN = "hidden"
    BOOKKEEPING = "bookkeeping"
    OTHERS = "others"
    STRANGERS = "strangers"
    SUMMARY = "summary"
    LABEL = "label"
    UNDER_LABEL = "under-label"


class Mend(NamedTuple):
    """What would make a line sure: `text`, in place of its characters from `start` to `end`."""

    start: int
    end: int
    text: str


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

    def doubts_in(self, text: str, passage: Passage) -> Iterator[Doubt]:
        """A secret label, such as «Секреты:», covers the paragraph under it."""
        vocabulary, lines, covering, covered = self.books.vocabulary, text.split("\n"), False, False
        parts = re.compile("|".join(self.books.parts.spellings.values()) or "(?!)", re.I)
        others = self.waiting if passage.seats else ()
        found = strays_in(lines, self.books.with_aliases, passage.seats or (), others, passage.number)
        strays = {each.line: each for each in found}
        held = [set(each) for each in map(_telling, self.held(passage.seats or ())) if each]
        hidden = {name: set(_telling(name)) for name in self.hidden(passage.seats) if _telling(name)}
        made = [change for prose in self.typed for _, found in self.books.sort(prose)[1] for change in found.changes]
        for typed in map(str.strip, lines):
            if not (plain := bare(typed)):
                covering = covering and not covered
                continue
            line, stems = vocabulary.read(typed), set(stems_of(plain) if hidden else ())
            change = self._change(typed, line, made, passage)
            if _of_a_thing(line, held) and not change:
                change = Doubt(typed, Looks.BOOKKEEPING)
            name = next((name for name, wanted in hidden.items() if wanted <= stems), "")
            is_secret = speaks_of_secret(plain) or bool(
                passage.seats and is_said_aside(plain) and not parts.search(plain)
            )
            lead = lead_in(self.books.with_aliases.read(plain[: 2 * _LONGEST_LABEL]))
            to_reader = lead and not lead.keeps_from and (lead.seats or (passage.seats and _is_for_reader(plain, lead)))
            is_secret = is_secret or bool(lead and not to_reader)
            is_secret = is_secret and not (typed in strays and (strays[typed].bracket or strays[typed].address))
            if self.typed and not covering and (label := self.books.parts.astray.search(typed)) and label[0][0] != "(":
                mend = Mend(label.start() - 1, label.start(), "\n") if label.start() else _with_colon(label)
                yield Doubt(typed, Looks.LABEL, (mend,))
            elif covering or (is_secret and not (change and change.mends and (name or "L" in line.shape))):
                covering, covered = covering or (has_secret_label(plain) and _heads(plain)), covering
                if len(re.findall(r"[(\[]", plain)) > len(re.findall(r"[)\]]", plain)):  # So does an open bracket.
                    covering = covered = True
                yield Doubt(typed, Looks.SECRET)
            elif name:
                mends = change.mends if change and change.mends and change.mends[0].start < change.mends[0].end else ()
                yield Doubt(typed, Looks.HIDDEN, mends, name)
            elif (stray := strays.get(typed)) and not (change and change.mends and read_line(vocabulary, typed)):
                name = vocabulary.cast.get(stray.seat, "")
                aside = _under_label(f"{self.word('privately')}, {name}:", stray)
                looks = Looks.SUMMARY if stray.of_several else Looks.OTHERS if stray.seat else Looks.STRANGERS
                yield Doubt(typed, looks, (aside,) * bool(self.typed and looks is Looks.OTHERS), name, stray.number)
            elif change:
                yield change if change.mends else change._replace(name=self.books.examples.replace("\n", "; "))

    def under_labels(self, own: SeatId) -> Iterator[Doubt]:
        """What a label may have swallowed: more of the text itself, or the next player's result."""
        vocabulary = self.books.vocabulary
        for note in (self.books.split(prose, own)[NOTE].words.split("\n") for prose in self.typed):
            for stray in strays_in(note[1:-1], self.books.with_aliases, (), self.waiting):
                if stray.number and not re.search(r": *\S", stray.line):
                    yield Doubt(stray.line, Looks.OTHERS, (), vocabulary.cast[stray.seat], stray.number, True)
        for line in (line for prose in self.typed for line in self.books.split(prose, own).unsure):
            word = "changes" if read_line(self.books.vocabulary, line) else "privately"
            yield Doubt(line, Looks.UNDER_LABEL, (Mend(0, 0, f"{self.word(word)}:\n"),))

    def _change(self, typed: str, line: Line, made: list[Stated], passage: Passage) -> Doubt | None:
        """Story may speak of a change that a line of the same text makes."""
        starts = [0, *(each.end() for each in re.finditer(r"[.!?…] ", typed) if len(typed) - each.end() < LONGEST_LINE)]
        for start in starts if re.search("[CLT]", line.shape) else ():
            if (found := read_line(self.books.vocabulary, typed[start:])) and not found.is_story and not found.unused:
                meanings = [found.changes, *([found.otherwise] if found.otherwise != found.changes else [])]
                mends = (Mend(max(start - 1, 0), len(typed), self._written(each, passage, start)) for each in meanings)
                return Doubt(typed, Looks.BOOKKEEPING, tuple(mends) if self.typed else ())
        within = list(read_within(self.books.vocabulary, line))
        unmade = [each for each in within if not any(_is_the_same(each, other) for other in made)]
        if _ABOUT_THE_BOOKS.search(line.shape) and (unmade or not within):
            mend = Mend(len(typed), len(typed), self._written(unmade, passage, True))
            whole = len(re.findall("[-+][9d]", line.shape)) <= sum(len(re.findall("[-+]", e.value)) for e in within)
            plain = whole and all(each.sign for each in unmade) and not re.search("[eq]", line.shape)
            plain = plain and not _THE_REST.search(typed)
            return Doubt(typed, Looks.BOOKKEEPING, (mend,) if unmade and plain and self.typed else ())
        if _COUNTED_IN_WORDS.search(_with_counts(line)) or (passage.seats and _IN_OWN_WORDS.search(line.shape)):
            return Doubt(typed, Looks.BOOKKEEPING)
        if passage.seats and _SIGNED_WORDS.fullmatch(typed):
            return Doubt(typed, Looks.BOOKKEEPING)
        if _LIKE_A_CHANGE.fullmatch(line.shape) and not re.search(rf"\w[{DASHES}][0-9]|^\+ \w+$", typed):
            names = [comparable(each.name) for each in self.books.vocabulary.nouns]
            if passage.seats or any(
                get_close_matches(word, names, 1, 0.75) for word in re.findall(r"\w+", typed.lower())
            ):
                return Doubt(typed, Looks.BOOKKEEPING)
        return None

    def _written(self, changes: list[Stated], passage: Passage, below: int) -> str:
        """In a post, a change that names nobody is for all."""
        everyone = {} if passage.seats else {"who": Token("w", 0, 0, "", everyone=True)}
        changes = [each if each.who else each._replace(**everyone) for each in changes]  # type: ignore[arg-type]
        lines = (written(self.books.vocabulary, each, self.word("everyone"), self.word("hidden")) for each in changes)
        return "\n" * bool(below) + "\n".join(lines)


def mended(prose: Prose, line: str, mend: Mend | None) -> Prose:
    """With no `mend`, the line is taken out. Its label then goes with it, unless more stands under that label."""
    parts = list[Part]()
    for part in prose.parts:
        body = part.body
        for start, whole in reversed(list(_places(body.text, line))):
            cut = (start + mend.start, start + mend.end) if mend else whole
            body = Text.joined([body.cut(0, cut[0]), Text(text=mend.text if mend else ""), body.cut(cut[1])], "")
        if (body := body if body is part.body else body.stripped()).text or part.photo:
            parts.append(part.model_copy(update={"body": body}))
    return Prose(parts=tuple(parts))


def without_lines(prose: Prose, lines: Collection[str]) -> Prose:
    for line in lines:
        prose = mended(prose, line, None)
    return prose


def cut_at(prose: Prose, line: str) -> tuple[Prose, Prose]:
    """What stands above a line, and the line with all that follows it."""
    for place, part in enumerate(prose.parts):
        for start, _ in _places(part.body.text, line):
            above, below = (Prose.of(each.stripped()).parts for each in (part.body.cut(0, start), part.body.cut(start)))
            return Prose(parts=prose.parts[:place] + above), Prose(parts=below + prose.parts[place + 1 :])
    return prose, Prose()


def _places(text: str, line: str) -> Iterator[tuple[int, tuple[int, int]]]:
    """Where it stands, alone or after a label, and what goes if it is taken out."""
    for found in re.finditer(rf"^(?:|[^\n]{{0,{_LONGEST_LABEL}}}?[^\w\n])({re.escape(line)})[^\S\n]*$\n?", text, re.M):
        keeps_label = text[found.start() : found.start(1)].strip() and text[found.end() : found.end() + 1].strip()
        label_end = found.start() + len(text[found.start() : found.start(1)].rstrip())
        yield found.start(1), (label_end, found.end(1)) if keeps_label else found.span()


def _of_a_thing(line: Line, held: list[set[str]]) -> bool:
    """Whether a short line puts an arrow or a minus to a thing on its reader's sheet, or says that it goes."""
    for clause in re.finditer("[^,!]+", line.shape) if len(line.text) <= _LONGEST_LABEL else ():
        stems, alone = {each.stem for each in line.tokens[slice(*clause.span())]}, clause[0] == line.shape
        goes = re.search(r"^\(?-w|>|^w{1,2}v$", clause[0]) or (alone and re.search("^(?:v|~w{1,3}$)", clause[0]))
        if (goes or re.fullmatch("v[^,]{1,3},", line.shape)) and any(len(e & stems) * 2 >= len(e) for e in held):
            return True
    return False


def _with_counts(line: Line) -> str:
    """Its shape, with `n` for a small number in words."""
    return "".join("n" if _SMALL_NUMBER.fullmatch(line.text[e.start : e.end]) else e.kind for e in line.tokens)


def _under_label(label: str, stray: Stray) -> Mend:
    if stray.bracket:
        start, end = stray.bracket
        words = stray.line[start + 1 : end - 1].partition(":")[2]
        return Mend(max(start - 1, 0), end, "\n" * bool(start) + label + words + "\n" * (end + 1 < len(stray.line)))
    if stray.address and stray.line.startswith(stray.address):
        return Mend(0, len(stray.address), label)
    if (colon := stray.line.find(":", 0, _LONGEST_LABEL)) >= 0:
        return Mend(0, colon + 1, label)
    return Mend(0, 0, label + ("\n" if _heads(stray.line) and not re.search(r"[.!?…\]>]$", stray.line) else " "))


def _is_for_reader(line: str, lead: LeadIn) -> bool:
    """«По секрету: ты всё слышишь» in a private text."""
    return bool(YOU.search(line)) or bool(re.match(r"(?i)\W*(?:лично|privately)\b", line[: lead.end]))


def _telling(name: str) -> list[str]:
    """The stems by which a name is known, without its little words."""
    words = re.findall(r"[^\W_]+", name)
    return [stem for word in [each for each in words if len(each) > 2] or words for stem in stems_of(word)]


def _heads(line: str) -> bool:
    return not line.partition(":")[2].strip() and len(line) <= _LONGEST_LABEL


def _with_colon(label: re.Match[str]) -> Mend:
    return Mend(len(label[0].rstrip(f" .{DASHES}")), label.end(), ": ")


def _is_the_same(said: Stated, made: Stated) -> bool:
    return said.noun.key == made.noun.key and (said.sign == "=" or said.value.lstrip("+-") == made.value.lstrip("+-"))
