"""Finding the labelled lines of a form: `Имя: Томас`, `2) Страсть`, `[b]Name:[/b] Thomas`."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from rules.core.basics import NUMBER, limits
from rules.core.basics.effort import spend
from states.stored.prose import Text
from tgbot.parsing.common.markup import CLOSING_QUOTES, DASHES, NUMBERING, OPENING_QUOTES, ROMAN, TAG, ends_a_sentence

_SPACE = r"[^\S\n]"
_ORNAMENT = rf"[^\w\n{DASHES}{OPENING_QUOTES}(\[]"
"""A space, a bullet, an emoji or a Markdown sign."""
_LEAD = rf"(?:{TAG}|{_ORNAMENT}|[_\ufe0f]){{0,40}}"
_TRAIL = rf"(?:{TAG}|[*_~`\u200b]|{_SPACE}){{0,40}}"
_OPENER = rf"(?:(?P<opener>\[(?:(?:spoiler|hide)=\"?)?|[{OPENING_QUOTES}]))?"
_CLOSER = rf"(?(opener)(?:\"?\]|[{CLOSING_QUOTES}]))"
_HINT = rf"(?:{_SPACE}?\((?P<hint>[^()\n]{{0,60}})\))?"
_COLON = r"(?P<colon>::|[:：|→]|=>?|->)"
_DASH = rf"(?P<dash>(?<=\s)[{DASHES}]{{1,2}}(?![0-9])|[{DASHES}]{{1,2}}(?=\s|$)|[–—])"
_AFTER = r"(?:\[/[a-z]{1,10}\]|</[a-z]{1,6}>|\*\*|__|[*_](?=\s|$)){0,4}"
HEADING = re.compile(r"[^\w\n]{0,9}(?:\w{1,30}[^\w\n.!?…]{1,4}){0,3}\w{1,30}[^\w\n.!?…]{0,4}[:：](?![0-9]|//)")
"""Whatever looks like a label may be one that only the GM knows: «Анне:», «Заметка для себя:»."""


class Link(Enum):
    """What joins a label to its value, from the surest to the least sure."""

    COLON = auto()
    NEW_LINE = auto()
    DASH = auto()
    LOOSE = auto()
    """A full stop, a hyphen, or only the label's own emphasis."""


@dataclass(frozen=True)
class Label:
    field: str
    start: int
    value_start: int
    link: Link
    hint: str = ""
    """What stands after it in brackets."""


_EFFORT_OF_COMPILING = 200


class Labels:
    def __init__(
        self,
        spellings: Mapping[str, str],
        figures: Collection[str] = (),
        prose: Collection[str] = (),
        choices: Collection[str] = (),
    ) -> None:
        """`spellings` gives each field a regular expression for its names.

        A field among `figures` needs no separator before its number, nor does any before one of the `choices`.
        Labels may share a line, but not after one of the fields in `prose`.
        """
        self._fields, self.figures, self._prose = list(spellings), figures, prose
        self._choices = {each.lower() for each in choices}
        names = "|".join(f"(?P<is_{field}>{pattern})" for field, pattern in spellings.items())
        names = names.replace("ё", "[её]").replace(" ", rf"{_SPACE}{{1,3}}")
        spend(_EFFORT_OF_COMPILING * len(names))
        self.spellings = {field: pattern.replace("ё", "[её]") for field, pattern in spellings.items()}
        bullet = rf"(?:(?P<bullet>[{DASHES}]){_LEAD}|(?:{NUMBERING}|{ROMAN}){_LEAD})?"
        label = rf"{_OPENER}(?=[^\W_])(?:{names})(?![^\W_]){_CLOSER}{_HINT}(?P<trail>{_TRAIL})"
        self._sure = re.compile(rf"(?>{_LEAD}){bullet}{label}(?:{_COLON}|{_DASH}|$){_AFTER}", re.I)
        self._loose = re.compile(rf"{_LEAD}{bullet}{label}(?P<stop>[.{DASHES}](?![0-9]))?{_AFTER}", re.I)
        self._inline = re.compile(rf"(?:[;,|]|(?<=[.!?])){_SPACE}(?:{names})(?::|(?= [0-9]+(?:[,;.]|$)))", re.I)

    def find(self, body: Text, loosely: bool = False) -> list[Label]:
        text, found = body.text, []
        bold = {span.end for span in body.spans if span.kind == "bold"}
        for line in re.finditer(r"[^\n]+", text):
            if label := self._at_start(text, *line.span(), bold if loosely else None):
                found.append(label)
                while label.field not in self._prose and (
                    more := self._inline.search(text, label.value_start, line.end())
                ):
                    found.append(label := Label(self._field(more), more.start(), more.end(), Link.COLON))
                limits.check_count(found)
        return found

    def _at_start(self, text: str, start: int, end: int, bold: set[int] | None) -> Label | None:
        if found := self._sure.match(text, start, end):
            link = Link.COLON if found["colon"] else Link.DASH if found["dash"] else Link.NEW_LINE
            field, sentence = self._field(found), link is Link.DASH and ends_a_sentence(text[start:end])
            spoken = sentence and found["bullet"]
            return None if spoken else Label(field, start, found.end(), link, found["hint"] or "")
        if not (found := self._loose.match(text, start, end)):
            return None
        field, value = self._field(found), text[found.end() : end]
        if field in self.figures and re.fullmatch(
            rf"[+{DASHES}]? ?{NUMBER}[a-z]{{0,2}}(?:\W{{0,3}}|[,;] .*[0-9]\.?)", value
        ):
            return Label(field, start, found.end(), Link.COLON)
        if value.lower().strip(" .") in self._choices:
            return Label(field, start, found.end(), Link.COLON)
        if bold is None:
            return None
        marked = (
            found["stop"] or found["trail"].strip() or found["opener"] or {found.start("trail"), found.end()} & bold
        )
        return Label(field, start, found.end(), Link.LOOSE) if marked else None

    def _field(self, found: re.Match[str]) -> str:
        return next(field for field in self._fields if found[f"is_{field}"])


def values_of(body: Text, labels: list[Label]) -> Iterator[tuple[Label, Text]]:
    """Each value runs to the next label."""
    ends = [*(label.start for label in labels[1:]), len(body.text)]
    return zip(labels, body.cuts(zip((label.value_start for label in labels), ends, strict=False)), strict=True)
