"""Tables as an .xlsx file. A number is written as a number, and a string as text, whatever it looks like."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlsxwriter.format import Format
    from xlsxwriter.worksheet import Worksheet

Cell = str | int

CELL_LIMIT = 32_767
"""Excel's, in UTF-16 units."""
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_NARROWEST, _WIDEST = 8, 45
_MOST_LINES, _LINE_POINTS = 10, 15


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def workbook(tables: Sequence[Table], cut_mark: str) -> bytes:
    """`cut_mark` ends a text that is too long for a cell."""
    from xlsxwriter import Workbook  # It takes 3 MB of memory, and most bots never need it.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        # The quote prefix keeps "=1+1" text even after the cell has been edited.
        text = {"valign": "top", "text_wrap": True, "quote_prefix": True}
        heading = book.add_format(text | {"bold": True, "bg_color": "#F3EDE0", "bottom": 1})
        words, number = book.add_format(text), book.add_format({"valign": "top", "align": "center"})
        for table in tables:
            sheet, widths = book.add_worksheet(table.title), _widths(table)
            for column, width in enumerate(widths):
                sheet.set_column(column, column, width)
            for row, cells in enumerate((table.headings, *table.rows)):
                sheet.set_row(row, _height(cells, widths))
                for column, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(row, column, cell, number)
                    elif cell:
                        _write_text(sheet, row, column, _fitted(cell, cut_mark), words if row else heading)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(table.rows), len(widths) - 1)
    return file.getvalue()


def _write_text(sheet: Worksheet, row: int, column: int, text: str, style: Format) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for its own XML.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)


def _fitted(text: str, cut_mark: str) -> str:
    text = _CONTROLS.sub(" ", text)
    units = text.encode("utf-16-le")
    if len(units) <= 2 * CELL_LIMIT:
        return text
    return units[: 2 * (CELL_LIMIT - len(cut_mark))].decode("utf-16-le", "ignore") + cut_mark


def _widths(table: Table) -> list[int]:
    """A heading also needs room for its filter's button."""
    widths = [len(heading) + 5 for heading in table.headings]
    for cells in table.rows:
        longest = (max(map(len, str(cell).split("\n"))) + 3 for cell in cells)
        widths = list(map(max, widths, longest))
    return [min(max(width, _NARROWEST), _WIDEST) for width in widths]


def _height(cells: Sequence[Cell], widths: Sequence[int]) -> int:
    """Left to the program, a backstory would make its row taller than the screen."""
    pairs = zip(cells, widths, strict=True)
    lines = max(sum(len(line) // (width - 2) + 1 for line in str(cell).split("\n")) for cell, width in pairs)
    return min(lines, _MOST_LINES) * _LINE_POINTS + 2
