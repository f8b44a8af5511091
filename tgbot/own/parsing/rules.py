"""A GM's rules as one text: the sheet, what each turn does, and an action. A part that is left out stays as it is."""

import re
from collections.abc import Callable, Mapping, Sequence

from rules.core.basics import Figure, Figures, Refusal, Seen, limits, name_key
from rules.own.rulebook import Field, Rulebook
from rules.own.setup import SetRules, check_rules
from tgbot.own.parsing.action_rules import read_action_rules, where_action_begins
from tgbot.parsing.common.markup import spelt
from tgbot.parsing.rules.blank_lines import inherit, lines_in, read_blank, read_growth, sections_of

_TITLE = re.compile(
    r"\W*(?:(?:шаблон|образец|форма|заполните) )?(?:анкет\w|бланка?|заявк\w на|application|character sheet)\b.*", re.I
)
_PLAYERS_OWN = re.compile(
    r"\b(?:ник(?:нейм)?|игрок\w*|логин|контакт\w*|связь|тел[её]г\w+|тг|вк|дискорд|почта|возраст|"
    r"nick(?:name)?|player(?:['’]s)?|user ?name|handle|contact|telegram|discord|e-?mail|age)\b",
    re.I,
)


def read_rules(text: str, present: Rulebook, figures: Sequence[Figure], language: str = "") -> SetRules:
    sections = _sections(text)
    rulebook, before, renamed = present.model_copy(deep=True), Figures(figures), dict[str, str]()
    figures = [each.model_copy() for each in figures]
    if "sheet" in sections:
        figures, renamed = _read_sheet(sections["sheet"], rulebook, figures, language)
    if not rulebook.name_label:
        raise Refusal("no-name-field")
    rename = _renamer(figures, renamed)
    if sections.keys() & {"turn", "first-turn"}:
        for figure in figures if "sheet" not in sections else ():
            figure.growth, figure.from_first = "", False
        read_growth({name: list(map(rename, lines)) for name, lines in sections.items()}, figures, language)
    else:
        for figure in (each for each in figures if not each.growth):
            if old := before.by_key.get(name_key(renamed.get(figure.key, ""))) or before.by_key.get(figure.key):
                figure.growth, figure.from_first = rename(old.growth), old.from_first
    if "action" in sections:
        rulebook.action = read_action_rules(map(rename, sections["action"]), Figures(figures), language)
    else:
        action = rulebook.action
        action.stats, action.spend = list(map(rename, action.stats)), rename(action.spend)
        action.price = rename(action.price)
        for check in action.checks:
            check.formula, check.target = rename(check.formula), rename(check.target)
    check_rules(rulebook, figures)
    return SetRules(rulebook, figures, renamed)


def looks_like_rules(text: str) -> bool:
    """Whether it has the headings of a rules file, and not merely one of those words."""
    try:
        return len(_sections(text)) > 1
    except Refusal:
        return False


def _sections(text: str) -> dict[str, list[str]]:
    lines = lines_in(text)
    if lines and _TITLE.fullmatch(lines[0]):
        lines[0] = "sheet"
    sections = sections_of(lines, {"action": "действи[ея]|заявк[аи]|actions?"})
    for name in ("sheet", "turn", "first-turn") if "action" not in sections else ():
        if (start := where_action_begins(lines := sections.get(name, []))) < len(lines):
            sections.setdefault("action", []).extend(lines[start:])
            del lines[start:]
            if not lines and name == "sheet":
                del sections[name]
    return sections


def _renamer(figures: Sequence[Figure], renamed: Mapping[str, str]) -> Callable[[str], str]:
    """Puts a figure's new name wherever a rule still has its old one."""
    names = {name_key(renamed[each.key]): each.name for each in figures if each.key in renamed}
    names |= {each.key: "" for each in figures}
    spellings = sorted([*renamed.values(), *(each.name for each in figures)], key=len, reverse=True)
    pattern = re.compile("|".join(map(spelt, spellings)) or "(?!)", re.I)
    return lambda text: pattern.sub(lambda found: names.get(name_key(found[0])) or found[0], text)


def _read_sheet(
    typed: list[str], rulebook: Rulebook, present: list[Figure], language: str
) -> tuple[list[Figure], dict[str, str]]:
    """The first line that is not about the player is the name. Lines with no name above them add to the sheet."""
    if not (lines := read_blank(typed, language, [each.name for each in present])):
        raise Refusal("no-name-field")
    earlier: dict[str, Field | Figure] = {each.key: each for each in rulebook.fields}
    earlier |= {each.key: each for each in present}
    name = next((each for each in lines if not _PLAYERS_OWN.search(each.name)), lines[0])
    if not (rulebook.name_label and (name.figure or "list" in name.marks or name_key(name.was) in earlier)):
        of_a_player = _PLAYERS_OWN.search(name.name) and len(lines) > 1
        if of_a_player or name.figure or name.marks - {"public", "text"} or re.search("[0-9]$", name.rest):
            raise Refusal("no-name-field")
        rulebook.name_label, rulebook.fields, rulebook.order, present = name.name, [], [], []
        lines.remove(name)
    parts, renamed = {key: earlier[key] for key in rulebook.order}, dict[str, str]()
    for line in lines:
        if old := earlier.get(name_key(line.was)) or parts.get(name_key(line.name)):
            inherit(line, old if isinstance(old, Figure) else None, old.seen)
            line.marks |= {"list"} if isinstance(old, Field) and old.is_list and "text" not in line.marks else set()
        limits.check_length(hint := "" if line.figure or line.seen is Seen.GM else line.rest)
        part = line.figure or Field(name=line.name, is_list="list" in line.marks, seen=line.seen, hint=hint)
        if present and line.was:
            parts.pop(name_key(line.was), None)
        parts[part.key] = part
        renamed |= {part.key: line.was} if line.was else {}
    rulebook.fields, rulebook.order = [each for each in parts.values() if isinstance(each, Field)], list(parts)
    return [each for each in parts.values() if isinstance(each, Figure)], renamed
