"""Every sheet's figures as a grid, and what a GM has changed in one that comes back.

A hidden worksheet says which game the file is for, and what each cell held when it was made.
"""

import re
import unicodedata
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Collection, Container, Mapping
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple

from rules.core.basics import Model, Number, Remark, SeatId, Token, limits, name_key, remark
from rules.core.state.facts import WORLD
from states.fsm.table import EditedCell, TableDraft, cell_key
from tgbot.chronicle.exports.cells import BadCell, as_cell, is_rounded, text_of, value_of
from tgbot.chronicle.exports.workbook import Table
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.vocabulary import Noun, stems_of
from tgbot.parsing.files.grids import Grid, Numeric, Value
from tgbot.parsing.results.books import Books
from tgbot.text.wording import Wording

STAMP = "turnkeeper"
_CODE_LENGTH = 30_000


class Holding(NamedTuple):
    """A row."""

    id: Token
    seat: SeatId
    name: str
    columns: list[Noun]


class GridStamp(Model):
    file: Token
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

    def place_of(self, cell: EditedCell) -> tuple[Holding, Noun] | None:
        """None if its sheet or its figure has gone from the game."""
        row = self.rows.get(cell.holder)
        return next(((row, each) for each in row.columns if each.key == cell.column), None) if row else None

    def _is_worked_out(self, column: Noun) -> bool:
        return not self._books.labels_of(column) and bool(
            (figure := self._books.figure_of(column)) and figure.is_worked_out
        )

    def _shown(self, column: Noun, value: Number) -> str | int | float:
        return self._books.labels_of(column).get(value, as_cell(value))

    def _meant(self, column: Noun, cell: Value, *known: Number) -> Number:
        if not (labels := self._books.labels_of(column)):
            return value_of(cell, self._books.figure_of(column), *known)
        typed = name_key(text_of(cell).strip(DASHES))
        if (found := next((value for value, name in labels.items() if name_key(name) == typed), None)) is None:
            raise BadCell("owner")
        return found

    def tables(self, file: Token) -> list[Table]:
        t, game = self._t, self._books.game
        values = {row.id: {_key(each): self.value(row, each) for each in row.columns} for row in self.rows.values()}
        names = {title: {name_key(row.name): row.id for row in rows} for title, rows in self._tables.items()}
        stamp = GridStamp(file=file, game=game.id, title=game.title, rows=names, values=values)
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
        """None if no worksheet has any of this game's rows and columns. With no stamp, the game is what was edited.

        Of several worksheets with one table, the others may be copies or forecasts, so only one is read.
        """
        draft, found = TableDraft(file=stamp.file if stamp else ""), False
        for title, rows in self._tables.items():
            names = {name_key(row.name): row.id for row in rows} | (stamp.rows.get(title, {}) if stamp else {})
            keys = {name_key(each.name): _key(each) for row in rows[:1] for each in row.columns}
            visible = sorted(grids.keys() - {STAMP}, key=lambda e: (e != self._t.plain(title), list(grids).index(e)))
            places = ((each, _locate(grids[each], names, keys)) for each in visible)
            edits = [(each, self._edits(place, names, keys, stamp)) for each, place in places if place]
            for name, first in edits[:1]:
                draft.cells, draft.problems = draft.cells + first.cells, draft.problems + first.problems
                draws_on_them = any(isinstance(each, Numeric) and each.is_worked for row in grids[name] for each in row)
                differ = (other for other, its in edits if any(each not in first.cells for each in its.cells))
                others = () if draws_on_them and first.cells else differ
                draft.problems += (
                    _problem("worksheet", other=other, name=name, title=self._t.plain(title)) for other in others
                )
                draft.rounded, found = draft.rounded or first.rounded, True
            if not edits and self._t.plain(title) in grids:
                draft.problems.append(_problem("unfound", name=self._t.plain(title)))
        return draft if found else None

    def _edits(
        self, place: "_Place", rows: Mapping[str, Token], keys: Mapping[str, str], stamp: GridStamp | None
    ) -> TableDraft:
        draft = TableDraft()
        headings = {at: text for at, each in enumerate(place.headings) if at != place.names and (text := text_of(each))}
        lines = [(text_of(line[place.names]) if line[place.names :] else "", line) for line in place.lines]
        keys = _with_variants(keys, headings.values(), in_part=False)
        rows = _with_variants(rows, [name for name, _ in lines], in_part=True)
        near = _with_variants(keys, headings.values(), in_part=True)  # «Казна, млн» may be in other units.
        names = {_key(each): each.name for row in self.rows.values() if row.id in rows.values() for each in row.columns}
        of_columns = Counter(map(name_key, headings.values()))
        of_rows = Counter(rows.get(name_key(name)) for name, _ in lines)  # A sheet may have had two names.
        former = {key for each in (stamp.values.values() if stamp else ()) for key in each}
        for heading, key in ((each, name_key(each)) for each in dict.fromkeys(headings.values())):
            if key not in keys or of_columns[key] > 1:
                is_text = key in (name_key(each.name) for each in self._books.vocabulary.nouns if each.kind != "C")
                unknown = "column-gone" if key in former else "column-text" if is_text else "column"
                code = "column-twice" if key in keys else "column-near" if key in near else unknown
                draft.problems.append(_problem(code, column=heading, name=names.get(near.get(key, ""), "")))
        for name in dict.fromkeys(name for name, _ in lines if name):
            if (row_id := rows.get(name_key(name))) not in self.rows or of_rows[row_id] > 1:
                draft.problems.append(_problem("row-twice" if row_id in self.rows else "row", row=name))
        read = {
            at: keys[key] for at, each in headings.items() if (key := name_key(each)) in keys and of_columns[key] == 1
        }
        behind, caught_up = list[EditedCell](), 0
        for name, line in lines:
            if (row := self.rows.get(rows.get(name_key(name), "?"))) and of_rows[row.id] == 1:
                nouns = {_key(each): each for each in row.columns}
                for at, key in read.items():
                    cell = line[at] if line[at:] else None
                    try:
                        edit, is_edited = self._edit(row, nouns[key], cell, stamp)
                    except BadCell as why:
                        draft.problems.append(_problem(str(why), row=name, column=headings[at], text=text_of(cell)))
                        continue
                    if isinstance(cell, Numeric) and cell.is_worked and self._is_worked_out(nouns[key]):
                        continue  # The game has a formula of its own for it.
                    is_so = edit.value == self.value(row, nouns[key])
                    (draft.cells if is_edited else behind).extend([edit] * (is_edited or not is_so))
                    caught_up += is_edited and is_so
                    draft.rounded |= is_edited and is_rounded(cell, edit.value)
        if caught_up >= len(behind):  # Fresh numbers were pasted in, so one that is as it was may be an edit too.
            draft.cells += behind
        return draft

    def _edit(self, row: Holding, column: Noun, cell: Value, stamp: GridStamp | None) -> tuple[EditedCell, bool]:
        """With whether the GM has touched the cell since the file was made, or since it was last saved."""
        first = (stamp.values.get(row.id, {}) if stamp else {}).get(_key(column), self.value(row, column))
        taken = self._books.game.play.cells_taken.get(stamp.file, {}) if stamp else {}
        earlier = [first, *taken.get(cell_key(row.id, column.key), ())]
        value = self._meant(column, cell, *reversed(earlier))
        # One that is back at an earlier value may be from an older copy of the file, so it is a doubt.
        was = value if value in earlier else earlier[-1]
        return EditedCell(holder=row.id, column=column.key, was=was, value=value), value != earlier[-1]


def stamp_of(grids: Mapping[str, Grid]) -> GridStamp | None:
    code = "".join(text_of(row[0]).removeprefix("#") for row in grids.get(STAMP, [])[1:] if row)
    with suppress(ValueError, zlib.error):
        return GridStamp.model_validate_json(zlib.decompressobj().decompress(b64decode(code), limits.SNAPSHOT_BYTES))
    return None


class _Place(NamedTuple):
    headings: list[Value]
    names: int
    """The column that has the rows' names."""
    lines: Grid


def _locate(grid: Grid, rows: Container[str], columns: Container[str]) -> _Place | None:
    """Rows and columns may have been put above and before the table, and it may have been turned on its side."""
    for lines in (grid, [list(each) for each in zip_longest(*grid)]):
        for top, headings in enumerate(lines):
            if any(name_key(text_of(each)) in columns for each in headings if each):
                under = lines[top + 1 :]
                if named := Counter(at for line in under for at, e in enumerate(line) if name_key(text_of(e)) in rows):
                    return _Place(headings, named.most_common(1)[0][0], under)
                break
    return None


def _with_variants(known: Mapping[str, str], typed: Collection[str], in_part: bool) -> dict[str, str]:
    """A name that the worksheet lacks may be there in another form or, if allowed, `in_part` or with more words."""

    def words(name: str) -> set[str]:
        return set(stems_of(re.sub("(?<=[A-Za-z])[\u0300-\u036f]|%", "", unicodedata.normalize("NFD", name[:100])))) - {
            ","
        }

    there = {known.get(name_key(each)) for each in typed}
    missing, variants = [(words(name), value) for name, value in known.items() if value not in there], dict(known)
    for each in (each for each in typed if missing and name_key(each) not in known):
        own = words(each)
        fits = {value for its, value in missing if its == own or (in_part and own and (its < own or own < its))}
        variants |= {name_key(each): fits.pop()} if len(fits) == 1 else {}
    return variants


def _problem(code: str, **details: str) -> Remark:
    return remark(code, **{name: text[:60] for name, text in details.items()})


def _key(noun: Noun) -> str:
    """The same in every row."""
    return noun.key.rpartition(":")[2]


def _heading(noun: Noun) -> str:
    return noun.name if ":" in noun.key else noun.name.capitalize()
