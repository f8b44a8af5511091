"""A table of chance that is laid out over several lines, made into one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from rules.core.basics.figure import LONGEST_NAME
from tgbot.own.parsing.action_rules import is_action_rule
from tgbot.own.parsing.outcomes import starts_with_outcome
from tgbot.own.parsing.parts import ACTION, EVERY_N, Typed, family_of, heading_of, section_of
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import SCHEDULE, SECRET_MARK

_LONGEST_TITLE = 80
_DICE = re.compile(r"(?<!\w)[0-9]*[dдк][0-9]+(?: ?[+−-] ?[0-9]+)?(?!\w)", re.I)


_NOT_A_TABLES_NAME = re.compile(
    r"\b(?:каждый ход|(?:для )?каждо(?:му|го|й)(?: игрок\w| держав\w)?|for each \w+|бросок|кида\w+|броса\w+|"
    r"(?:each|every) turn|roll(?: an?)?(?: +for)?|потом)\b|[^\w ]",
    re.I,
)


def with_tables(lines: Sequence[Typed]) -> Iterator[Typed]:
    """Each becomes one line, a roll of each turn, wherever it stands but in an action."""
    at, acting = 0, False
    while at < len(lines):
        line, at = lines[at], at + 1
        acting = family_of(heading[0]) == ACTION if (heading := heading_of(line[:LONGEST_LINE])) else acting
        title, _, inline = line.partition(": ")
        title, rows = (title, inline.split("; ")) if ";" in inline and starts_with_outcome(inline) else (line, [])
        may_be_title = len(title) < _LONGEST_TITLE and (
            SCHEDULE.search(title) or not is_action_rule(line) or line.endswith(":")
        )
        if (
            may_be_title
            and len(dice := _DICE.findall(title)) == 1
            and (not acting or re.search("(?i)событ|event", line))
        ):
            below = [] if rows else list(takewhile(_is_a_row, islice(lines, at, None)))
            if len(rows or below) > 1:
                table = _table(line, title, dice[0], rows or below)
                table.raw = "\n".join(each.raw for each in (line, *below))
                line, at = table, at + len(below)
        yield line


def _is_a_row(line: str) -> bool:
    return line[:1].isdigit() and starts_with_outcome(line)


def _table(line: Typed, title: str, dice: str, rows: Sequence[str]) -> Typed:
    name = SECRET_MARK.sub("", EVERY_N.sub("", title.replace(dice, "").rstrip(":")))
    name = " ".join(_NOT_A_TABLES_NAME.sub(" ", name).split())[:LONGEST_NAME]
    table = line.reworded(f"Roll «{name or dice}»: {dice}\nOutcomes: {'; '.join(each.rstrip('.;') for each in rows)}")
    table.is_table, table.section = True, section_of(every) if (every := EVERY_N.search(title)) else ""
    return table
