"""Every sheet's figures as a grid.

A hidden worksheet says which game the file is for, and what each cell held when it was made.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rules.core.basics import Model, Number, SeatId, Token, limits, name_key
from rules.core.state.facts import WORLD
from states.fsm.table import EditedCell
from tgbot.chronicle.exports.cells import as_cell, text_of
from tgbot.chronicle.exports.workbook import Table
from tgbot.parsing.common.vocabulary import Noun
from tgbot.parsing.files.grids import Grid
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
        self.by_title = {
            "table-file.sheets": [
                Holding(sheet.id, seat, sheet.name, columns) for seat, sheet in game.play.sheets.items()
            ]
        }
        for title, rows in books.other_rows().items():
            self.by_title[title] = [Holding(key, WORLD, name or t.plain(title), nouns) for key, name, nouns in rows]
        self.rows = {each.id: each for rows in self.by_title.values() for each in rows}

    def value(self, row: Holding, column: Noun) -> Number:
        return self._books.count(column, row.seat)

    def place_of(self, cell: EditedCell) -> tuple[Holding, Noun] | None:
        """None if its sheet or its figure has gone from the game."""
        row = self.rows.get(cell.holder)
        return next(((row, each) for each in row.columns if each.key == cell.column), None) if row else None

    def _shown(self, column: Noun, value: Number) -> str | int | float:
        return self._books.labels_of(column).get(value, as_cell(value))

    def tables(self, file: Token) -> list[Table]:
        t, game = self._t, self._books.game
        values = {
            row.id: {column_key(each): self.value(row, each) for each in row.columns} for row in self.rows.values()
        }
        names = {title: {name_key(row.name): row.id for row in rows} for title, rows in self.by_title.items()}
        stamp = GridStamp(file=file, game=game.id, title=game.title, rows=names, values=values)
        code = b64encode(zlib.compress(stamp.model_dump_json().encode())).decode()
        return [
            *(
                Table(
                    t.plain(title),
                    [t.plain("table-file.name"), *map(_heading, rows[0].columns)],
                    [
                        [row.name, *(self._shown(each, values[row.id][column_key(each)]) for each in row.columns)]
                        for row in rows
                    ],
                )
                for title, rows in self.by_title.items()
            ),
            Table(
                STAMP,
                [STAMP],
                [[f"#{code[at : at + _CODE_LENGTH]}"] for at in range(0, len(code), _CODE_LENGTH)],
                hidden=True,
            ),
        ]


def stamp_of(grids: Mapping[str, Grid]) -> GridStamp | None:
    code = "".join(text_of(row[0]).removeprefix("#") for row in grids.get(STAMP, [])[1:] if row)
    with suppress(ValueError, zlib.error):
        return GridStamp.model_validate_json(zlib.decompressobj().decompress(b64decode(code), limits.SNAPSHOT_BYTES))
    return None


def column_key(noun: Noun) -> str:
    """The same in every row."""
    return noun.key.rpartition(":")[2]


def _heading(noun: Noun) -> str:
    return noun.name if ":" in noun.key else noun.name.capitalize()
