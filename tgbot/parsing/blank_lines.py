"""The lines of a GM's own blank: `Имя`, `Постройки: список`, `Золото: 100, от 0, для всех`, `Тело: от 1 до 5`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rules.core.figure import LONGEST_NAME, Figure, Seen
from rules.core.formula import parse
from rules.core.names import name_key
from rules.core.refusal import Refusal
from tgbot.parsing.markup import DASHES, bare, is_blank, is_ornament, unquoted, without_bullet

MOST_LINES, _LONGEST_LINE = 60, 600

_SECTIONS = {
    "sheet": "(?:лист|бланк|анкета)(?: персонажа| игрока)?|(?:character )?sheet",
    "turn": "каждый ход|each turn|every turn",
    "first-turn": r"каждый ход\W{1,3}(?:начиная )?с первого|(?:each|every) turn\W{1,3}from the first",
}
_MARKS = {
    "gm": r"только (?:для )?мастер\w{0,2}|для мастера|видит (?:только )?мастер|(?:only (?:for )?|for )?(?:the )?gm"
    r"(?: only| alone)?|🙈",
    "hidden": r"скрыт\w{0,2}|тайн\w{1,2}|секретн?\w{0,2}|hidden|secret",
    "public": r"для всех|открыт\w{0,2}|публичн\w{1,2}|видят все|видно всем|всем|public|for everyone",
    "private": r"личн\w{1,2}|приватн\w{1,2}|закрыт\w{0,2}|private",
    "list": "список|list",
    "text": "текст|text",
    "number": "число|number",
}
_MARK = re.compile("|".join(f"(?P<{name}>{spellings})" for name, spellings in _MARKS.items()), re.I)
_CLAUSES = {
    "high": "до|не больше|не более|не выше|максимум|at most|up to|to",
    "low": "от|не меньше|не менее|не ниже|минимум|at least|from",
    "start": r"сначала|вначале|в начале|старт|начальное значение|starts? at|starting at|start",
    "always": "всегда|always",
    "growth": "каждый ход|за ход|each turn",
    "was": r"было|бывш\w{0,3}\.?|was|formerly",
}
_CLAUSE = re.compile(
    rf"(?<!\w)(?:{'|'.join(f'(?P<{name}>{spellings})' for name, spellings in _CLAUSES.items())})(?!\w):?", re.I
)
_NAME_ENDS = re.compile(rf"\s*(?:[:=]|\s[{DASHES}]\s|(?=[,(])|\s(?=[{DASHES}]?[0-9]+\W*(?:$|,|от|до)))\s*", re.I)
_COMMA = re.compile(r"(?:;|,(?![0-9])|(?<![0-9]),)(?![^()]*\))")
_RANGE = re.compile(rf"([{DASHES}]?[0-9]+) ?(?:[{DASHES}]|\.\.) ?([0-9]+)")
_GROWTH = re.compile(
    r"\s*:?\s*(?:(?P<plus>\+=|(?:раст[её]т|увеличивается|меняется|изменяется) на|(?:grows|changes) by)|"
    rf"(?P<minus>[{DASHES}]=|(?:уменьшается|падает|убывает) на|(?:falls|drops) by)|(?P<set>=))?\s*(?P<formula>.+)",
    re.I,
)


@dataclass
class BlankLine:
    typed: str
    name: str
    marks: set[str] = field(default_factory=set)
    rest: str = ""
    """A figure's start and bounds, or a text's hint."""
    was: str = ""
    figure: Figure | None = None

    @property
    def seen(self) -> Seen:
        """«Скрыто» keeps a figure from its own player, and a text, which that player writes, from the others."""
        if "gm" in self.marks or ("hidden" in self.marks and self.figure):
            return Seen.GM
        return Seen.PUBLIC if "public" in self.marks and self.marks.isdisjoint(("hidden", "private")) else Seen.PRIVATE


def lines_in(text: str) -> list[str]:
    lines = [without_bullet(bare(line)) for line in text.split("\n", 10 * MOST_LINES) if not is_ornament(line[:1000])]
    if len(lines) > 2 * MOST_LINES:
        raise Refusal("too-many-lines", limit=2 * MOST_LINES)
    if long := next((line for line in lines if len(line) > _LONGEST_LINE), None):
        raise Refusal("rule-too-long", place=long[:40], limit=_LONGEST_LINE)
    return lines


def read_blank(lines: Iterable[str]) -> list[BlankLine]:
    read = [_split(line) for line in lines]
    names, keys = tuple(each.name for each in read), set[str]()
    for line in read:
        if name_key(line.name) in keys:
            raise Refusal("rule-twice", name=line.name)
        keys.add(name_key(line.name))
        line.figure = None if line.marks & {"text", "list"} else _figure(line, names)
        if line.figure:
            line.figure.seen = line.seen
    return read


def sections_of(lines: Iterable[str], more: Mapping[str, str] = {}) -> dict[str, list[str]]:
    """Lines by the heading that they stand under. Those above any heading are the `sheet`."""
    headings = [(name, re.compile(rf"\W*(?:{each})\W*", re.I)) for name, each in {**_SECTIONS, **more}.items()]
    found, section = dict[str, list[str]](), "sheet"
    for line in lines:
        if heading := next((name for name, pattern in headings if pattern.fullmatch(line)), None):
            found.setdefault(section := heading, [])
        else:
            found.setdefault(section, []).append(line)
    return found


def read_growth(lines: Iterable[str], figures: Sequence[Figure], from_first: bool = False) -> None:
    """`Золото + 50 × Города`, `Сила растёт на 2d6`, `Очки = 5`. Lines about one figure add up."""
    for line in (each for each in lines if not is_blank(each) and each.lower() not in ("ничего", "nothing")):
        starts = ((each, re.match(_spelt(each.name), line, re.I)) for each in figures)
        figure, name = max(starts, key=lambda pair: pair[1].end() if pair[1] else 0, default=(None, None))
        if not figure or not name or not (found := _GROWTH.fullmatch(line.rstrip("."), name.end())):
            raise Refusal("growth-unread", place=line)
        formula = found["formula"]
        if found["minus"] or found["set"]:
            formula = f"− ({formula})" if found["minus"] else f"({formula}) − {figure.name}"
        formula = formula if re.match(f"[+{DASHES}]", formula) else f"+ {formula}"
        figure.growth, figure.from_first = f"{figure.growth} {formula}".strip(), from_first
        parse(figure.growth, tuple(each.name for each in figures))


def _spelt(name: str) -> str:
    return re.sub("[её]", "[её]", re.escape(name.lower())) + r"(?!\w)"


def _split(typed: str) -> BlankLine:
    name, rest = (*_NAME_ENDS.split(typed, 1), "")[:2]
    line = BlankLine(typed, unquoted(name.strip(" ._")))
    if not re.search(r"[^\W\d]", line.name) or len(line.name) > LONGEST_NAME:
        raise Refusal("field-name", place=typed[:100], limit=LONGEST_NAME)

    def is_mark(clause: str) -> bool:
        clause = clause.strip(" .:")
        if mark := _MARK.fullmatch(clause):
            line.marks.add(str(mark.lastgroup))
        elif (word := _CLAUSE.match(clause)) and word["was"]:
            line.was = unquoted(clause[word.end() :].strip())
        return bool(mark or (word and word["was"]))

    def bracketed(found: re.Match[str]) -> str:
        kept = [clause for clause in _COMMA.split(found[1]) if not is_mark(clause)]
        worded = not found.start() or _CLAUSE.match(",".join(kept).strip())
        return f", {','.join(kept)}," if worded or not kept else f"({','.join(kept)})"

    if not re.match(r"\([^()]*\) ?[-+*×/−]", rest):
        rest = re.sub(r"\(([^()]*)\)", bracketed, rest)
    clauses = (clause.strip(" .:") for clause in _COMMA.split(rest) if not is_mark(clause))
    line.rest = ", ".join(clause for clause in clauses if not is_blank(clause))
    return line


def _figure(line: BlankLine, names: tuple[str, ...]) -> Figure | None:
    """None if the rest of the line is only words. If it begins as a figure would and is not one, it is refused."""
    if not line.rest:
        return Figure(name=line.name) if "number" in line.marks else None
    words = list(_CLAUSE.finditer(line.rest))
    ends = [*(word.start() for word in words), len(line.rest)]
    parts = {"start": line.rest[: ends[0]]}
    parts |= {str(word.lastgroup): line.rest[word.end() : end] for word, end in zip(words, ends[1:], strict=True)}
    parts = {part: text for part, typed in parts.items() if (text := typed.strip(" ,"))}
    if len(parts) == 1 and (bounds := _RANGE.fullmatch(parts.get("start", ""))):
        parts = {"low": bounds[1], "high": bounds[2]}
    if always := parts.pop("always", None):
        parts |= dict.fromkeys(("start", "low", "high"), always)
    try:
        formulas = {part: parse(text, names) for part, text in parts.items()}
    except Refusal as refusal:
        if "number" in line.marks or re.search(r"[0-9] ?[+*×/]|[+*×] ?[0-9]", line.rest):
            raise
        if any(re.match(f"[{DASHES}+]?[0-9]", text) for text in parts.values()):
            raise Refusal("figure-or-text", place=line.typed[:100]) from refusal
        return None
    if "start" not in parts and "high" in parts and formulas["high"].names:
        parts["start"] = parts["high"]  # Nobody would choose less than the most health there is.
    if (growth := parts.get("growth")) and not re.match(f"[+{DASHES}]", growth):
        parts["growth"] = f"+ {growth}"
    return Figure.model_validate({"name": line.name} | parts) if parts else None
