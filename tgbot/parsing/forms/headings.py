"""The headings of a blank for which a sheet has no field. One is known by being written as the blank's labels are."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from states.stored.prose import Span, Text
from tgbot.parsing.common.markup import DASHES, NUMBERING, ROMAN, SPOILER, TAG

USUAL = (
    r"возраст|пол|раса|рост|вес|внешность|внешний вид|характер|(?:особые )?приметы|навыки|умения|способности|"
    r"слабости|недостатки|достоинства|(?:сильные|слабые) стороны|страхи|фобии|привычки|тайна|секреты?|профессия|"
    r"род занятий|происхождение|национальность|родина|семья|связи|отношения|прозвище|мировоззрение|религия|"
    r"дата рождения|дополнительно|прочее|примечания|связь(?: с вами)?|пробный пост|население|культура|экономика|флаг|"
    r"девиз|форма правления|age|gender|sex|race|species|height|weight|appearance|looks|personality|traits|skills|"
    r"abilities|weaknesses|strengths|flaws|fears|habits|secrets?|occupation|profession|origin|nationality|family|"
    r"relationships|nickname|alignment|religion|(?:eye|hair) colou?r|likes|dislikes|other|notes|population|culture|"
    r"economy|flag|motto|government"
)
"""Where a blank has no numbers or marks, only these tell a heading from an answer."""

_LINE = re.compile(
    rf"(?P<lead>(?:{SPOILER}|{TAG}|{NUMBERING}|{ROMAN}|[^\w\n]|_){{0,20}}+)"
    r"(?P<title>[^\W\d_]{1,30}+(?:(?:,? |['’/])[^\W\d_]{1,30}+){0,5}+)(?P<hint> ?\([^()\n]{0,60}\))?"
    rf"(?:{TAG}|[*_`\"»\]]){{0,8}}+(?P<link>[^\S\n]{{0,3}}(?:[:|=→.?]|[{DASHES}]))?(?:{TAG}|[*_\s]){{0,12}}+",
    re.I,
)
_FIGURE = re.compile(r"[0-9]{1,4}\W{0,3}$|.{0,200}\+2")


class Shape(Enum):
    """What a field holds."""

    LINE = auto()
    LIST = auto()
    PROSE = auto()


@dataclass(frozen=True)
class _Line:
    """A line that starts with a few words, and how they are set off."""

    title: str
    marks: str
    """What stands before them. Any number is 0, and any emoji is the same."""
    number: int | None
    link: str
    rest: str
    stressed: bool
    """In bold or in capitals."""
    hinted: bool
    """Whether a remark in brackets follows them."""

    @property
    def usual(self) -> bool:
        return is_usual(self.title)

    @property
    def bulleted(self) -> bool:
        return bool(re.fullmatch(rf"[{DASHES}•·*]", self.marks))


def is_usual(title: str) -> bool:
    return bool(re.fullmatch(rf"(?:{USUAL})(?:(?:, | и | and |/)(?:{USUAL}))*", title, re.I))


def usual_title(line: str) -> str | None:
    """The heading that this line starts with, if it is a usual one."""
    found = _LINE.match(line)
    set_off = found and (found["link"] or found.end() == len(line))
    return found["title"].lower() if found and set_off and is_usual(found["title"]) else None


class Headings:
    def __init__(self, body: Text) -> None:
        self._text = body.text
        self._bold = sorted((span.start, span.end) for span in body.spans if span.kind == "bold")

    def first_after(self, label: int, start: int, end: int, shape: Shape) -> int | None:
        """Where the first heading starts in the value `start:end` of the label at `label`."""
        if not (model := self._line(label, end)):
            return None
        lines = list(re.compile(r"\n([^\n]*)").finditer(self._text, start, end))
        following = self._line(end, len(self._text))
        empty, items, after_gap = not model.rest, 0, False
        for place, found in enumerate(lines):
            if not found[1].strip():
                after_gap = True
                continue
            below = lines[place + 1][1].strip() if place + 1 < len(lines) else ""
            if line := self._line(found.start(1), found.end()):
                if line.number is not None and line.number == items + 1 and not _has_answer(line, below, items):
                    items += 1
                elif _counts_on(model, line, following):
                    return found.start()
                elif model.bulleted or not line.bulleted:
                    later = not empty and _heads_next(model, line, shape, after_gap, bool(below))
                    if later or (empty and _heads_instead(model, line, shape)):
                        return found.start()
            empty = after_gap = False
        return None

    def _line(self, start: int, end: int) -> _Line | None:
        end = stop if (stop := self._text.find("\n", start, end)) >= 0 else end
        if not (found := _LINE.match(self._text, start, end)):
            return None
        lead, title, place = found["lead"], found["title"], bisect_right(self._bold, (found.start("title") + 1, 0))
        marks = re.sub(
            r"[\u2190-\U0010ffff]+", "☆", re.sub(r"[0-9]+", "0", "".join(re.sub(ROMAN, "I.", lead).lower().split()))
        )
        numbers = re.findall(r"([0-9]{1,2})[.)]", lead)
        bold = place > 0 and self._bold[place - 1][1] > found.start("title")
        link = re.sub(rf"[{DASHES}]", "-", found["link"] or "")
        link, rest = link if link.endswith("-") else link.strip(), self._text[found.end() : end].strip()
        return _Line(
            title,
            marks,
            int(numbers[-1]) if numbers else None,
            link,
            rest,
            bold or title.isupper(),
            bool(found["hint"]),
        )


def _has_answer(line: _Line, below: str, items: int) -> bool:
    """In a numbered list under a numbered label, the next heading may bear the number of the next item."""
    return bool(items and (line.usual or (below and not line.rest and not re.match(NUMBERING, below))))


def _counts_on(model: _Line, line: _Line, following: _Line | None) -> bool:
    if model.number is None or line.number is None or line.marks != model.marks:
        return False
    return model.number < line.number and not (following and model.number < (following.number or 0) <= line.number)


def _heads_instead(model: _Line, line: _Line, shape: Shape) -> bool:
    """The first line below a label is its answer, unless it is plainly a heading, and the label was left empty."""
    if line.link == ":" and (line.usual or (shape is Shape.LINE and not line.rest.startswith("//"))):
        return True
    if (line.marks, line.link) != (model.marks, model.link) or line.number is not None:
        return False
    marked = _marked_alike(model, line) and shape is not Shape.LIST and bool(line.link or line.marks)
    return line.link == "|" or (marked and not line.rest)


def _heads_next(model: _Line, line: _Line, shape: Shape, after_gap: bool, answered: bool) -> bool:
    """`answered` says whether there is text on the line below."""
    same = (line.marks, line.link, bool(line.rest)) == (model.marks, model.link, bool(model.rest))
    if line.usual and (same or line.link == ":" or (after_gap and not line.rest)):
        return True
    if "spoiler=" in line.marks or "hide=" in line.marks:
        return True
    if line.number is not None or (shape is Shape.LIST and _FIGURE.match(line.rest)):
        return False
    if same and (_marked_alike(model, line) or (line.rest and line.link in ("|", "=", "→", "-"))):
        return True
    if line.link == ":":  # In a list, «Буры (Пролы): роют» is an item.
        item = not model.rest or (line.hinted and not model.hinted)
        return not line.rest.startswith("//") and not (shape is Shape.LIST and item)
    alone = answered and not line.rest and line.title[0].isupper()
    return alone and (line.link == "?" or (same and line.title.count(" ") < (3 if after_gap else bool(line.link))))


def _marked_alike(model: _Line, line: _Line) -> bool:
    return bool(model.marks and not model.bulleted) or (model.stressed and line.stressed)


_OPENING = r"(?:\[(?:b|i|u|size|color|font|center|h[1-6])(?:=[^\[\]\n]{0,60})?\]){1,5}"
_MARKED_TITLE = re.compile(
    rf"^(?P<number>{NUMBERING} ?)?(?:(?:{_OPENING}|\*\*|__)(?P<marked>[^\[\]*_\n]{{1,200}})"
    rf"(?:(?:\[/[a-z0-9]{{1,6}}\]){{1,5}}|\*\*|__)|#{{1,6}} (?P<hashed>[^\n]{{1,80}}$)|"
    rf"{SPOILER}(?P<folded>[^\[\]\"\n]{{1,60}})\"?\])|(?P<unfolded>\[/(?:spoiler|hide)\])(?=\r?$)",
    re.I | re.M,
)


def with_plain_titles(section: Text) -> Text:
    """A title in BBCode or Markdown becomes a bold one. Markup elsewhere stays as typed."""
    marks = list(_MARKED_TITLE.finditer(section.text))
    marks = marks if any(found["folded"] for found in marks) else [found for found in marks if not found["unfolded"]]
    starts, ends = [0, *(found.end() for found in marks)], [*(found.start() for found in marks), len(section.text)]

    def pieces() -> Iterator[Text]:
        for found, between in zip([*marks, None], section.cuts(zip(starts, ends, strict=True)), strict=True):
            yield between
            if found and not found["unfolded"]:
                title = (found["number"] or "") + (found["marked"] or found["hashed"] or f"{found['folded']}: ")
                yield Text(text=title, spans=(Span(kind="bold", start=0, end=len(title.rstrip()) or 1),))

    return Text.joined(list(pieces()), "")
