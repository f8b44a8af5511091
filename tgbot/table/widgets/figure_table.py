"""Figures of several sheets as a table that reads on a phone, a few columns at a time."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from rules.core.state import Fact
from rules.core.state.facts import NO_PLAYER
from tgbot.text.wording import Wording

_WIDTH, _NAME, _HEADING = 32, 11, 12
"""In characters of a fixed width."""


class Column(NamedTuple):
    heading: str
    cells: list[str]

    @property
    def width(self) -> int:
        return 1 + max(map(len, (self.heading, *self.cells)))


def is_number(fact: Fact) -> bool:
    return fact.what in ("figure", "stress", "solids") and bool(re.match(r"-?[0-9]", str(fact.value)))


def columns_of(t: Wording, sheets: Sequence[Sequence[Fact]]) -> list[list[Column]]:
    """In groups that each fit the width. The heading of a figure that no player knows of has a star."""
    values = [{_heading(t, each): t.numbers(str(each.value)) for each in facts if is_number(each)} for facts in sheets]
    groups, room = list[list[Column]](), 0
    for heading in dict.fromkeys(name for each in values for name in each):
        column = Column(_cut(heading, _HEADING), [each.get(heading, "0") for each in values])
        if column.width > room:
            groups.append([])
            room = _WIDTH - _NAME
        groups[-1].append(column)
        room -= column.width
    return groups


def figure_table(names: Sequence[str], columns: Sequence[Column]) -> Markup:
    rows = [["", *(each.heading for each in columns)]]
    rows += ([_cut(name, _NAME), *(each.cells[place] for each in columns)] for place, name in enumerate(names))
    width = max(len(row[0]) for row in rows)
    lines = (
        name.ljust(width) + "".join(c.rjust(e.width) for c, e in zip(cells, columns, strict=True))
        for name, *cells in rows
    )
    return Markup("<pre>{}</pre>").format("\n".join(lines))


def _heading(t: Wording, fact: Fact) -> str:
    return "*" * (fact.known_to == NO_PLAYER) + (fact.name or t.plain(f"term-{fact.what}").capitalize())


def _cut(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 3]}…{name[-2:]}"
