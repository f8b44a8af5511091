"""Headings that say whose result follows: `3. Томас Грей`, `II) ТОМАС, часовня`, `**Томас:**`, `Для Томаса [3]`."""

import difflib
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from states.stored.words import code_of
from tgbot.parsing.common.markup import DASHES, SPOILER, TAG, comparable, roman
from tgbot.parsing.common.vocabulary import with_cases

_LEAD = rf"(?:{TAG}|[^\w\n{DASHES}(«\"]|_){{0,20}}"
_START = re.compile(
    rf"(?P<marks>{_LEAD})(?:(?:(?:действие|заявка|action) №?)?\(?"
    r"(?P<number>[0-9]{1,3}(?![0-9])|(?-i:[IVX]{1,5})(?=[.)]))"
    rf"(?P<stop> ?[.):{DASHES}])?{_LEAD})?",
    re.I,
)
_NAME_ENDS = re.compile(
    rf"(?:(?P<says>\([^()0-9]{{1,40}}\)(?::| [{DASHES}]) (?=\w)|:| [{DASHES}](?=\s)|\.(?=\s))"
    rf"(?:{TAG}|[*_]){{0,6}}\s*|,|[(\[·|/]| (?=[0-9]\W*$))",
    re.I,
)
_TRIMMINGS = re.compile(rf"{TAG}|^(?:(?:отписка|result|для|for|to) )+", re.I)
_SENTENCE_END = re.compile(r"[.,;!?…»\"]\s*$")
_VERDICT = re.compile(
    r"(?:\W*(?:успех|провал|(?:не)?удача|частичный|крит\w*|"
    r"success|fail\w*|partial|crit\w*|[0-9]+ (?:против|vs) [0-9]+))+\W*",
    re.I,
)
_FOLDED = re.compile(rf"\s*{SPOILER}([^\]]{{1,80}})\]", re.I)
_AND = re.compile(r",|&|\+|/| и | and ", re.I)
_LONGEST_NAME, _LONGEST_QUALIFIER, _MOST_WORDS, _CLOSE = 240, 80, 4, 0.75


class Cast(NamedTuple):
    """One character, with the goal of each of their actions by its number."""

    name: str
    player: str
    actions: dict[int, str]


class Heading(NamedTuple):
    typed: str
    number: int | None
    named: list[int] | None
    """The actions of whoever it names, or None if it is only a number or names nobody."""
    sure_of_name: bool
    end: int
    """Where in the line the result begins, if it does."""
    inline: bool = False
    marks: str = ""
    """How it is set off, if it has no number."""

    @property
    def fits(self) -> list[int]:
        """More than one if it is ambiguous, or if its number and its name disagree."""
        if self.number is None or (self.named is not None and not self.named):
            return self.named or []
        return [*self.named, self.number] if self.named and self.number not in self.named else [self.number]


class HeadingReader:
    def __init__(self, cast: Iterable[Cast]) -> None:
        self._cast = list(cast)
        self._ways = [
            (_words, [_words(each.name) for each in self._cast]),
            (_stems, [_stems(each.name) for each in self._cast]),
            (_stems, [_stems(" ".join(with_cases(each.name))) for each in self._cast]),
            (_words, [_words(each.player) for each in self._cast]),
        ]
        self._goals = {number: _stems(goal) for each in self._cast for number, goal in each.actions.items() if goal}
        self._all_goals = set(self._goals.values())
        self._every_word = {word for _, known in self._ways for words in known for word in words}
        self._known = {word for each in self._cast for word in _words(each.name)}

    def read(self, line: str) -> Heading | None:
        """Anything that has the shape of a heading. Whether it is one depends on the lines around it."""
        if (folded := _FOLDED.match(line)) and (named := self._actions_of(folded[1])) is not None:
            return Heading(folded[0], None, named, True, folded.end(), bool(line[folded.end() :].strip()), "[=]")
        start = _START.match(line)
        assert start
        number, rest = roman(start["number"]) if start["number"] else None, line[start.end() :]
        whole = Heading(line.strip(), number, None, True, len(line))
        if number is not None and not _words(rest):
            return whole if start["stop"] or not line.strip().isdigit() else None
        if number in self._goals and _stems(rest[:_LONGEST_NAME]) == self._goals[number or 0]:
            return whole._replace(named=[number or 0])
        marks = re.sub(r"[^\x00-\x7f]+", "☆", start["marks"].strip()) + ":" * rest.rstrip("*_ ").endswith(":")
        whole = whole._replace(marks=marks + "A" * rest.isupper())
        short = len(rest) <= _LONGEST_NAME and (number is not None or not _SENTENCE_END.search(rest))
        if short and (named := self._actions_of(rest)) is not None:
            return whole._replace(named=named)
        cut = _NAME_ENDS.search(rest, 1, _LONGEST_NAME)
        name, after = (rest[: cut.start()], rest[cut.end() :]) if cut else (rest, "")
        if (
            cut
            and (not cut["says"] or self._is_verdict(after))
            and len(after) <= _LONGEST_QUALIFIER
            and not re.search(r"[.!?…](?:\s|$)|: *\S", after)
        ):
            own = [int(each) for each in re.findall("[0-9]{1,3}", after)[:1]]  # «Марта [2]», «Марта · 2 из 4»
            number = own[0] if number is None and own and own[0] in (self._actions_of(name) or ()) else number
            whole = whole._replace(number=number)
            if (
                (theirs := self._actions_of(name))
                and not start["number"]
                and (meant := self._meant(theirs, cut[0], after))
            ):
                return whole._replace(number=None, named=meant)
        elif cut and after.strip() and (number is not None or (cut["says"] or ".")[0] != "."):
            end = start.end() + (cut.end() if cut["says"] else 0)
            whole = whole._replace(typed=line[: start.end() + len(name)].strip(), end=end, inline=True, marks=marks[:3])
        elif not short:
            return None
        if (named := self._actions_of(name)) is not None:
            return whole._replace(named=named)
        words = re.findall(r"[^\W_]+", _TRIMMINGS.sub("", name))
        if number is None or not start["stop"] or not 0 < len(words) <= _MOST_WORDS:
            return None
        close = {near for word in _words(name) for near in difflib.get_close_matches(word, self._known, 3, _CLOSE)}
        if not all(word[0].isupper() for word in words) and not (close and len(words) == 1):
            return None
        likely = [number for each in self._cast if close & _words(each.name) for number in each.actions]
        return whole._replace(named=likely or None, sure_of_name=False)

    def _meant(self, theirs: list[int], gap: str, qualifier: str) -> list[int]:
        """Which of one character's actions a heading is for, by its place among them or by words of its goal."""
        if (place := qualifier.strip("*_ :.")).isdigit() and gap == " " and 0 < int(place) <= len(theirs):
            return sorted({theirs[int(place) - 1], *({int(place)} & set(theirs))})
        words = {each for each in _stems(qualifier) if len(each) > 2}
        fitting = [each for each in theirs if words & self._goals.get(each, frozenset())]
        return fitting if len(fitting) == 1 and not re.search("[0-9]", qualifier) else []

    def _is_verdict(self, words: str) -> bool:
        """Whether what follows a name only says which action this is, or how it went."""
        first = _NAME_ENDS.split(words[:_LONGEST_QUALIFIER], 1)[0]
        return _stems(first) in self._all_goals or bool(_VERDICT.fullmatch(first))

    def _actions_of(self, typed: str) -> list[int] | None:
        names = [typed] if self._called(typed) else _AND.split(typed, _MOST_WORDS)
        found = [self._called(name) for name in names]
        return sorted({number for some in found for each in some for number in each.actions}) if all(found) else None

    def _called(self, typed: str) -> list[Cast]:
        """By the whole name, or else by some of its words, in any case ending, or else by the player's own name."""
        for name in dict.fromkeys((typed, _TRIMMINGS.sub("", typed))):
            for split, known in self._ways:
                if not (wanted := split(name)) <= self._every_word:
                    continue
                pairs = list(zip(self._cast, known, strict=True))
                found = [each for each, words in pairs if words == wanted]
                if wanted and (found := found or [each for each, words in pairs if wanted <= words]):
                    return found
        return []


@lru_cache(2048)
def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", comparable(name)))


@lru_cache(2048)
def _stems(name: str) -> frozenset[str]:
    return frozenset(map(code_of, _words(name)))
