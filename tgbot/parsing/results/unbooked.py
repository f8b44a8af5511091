"""Lines of story that speak of a change to the books, which as they stand would not be made."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from rules.core.basics import Refusal, SeatId
from tgbot.parsing.common.asides import Mark, Stretch
from tgbot.parsing.common.cues import Cue
from tgbot.parsing.common.markup import comparable
from tgbot.parsing.common.vocabulary import Line, Token, Vocabulary, stems_of
from tgbot.parsing.results.books import OF_WORLD, Books
from tgbot.parsing.results.changes import LONGEST_LINE, Stated, read_line, read_within, written
from tgbot.parsing.results.mending import Mend
from tgbot.parsing.results.shorthand import spelt_out

_QUANTITY = re.compile(
    r"one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|(?:twen|thir|for|fif|six)ty|hundred|point|"
    r"half|вдвое|third|quarter|zero|од(?:ин|н[уо])|дв[ае]|три|четыре|(?:пят|шест|сем|восем|девят|десят)(?:ь|и|ую|ку)|"
    r"\w+дцат\w+|сорок|сто|сот[не]\w+|\w+с(?:от|ти)|тысяч\w?|полови\w+|треть|четверть|единиц\w+|единичк\w|н[оу]л[ья]",
    re.I,
)
# A sentence's shape is its line's, with 9 for a number in words too, and H for a thing on its reader's sheet.
_AS_A_LABEL = r"^[~*(]?(?:W:)?[-+uv]?h?[CLT](?:\([^()]{1,3}\))?[:=>]|[,:]h?[LT][:=]|^L~w{1,2}$|h[CL]|[pt]L:"
_WITH_A_SIGN = r"C[:~(w]?[-+=>][9d]|Cpw[-+][9d]|^\(L|C~[9d]|[-+][9d]w?[bt]?C|\+h?[LT]"
_OF_A_THING = r"\+h?H|^\(?-H|^~H+$|H[^,]*>|H:?[-+=t]9|[uv][wH]{1,3}\(9\)"
_SURE = re.compile(f"{_AS_A_LABEL}|{_WITH_A_SIGN}|{_OF_A_THING}")
_WITH_A_NUMBER = re.compile(r"C(?!b)[:(uvbtqp]{0,3}[9d]|C(?!b)w?[tuvb][^,]{0,2}9|[9d](?:w?b|[tqp(])?C")
_WITH_A_VERB = re.compile(
    r"[uv][^,]{0,3}L|v[^,]{0,3}H|u[^,]{1,4}[pt]W?L|L[^,]{0,3}[uv]|H[^,]{0,3}v|^Cv,?$|^[wL]{0,2}[uv]:."
)
_TERSE = re.compile(
    r"\(?(?:[Ww]{1,2}:)?(?:[wuvh]{0,2}:?[-+]9b?[wuv]{0,2}|\+[whuvp]{1,4}(?::.*)?|-w(?::.*)?)(?:\(.*\))?[),]*|\([-+]9w,.*|w{1,3}9\*9"
)
"""A sign with a word or two, none of them the books'."""
_JOTTED = re.compile(r"(?=.{1,4}$)(?:[-+9]*[CH].*|[uv][wHpt]+)")
"""A few words that begin with something of the books, or with a gain or a loss."""
_IN_DOUBT = {Cue.IF, Cue.SUPPOSING, Mark.QUESTION, Mark.SPEECH}
"""What is said so has not happened."""
_NEXT_SENTENCE = re.compile(r"[.!?…] ")
_THE_REST = re.compile(r"\b(?:остальн|прочи|кроме|обо[ие]м|else\b|others?\b|rest\b|except|both\b)", re.I)


@dataclass
class Unbooked:
    books: Books[Any]
    word: Callable[[str], str]
    held: Sequence[set[str]]
    """The stems of each thing on the readers' sheets."""
    made: Sequence[Stated]
    """Story may speak of a change that a line of the same text makes."""
    readers: Sequence[SeatId]

    def __post_init__(self) -> None:
        self.vocabulary, self.private = self.books.vocabulary, bool(self.readers)
        self._lists = [each for each in self.vocabulary.nouns if each.kind == "L"]
        self._by_stem = defaultdict[str, list[set[str]]](list)
        for each in self.held:
            for stem in each:
                self._by_stem[stem].append(each)

    def readings_of(self, typed: str, stretches: Sequence[Stretch]) -> tuple[Mend, ...] | None:
        """None if the line is only story. A reading is offered only if it leaves no number and no name out."""
        line = (vocabulary := self.books.vocabulary_for(typed)).read(typed)
        if self._is_a_date(line):
            return None
        plain = vocabulary.read(spelt_out(vocabulary, typed)) if len(typed) <= LONGEST_LINE else line
        if rewritings := self._of_its_end(vocabulary, line, plain):
            return rewritings
        if (jotted := self._by_clauses(typed, plain, stretches)) is not None:
            return jotted
        within = list(read_within(vocabulary, plain))
        unmade = [each for each in within if not self._is_made(each)]
        shapes = [(self._shape(line, each), each) for each in stretches if Mark.TAIL not in each.signs]
        told = [shape for shape, each in shapes if self._speaks_of_a_change(shape, each)]
        if plain.text != typed and any(each.sign and (self.private or each.who) for each in within):
            told += ["C"] * (self._is_said(stretches) and not any(read_within(vocabulary, line)))
        of_lists = any(each.noun.kind == "L" for each in (*within, *self.made))
        unread = any("H" in each or ("L" in each and not of_lists) for each in told)
        if not told or (within and not unmade and not unread):
            return None
        if self.private and (things := self.books.of_a_thing(typed, self.readers)):
            return tuple(Mend(0, len(typed), self._written([each], 0)) for each in things)
        used = sum(len(re.findall("[0-9]+(?: [0-9]{3})*", f"{each.value}, {each.was}")) for each in within)
        whole = len(re.findall("[9d]", self._shape(plain, None))) <= used and not unread
        whole = whole and not re.search("[eq]", plain.shape) and not _THE_REST.search(typed)
        if whole and self.private and len(unmade) == 1 and unmade[0].noun.kind == "C" and not unmade[0].sign:
            ways = (unmade[0]._replace(sign="+", value=sign + unmade[0].value.lstrip("+-")) for sign in "+-")
            return tuple(Mend(len(typed), len(typed), self._written([each], True), is_one_way=True) for each in ways)
        offered = unmade and whole and all(map(self._can_be_made, unmade)) and not self._is_for_somebody(plain, unmade)
        return (Mend(len(typed), len(typed), self._written(unmade, True)),) if offered else ()

    def _of_its_end(self, vocabulary: Vocabulary, line: Line, plain: Line) -> tuple[Mend, ...]:
        """All of the line, or its last sentences, as a change line. In `plain`, its shorthand is spelt out."""
        typed = line.text
        starts = [0, *(each.end() for each in _NEXT_SENTENCE.finditer(typed, max(len(typed) - LONGEST_LINE, 0)))]
        is_terse = line.shape.count("w") <= max(2, line.shape.count("9")) and not starts[1:]
        for start in starts if re.search("[CLT]", plain.shape) else ():
            found = read_line(vocabulary, typed[start:])
            if is_terse and not (found and found.sure):
                found = read_line(vocabulary, plain.text) or found
            if found and not found.is_story and not found.unused and self._keeps_words(line, start, found.changes):
                meanings = [found.changes, *([found.otherwise] if found.otherwise != found.changes else [])]
                if not self._is_for_somebody(line, found.changes) and all(map(self._can_be_made, found.changes)):
                    return tuple(Mend(max(start - 1, 0), len(typed), self._written(each, start)) for each in meanings)
        return ()

    def _keeps_words(self, line: Line, start: int, changes: list[Stated]) -> bool:
        """Whether the changes can stand in place of the words. One word may be shorthand, and a bracket a reason."""
        kept = comparable(" ".join((self._written(changes, 0), *re.findall(r"\([^()]*\)", line.text))))
        words = (line.text[e.start : e.end] for e in line.tokens_in(start, len(line.text)) if e.kind == "w")
        return sum(comparable(each)[:3] not in kept for each in words if len(each) > 3) <= 1

    def _by_clauses(self, typed: str, plain: Line, stretches: Sequence[Stretch]) -> tuple[Mend, ...] | None:
        """None unless it is a jotted list of changes. It has a reading only if every one of them has."""
        if _NEXT_SENTENCE.search(typed) or not re.search("[-+>]9", plain.shape) or not self._is_said(stretches):
            return None
        clauses = self.books.clauses_of(typed, self.readers)
        figures = [each for _, changes in clauses for each in changes if each.noun.kind == "C"]
        if not figures or any(map(self._is_made, figures)):
            return None
        unread = [self._shape(self.vocabulary.read(text), None) for text, changes in clauses if not changes]
        if unread:
            return () if re.search("[-+HLCuv9]", "".join(unread)) else None
        return (Mend(0, len(typed), "\n".join(self._written(changes, 0) for _, changes in clauses)),)

    def _is_said(self, stretches: Sequence[Stretch]) -> bool:
        return all(each.signs.isdisjoint(_IN_DOUBT) for each in stretches if re.search("[0-9]", each.text))

    def _is_made(self, change: Stated) -> bool:
        return any(_is_the_same(change, each) for each in self.made)

    def _can_be_made(self, change: Stated) -> bool:
        """It has a sign, its item is no "it", and the rule set takes it."""
        if not change.sign or re.fullmatch(r"(?i)(?:it|them|th[ai][ts]|его|е[её]|их|это)\W*", change.value):
            return False
        try:
            if self.private and change.noun.kind == "L" and change.sign == "+":
                self.books.make(change, self.readers, True)
        except Refusal:
            return False
        return True

    def _is_a_date(self, line: Line) -> bool:
        """«Год 1201» only says where the world stands."""
        of_world = all(noun.key.startswith(OF_WORLD) for each in line.tokens for noun in each.nouns)
        says_no_more = re.fullmatch(r"[wp,~]*(?:C9|9C)(?:[,!:~][^9dCLT]*)?", line.shape)
        return of_world and bool(says_no_more) and "H" not in self._shape(line, None)

    def _speaks_of_a_change(self, shape: str, stretch: Stretch) -> bool:
        if _SURE.search(shape) or (_TERSE.fullmatch(shape) and self._is_terse_change(stretch)):
            return True
        if self.private and _is_jotted(stretch) and (_JOTTED.fullmatch(shape) or self._values_a_thing(stretch.text)):
            return True
        if "L" in shape and any(re.search(rf"(?i){re.escape(n.name)}\w* «", stretch.text) for n in self._lists):
            return stretch.signs.isdisjoint(_IN_DOUBT)
        if stretch.signs & _IN_DOUBT and not shape.startswith("~9"):
            return False
        counted = "C" in shape and "9" in shape and re.search("[uv]", shape)
        booked = Cue.BOOKING in stretch.signs and re.search("[CLH]", shape)
        with_verb = _WITH_A_VERB.search(shape) and (self.private or re.search("L|W.*H|H.*W", shape))
        return bool(counted or booked or with_verb or _WITH_A_NUMBER.search(shape))

    def _values_a_thing(self, text: str) -> bool:
        """Whether it ends in a number, and has any word of a thing's name: "chart now worth 40"."""
        stems = stems_of(" ".join(re.findall(r"[^\W\d]{4,}", text)))
        return text[-1:].isdigit() and not self._by_stem.keys().isdisjoint(stems)

    def _is_terse_change(self, stretch: Stretch) -> bool:
        """In a post, one of its words must be a figure's name mistyped."""
        names, words = (
            [comparable(each.name) for each in self.vocabulary.nouns],
            re.findall(r"\w+", stretch.text.lower()),
        )
        if re.search(r"\w[-–—][0-9]|[A-Z]{3}[-+][0-9]|^\W*[0-9]+\W*$", stretch.text):
            return False
        return self.private or any(get_close_matches(word, names, 1, 0.75) for word in words)

    def _shape(self, line: Line, stretch: Stretch | None) -> str:
        """Without what is said in quotes. Half of a thing's name will do, but not in a post, which has everyone's."""
        text, start = (stretch.text, stretch.start) if stretch else (line.text, 0)
        tokens = [each for each in line.tokens_in(start, start + len(text)) if text[each.start - start] != "_"]
        stems = {each.stem for each in tokens}
        named = (each for stem in stems for each in self._by_stem.get(stem, ()))
        things = {stem for each in named if len(each & stems) * (1 + self.private) >= len(each) for stem in each}

        def kind(token: Token) -> str:
            is_number = token.kind == "w" and _QUANTITY.fullmatch(line.text, token.start, token.end)
            return "H" if token.kind == "w" and token.stem in things else "9" if is_number else token.kind

        return "".join(map(kind, tokens))

    def _is_for_somebody(self, line: Line, changes: Sequence[Stated]) -> bool:
        """In a post, a change to sheets that names nobody is for all only if no word before it could be a name."""
        of_sheets = {each.key for each in self.books.columns()}
        named = re.search(r"(?:^|[,!])w+[:uv]?[-+]?9?b?[CL][^,!]*[,!]*$", line.shape)
        unowned = [each for each in changes if not each.who]
        return not self.private and any("W" in line.shape or (named and each.noun.key in of_sheets) for each in unowned)

    def _written(self, changes: list[Stated], below: int) -> str:
        """In a post, a change that names nobody is for all."""
        everyone = None if self.private else Token("w", 0, 0, "", everyone=True)
        changes = [each._replace(who=each.who or everyone) for each in changes]
        lines = (written(self.vocabulary, each, self.word("everyone"), self.word("hidden")) for each in changes)
        return "\n" * bool(below) + "\n".join(lines)


def _is_jotted(stretch: Stretch) -> bool:
    """It has a line to itself, with no capital and no full stop, in a text whose sentences have them."""
    is_bare = stretch.signs >= {Mark.OWN_LINE, Mark.UNFINISHED} and stretch.signs.isdisjoint(_IN_DOUBT)
    return is_bare and (Mark.CARELESS in stretch.signs or stretch.text[0] in "-+−")


def _is_the_same(said: Stated, made: Stated) -> bool:
    return said.noun.key == made.noun.key and (said.sign == "=" or said.value.lstrip("+-") == made.value.lstrip("+-"))
