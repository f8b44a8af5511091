"""The cells of an .xlsx file, with the values that its formulas had when it was saved."""

import re
from itertools import islice
from typing import Any, NamedTuple

from rules.core.basics import Refusal
from tgbot.parsing.files.archive import only_xml

MOST_ROWS, MOST_COLUMNS, _MOST_WORKSHEETS, _MOST_CELLS = 1000, 500, 12, 200_000
_XML_BYTES = 10 * 2**20
_LITERAL = re.compile(r'"[^"]*"|\\.')
"""In a number's format."""


class Unsaved(NamedTuple):
    """A formula that no program has worked out."""

    formula: str


class Numeric(NamedTuple):
    value: int | float
    is_worked: bool = False
    """Whether a formula has come to it."""
    is_percent: bool = False
    """Whether it is shown as one: 0.6 as 60%."""
    looks_whole: bool = False
    """Whether its format hides any fraction."""


Value = str | Numeric | Unsaved | None
Grid = list[list[Value]]


def read_grids(content: bytes) -> dict[str, Grid]:
    """By the worksheets' titles, the open one first. Whatever is neither a number nor empty is given as text."""
    import openpyxl  # It takes several MB of memory, and is seldom needed.

    try:
        plain = only_xml(content, _XML_BYTES)
        saved, written = (openpyxl.load_workbook(plain, read_only=True, data_only=each) for each in (True, False))
        grids, cells = dict[str, Grid](), 0
        for values, formulas in islice(zip(saved.worksheets, written.worksheets, strict=True), _MOST_WORKSHEETS):
            for each in (values, formulas):
                each.reset_dimensions()  # Some programs state them wrongly.
            grid = grids[values.title] = []
            for row in islice(zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True), MOST_ROWS):
                grid.append(list(map(_value, row[0][:MOST_COLUMNS], row[1])))
                if (cells := cells + len(row[0])) > _MOST_CELLS:
                    raise Refusal("table-too-big", limit=_MOST_CELLS)
        opened = getattr(saved.active, "title", "")
    except Refusal:
        raise
    except Exception:  # A damaged file fails in the archive, the XML or the library, each with errors of its own.
        raise Refusal("table-damaged") from None
    return dict(sorted(grids.items(), key=lambda pair: pair[0] != opened))


def _value(cell: Any, written: object) -> Value:
    if (saved := cell.value) is None:
        is_empty = written is None or cell.data_type == "str"  # A formula may come to an empty text.
        return None if is_empty else Unsaved(str(getattr(written, "text", written)))
    if isinstance(saved, bool) or not isinstance(saved, int | float):
        return str(saved)
    style = _LITERAL.sub("", cell.number_format)
    return Numeric(saved, saved != written, "%" in style, "0" in style and "." not in style)
