"""One line of a GM's own blank: `Имя`, `Постройки: список`, `Золото: 100, от 0, для всех`, `Тело: от 1 до 5`."""

import re
from dataclasses import dataclass, field

from rules.core.figure import LONGEST_NAME, Figure, Seen
from rules.core.formula import parse
from rules.core.names import name_key
from rules.core.refusal import Refusal
from tgbot.parsing.blank_words import CLAUSE, LAST_MARK, MARK, MEASURE, WORD_AFTER_NUMBER
from tgbot.parsing.markup import DASHES, is_blank, unquoted

_NUMBER = rf"[{DASHES}]?[0-9]+"
_NAME_ENDS = re.compile(
    rf"\s*(?:[:=]|\s[{DASHES}]\s|(?=\()|"
    rf"\s(?=(?:от|до|from) {_NUMBER}|{_NUMBER}(?:[{DASHES}/][0-9]+)?(?![0-9]*: .)\W*(?:$|,|от|до)))\s*",
    re.I,
)
_COMMA = re.compile(r"(?:;|,(?![0-9])|(?<![0-9]),)(?![^()]*\))")
_IN_FORMULA = re.compile(r"(?:\b(?:min|max|мин|макс)|[+*×/−]) ?$", re.I)
_RANGE = re.compile(rf"({_NUMBER}) ?(?:[{DASHES}]|\.\.) ?([0-9]+)")
_OUT_OF = re.compile(r"([0-9]+) ?(?:/|из|of) ?([0-9]+)")
_WITH_UNIT = re.compile(rf"([+{DASHES}]?[0-9]+(?: [0-9]{{3}})*)(?: ?%| (?P<unit>[^\W\d]{{2,}}))?")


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


def split_line(typed: str) -> BlankLine:
    name, rest = _name_and_rest(_with_comma(re.sub(r"\[([^\[\]]*)\]", r"(\1)", typed)))
    line = BlankLine(typed, unquoted(name.strip(" ._*")))
    if not re.search(r"[^\W\d]", line.name) or len(line.name) > LONGEST_NAME:
        raise Refusal("field-name", place=typed[:100], limit=LONGEST_NAME)

    def is_mark(clause: str) -> bool:
        clause = clause.strip(" .:")
        if mark := MARK.fullmatch(clause):
            line.marks.add(str(mark.lastgroup))
        elif (word := CLAUSE.match(clause)) and word["was"]:
            line.was = unquoted(clause[word.end() :].strip())
        return bool(mark or (word and word["was"]))

    def bracketed(found: re.Match[str]) -> str:
        if _IN_FORMULA.search(found.string[: found.start()]):
            return found[0]
        kept = ",".join(clause for clause in _COMMA.split(found[1]) if not is_mark(clause)).strip()
        worded = not found.start() or CLAUSE.match(kept) or WORD_AFTER_NUMBER.match(kept)
        return f", {kept}," if worded or not kept else f"({kept})"

    if not re.match(r"\([^()]*\) ?[-+*×/−]", rest):
        rest = re.sub(r"\(([^()]*)\)", bracketed, rest)
    clauses = (clause.strip(" .:") for clause in _COMMA.split(rest) if not is_mark(clause))
    line.rest = ", ".join(clause for clause in clauses if not is_blank(clause))
    if re.match("(?:список|list of) ", line.name, re.I) and "text" not in line.marks:
        line.marks.add("list")
    return line


def figure_in(line: BlankLine, names: tuple[str, ...]) -> Figure | None:
    """None if the rest of the line is only words. If it begins as a figure would and is not one, it is refused."""
    if line.marks & {"text", "list"} or ("number" not in line.marks and MEASURE.search(line.rest)):
        return None
    if not line.rest:
        return Figure(name=line.name) if "number" in line.marks else None
    parts = _parts(line.rest, names)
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


def spelt(name: str) -> str:
    """A pattern for a name as a whole word."""
    return r"(?<!\w)" + re.sub("[её]", "[её]", re.escape(name.lower())) + r"(?!\w)"


def _with_comma(typed: str) -> str:
    mark = LAST_MARK.search(typed)
    return f"{words}, {mark[0]}" if mark and (words := typed[: mark.start()].rstrip())[-1:].isalnum() else typed


def _name_and_rest(typed: str) -> tuple[str, str]:
    """A comma ends the name only before a mark or a bound, so «Имя, фамилия» is one name."""
    name, rest = (*_NAME_ENDS.split(typed, 1), "")[:2]
    for comma in re.finditer(",", name):
        after = typed[comma.end() :].strip()
        if len(name) > LONGEST_NAME or not after[:1].isalpha() or CLAUSE.match(after) or _starts_with_mark(after):
            return name[: comma.start()], after
    return name.rstrip(","), rest


def _inside(word: tuple[int, int], name: tuple[int, int]) -> bool:
    """As «в ход» is in «Доход в ход»."""
    return word != name and name[0] <= word[0] and word[1] <= name[1]


def _starts_with_mark(text: str) -> bool:
    return bool(MARK.fullmatch(re.split("[,;:(]", text)[0].strip(" .")))


def _parts(rest: str, names: tuple[str, ...]) -> dict[str, str]:
    """A figure's formulas, by the names of its attributes."""
    rest = WORD_AFTER_NUMBER.sub(r", \2 \1", rest)
    named = [found.span() for name in names for found in re.finditer(spelt(name), rest, re.I)]
    words = [each for each in CLAUSE.finditer(rest) if not any(_inside(each.span(), span) for span in named)]
    ends = [*(word.start() for word in words), len(rest)]
    typed = [("start", rest[: ends[0]])]
    typed += ((str(word.lastgroup), rest[word.end() : end]) for word, end in zip(words, ends[1:], strict=True))
    parts = {part: text for part, each in typed if (text := each.strip(" ,"))}
    for part, text in parts.items():
        if (found := _WITH_UNIT.fullmatch(text)) and name_key(found["unit"] or "") not in map(name_key, names):
            parts[part] = text if part == "growth" and "%" in text else found[1].replace(" ", "")
    if parts.keys().isdisjoint(("low", "high")):
        if bounds := _RANGE.fullmatch(parts.get("start", "")):
            del parts["start"]
            parts |= {"low": bounds[1], "high": bounds[2]}
        elif share := _OUT_OF.fullmatch(parts.get("start", "")):
            parts |= {"start": share[1], "low": "0", "high": share[2]}
    if always := parts.pop("always", None):
        parts |= dict.fromkeys(("start", "low", "high"), always)
    return parts
