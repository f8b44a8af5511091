"""A spreadsheet's edits against the game as it is now: what would change, and what is left out."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from rules.core.basics import Number, Refusal, Remark
from rules.core.basics.effort import spend
from rules.core.basics.number import number_text
from rules.core.running.rehearsal import check_changes
from rules.core.state import Game
from states.fsm.table import EditedCell, TableDraft, cell_key
from tgbot.chronicle.exports.figure_grid import FigureGrid, Holding
from tgbot.parsing.common.vocabulary import Noun
from tgbot.table.widgets.change_review import trouble_lines
from tgbot.text.screen import GAP, Block, listing
from tgbot.text.wording import Wording
from tgbot.ui import ScreenContext

_MOST_SHOWN, _MOST_PROBLEMS = 300, 40
_OF_THE_GMS_OWN = {"column": "column", "row": "row", "row-again": "row"}


class Review(NamedTuple):
    changes: list[Any]
    lines: dict[str, list[str]]
    """By the rows' names."""
    problems: list[Markup]
    taken: dict[str, Number]
    """The cells that the game agrees with once the changes are made."""


class Met(NamedTuple):
    """An edited cell, and what the game has in its place."""

    cell: EditedCell
    row: Holding
    column: Noun
    now: Number

    @property
    def is_stale(self) -> bool:
        return self.now not in (self.cell.was, self.cell.value)


def review_of(ui: ScreenContext, game: Game, draft: TableDraft) -> Review:
    spend(1000 * len(draft.cells))
    t, books = ui.t, ui.rule_set.books(game)
    grid, review = FigureGrid(t, books), Review([], {}, list(_worded(t, draft.problems)), {})
    for cell in draft.cells:
        if not (place := grid.place_of(cell)):
            review.problems.append(t("table-problem.gone"))
            continue
        row, column = place
        now, labels, value = grid.value(row, column), books.labels_of(column), cell.value
        overrule = "game" if cell_key(cell.holder, cell.column) in draft.spared else draft.overrule
        is_added = overrule == "difference" and not labels and cell.was != value != now
        numbers = {"was": cell.was, "now": now, "value": (value := value + (now - cell.was) * is_added)}
        said = {key: (labels.get(each) or "—") if labels else number_text(each) for key, each in numbers.items()}
        said |= {"row": row.name, "column": column.name}
        if now not in (cell.was, value) and not (is_added or overrule == "file"):
            review.problems.append(t(f"table-problem.{'behind' if cell.was == value else 'changed'}", **said))
            if draft.overrule == "file":  # The GM has gone through the cells, and this one is where they go on from.
                review.taken[cell_key(cell.holder, cell.column)] = cell.value
            continue
        try:
            changes = books.set_to(column, row.seat, value) if now != value else []
            if changes and not books.figure_of(column):
                check_changes(ui.rules, game, changes, ui.now)
        except Refusal as refusal:
            review.problems.append(t("table-problem.refused", why=t.refusal(refusal), **said))
            continue
        review.changes.extend(changes)
        review.taken[cell_key(cell.holder, cell.column)] = cell.value
        if changes:
            review.lines.setdefault(row.name, []).append(t.plain("table.cell", **said))
    return review


def _worded(t: Wording, problems: Sequence[Remark]) -> Iterator[Markup]:
    """The GM's own rows and columns come with every file, so they take a line and not one each."""
    for code, detail in _OF_THE_GMS_OWN.items():
        if names := list(dict.fromkeys(str(each.details[detail]) for each in problems if each.code == code)):
            listed = ", ".join(t.plain("table-problem.name", name=each) for each in names[:_MOST_PROBLEMS])
            yield t(f"table-problem.{code}", names=listed + "…" * bool(names[_MOST_PROBLEMS:]), count=len(names))
    yield from (t(f"table-problem.{e.code}", **e.details) for e in problems if e.code not in _OF_THE_GMS_OWN)


def cells_met(ui: ScreenContext, game: Game, draft: TableDraft) -> list[Met]:
    grid = FigureGrid(ui.t, ui.rule_set.books(game))
    return [Met(cell, *place, grid.value(*place)) for cell in draft.cells if (place := grid.place_of(cell))]


def review_lines(ui: ScreenContext, game: Game, review: Review) -> list[Block]:
    t, lines, room = ui.t, list[Block](), _MOST_SHOWN
    for name, cells in review.lines.items():
        lines.append(listing(t("table.row", name=name), cells[: max(room, 0)], "; "))
        room -= len(cells)
    lines.append(t("and-more", count=-room) if room < 0 else None)
    lines += trouble_lines(ui, game, review.changes)[:_MOST_PROBLEMS]
    lines += ui.rule_set.changes.warnings(ui, game, review.changes)
    problems = list(dict.fromkeys(review.problems))
    if problems:
        more = len(problems) - _MOST_PROBLEMS
        lines += [GAP, t("table.problems"), *problems[:_MOST_PROBLEMS], t("and-more", count=more) if more > 0 else None]
    return [*lines, GAP, t("table.count", count=len(review.changes))]


def code_of(review: Review) -> str:
    return hashlib.sha256(repr(review.lines).encode(errors="replace")).hexdigest()[:12]
