"""Headings that say whose result follows: `3. Томас Грей`, `2) ТОМАС`, `**Томас:**`, `Для Томаса`."""

import difflib
import re
from collections.abc import Iterable
from typing import NamedTuple

from states.words import code_of
from tgbot.parsing.markup import DASHES, TAG, comparable

_LEAD = rf"(?:{TAG}|[^\w\n{DASHES}(«\"]|_){{0,20}}"
_NUMBERED = re.compile(
    rf"{_LEAD}(?:(?:действие|заявка|action) )?\(?(?P<number>[0-9]{{1,3}})(?![0-9])(?P<stop> ?[.):{DASHES}])?{_LEAD}",
    re.I,
)
_UNNUMBERED = re.compile(_LEAD, re.I)
_NAME_ENDS = re.compile(rf"(?::|\.(?=\s)| [{DASHES}](?=\s))(?:{TAG}|[*_]){{0,6}}\s*", re.I)
_TRIMMINGS = re.compile(rf"{TAG}|\([^()]{{0,80}}\)|^(?:отписка |result )?(?:для|for|to) ", re.I)
_SENTENCE_END = re.compile(r"[.,;!?…»\"]\s*$")
_AND = re.compile(r",|&|\+|/| и | and ", re.I)
_LONGEST_NAME, _MOST_WORDS, _CLOSE = 240, 4, 0.75


class Cast(NamedTuple):
    """One character, with the numbers of their actions."""

    name: str
    player: str
    actions: list[int]


class Heading(NamedTuple):
    typed: str
    number: int | None
    named: list[int] | None
    """The actions of whoever it names, or None if it is only a number or names nobody."""
    sure_of_name: bool
    end: int
    """Where in the line the result begins, if it does."""
    inline: bool = False
    misspelt: bool = False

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
            (_words, [_words(each.player) for each in self._cast]),
        ]
        self._known = {word for each in self._cast for word in _words(each.name)}

    def read(self, line: str) -> Heading | None:
        """Anything that has the shape of a heading. Whether it is one depends on the lines around it."""
        numbered = _NUMBERED.match(line)
        lead = numbered or _UNNUMBERED.match(line)
        assert lead
        number, rest = int(numbered["number"]) if numbered else None, line[lead.end() :]
        if numbered and not _words(rest):
            marked = numbered["stop"] or not line.strip().isdigit()
            return Heading(line.strip(), number, None, True, len(line)) if marked else None
        whole = len(rest) <= _LONGEST_NAME and (numbered or not _SENTENCE_END.search(rest))
        if whole and (named := self._actions_of(rest)) is not None:
            return Heading(line.strip(), number, named, True, len(line))
        cut = _NAME_ENDS.search(rest, 0, _LONGEST_NAME)
        name, end = (rest[: cut.start()], lead.end() + cut.end()) if cut else (rest, len(line))
        inline, typed = bool(line[end:].strip()), line[: lead.end() + len(name)].strip()
        if not (whole or inline) or (inline and not numbered and cut and cut[0].startswith(".")):
            return None
        if (named := self._actions_of(name)) is not None:
            return Heading(typed, number, named, True, end, inline)
        words = re.findall(r"[^\W_]+", _TRIMMINGS.sub("", name))
        if not 0 < len(words) <= _MOST_WORDS or (numbered and not numbered["stop"]):
            return None
        close = {near for word in _words(name) for near in difflib.get_close_matches(word, self._known, 3, _CLOSE)}
        if not all(word[0].isupper() for word in words) and not (close and len(words) == 1):
            return None
        likely = [number for each in self._cast if close & _words(each.name) for number in each.actions]
        return Heading(typed, number, likely or None, False, end, inline, bool(close))

    def _actions_of(self, typed: str) -> list[int] | None:
        names = [typed] if self._called(typed) else _AND.split(typed, _MOST_WORDS)
        found = [self._called(name) for name in names]
        return sorted({number for some in found for each in some for number in each.actions}) if all(found) else None

    def _called(self, typed: str) -> list[Cast]:
        """By the whole name, or else by some of its words, in any case ending, or else by the player's own name."""
        for name in dict.fromkeys((typed, _TRIMMINGS.sub("", typed))):
            for split, known in self._ways:
                wanted, pairs = split(name), list(zip(self._cast, known, strict=True))
                found = [each for each, words in pairs if words == wanted]
                if wanted and (found := found or [each for each, words in pairs if wanted <= words]):
                    return found
        return []


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", comparable(name)))


def _stems(name: str) -> set[str]:
    return set(map(code_of, _words(name)))
