"""A GM's own blank, and what each turn does to its figures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.core.basics.number import number_text
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.markup import DASHES, bare, is_ornament, without_bullet
from tgbot.parsing.common.secrecy import is_secret_mark
from tgbot.parsing.rules.blank_line import BlankLine as BlankLine
from tgbot.parsing.rules.blank_line import figure_in, split_line
from tgbot.parsing.rules.blank_words import (
    CLAUSE,
    GROUP,
    MARK,
    OF_SIGHT,
    SECTIONS,
    SOUNDS_HIDDEN,
    TITLES,
    with_plain_marks,
)
from tgbot.parsing.rules.on_line import BadLine, on_line

MOST_LINES, LONGEST_LINE = 60, 600

_SEEN_MARKS = {"gm", "hidden", "public", "private"}
_TURN_AND_RULE = re.compile(
    rf"(?:(?P<first>{SECTIONS['first-turn']})|{SECTIONS['turn']})(?::| [{DASHES}])? (?P<rule>.+)", re.I
)
_HEADINGS = {name: re.compile(rf"\W*(?:{each})\W*", re.I) for name, each in SECTIONS.items()}


def lines_in(text: str) -> list[str]:
    lines = [line for line in text.split("\n", 10 * MOST_LINES) if not is_ornament(line[:1000])]
    lines = [with_plain_marks(without_bullet(bare(line))) for line in lines]
    if len(lines) > 2 * MOST_LINES:
        raise Refusal("too-many-lines", limit=2 * MOST_LINES)
    for line in lines:
        check_length_of(line)
    return lines


def check_length_of(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal("rule-too-long", place=line[:40], limit=LONGEST_LINE)


def read_blank(lines: Iterable[str], language: str, known: Sequence[str] = ()) -> list[BlankLine]:
    """`Тело, Ум: от 1 до 5` is two figures, and so is `Тело 2, Ум 3`. Formulas may also name the `known` figures."""
    split = list(_under_their_groups([each for line in lines for each in _parted(line)]))
    names = tuple(dict.fromkeys((*(name for line in split for name in line.formula_names), *known)))
    read: dict[str, BlankLine] = {}
    for line in split:
        with on_line(line.typed):
            line.figure = figure_in(line, names, language)
            sounds = SOUNDS_HIDDEN.search(line.name) if line.marks.isdisjoint(_SEEN_MARKS) else None
            if sounds and (line.figure or OF_SIGHT.search(sounds[0])):
                raise Refusal("who-sees", place=line.typed[:100])
    for line, following in zip_longest(split, split[1:]):
        if following and (following.figure or line is split[0]) and TITLES.fullmatch(line.typed):
            continue
        for name in map(str.strip, line.name.split(",") if line.figure else [line.name]):
            if (earlier := read.get(name_key(name))) and _bounds_it(line, earlier.figure):
                continue
            if earlier:
                raise BadLine(line.typed, Refusal("rule-twice", name=name))
            figure = line.figure and line.figure.model_copy(update={"name": name, "seen": line.seen})
            read[name_key(name)] = replace(line, name=name, figure=figure)
    return list(read.values())


def _bounds_it(line: BlankLine, figure: Figure | None) -> bool:
    """Puts its bounds on a `figure` that has a start, if they are all that the line says."""
    new = line.figure
    if (
        not (figure and figure.start and new)
        or line.marks
        or new.start not in ("", new.high)
        or new.growth
        or figure.is_worked_out
    ):
        return False
    check_percent(line, figure)
    figure.low, figure.high = new.low or figure.low, new.high or figure.high
    return True


def check_percent(bound: BlankLine, figure: Figure) -> None:
    """`at most 90%` is 0.9 for a figure that starts at a fraction of one, and no bound for other plain figures."""
    if "%" not in bound.rest or "×" in bound.rest or figure.percent:
        return
    if not (re.fullmatch(r"0\.[0-9]+", figure.start) and (new := bound.figure)):
        raise BadLine(bound.typed, Refusal("percent-bound", name=figure.name))
    new.percent = False
    for end in ("low", "high"):
        if re.fullmatch("[0-9.]+", text := getattr(new, end)) and re.search(
            rf"\b{text} ?%", bound.rest.replace(",", ".")
        ):
            setattr(new, end, number_text(Fraction(text) / 100))


def inherit(line: BlankLine, old: Figure | None, seen: Seen) -> None:
    """A part that is renamed or amended stays as secret as it was, and a renamed figure keeps its bounds."""
    only_marked = bool(line.marks) and line.marks <= _SEEN_MARKS | {"uncapped", "unbounded"}
    if line.marks.isdisjoint(_SEEN_MARKS):
        line.marks.add({Seen.GM: "gm", Seen.PUBLIC: "public", Seen.PRIVATE: "private"}[seen])
    if old and (line.was or only_marked) and not line.rest and line.marks.isdisjoint(("text", "list")):
        line.figure = old.model_copy(update={"name": line.name, "growth": ""})
    if new := line.figure:
        new.seen = line.seen
        if old and line.was and (new.start == old.start or not old.is_worked_out):
            new.low, new.high = new.low or old.low, new.high or old.high
        new.fractional |= bool(old and old.fractional)
        new.percent |= bool(old and old.percent and new.start == old.start)


def heading_in(line: str) -> tuple[str, str] | None:
    """The section that a line opens, and the rule that it holds besides, if any."""
    if heading := next((name for name, pattern in _HEADINGS.items() if pattern.fullmatch(line)), None):
        return heading, ""
    both = _TURN_AND_RULE.fullmatch(line)
    return ("first-turn" if both["first"] else "turn", both["rule"]) if both else None


def sections_of(lines: Iterable[str]) -> dict[str, list[str]]:
    """Lines by the heading that they stand under. Those above any heading are the `sheet`."""
    found, section = dict[str, list[str]](), "sheet"
    for line in lines:
        section, rule = heading_in(line) or (section, line)
        found.setdefault(section, []).extend([rule] if rule else [])
    return found


def _hides_from_its_player(heading: str) -> bool:
    return is_secret_mark(heading) and not cues_in(heading).isdisjoint({Cue.ME, Cue.WITHHELD})


def _parted(line: str) -> list[str]:
    clauses = re.split("[,;] ", line)
    alike = all(re.fullmatch(r"[^\W\d]+:? -?[0-9]+", each) and not CLAUSE.match(each) for each in clauses)
    return clauses if alike else [line]


def _under_their_groups(lines: Sequence[str]) -> Iterator[BlankLine]:
    """«Открытая часть» marks the lines below it that have no mark of their own. As the last line, it is a field."""
    group: set[str] = set()
    for place, typed in enumerate(lines, 1):
        if place < len(lines) and typed.endswith(":") and " " in typed and _hides_from_its_player(typed[:-1]):
            group = {"gm"}
            continue
        heading = GROUP.fullmatch(typed) if place < len(lines) else None
        if heading and (mark := MARK.fullmatch(heading["kind"] or heading[2])) and mark.lastgroup in _SEEN_MARKS:
            group = {str(mark.lastgroup)}
            continue
        with on_line(typed):
            line = split_line(typed)
        line.marks |= group if line.marks.isdisjoint(_SEEN_MARKS) else set()
        yield line
