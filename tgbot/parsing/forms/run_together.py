"""A blank whose line breaks were lost in copying: `Имя: Тим Возраст: 30 Раса: человек`."""

import re

from states.stored.prose import Text
from tgbot.parsing.common.markup import DASHES, NUMBERING
from tgbot.parsing.forms.headings import USUAL

_BOLD = r"(?:\[/?b\]|\*\*)?"
_CAPITALISED = r"(?-i:[A-ZА-ЯЁ][^\W\d_]{1,20}(?: [a-zа-яё]{1,20}){0,2}?)"
_ANSWER = re.compile(r"[^\W_]")


class LineBreaker:
    def __init__(self, names: str, story: str) -> None:
        """`names` and `story` are regular expressions: for all of a sheet's labels, and for that of its prose."""
        known, lead = rf"(?:{names}|{USUAL})", rf"{_BOLD}(?:{NUMBERING} ?)?{_BOLD}"
        self._start = re.compile(rf"[\W_]{{0,4}}?{lead}(?:(?P<story>{story})|{known}){_BOLD} ?[:|{DASHES}]", re.I)
        self._known = re.compile(
            rf"[^\S\n](?:{lead}{known}{_BOLD}:{_BOLD}|(?<=[,;.|] ){lead}{known} [|{DASHES}] )", re.I
        )
        self._other = re.compile(rf"[^\S\n]{lead}{_CAPITALISED}{_BOLD}:{_BOLD} ", re.I)

    def broken(self, body: Text) -> Text:
        """Each heading gets a line. The break takes the place of a space, so formatting stays on its words."""
        lines = body.text.split("\n")
        for place, line in enumerate(lines):
            if start := self._start.match(line):
                if start["story"] and len(lines) > 1:
                    break
                lines[place] = self._broken_line(line, start.end())
        return Text(text="\n".join(lines), spans=body.spans)

    def _broken_line(self, line: str, start: int) -> str:
        known, letters = [found.span() for found in self._known.finditer(line, start)], list(line)
        if not known and len(self._other.findall(line, start)) < 2:  # One colon may be part of a name.
            return line
        for at, end in (*known, (len(line), len(line))):
            for other in self._other.finditer(line, start, at + 1):
                if _ANSWER.search(line, start, other.start()):
                    letters[other.start()], start = "\n", other.end()
            if at < len(line) and (line[at - 1] != "|" or _ANSWER.search(line, start, at)):  # Not a table's header.
                letters[at - 1 : at + 1], start = (" " if line[at - 1] in ",;" else line[at - 1], "\n"), end
        return "".join(letters)
