"""Finding the labelled lines of a form: `Имя: Томас`, `2) Страсть`, `[b]Name:[/b] Thomas`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tgbot.typed.fields import DASHES

_MARK = r"(?:\[/?[a-z]{1,10}\]|[*_#]|[^\S\n]){0,12}"
"""BBCode or Markdown, and spaces."""
_NUMBERING = r"(?:[0-9]{1,2}[.)]|[•·▪])?"


@dataclass(frozen=True)
class Label:
    field: str
    start: int
    value_start: int


class Labels:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` gives each field a regular expression for its names."""
        names = "|".join(f"(?P<{field}>{pattern})" for field, pattern in spellings.items())
        separator = rf"(?:[:=]|(?<=\s)[{DASHES}]|[{DASHES}](?=\s)|$)"
        closing = r"(?:\[/[a-z]{1,10}\]|\*\*|__){0,3}"
        self._pattern = re.compile(
            rf"^{_MARK}{_NUMBERING}{_MARK}(?:{names}){_MARK}\r?{separator}{closing}", re.I | re.M
        )

    def find(self, text: str) -> list[Label]:
        return [Label(str(found.lastgroup), found.start(), found.end()) for found in self._pattern.finditer(text)]

    def sections(self, text: str) -> dict[str, tuple[int, int]]:
        """Where each field's value lies. It runs to the next label; a label that comes again is only prose."""
        first: dict[str, Label] = {}
        for label in self.find(text):
            first.setdefault(label.field, label)
        ends = [*(label.start for label in first.values()), len(text)][1:]
        return {label.field: (label.value_start, end) for label, end in zip(first.values(), ends, strict=False)}


def is_blank(value: str) -> bool:
    """Whether this is one of the ways to leave a field of a form empty."""
    return re.sub(rf"[\s.{DASHES}]", "", value).lower() in (
        "",
        "нет",
        "нету",
        "пусто",
        "отсутствуют",
        "none",
        "no",
        "n/a",
    )
