"""Tables as an .xlsx file. A number is written as a number, and a string as text, whatever it looks like."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from xlsxwriter.format import Format
    from xlsxwriter.worksheet import Worksheet

Cell = str | int | float

CELL_LIMIT = 32_767
"""Excel's, in UTF-16 units."""
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_NARROWEST, _WIDEST, _FILTER_BUTTON = 8, 45, 5
_GROUPED = 100_000
_MOST_LINES, _LINE_POINTS = 10, 15


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    hidden: bool = False


class Workbook:
    """Its rows go to temporary files as they are written, so a table may be of any length."""

    def __init__(self, cut_mark: str) -> None:
        """`cut_mark` ends a text that is too long for a cell."""
        import xlsxwriter  # It takes 3 MB of memory, and most bots never need it.

        self._cut_mark, self._file = cut_mark, io.BytesIO()
        self._book = book = xlsxwriter.Workbook(self._file, {"constant_memory": True})
        # The quote prefix keeps "=1+1" text even after the cell has been edited.
        text = {"valign": "top", "text_wrap": True, "quote_prefix": True}
        self._heading = book.add_format(text | {"bold": True, "bg_color": "#F3EDE0", "bottom": 1})
        self._words, self._number = book.add_format(text), book.add_format({"valign": "top", "align": "center"})
        self._large = book.add_format({"valign": "top", "align": "center", "num_format": "#,##0"})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._book.close()

    @property
    def content(self) -> bytes:
        return self._file.getvalue()

    def add(self, table: Table) -> None:
        self._sheet, self._row = self._book.add_worksheet(table.title), 0
        self._widths = [max(len(heading) + _FILTER_BUTTON, _NARROWEST) for heading in table.headings]
        self._sheet.freeze_panes(1, 1)
        if table.hidden:
            self._sheet.hide()
        self.go_on([table.headings, *table.rows])

    def go_on(self, rows: Sequence[Sequence[Cell]]) -> None:
        """More rows of the table that was added last."""
        sheet, self._widths = self._sheet, _widened(self._widths, rows)
        for row, cells in enumerate(rows, self._row):
            if (height := _height(cells, self._widths)) > _LINE_POINTS + 2:
                sheet.set_row(row, height)
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    is_large = isinstance(cell, int) and abs(cell) >= _GROUPED
                    sheet.write_number(row, column, cell, self._large if is_large else self._number)
                elif cell:
                    _write_text(
                        sheet, row, column, _fitted(cell, self._cut_mark), self._words if row else self._heading
                    )
        self._row += len(rows)
        for column, width in enumerate(self._widths):
            sheet.set_column(column, column, width)
        sheet.autofilter(0, 0, self._row - 1, len(self._widths) - 1)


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


def _widened(widths: list[int], rows: Sequence[Sequence[Cell]]) -> list[int]:
    for cells in rows:
        longest = (
            max(map(len, (f"{cell:,}" if isinstance(cell, int) else str(cell)).split("\n"))) + 3 for cell in cells
        )
        widths = list(map(max, widths, longest))
    return [min(width, _WIDEST) for width in widths]


def _height(cells: Sequence[Cell], widths: Sequence[int]) -> int:
    """Left to the program, a backstory would make its row taller than the screen."""
    pairs = zip(cells, widths, strict=True)
    lines = max(sum(len(line) // (width - 2) + 1 for line in str(cell).split("\n")) for cell, width in pairs)
    return min(lines, _MOST_LINES) * _LINE_POINTS + 2
