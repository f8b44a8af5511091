"""What a GM has changed in a spreadsheet that comes back, however they have rearranged it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest
from operator import eq, ge, lt
from typing import Any, NamedTuple

from rules.core.basics import Number, Refusal, Remark, Token, name_key, remark
from states.fsm.table import EditedCell, TableDraft, cell_key
from tgbot.chronicle.exports.cells import BadCell, is_rounded, text_of, value_of
from tgbot.chronicle.exports.figure_grid import STAMP, FigureGrid, GridStamp, Holding, column_key
from tgbot.parsing.common.fields import pick_by_name
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.common.vocabulary import Noun, stems_of
from tgbot.parsing.files.grids import Grid, Numeric, Value
from tgbot.parsing.results.books import Books
from tgbot.text.wording import Wording

_MARKS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]|[%,'’]")


class _Place(NamedTuple):
    headings: list[Value]
    names: int
    """The column that has the rows' names."""
    lines: Grid


class EditReader:
    def __init__(self, t: Wording, books: Books[Any], stamp: GridStamp | None) -> None:
        self._t, self._books, self._grid, self._stamp = t, books, FigureGrid(t, books), stamp

    def read(self, grids: Mapping[str, Grid]) -> TableDraft | None:
        """None if no worksheet has any of this game's rows and columns. With no stamp, the game is what was edited.

        Of several worksheets with one table, the others may be copies or forecasts, so only one is read.
        """
        draft, found = TableDraft(file=self._stamp.file if self._stamp else ""), False
        for key, holdings in self._grid.by_title.items():
            title, rows = self._t.plain(key), {name_key(each.name): each.id for each in holdings}
            rows |= self._stamp.rows.get(key, {}) if self._stamp else {}
            columns = {name_key(each.name): each.name for row in holdings[:1] for each in row.columns}
            visible = sorted((each for each in grids if each != STAMP), key=lambda each: each != title)
            places = ((each, _locate(grids[each], rows, columns)) for each in visible)
            if not (edits := [(each, self._edits(place, rows, columns)) for each, place in places if place]):
                draft.problems += [_problem("unfound", name=title)] * (title in grids)
                continue
            (name, first), found = edits[0], True
            draft.cells += first.cells
            draft.problems += first.problems
            draft.rounded |= first.rounded
            if not (first.cells and _has_formulas(grids[name])):  # Or else the others are likelier its workings.
                others = (other for other, its in edits[1:] if _has_more(its, first))
                draft.problems += (_problem("worksheet", other=each, name=name, title=title) for each in others)
        return draft if found else None

    def _edits(self, place: _Place, rows: Mapping[str, Token], columns: Mapping[str, str]) -> TableDraft:
        draft, behind, caught_up = TableDraft(), list[EditedCell](), 0
        headings = self._columns(place, columns, draft.problems)
        for row, line in self._rows(place, rows, draft.problems):
            nouns = {each.name: each for each in row.columns}
            for at, name in headings.items():
                cell, column = line[at] if line[at:] else None, nouns[name]
                if isinstance(cell, Numeric) and cell.is_worked and self._is_worked_out(column):
                    continue  # The game has a formula of its own for it.
                try:
                    edit, is_edited = self._edit(row, column, cell)
                except BadCell as why:
                    heading = text_of(place.headings[at])
                    draft.problems.append(_problem(str(why), row=row.name, column=heading, text=text_of(cell)))
                    continue
                is_as_in_game = edit.value == self._grid.value(row, column)
                if is_edited:
                    draft.cells.append(edit)
                    draft.rounded |= is_rounded(cell, edit.value)
                    caught_up += is_as_in_game
                elif not is_as_in_game:
                    behind.append(edit)
        if caught_up >= len(behind):  # Fresh numbers were pasted in, so one that is as it was may be an edit too.
            draft.cells += behind
        return draft

    def _columns(self, place: _Place, known: Mapping[str, str], problems: list[Remark]) -> dict[int, str]:
        """The figure of each column that is read, by its place. The others are added to the `problems`."""
        headings = {at: text for at, each in enumerate(place.headings) if at != place.names and (text := text_of(each))}
        names = {each: each for each in known.values()}
        known = _with_variants(known, names, headings.values(), eq)
        near = _with_variants(known, names, headings.values(), lt)  # «Казна, млн» may be in other units.
        counts = Counter(known.get(name_key(each)) for each in headings.values())
        former = {key for each in (self._stamp.values.values() if self._stamp else ()) for key in each}
        texts = {name_key(each.name) for each in self._books.vocabulary.nouns if each.kind != "C"}
        causes = {"column-twice": known, "column-near": near, "column-gone": former, "column-text": texts}
        read = dict[int, str]()
        for at, heading in headings.items():
            if (key := name_key(heading)) in known and counts[known[key]] == 1:
                read[at] = known[key]
            else:
                code = next((code for code, keys in causes.items() if key in keys), "column")
                problems.append(_problem(code, column=heading, name=near.get(key, "")))
        return read

    def _rows(
        self, place: _Place, known: Mapping[str, Token], problems: list[Remark]
    ) -> Iterator[tuple[Holding, list[Value]]]:
        """A sheet that has had two names may stand under both, and is then there twice."""
        lines = _named_lines(place, problems)
        names = {key: self._grid.rows[key].name for key in known.values() if key in self._grid.rows}
        typed = [name for name, _ in lines]
        players = "|".join(re.escape(each.name) for each in self._books.game.seats.values())
        known = _with_variants(known, names, typed, ge, aside=rf"(?i)\((?:{players})\)$")
        near = _with_variants(known, names, typed, lt)  # "Avalon rebels" may be somebody else.
        counts = Counter(known.get(name_key(name)) for name, _ in lines)
        for name, line in lines:
            if (row := self._grid.rows.get(known.get(name_key(name), "?"))) and counts[row.id] == 1:
                yield row, line
            else:
                meant = names.get(near.get(name_key(name), "?"), "")
                problems.append(_problem("row-twice" if row else "row-near" if meant else "row", row=name, name=meant))

    def _edit(self, row: Holding, column: Noun, cell: Value) -> tuple[EditedCell, bool]:
        """With whether the GM has touched the cell since the file was made, or since it was last saved."""
        stamp, now = self._stamp, self._grid.value(row, column)
        stamped = stamp.values.get(row.id, {}) if stamp else {}
        first = [stamped[key]] if (key := column_key(column)) in stamped else self._under_former_names(row, stamped)
        taken = self._books.game.play.cells_taken.get(stamp.file, {}) if stamp else {}
        earlier = [*(first or [now]), *taken.get(cell_key(row.id, column.key), ())]
        value = self._meant(column, cell, *reversed(earlier))
        # One that is back at an earlier value may be from an older copy of the file, so it is a doubt.
        was = value if value in earlier else earlier[-1]
        return EditedCell(holder=row.id, column=column.key, was=was, value=value), value != earlier[-1]

    def _under_former_names(self, row: Holding, stamped: Mapping[str, Number]) -> list[Number]:
        """What the row held of figures that the game has no more. A column that is new may be one of them renamed."""
        present = set(map(column_key, row.columns))
        return [value for key, value in stamped.items() if key not in present]

    def _is_worked_out(self, column: Noun) -> bool:
        return not self._books.labels_of(column) and bool(
            (figure := self._books.figure_of(column)) and figure.is_worked_out
        )

    def _meant(self, column: Noun, cell: Value, *known: Number) -> Number:
        if not (labels := self._books.labels_of(column)):
            return value_of(cell, self._books.figure_of(column), *known)
        typed = name_key(text_of(cell).strip(DASHES))
        found = next((value for value, name in labels.items() if name_key(name) == typed), None)
        with suppress(Refusal):  # It fits several.
            found = pick_by_name(text_of(cell), labels) if found is None else found
        if found is None:
            raise BadCell("owner")
        return found


def _named_lines(place: _Place, problems: list[Remark]) -> list[tuple[str, list[Value]]]:
    """A row that comes again after a gap belongs to a table of the GM's own, such as a ranking."""
    lines, above = list[tuple[str, list[Value]]](), set[str]()
    for line in place.lines:
        if not (name := text_of(line[place.names]) if line[place.names :] else ""):
            above.update(name_key(each) for each, _ in lines[len(above) :])
        elif name_key(name) in above:
            problems.append(_problem("row-again", row=name))
        else:
            lines.append((name, line))
    return lines


def _has_formulas(grid: Grid) -> bool:
    return any(isinstance(each, Numeric) and each.is_worked for line in grid for each in line)


def _has_more(one: TableDraft, other: TableDraft) -> bool:
    own, others = ({(each.holder, each.column, each.value) for each in draft.cells} for draft in (one, other))
    return bool(own - others)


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


def _with_variants(
    known: Mapping[str, str],
    names: Mapping[str, str],
    typed: Collection[str],
    fits: Callable[[set[str], set[str]], bool],
    aside: str = "$^",
) -> dict[str, str]:
    """One of the `names` that the worksheet lacks is known by a typed one, if their words alone are so related."""

    def words(name: str) -> set[str]:
        return set(stems_of(_MARKS.sub("", unicodedata.normalize("NFD", re.sub(aside, "", name[:100])))))

    there = {known.get(name_key(each)) for each in typed}
    missing, variants = {key: words(name) for key, name in names.items() if key not in there}, dict(known)
    for each in (each for each in typed if missing and name_key(each) not in known and words(each)):
        found = [key for key, its in missing.items() if fits(its, words(each))]
        variants |= {name_key(each): found[0]} if len(found) == 1 else {}
    return variants


def _problem(code: str, **details: str) -> Remark:
    return remark(code, **{name: text[:60] for name, text in details.items()})
