"""A GM's own blank, and what each turn does to its figures."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.core.figure import Figure
from rules.core.formula import parse
from rules.core.names import name_key
from rules.core.refusal import Refusal
from tgbot.parsing.blank_line import BlankLine as BlankLine
from tgbot.parsing.blank_line import figure_in, spelt, split_line
from tgbot.parsing.blank_words import FALLS, GROUP, MARK, RISES, SECTIONS
from tgbot.parsing.figure_changes import named
from tgbot.parsing.markup import DASHES, bare, is_blank, is_ornament, without_bullet

MOST_LINES, _LONGEST_LINE = 60, 600

_SEEN_MARKS = {"gm", "hidden", "public", "private"}
_TURN_AND_RULE = re.compile(
    rf"(?:(?P<first>{SECTIONS['first-turn']})|{SECTIONS['turn']})(?::| [{DASHES}])? (?P<rule>.+)", re.I
)
_GROWTH = re.compile(
    rf"\s*:?\s*(?:(?P<plus>\+=|(?:[{DASHES}] )?(?:{RISES}))|(?P<minus>[{DASHES}]=|(?:[{DASHES}] )?(?:{FALLS}))|"
    r"(?P<set>=))?\s*(?P<formula>.+)",
    re.I,
)
_NAME_LAST = re.compile(rf"(?P<formula>[+{DASHES}]? ?[0-9dдк]+) (?:к |to )?(?P<name>[^\W\d][\w ]*)", re.I)
_FOR_EACH = re.compile(r" (?:за|per|for) (?:кажд\w+ |each |every )?([^\W\d]+(?: [^\W\d]+)*)", re.I)
_EVERY_PLAYER = re.compile(r",? (?:(?:у|для) каждого|каждому|(?:rolled )?for each player)(?: игрок\w)?$", re.I)


def lines_in(text: str) -> list[str]:
    lines = [without_bullet(bare(line)) for line in text.split("\n", 10 * MOST_LINES) if not is_ornament(line[:1000])]
    if len(lines) > 2 * MOST_LINES:
        raise Refusal("too-many-lines", limit=2 * MOST_LINES)
    if long := next((line for line in lines if len(line) > _LONGEST_LINE), None):
        raise Refusal("rule-too-long", place=long[:40], limit=_LONGEST_LINE)
    return lines


def read_blank(lines: Iterable[str]) -> list[BlankLine]:
    """`Тело, Ум: от 1 до 5` is two figures."""
    split = list(_under_their_groups(list(lines)))
    names = tuple(name.strip() for line in split for name in line.name.split(","))
    read: dict[str, BlankLine] = {}
    for line in split:
        line.figure = figure_in(line, names)
        for name in map(str.strip, line.name.split(",") if line.figure else [line.name]):
            if name_key(name) in read:
                raise Refusal("rule-twice", name=name)
            figure = line.figure and line.figure.model_copy(update={"name": name, "seen": line.seen})
            read[name_key(name)] = replace(line, name=name, figure=figure)
    return list(read.values())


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


def read_growth(lines: Iterable[str], figures: Sequence[Figure], from_first: bool = False) -> None:
    """`Золото + 50 за город`, `Сила растёт на 2d6`, `+1 к Силе`, `Очки = 5`. Lines about one figure add up."""
    names = tuple(each.name for each in figures)
    for typed in (each for each in lines if not is_blank(each) and not re.match(r"(?:ничего|nothing)\b", each, re.I)):
        line = _EVERY_PLAYER.sub("", typed.rstrip(".;"))
        if (found := _NAME_LAST.match(line)) and (last := named(_FOR_EACH.sub("", found["name"]), names)):
            line = f"{last} {found['formula']}{''.join(each[0] for each in _FOR_EACH.finditer(found['name']))}"
            line += typed.rstrip(".;")[found.end() :]
        starts = ((each, re.match(spelt(each.name), line, re.I)) for each in figures)
        figure, name = max(starts, key=lambda pair: pair[1].end() if pair[1] else 0, default=(None, None))
        if not figure or not name or not (found := _GROWTH.fullmatch(line, name.end())):
            raise Refusal("growth-unread", place=typed)
        figure.growth, figure.from_first = f"{figure.growth} {_added(found, figure.name, names)}".strip(), from_first
        parse(figure.growth, names)


def _added(found: re.Match[str], name: str, names: Sequence[str]) -> str:
    def times(each: re.Match[str]) -> str:
        return f" × {counted}" if (counted := named(each[1], names) or named(f"{each[1]}s", names)) else each[0]

    formula = _FOR_EACH.sub(times, found["formula"])
    if re.fullmatch(rf"[+{DASHES}]? ?[0-9.,]+ ?%", formula):
        formula += f" × {name}"
    if found["set"]:
        itself = re.match(rf"{spelt(name)} ?(?=[+{DASHES}])", formula, re.I)
        formula = formula[itself.end() :] if itself else f"({formula}) − {name}"
    elif found["minus"]:
        formula = f"− ({formula})" if re.search(f"[+{DASHES}]", formula) else f"− {formula}"
    return formula if re.match(f"[+{DASHES}]", formula) else f"+ {formula}"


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
