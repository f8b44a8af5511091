"""The part of a GM's rules that says what is on the sheet, and those for the world and the places."""

import re
from collections.abc import Sequence

from rules.core.basics import NUMBER, Figure, Figures, Refusal, Seen, limits, name_key
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import TURN, is_russian
from rules.core.state.change import followed
from rules.own.rulebook import MOST_CHOICES, Field, Points, Rulebook
from tgbot.own.parsing.parts import touches_secrets
from tgbot.own.parsing.preamble import OF_A_NAME
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.fields import items_of, whole_number
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of
from tgbot.parsing.rules.blank_line import BlankLine
from tgbot.parsing.rules.blank_lines import check_percent, inherit, read_blank
from tgbot.parsing.rules.blank_words import MEASURE
from tgbot.parsing.rules.on_line import BadLine, on_line
from tgbot.parsing.rules.turn_lines import says_nothing
from tgbot.text.wording import wording

_POINTS = re.compile(
    rf"(?:(?P<name>[^:]+):|распредел\w+|разда\w+|distribute|spend|share) (?P<total>{NUMBER})"
    r"(?: (?P<unit>очк\w+|points?))? (?:на|между|по|on|among|between|for|across):? (?!старт|начал)(?P<names>.+)",
    re.I,
)
_AMOUNT = re.compile(r"(?i)(?:например|e\.g\.|for example|such as).*|[0-9]+(?:(?: ?[-–—] ?| до | to )[0-9]+)?")
_STARTS_AT = re.compile(r"(?i)\b(?:starts?|starting|begins?|начина\w+) (?:\w+ )?[0-9]|[^\W\d] [=–—-] [0-9]+%?$")
"""A hint with this, or with several amounts, was meant as figures."""
_FOR_EACH = re.compile(r"(?i)(?:(?:за|for) )?(?:кажд\w+|each|every|per) ")
_OPTIONS = re.compile(r"(?:[A-ZА-ЯЁ][^\W\d]+, ){2,}[A-ZА-ЯЁ][^\W\d]+")
_PLAYERS_OWN = re.compile(
    r"\b(?:ник(?:нейм)?|игрок\w*|логин|контакт\w*|связь|тел[её]г\w+|тг|вк|дискорд|почта|возраст|"
    r"nick(?:name)?|player(?:['’]s)?|user ?name|handle|contact|telegram|discord|e-?mail|age)\b",
    re.I,
)


def read_sheet(
    typed: Sequence[str],
    rulebook: Rulebook,
    present: Sequence[Figure],
    language: str,
    known: Sequence[str],
    single: bool,
) -> tuple[list[Figure], dict[str, str]]:
    """The first line that is not about the player is the name. `single` lines, or any with no name, add to it.

    It fills in the `rulebook`, and returns the figures and the earlier names. `known` are the names from other parts.
    """
    shared = {line: found for line in typed if (found := _POINTS.fullmatch(line.rstrip(".")))}
    names = [*rulebook.of_sheets(present).names, *known]
    lines = read_blank([each for each in typed if each not in shared], language, names)
    for line in (each for each in lines if not (each.figure or each.choices or each.marks & {"text", "list"})):
        if (
            len(_AMOUNT.findall(MEASURE.sub("", line.rest))) > 1
            or _STARTS_AT.search(line.rest)
            or _is_a_secret_figure(line)
        ):
            raise BadLine(line.typed, Refusal("figure-or-text", place=line.typed[:100]))
    _check_no_price(lines, present)
    for line in [each for each in lines if single and each.was and name_key(each.was) == name_key(rulebook.name_label)]:
        rulebook.name_label = line.name
        lines.remove(line)
    earlier: dict[str, Field | Figure] = {each.key: each for each in rulebook.fields}
    earlier |= {each.key: each for each in present}
    name = next((each for each in lines if not _PLAYERS_OWN.search(each.name)), next(iter(lines), None))
    adds = not name or name.figure or name.choices or "list" in name.marks or name_key(name.was) in earlier
    if not name and not ((shared or single) and rulebook.name_label):
        raise Refusal("no-name-field")
    if name and not (rulebook.name_label and (adds or single)):
        if _is_a_chapter(name, lines):
            lines, name = [each for each in lines if each is not name], None
        elif name.figure or _OPTIONS.fullmatch(name.rest):  # Everybody has a name, so a sheet need not say so.
            name = next((each for each in lines if OF_A_NAME.search(each.name) and not each.figure), None)
        if name and (
            (_PLAYERS_OWN.search(name.name) and len(lines) > 1)
            or name.marks - {"public", "text"}
            or re.search("[0-9]$", name.rest)
        ):
            raise Refusal("no-name-field")
        rulebook.name_label = name.name if name else wording(language or "en").plain("own-word.name")
        rulebook.fields, rulebook.order, rulebook.points, present = [], [], [], []
        lines = [each for each in lines if each is not name]
    parts, renamed = {key: earlier[key] for key in rulebook.order}, dict[str, str]()
    for line in lines:
        with on_line(line.typed):
            old = earlier.get(name_key(line.was)) or parts.get(name_key(line.name))
            part = _part(line, old)
            is_a_rule = isinstance(part, Field) and "text" not in line.marks and _is_a_change(part.hint, names)
            if is_a_rule or (line.figure and not old and _FOR_EACH.match(line.name)):
                raise Refusal("field-or-rule", place=line.typed[:100])
            if (
                isinstance(part, Field)
                and part.hint
                and not old
                and line.marks.isdisjoint(("text", "list"))
                and (single or Cue.TO_SELF in cues_in(line.name))
            ):
                raise Refusal("line-unread", place=line.typed[:100])  # Players would read it as the field's hint.
            if (
                single
                and isinstance(old, Figure)
                and isinstance(part, Field)
                and part.hint
                and "text" not in line.marks
            ):
                raise Refusal("figure-or-text", place=line.typed[:100])
        if single and isinstance(old, Figure) and isinstance(part, Figure):
            if not part.start:
                check_percent(line, old)
            _keep_all_but_the_bound(old, part)
        _lift_bounds(line)
        if present and line.was:
            parts = {part.key if key == name_key(line.was) else key: each for key, each in parts.items()}
        parts[part.key] = part
        renamed |= {part.key: line.was} if line.was else {}
    rulebook.fields, rulebook.order = [each for each in parts.values() if isinstance(each, Field)], list(parts)
    figures = [each for each in parts.values() if isinstance(each, Figure)]
    new_names = {name_key(was): parts[key].name for key, was in renamed.items()}
    for points in rulebook.points:
        points.figures = [followed(each, new_names) for each in points.figures]
    for text, found in shared.items():
        with on_line(text):
            points = _points(found, figures)
        rulebook.points = [*(each for each in rulebook.points if name_key(each.name) != name_key(points.name)), points]
    return figures, renamed


def read_world(typed: Sequence[str], present: Sequence[Figure], language: str) -> tuple[list[Figure], dict[str, str]]:
    """A figure with no mark is public, unless it was a secret."""
    lines, earlier = (
        read_blank([each for each in typed if not says_nothing(each)], language, TURN),
        Figures(present).by_key,
    )
    for line in lines:
        if old := earlier.get(name_key(line.was)) or earlier.get(name_key(line.name)):
            inherit(line, old, old.seen)
        if not line.figure or not line.figure.start or "private" in line.marks:
            raise BadLine(line.typed, Refusal("world-line", place=line.typed[:100]))
        _lift_bounds(line)
        line.figure.seen = Seen.GM if line.seen is Seen.GM else Seen.PUBLIC
    return [each.figure for each in lines if each.figure], {name_key(each.name): each.was for each in lines if each.was}


def read_places(typed: Sequence[str], present: Sequence[Figure], language: str) -> tuple[list[Figure], dict[str, str]]:
    lines, earlier = read_blank([each for each in typed if not says_nothing(each)], language), Figures(present).by_key
    for line in lines:
        if old := earlier.get(name_key(line.was)) or earlier.get(name_key(line.name)):
            inherit(line, old, old.seen)
        if not line.figure or not line.figure.start or line.figure.growth:
            raise BadLine(line.typed, Refusal("place-line", place=line.typed[:100]))
    return [each.figure for each in lines if each.figure], {name_key(each.name): each.was for each in lines if each.was}


def _is_a_chapter(first: BlankLine, lines: Sequence[BlankLine]) -> bool:
    """`1. Economy`, over figures that have no numbers of their own."""
    numbered = [each for each in lines if re.match(r"\W*(?:[0-9]+|[IVX]+)[.)] ", getattr(each.typed, "raw", ""))]
    return numbered == [first] and len(lines) > 1 and not (first.rest or OF_A_NAME.search(first.name))


def _check_no_price(lines: Sequence[BlankLine], present: Sequence[Figure]) -> None:
    """In `University: 250 gold`, beside a figure of that name, the gold is no unit."""
    names = {stems_of(each.name): each.name for each in (*present, *(e.figure for e in lines if e.figure))}
    for line in (each for each in lines if each.figure):
        said = re.fullmatch(rf"({NUMBER}) ([^\W\d]+)\.?", line.rest)
        if said and (of := names.get(stems_of(said[2]))) and {*stems_of(of)}.isdisjoint(stems_of(line.name)):
            raise BadLine(line.typed, Refusal("figure-or-price", name=line.name, amount=said[0], number=said[1], of=of))


def _part(line: BlankLine, old: Field | Figure | None) -> Field | Figure:
    choices, marked = line.choices or _listed(line), bool(line.marks)
    if old:
        inherit(line, old if isinstance(old, Figure) else None, old.seen)
    if (
        isinstance(old, Figure)
        and (new := line.figure)
        and new.start
        and not (old.is_worked_out or new.low or new.high)
    ):
        new.low, new.high = old.low, old.high
    if isinstance(old, Field) and "text" not in line.marks and not choices:
        line.marks |= {"list"} if old.is_list else set()
        choices = old.choices if (line.was or marked) and not line.rest else []
    limits.check_count(choices, MOST_CHOICES)
    for each in choices:
        limits.check_length(each, LONGEST_NAME)
    limits.check_length(hint := "" if line.figure or choices or line.seen is Seen.GM else line.rest)
    return line.figure or Field(
        name=line.name, is_list="list" in line.marks, seen=line.seen, hint=hint, choices=list(dict.fromkeys(choices))
    )


def _listed(line: BlankLine) -> list[str]:
    """`Nation: France, Germany, Russia` is a choice, though it has no "or"."""
    return (
        list(items_of(line.rest)) if _OPTIONS.fullmatch(line.rest) and line.marks.isdisjoint(("text", "list")) else []
    )


def _is_a_secret_figure(line: BlankLine) -> bool:
    """As a field's hint, players would read it, or it would be lost."""
    return bool(re.search("[0-9]", MEASURE.sub("", line.rest))) and (
        line.seen is Seen.GM or touches_secrets(line.typed)
    )


def _is_a_change(hint: str, names: Sequence[str]) -> bool:
    """Under a label that is not understood, a rule would be shown to players as a field's hint."""
    found = re.match(r"(.+?)(?: ?[-+−–=] ?| )[0-9]", hint)
    return bool(found and stems_of(found[1]) in map(stems_of, names))


def _lift_bounds(line: BlankLine) -> None:
    if (figure := line.figure) and not figure.is_worked_out:
        figure.high *= "uncapped" not in line.marks
        figure.low *= "unbounded" not in line.marks


def _keep_all_but_the_bound(old: Figure, new: Figure) -> None:
    """A line that gives no start, and one bound or only fractions, changes nothing else."""
    if not new.start and (new.fractional or bool(new.low) != bool(new.high)) and not old.is_worked_out:
        new.start, new.low, new.high = old.start, new.low or old.low, new.high or old.high
        new.start_high = new.start_high or old.start_high
        new.fractional, new.percent = new.fractional or old.fractional, new.percent or old.percent


def _points(found: re.Match[str], figures: Sequence[Figure]) -> Points:
    vocabulary, named = (
        vocabulary_of(tuple(Noun(each.key, "C", each.name) for each in figures), ()),
        Figures(figures).named,
    )
    names = [named(vocabulary.plainly(each)).name for each in items_of(re.sub(" (?:и|and) ", ", ", found["names"]))]
    name = found["name"] or wording("ru" if is_russian(found[0]) else "en").plain("own-word.points")
    return Points(name=name, total=whole_number(found["total"]), figures=list(dict.fromkeys(names)))
