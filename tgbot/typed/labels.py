"""Finding the labelled lines of a form: `Имя: Томас`, `2) Страсть`, `[b]Name:[/b] Thomas`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from states.prose import Part, Prose, Text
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
        self._fields = list(spellings)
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

    def paragraphs(self, typed: Prose, unlabelled: str) -> dict[str, Prose]:
        """Sort prose by field. A label holds until its paragraph ends, and all the rest is `unlabelled`."""
        found: dict[str, list[Part]] = {field: [] for field in (unlabelled, *self._fields)}
        pending = None
        for part in typed.parts:
            body, labels = part.body, self.find(part.body.text)
            if pending and body.text and not labels:  # The label ended one message, and this is the next.
                found[pending].append(Part(body=body, photo=part.photo))
                pending = None
                continue
            story, position = [], 0
            for label, limit in zip(labels, [*(each.start for each in labels[1:]), len(body.text)], strict=False):
                story.append(body.cut(position, label.start).stripped())
                start = limit - len(body.text[label.value_start : limit].lstrip())
                position = gap if (gap := body.text.find("\n\n", start, limit)) >= 0 else limit
                value = body.cut(start, position).stripped()
                pending = None if value.text else label.field
                if not is_blank(value.text):
                    found[label.field].append(Part(body=value))
            story.append(body.cut(position).stripped())
            rest = Text.joined([piece for piece in story if piece.text])
            if rest.text or part.photo:
                found[unlabelled].append(Part(body=rest, photo=part.photo))
        return {field: Prose(parts=tuple(parts)) for field, parts in found.items()}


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
