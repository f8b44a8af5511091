"""Finding the labelled lines of a form: `Имя: Томас`, `2) Страсть`, `[b]Name:[/b] Thomas`."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping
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

    def sections(self, text: str, labels: list[Label] | None = None) -> dict[str, tuple[int, int]]:
        """Where each field's value lies. It runs to the next label; a label that comes again is only prose."""
        first: dict[str, Label] = {}
        for label in self.find(text) if labels is None else labels:
            first.setdefault(label.field, label)
        ends = [*(label.start for label in first.values()), len(text)][1:]
        return {label.field: (label.value_start, end) for label, end in zip(first.values(), ends, strict=False)}

    def paragraphs(
        self, typed: Prose, unlabelled: str, clings: Callable[[str], bool] = lambda _: False
    ) -> dict[str, Prose]:
        """Sort prose by field. A label holds until its paragraph ends, and all the rest is `unlabelled`.

        A paragraph in which every line `clings` stays with the one before it, even across messages.
        """
        found: dict[str, list[Part]] = {field: [] for field in (unlabelled, *self._fields)}
        last, waiting = unlabelled, False
        for part in typed.parts:
            for field, piece in self._pieces(part.body):
                if field:
                    last, waiting = field, not piece.text
                elif waiting:
                    waiting = False
                elif not all(map(clings, piece.text.split("\n"))):
                    last = unlabelled
                if piece.text and (last == unlabelled or not is_blank(piece.text)):
                    found[last].append(Part(body=piece))
            found[unlabelled] += [Part(photo=part.photo)] if part.photo else []
        return {field: Prose(parts=tuple(parts)) for field, parts in found.items()}

    def _pieces(self, body: Text) -> Iterator[tuple[str | None, Text]]:
        """Each paragraph, and each label with the rest of its paragraph."""
        labels = {label.start: label for label in self.find(body.text)}
        gaps = (gap.end() for gap in re.finditer(r"\n\s*\n", body.text))
        for start, end in itertools.pairwise(sorted({0, len(body.text), *labels, *gaps})):
            label = labels.get(start)
            if (piece := body.cut(label.value_start if label else start, end).stripped()).text or label:
                yield label.field if label else None, piece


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
