"""A GM's rules as one text: the sheet, what each turn does, and an action. A part that is left out stays as it is."""

from collections.abc import Sequence

from rules.core.figure import Figure, Figures, Seen
from rules.core.refusal import Refusal
from rules.own.rulebook import Field, Rulebook
from rules.own.setup import SetRules, check_rules
from tgbot.own.parsing.action_rules import read_action_rules
from tgbot.parsing.blank_lines import lines_in, read_blank, read_growth, sections_of

_LONGEST_HINT = 200


def read_rules(text: str, present: Rulebook, figures: Sequence[Figure]) -> SetRules:
    sections = sections_of(lines_in(text), {"action": "действи[ея]|заявк[аи]|actions?"})
    rulebook, before, renamed = present.model_copy(deep=True), Figures(figures), dict[str, str]()
    figures = [each.model_copy() for each in figures]
    if "sheet" in sections:
        figures, renamed = _read_sheet(sections["sheet"], rulebook)
    if not rulebook.name_label:
        raise Refusal("no-name-field")
    if sections.keys() & {"turn", "first-turn"}:
        for figure in figures if "sheet" not in sections else ():
            figure.growth, figure.from_first = "", False
        read_growth(sections.get("turn", ()), figures)
        read_growth(sections.get("first-turn", ()), figures, from_first=True)
    else:
        for figure in figures:
            if not figure.growth and (old := before.by_key.get(figure.key)):
                figure.growth, figure.from_first = old.growth, old.from_first
    if "action" in sections:
        rulebook.action = read_action_rules(sections["action"], Figures(figures))
    check_rules(rulebook, figures)
    return SetRules(rulebook, figures, renamed)


def _read_sheet(typed: list[str], rulebook: Rulebook) -> tuple[list[Figure], dict[str, str]]:
    """The first line is the name, which everyone sees."""
    if not (lines := read_blank(typed)):
        raise Refusal("no-name-field")
    name, *rest = lines
    if name.figure or name.marks - {"public", "text"}:
        raise Refusal("no-name-field")
    rulebook.name_label, rulebook.fields, rulebook.order = name.name, [], []
    renamed: dict[str, str] = {}
    for line in rest:
        hint = line.rest[:_LONGEST_HINT] if line.seen is not Seen.GM else ""
        part = line.figure or Field(name=line.name, is_list="list" in line.marks, seen=line.seen, hint=hint)
        rulebook.fields += [part] if isinstance(part, Field) else []
        rulebook.order.append(part.key)
        renamed |= {part.key: line.was} if line.was else {}
    return [line.figure for line in rest if line.figure], renamed
