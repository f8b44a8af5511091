"""Finding a command in a message: by its name in any language, in either keyboard layout, or mistyped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from states.stored.prose import Part, Text
from tgbot.text.wording import LANGUAGES, wording

OUTSIDE_GAMES = ("start", "games", "language", "cancel", "help", "newgame")
COMMAND_MARKS = ("/", ".", "\\")
"""The slash, and what its key types in the Russian layout or by a slip."""
_LATIN, _CYRILLIC = "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN)
_OPENING = re.compile(r"(/ ?|[.\\])(\w{1,32})(?:@\w+)?([:,.!?]*)(?=\s|$|(?<=[:,]))")
_LATER_LINE = re.compile(r"\n/(\w{1,32})(?:@\w+)?:?(?=\s|$)([^\n]*)")
_LIKENESS = 0.72
_EMOTE = "me"
"""Role-players begin prose with "/me"."""


@dataclass(frozen=True)
class TypedCommand:
    name: str | None
    """None if it is like no command."""
    sure: bool
    """Whether it opens the message and is spelled right."""
    start: int
    words_start: int
    end: int
    translated: bool = False
    """Whether it goes by another name, or is in the other layout."""

    def words(self, part: Part) -> Part | None:
        """What follows it. The message's photos and its id go with a command that is the whole message."""
        body = part.body.cut(self.words_start, self.end).stripped()
        words = Part(body=body) if self.start else part.model_copy(update={"body": body})
        return words if body.text or words.photo else None

    def rest(self, part: Part) -> Part | None:
        """The message without the command's line."""
        body = Text.joined([part.body.cut(0, self.start), part.body.cut(self.end)], "").stripped()
        return part.model_copy(update={"body": body}) if self.start else None


class CommandNames:
    def __init__(self, of_games: Iterable[str]) -> None:
        self._names = {name: name for name in (*of_games, *OUTSIDE_GAMES)}
        for language in LANGUAGES:
            for line in wording(language).plain("command-names").splitlines():
                name, _, others = line.partition(":")
                self._names |= dict.fromkeys(others.split(), name)

    def find(self, text: str) -> TypedCommand | None:
        if (found := _OPENING.match(text)) and (word := found[2].lower()) != _EMOTE:
            name, slash = self._called(word), found[1] == "/"
            if name and (slash or found[1] != "." or word not in self._names):
                sure = found[1] != "/ " and not found[3]
                return TypedCommand(name, sure, 0, found.end(), len(text), translated=word != name or not slash)
            if slash:
                return TypedCommand(self._nearest(word), False, 0, found.end(), len(text))
        for found in _LATER_LINE.finditer(text):
            if name := self._called(found[1].lower()):
                return TypedCommand(name, False, found.start(), found.start(2), found.end())
        return None

    def _called(self, word: str) -> str | None:
        word = word.replace("ё", "е")
        return self._names.get(word) or self._names.get(word.translate(_OTHER_LAYOUT))

    def _nearest(self, word: str) -> str | None:
        for spelling in (word, word.translate(_OTHER_LAYOUT)):
            swapped = [name for name in self._names if sorted(name) == sorted(spelling)]
            if like := swapped or get_close_matches(spelling, self._names, 1, _LIKENESS):
                return self._names[like[0]]
        return None
