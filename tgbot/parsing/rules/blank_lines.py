"""A GM's own blank, and what each turn does to its figures."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.core.basics.formula import parse
from rules.core.basics.number import whole
from tgbot.parsing.common.markup import DASHES, bare, is_blank, is_ornament, spelt, without_bullet
from tgbot.parsing.common.vocabulary import Noun, vocabulary_of
from tgbot.parsing.results.books import with_shares
from tgbot.parsing.results.changes import read_line
from tgbot.parsing.rules.blank_line import BlankLine as BlankLine
from tgbot.parsing.rules.blank_line import figure_in, split_line
from tgbot.parsing.rules.blank_words import CLAUSE, GROUP, MARK, OF_SIGHT, SCHEDULE, SECTIONS, SOUNDS_HIDDEN, TITLES

MOST_LINES, _LONGEST_LINE = 60, 600

_SEEN_MARKS = {"gm", "hidden", "public", "private"}
_TURN_AND_RULE = re.compile(
    rf"(?:(?P<first>{SECTIONS['first-turn']})|{SECTIONS['turn']})(?::| [{DASHES}])? (?P<rule>.+)", re.I
)
_EVERY_PLAYER = re.compile(r",? (?:(?:у|для) каждого|каждому|(?:rolled )?for each player)(?: игрок\w)?$", re.I)


def lines_in(text: str) -> list[str]:
    lines = [without_bullet(bare(line)) for line in text.split("\n", 10 * MOST_LINES) if not is_ornament(line[:1000])]
    if len(lines) > 2 * MOST_LINES:
        raise Refusal("too-many-lines", limit=2 * MOST_LINES)
    if long := next((line for line in lines if len(line) > _LONGEST_LINE), None):
        raise Refusal("rule-too-long", place=long[:40], limit=_LONGEST_LINE)
    return lines


def read_blank(lines: Iterable[str], language: str, known: Sequence[str] = ()) -> list[BlankLine]:
    """`Тело, Ум: от 1 до 5` is two figures, and so is `Тело 2, Ум 3`. Formulas may also name the `known` figures."""
    split = list(_under_their_groups([each for line in lines for each in _parted(line)]))
    names = (*(name.strip() for line in split for name in line.name.split(",")), *known)
    read: dict[str, BlankLine] = {}
    for line in split:
        line.figure = figure_in(line, names, language)
        sounds = SOUNDS_HIDDEN.search(line.name) if line.marks.isdisjoint(_SEEN_MARKS) else None
        if sounds and (line.figure or OF_SIGHT.search(sounds[0])):
            raise Refusal("who-sees", place=line.typed[:100])
    for line, following in zip(split, [*split[1:], None], strict=True):
        if following and following.figure and TITLES.fullmatch(line.typed):
            continue
        for name in map(str.strip, line.name.split(",") if line.figure else [line.name]):
            if name_key(name) in read:
                raise Refusal("rule-twice", name=name)
            figure = line.figure and line.figure.model_copy(update={"name": name, "seen": line.seen})
            read[name_key(name)] = replace(line, name=name, figure=figure)
    return list(read.values())


def inherit(line: BlankLine, old: Figure | None, seen: Seen) -> None:
    """A part that is renamed or amended stays as secret as it was, and a renamed figure keeps its bounds."""
    if line.marks.isdisjoint(_SEEN_MARKS):
        line.marks.add({Seen.GM: "gm", Seen.PUBLIC: "public", Seen.PRIVATE: "private"}[seen])
    if old and line.was and not line.rest and line.marks.isdisjoint(("text", "list")):
        line.figure = old.model_copy(update={"name": line.name, "growth": ""})
    if new := line.figure:
        new.seen = line.seen
        if old and line.was and (new.start == old.start or not old.is_worked_out):
            new.low, new.high = new.low or old.low, new.high or old.high


def sections_of(lines: Iterable[str], more: Mapping[str, str] = {}) -> dict[str, list[str]]:
    """Lines by the heading that they stand under. Those above any heading are the `sheet`."""
    headings = [(name, re.compile(rf"\W*(?:{each})\W*", re.I)) for name, each in {**SECTIONS, **more}.items()]
    found, section = dict[str, list[str]](), "sheet"
    for line in lines:
        if heading := next((name for name, pattern in headings if pattern.fullmatch(line)), None):
            found.setdefault(section := heading, [])
        elif both := _TURN_AND_RULE.fullmatch(line):
            found.setdefault(section := "first-turn" if both["first"] else "turn", []).append(both["rule"])
        else:
            found.setdefault(section, []).append(line)
    return found


def read_growth(sections: Mapping[str, Sequence[str]], figures: Sequence[Figure], language: str) -> None:
    """Change lines: `Золото + 50 за город`, `Сила растёт на 2d6`, `Очки = 5`. Those about one figure add up."""
    names, by_key = tuple(each.name for each in figures), {each.key: each for each in figures}
    vocabulary, times = vocabulary_of(tuple(Noun(each.key, "C", each.name) for each in figures), ()), dict[str, str]()
    for section, typed in ((name, line) for name in ("turn", "first-turn") for line in sections.get(name, ())):
        if is_blank(typed) or re.match(r"(?:ничего|nothing)\b", typed, re.I):
            continue
        text = re.sub(r"(?i)\(((?:per|за кажд|for each).*)\)", r"\1", _EVERY_PLAYER.sub("", typed.rstrip(".;")))
        text = re.sub(r"(?i) (?:за|for) (?!кажд|each|every)", " за каждый ", text)
        found = read_line(vocabulary, re.sub(rf"(?<=\w) [{DASHES}] (?=[0-9])", " −", text))
        sure = found and (found.sure or (found.changes == found.otherwise and found.changes[0].reason))
        if not found or not sure or found.unused or any(each.who or each.was or each.rivals for each in found.changes):
            for name in (each for each in names if re.match(rf"{spelt(each)} ?[+=*×{DASHES}]", typed, re.I)):
                parse(typed[len(name) :].strip(" ="), names, language)  # It names the spot that cannot be read.
            raise Refusal("schedule-unknown" if SCHEDULE.search(typed) else "growth-unread", place=typed)
        for change in found.changes:
            figure, formula = by_key[change.noun.key], change.value
            if times.setdefault(figure.key, section) != section or (change.sign == "=" and figure.growth):
                raise Refusal("growth-twice", name=figure.name)
            if change.sign == "=":
                itself = re.match(rf"{spelt(figure.name)} ?(?=[+{DASHES}])", formula, re.I)
                formula = formula[itself.end() :] if itself else f"+ ({formula}) − {figure.name}"
                times[figure.key] = section if itself else "set"
            added = parse(with_shares(formula, figure.name, names, language), names)
            if added.constant is not None:
                whole(added.constant, typed)
            figure.growth, figure.from_first = parse(f"{figure.growth} {added.text}", names).text, section != "turn"


def _parted(line: str) -> list[str]:
    clauses = re.split("[,;] ", line)
    alike = all(re.fullmatch(r"[^\W\d]+:? -?[0-9]+", each) and not CLAUSE.match(each) for each in clauses)
    return clauses if alike else [line]


def _under_their_groups(lines: Sequence[str]) -> Iterator[BlankLine]:
    """«Открытая часть» marks the lines below it that have no mark of their own. As the last line, it is a field."""
    group: set[str] = set()
    for place, typed in enumerate(lines, 1):
        heading = GROUP.fullmatch(typed) if place < len(lines) else None
        if heading and (mark := MARK.fullmatch(heading["kind"] or heading[2])) and mark.lastgroup in _SEEN_MARKS:
            group = {str(mark.lastgroup)}
            continue
        line = split_line(typed)
        line.marks |= group if line.marks.isdisjoint(_SEEN_MARKS) else set()
        yield line
