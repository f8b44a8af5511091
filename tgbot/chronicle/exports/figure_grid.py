"""Every sheet's figures as a grid, and what a GM has changed in one that comes back.

A hidden worksheet says which game the file is for, and what each cell held when it was made.
"""

import math
import re
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Container, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from rules.core.basics import LARGEST, NUMBER, Model, Number, Refusal, SeatId, Token, limits, name_key, remark
from rules.core.basics.number import read_number, rounded_down
from rules.core.state.facts import WORLD
from states.fsm.table import EditedCell, TableDraft
from tgbot.chronicle.exports.workbook import Table
from tgbot.parsing.common.markup import DASHES, one_line
from tgbot.parsing.common.vocabulary import Noun
from tgbot.parsing.files.grids import Grid, Unsaved, Value, Worked
from tgbot.parsing.results.books import Books
from tgbot.text.wording import Wording

STAMP = "turnkeeper"
_DIGITS = 15
"""Significant ones, which is all that a spreadsheet keeps."""
_CODE_LENGTH = 30_000


class Holding(NamedTuple):
    """A row."""

    id: Token
    seat: SeatId
    name: str
    columns: list[Noun]


class GridStamp(Model):
    game: Token
    title: str
    rows: dict[str, dict[str, Token]]
    """By table, and by the `name_key` of each row's name."""
    values: dict[Token, dict[str, Number]]


class FigureGrid:
    def __init__(self, t: Wording, books: Books[Any]) -> None:
        self._t, self._books, game = t, books, books.game
        columns = books.columns()
        self._tables = {
            "table-file.sheets": [
                Holding(sheet.id, seat, sheet.name, columns) for seat, sheet in game.play.sheets.items()
            ]
        }
        for title, rows in books.other_rows().items():
            self._tables[title] = [Holding(key, WORLD, name or t.plain(title), nouns) for key, name, nouns in rows]
        self.rows = {each.id: each for rows in self._tables.values() for each in rows}

    def value(self, row: Holding, column: Noun) -> Number:
        return self._books.count(column, row.seat)

    def _shown(self, column: Noun, value: Number) -> str | int | float:
        return self._books.labels_of(column).get(value, _cell(value))

    def _meant(self, column: Noun, cell: Value) -> Number:
        if labels := self._books.labels_of(column):
            typed = name_key(_text(cell).strip(DASHES))
            if (found := next((value for value, name in labels.items() if name_key(name) == typed), None)) is None:
                raise _NoNumber("owner")
            return found
        if isinstance(cell, Worked):  # As the game's own formulas are.
            return rounded_down(_number(cell), self._books.holds_fractions(column))
        return _number(cell)

    def tables(self) -> list[Table]:
        t, game = self._t, self._books.game
        values = {row.id: {_key(each): self.value(row, each) for each in row.columns} for row in self.rows.values()}
        names = {title: {name_key(row.name): row.id for row in rows} for title, rows in self._tables.items()}
        stamp = GridStamp(game=game.id, title=game.title, rows=names, values=values)
        code = b64encode(zlib.compress(stamp.model_dump_json().encode())).decode()
        return [
            *(
                Table(
                    t.plain(title),
                    [t.plain("table-file.name"), *map(_heading, rows[0].columns)],
                    [
                        [row.name, *(self._shown(each, values[row.id][_key(each)]) for each in row.columns)]
                        for row in rows
                    ],
                )
                for title, rows in self._tables.items()
            ),
            Table(
                STAMP,
                [STAMP],
                [[f"#{code[at : at + _CODE_LENGTH]}"] for at in range(0, len(code), _CODE_LENGTH)],
                hidden=True,
            ),
        ]

    def read(self, grids: Mapping[str, Grid], stamp: GridStamp | None) -> TableDraft | None:
        """None if no worksheet has any of this game's rows and columns. With no stamp, the game is what was edited."""
        draft, found, visible = TableDraft(), False, [grid for title, grid in grids.items() if title != STAMP]
        for title, rows in self._tables.items():
            names = {name_key(row.name): row.id for row in rows} | (stamp.rows.get(title, {}) if stamp else {})
            keys = {name_key(each.name): _key(each) for row in rows[:1] for each in row.columns}
            if place := next(filter(None, (_locate(grid, names, keys) for grid in visible)), None):
                self._take(draft, place, names, keys, stamp)
                found = True
        return draft if found else None

    def _take(
        self,
        draft: TableDraft,
        place: "_Place",
        rows: Mapping[str, Token],
        keys: Mapping[str, str],
        stamp: GridStamp | None,
    ) -> None:
        def problem(code: str, **details: str) -> None:
            draft.problems.append(remark(code, **{name: text[:60] for name, text in details.items()}))

        headings = {at: text for at, each in enumerate(place.headings) if at != place.names and (text := _text(each))}
        lines = [(_text(line[place.names]) if line[place.names :] else "", line) for line in place.lines]
        counts = Counter(map(name_key, headings.values())), Counter(name_key(name) for name, _ in lines)
        for heading in dict.fromkeys(headings.values()):
            if name_key(heading) not in keys or counts[0][name_key(heading)] > 1:
                problem("column-twice" if name_key(heading) in keys else "column", column=heading)
        for name in dict.fromkeys(name for name, _ in lines if name):
            if rows.get(name_key(name)) not in self.rows or counts[1][name_key(name)] > 1:
                problem("row-twice" if rows.get(name_key(name)) in self.rows else "row", row=name)
        for name, line in lines:
            if (row := self.rows.get(rows.get(name_key(name), "?"))) and counts[1][name_key(name)] == 1:
                nouns = {_key(each): each for each in row.columns}
                for at, heading in headings.items():
                    if (noun := nouns.get(keys.get(name_key(heading), ""))) and counts[0][name_key(heading)] == 1:
                        was = (stamp.values.get(row.id, {}) if stamp else {}).get(_key(noun), self.value(row, noun))
                        cell = line[at] if line[at:] else None
                        try:
                            if (value := self._meant(noun, cell)) not in (was, _number(_cell(was))):
                                draft.cells.append(EditedCell(holder=row.id, column=noun.key, was=was, value=value))
                        except _NoNumber as why:
                            problem(str(why), row=name, column=heading, text=_text(cell))


def stamp_of(grids: Mapping[str, Grid]) -> GridStamp | None:
    code = "".join(_text(row[0]).removeprefix("#") for row in grids.get(STAMP, [])[1:] if row)
    with suppress(ValueError, zlib.error):
        return GridStamp.model_validate_json(zlib.decompressobj().decompress(b64decode(code), limits.SNAPSHOT_BYTES))
    return None


class _NoNumber(Exception):
    """With the code of the problem."""


class _Place(NamedTuple):
    headings: list[Value]
    names: int
    """The column that has the rows' names."""
    lines: Grid


def _locate(grid: Grid, rows: Container[str], columns: Container[str]) -> _Place | None:
    """Rows and columns may have been put above and before the table."""
    for top, headings in enumerate(grid):
        if any(name_key(_text(each)) in columns for each in headings):
            named = Counter(
                at for line in grid[top + 1 :] for at, each in enumerate(line) if name_key(_text(each)) in rows
            )
            return _Place(headings, named.most_common(1)[0][0], grid[top + 1 :]) if named else None
    return None


def _key(noun: Noun) -> str:
    """The same in every row."""
    return noun.key.rpartition(":")[2]


def _heading(noun: Noun) -> str:
    return noun.name if ":" in noun.key else noun.name.capitalize()


def _cell(value: Number) -> int | float:
    return value if isinstance(value, int) else float(value)


def _text(cell: Value) -> str:
    return "" if cell is None else cell.formula if isinstance(cell, Unsaved) else one_line(str(cell))


def _number(cell: Value) -> Number:
    """A number that was typed as text is a number all the same."""
    if isinstance(cell, Unsaved):
        raise _NoNumber("unsaved")
    if isinstance(cell, int | float) and math.isfinite(cell):
        number = Fraction(cell if isinstance(cell, int) else f"{cell:.{_DIGITS}g}")
    elif found := re.fullmatch(rf"([{DASHES}])? ?({NUMBER})", _text(cell), re.I):
        try:
            number = Fraction(read_number(found[2])) * (-1 if found[1] else 1)
        except Refusal:
            raise _NoNumber("text") from None
    else:
        raise _NoNumber("text" if _text(cell) else "empty")
    if abs(number) > LARGEST:
        raise _NoNumber("large")
    number = round(number, 9)  # A spreadsheet's own sums are a little off.
    return number.numerator if number.denominator == 1 else number
