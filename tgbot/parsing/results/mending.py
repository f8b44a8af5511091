"""Rewriting one line of a text, and taking lines out of it."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from states.stored.prose import Part, Prose, Text

LONGEST_LABEL = 60


class Mend(NamedTuple):
    """What would make a line sure: `text`, in place of its characters from `start` to `end`."""

    start: int
    end: int
    text: str
    is_one_way: bool = False
    """Whether another is just as likely, as a gain and a loss are for "you pocket 12 gold"."""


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
    """Where it stands, and what goes if it is taken out. It ends a line, or is a bracket or a change's reason."""
    ending = r"(?:[^\S\n]*$\n?|(?<=[)\]}>]))" if line[0] in "([{<" else r"[^\S\n]*$\n?"
    places = list(re.finditer(rf"(?<!\w)({re.escape(line)}){ending}", text, re.M))
    for found in () if places else re.finditer(rf"(?<!\w)\(?({re.escape(line)})(?!\w)[:)]?", text):
        yield found.start(1), found.span()
    for found in places:
        start = text.rfind("\n", 0, found.start()) + 1
        before = text[start : found.start()].rstrip()
        is_label = before.endswith((":", "：")) or not re.search(r"\w", before)
        ends_line = found[0].endswith("\n") or found.end() == len(text)
        heads_more = before and text[found.end() : found.end() + 1].strip()
        all_goes = is_label and ends_line and not heads_more
        yield found.start(), (start, found.end()) if all_goes else (start + len(before), found.end(1))
