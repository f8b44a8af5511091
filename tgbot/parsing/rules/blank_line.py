"""One line of a GM's own blank: `Имя`, `Постройки: список`, `Золото: 100, от 0, для всех`, `Тело: от 1 до 5`."""

import re
from dataclasses import dataclass, field

from rules.core.basics import NUMBER, Figure, Refusal, Seen, name_key
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import choice_is, count_of
from rules.core.basics.formula_parser import FUNCTION, parse
from rules.core.basics.number import exactly
from tgbot.parsing.common.fields import UNIT
from tgbot.parsing.common.markup import DASHES, is_blank, spelt, unquoted
from tgbot.parsing.common.secrecy import is_secret_mark
from tgbot.parsing.results.books import with_shares
from tgbot.parsing.rules.blank_words import (
    CHOICE,
    CLAUSE,
    LAST_MARK,
    MARK,
    MEASURE,
    OF_SIGHT,
    OF_THE_RULES,
    SCHEDULE,
    START_CAP,
    WORD_AFTER_NUMBER,
)

_SIGNED = rf"[+{DASHES}]?{NUMBER}"
_NAME_ENDS = re.compile(
    rf"\s*(?:[:=]|\s[{DASHES}]\s|(?=\()|"
    rf"\s(?=(?:от|до|from) {_SIGNED}|{_SIGNED}(?:[{DASHES}/][0-9]+)?(?![0-9]*: .)(?: ?\(|\W*(?:$|,|от|до|to))))\s*",
    re.I,
)
_HOLDS_AN_AMOUNT = re.compile(rf"(?:^\W*| [$€£₽]?)[0-9]+\S* (?:[^\W\d]|\|)|[^\W\d][{DASHES}][0-9]+$")
"""In what would be a field's name: `80 settlers`, «Песо-1000»."""
_UNIT_OF_NAME = re.compile(rf" \(([^\W\d]+)\.?\)(?= ?[:={DASHES}] ?[$€£₽]?[0-9])")
"""«Население (млн): 5»."""
_DASH_AFTER_BRACKETS = re.compile(rf"^([^:=()]+?) (\([^()]+\)) [{DASHES}] ([^()]+)$")
"""`Curse (secret) — 5` has no minus."""
_COMMA = re.compile(r"(?:;|,(?![0-9])|(?<![0-9]),)(?![^()]*\))")
_SLASHED = re.compile(r"((?:[^\W\d]+(?: [^\W\d]+)? ?/ ?){2,}[^\W\d]+(?: [^\W\d]+)?)")
_EITHER = re.compile(
    r"((?:[^\W\d]+, )+[^\W\d]+,? (?:или|or) [^\W\d]+|[^\W\d]{4,} (?:или|or) [^\W\d]{4,}|[A-ZА-Я]\w+ (?:или|"
    r"or) [A-ZА-Я]\w+)"
)
_BETWEEN_OPTIONS = re.compile(r"(?:[,;/]| или | or )(?![^«»“”]*[»”])")
_RANGE = re.compile(rf"({_SIGNED}) ?(?:[{DASHES}]|\.\.\.?|…) ?({_SIGNED})", re.I)
_BETWEEN = re.compile(rf"\b(?:between|между) ({_SIGNED}) (?:and|и) (?={_SIGNED})", re.I)
_OUT_OF = re.compile(rf"({NUMBER}) ?(?:/|из|of|out of) ?({NUMBER})", re.I)
_WITH_UNIT = re.compile(rf"[$€£₽]?({_SIGNED})({UNIT}| ?[$€£₽])?", re.I)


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
    def choices(self) -> list[str]:
        found = CHOICE.fullmatch(self.rest) or _SLASHED.fullmatch(self.rest) or _EITHER.fullmatch(self.rest)
        listed = found[1] if found and self.marks.isdisjoint(("text", "list")) else ""
        options = [unquoted(each.strip(" .")) for each in _BETWEEN_OPTIONS.split(listed) if each.strip(" .")]
        return options if options[1:] else []

    @property
    def formula_names(self) -> list[str]:
        """What it adds to the names that formulas may use."""
        tests = (choice_is(self.name, option, so) for option in self.choices for so in (True, False))
        return [*map(str.strip, self.name.split(",")), *[count_of(self.name)] * ("list" in self.marks), *tests]

    @property
    def seen(self) -> Seen:
        """«Скрыто» keeps a figure from its own player, and a text, which that player writes, from the others."""
        if "gm" in self.marks or ("hidden" in self.marks and self.figure):
            return Seen.GM
        return Seen.PUBLIC if "public" in self.marks and self.marks.isdisjoint(("hidden", "private")) else Seen.PRIVATE


def split_line(typed: str) -> BlankLine:
    plain = _BETWEEN.sub(r"from \1 to ", re.sub(r"\[([^\[\]]*)\]", r"(\1)", typed))
    plain = re.sub(r"(?i)^([^:,(]+) (?:is|are) (secret|hidden|public|private)(?= ?[,(:])", r"\1: \2,", plain)
    plain = _DASH_AFTER_BRACKETS.sub(r"\1: \3 \2", _UNIT_OF_NAME.sub(_unless_a_mark, plain))
    name, rest = _name_and_rest(_with_comma(plain))
    if (
        ":" not in typed
        and (started := re.fullmatch(rf"([^0-9]+) ({_SIGNED})", name))
        and MARK.fullmatch(rest.strip(" ,."))
    ):
        name, rest = started[1], f"{started[2]}, {rest}"
    line = BlankLine(typed, unquoted(name.strip(" ._*")))
    if not re.search(r"[^\W\d]", line.name) or len(line.name) > LONGEST_NAME:
        raise Refusal("field-name", place=typed[:100], limit=LONGEST_NAME)

    def is_mark(clause: str) -> bool:
        clause = clause.strip(" .:!")
        if mark := MARK.fullmatch(clause):
            line.marks.add(str(mark.lastgroup))
        elif (word := CLAUSE.match(clause)) and word["was"]:
            line.was = unquoted(clause[word.end() :].strip())
        return bool(mark or (word and word["was"]))

    def bracketed(found: re.Match[str]) -> str:
        if re.search(rf"(?:\b{FUNCTION}|[+*×/−] ?\()$", found.string[: found.start() + 1], re.I):
            return found[0]
        kept = ",".join(clause for clause in _COMMA.split(found[1]) if not is_mark(clause)).strip()
        worded = (
            not found.start()
            or CLAUSE.match(kept)
            or WORD_AFTER_NUMBER.match(kept)
            or re.fullmatch(rf"(?i){_SIGNED} (?:to|до) {_SIGNED}", kept)
        )
        return f", {kept}," if worded or not kept else f"({kept})"

    if not re.match(r"\([^()]*\) ?[-+*×/−]", rest):
        rest = re.sub(r"\(([^()]*)\)", bracketed, rest)
    clauses = (clause.strip(" .:") for clause in _COMMA.split(rest) if not is_mark(clause))
    is_choice = CHOICE.match(rest)  # «Нет» is an option like any other.
    line.rest = ", ".join(clause for clause in clauses if (clause and is_choice) or not is_blank(clause))
    if re.match("(?:список|list of) ", line.name, re.I) and "text" not in line.marks:
        line.marks.add("list")
    return line


def figure_in(line: BlankLine, names: tuple[str, ...], language: str) -> Figure | None:
    """None if the line is a name and a hint in plain words. Anything else is a figure in full, or is refused."""
    if "text" in line.marks or line.choices or ("list" in line.marks and not line.rest):
        return None
    cap, fractional = START_CAP.search(line.rest), "fractional" in line.marks
    if cap or fractional:
        line.rest, line.marks = START_CAP.sub("", line.rest).strip(", "), line.marks | {"number"}
    start_high = _formula("high", cap[1] or cap[2], line, names, language) if cap else ""
    if not line.rest and "number" in line.marks:
        return Figure(name=line.name, fractional=fractional, start_high=start_high)
    if SCHEDULE.search(line.name) and not line.rest:
        raise Refusal("schedule-unknown", place=line.typed[:100])
    others = "|".join(spelt(each) for each in names if name_key(each) != name_key(line.name)) or "(?!)"
    if re.search(r"[0-9]\S* [^\W\d]", line.name) and re.search(rf"(?:{others}) ?[+{DASHES}] ?[0-9]", line.typed, re.I):
        raise Refusal(
            "schedule-unknown" if re.search("(?i)ход|turn", line.name) else "field-or-rule", place=line.typed[:100]
        )
    if re.fullmatch(rf"(?:{others}) ?[+{DASHES}][0-9]+", line.rest, re.I) and len(line.name.split()) > 2:
        raise Refusal("field-or-rule", place=line.typed[:100])
    if ":" not in line.typed and line.rest and re.search(r"(?i) (?:с|со|на|по|это|at|by|with|is)$", line.name):
        raise Refusal("field-or-rule", place=line.typed[:100])
    if _HOLDS_AN_AMOUNT.search(line.name) and ":" not in line.typed and not MEASURE.search(line.name):
        raise Refusal("figure-or-text", place=line.typed[:100])
    measured = MEASURE.search(line.rest)
    naming = any(
        re.fullmatch(rf"(?:{CLAUSE.pattern} )?{spelt(name)}(?: [xх/-] .+)?", line.rest, re.I) for name in names
    )
    plain = not (naming or "number" in line.marks or OF_THE_RULES.search(MEASURE.sub("", line.rest)))
    if re.search(r"[+*×=≥≤<>]|(?:\S+ ){3}\S+[.!]$", line.typed.partition(":")[0] if not line.rest else line.name):
        raise Refusal("field-or-rule", place=line.typed[:100])
    if plain and (
        measured or "list" in line.marks or not re.match(rf"\W{{0,2}}[0-9]|{CLAUSE.pattern} \W?[0-9]", line.rest, re.I)
    ):
        return None
    if "list" in line.marks:
        raise Refusal("list-unread", place=line.typed[:100])
    try:
        typed = _parts(line, names)
        parts = {part: _formula(part, text, line, names, language) for part, text in typed.items()}
    except Refusal as refusal:
        unsure = refusal.code in ("formula-name", "formula-unread") and not re.search(
            "[+*×/] ?[0-9]|[0-9] ?[+*×/]", line.rest
        )
        code = "who-sees" if OF_SIGHT.search(line.rest) else "figure-or-text"
        raise (Refusal(code, place=line.typed[:100]) if unsure and "number" not in line.marks else refusal) from None
    constants = {part: value for part, text in parts.items() if (value := parse(text, names).constant) is not None}
    fractional |= any(value.denominator > 1 for part, value in constants.items() if part != "growth")
    fractional |= bool(re.fullmatch(rf"[{DASHES}]?{abs(constants.get('start', 0))}[.,]0+", typed.get("start", "")))
    for value in constants.values():
        exactly(value, line.typed, fractional)
    if cap and parts.keys() & {"start", "always"}:
        raise Refusal("figure-or-text", place=line.typed[:100])
    if not cap and "start" not in parts and "high" in parts and parse(parts["high"], names).names:
        parts["start"] = parts["high"]  # Nobody would choose less than the most health there is.
    if re.match(r"[^:]*=", line.typed) and parts.keys() == {"start"} and parse(parts["start"], names).names:
        parts["always"] = parts["start"]
    if always := parts.pop("always", None):
        if parts.keys() - {"start"} or parts.get("start", always) != always:
            raise Refusal("figure-or-text", place=line.typed[:100])
        parts |= dict.fromkeys(("start", "low", "high"), always)
    traits = {"fractional": fractional, "start_high": start_high, "percent": _counts_percent(line)}
    return Figure.model_validate({"name": line.name, **traits, **parts})


def _counts_percent(line: BlankLine) -> bool:
    return bool(
        re.match(
            rf"(?:[^\W\d]+ )*{_SIGNED}(?:(?: ?[{DASHES}] ?| до | to ){NUMBER})? ?%(?:$|,| \(| до | to )", line.rest
        )
    )


def _formula(part: str, text: str, line: BlankLine, names: tuple[str, ...], language: str) -> str:
    found = _WITH_UNIT.fullmatch(text := re.sub("(?i)^(?:нул[яь]|zero)$", "0", text))
    if (
        found
        and name_key(found[2] or "") not in map(name_key, names)
        and (part != "growth" or "%" not in text or _counts_percent(line))
    ):
        text = found[1].rstrip(".")
    if part == "growth":
        text = with_shares(text if re.match(f"[+{DASHES}]", text) else f"+ {text}", line.name, names, language)
    formula = parse(text, names, language)
    return formula.text if part == "growth" else formula.text.removeprefix("+ ")


def _unless_a_mark(unit: re.Match[str]) -> str:
    return unit[0] * bool(MARK.fullmatch(unit[1]) or OF_SIGHT.search(unit[1]) or is_secret_mark(unit[1]))


def _with_comma(typed: str) -> str:
    mark = LAST_MARK.search(typed)
    return f"{words}, {mark[0]}" if mark and (words := typed[: mark.start()].rstrip())[-1:].isalnum() else typed


def _name_and_rest(typed: str) -> tuple[str, str]:
    """A comma ends the name only before a mark or a bound, so «Имя, фамилия» is one name."""
    name, rest = (*_NAME_ENDS.split(typed, 1), "")[:2]
    for comma in re.finditer(",", name):
        after = typed[comma.end() :].strip()
        marked = MARK.fullmatch(re.split("[,;:(]", after)[0].strip(" ."))
        if len(name) > LONGEST_NAME or not after[:1].isalpha() or CLAUSE.match(after) or marked:
            return name[: comma.start()], after
    return name.rstrip(","), rest


def _parts(line: BlankLine, names: tuple[str, ...]) -> dict[str, str]:
    """A figure's formulas, by the names of its attributes. «В ход» is no clause in a name such as «Доход в ход»."""
    rest = re.sub(
        rf"(?i)(?:^|(?<=, ))(?={_SIGNED} (?:to|до) {_SIGNED}(?:,|$))|^(?={_SIGNED} (?:to|до) )",
        "from ",
        WORD_AFTER_NUMBER.sub(r", \2 \1", line.rest),
    )
    named = [found.span() for name in names for found in re.finditer(spelt(name), rest, re.I)]
    words = [w for w in CLAUSE.finditer(rest) if not any(w.span() != n and n[0] <= w.start() < n[1] for n in named)]
    ends = [*(word.start() for word in words), len(rest)]
    typed = [("start", rest[: ends[0]])]
    typed += ((str(word.lastgroup), rest[word.end() : end]) for word, end in zip(words, ends[1:], strict=True))
    if any(part == "growth" and not each.strip(" ,") for part, each in typed):  # «Silver − 2 each turn»
        raise Refusal("field-or-rule", place=line.typed[:100])
    parts: dict[str, str] = {}
    for part, text in ((part, text) for part, each in typed if (text := each.strip(" ,"))):
        inside = (
            text.rpartition("(")[2].rstrip(")") if part == "start" and re.fullmatch(r"[^()]*[0-9] \(.*\)", text) else ""
        )
        clauses = [text.partition("(")[0].strip(), inside] if _RANGE.fullmatch(inside) else _COMMA.split(text)
        for clause in (each.strip() for each in clauses) if part == "start" else [text]:
            bounds, share = (form.fullmatch(clause) if part == "start" else None for form in (_RANGE, _OUT_OF))
            new = {"low": bounds[1], "high": bounds[2]} if bounds else {part: clause}
            new = {"start": share[1], "low": "0", "high": share[2]} if share else new
            if new.keys() & parts.keys():
                raise Refusal("figure-or-text", place=line.typed[:100])
            parts |= new
    low, high = parts.get("low", ""), re.fullmatch(r"([0-9]+)(\D+)", parts.get("high", ""))
    if low.isdigit() and high and 1 < int(low) < int(high[1]) and re.fullmatch(NUMBER, high[0], re.I):
        parts["low"] += high[2]  # «5-10 тыс»
    return parts
