"""The tables of the GM's spreadsheet: today's sheets and world, and every change to them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.core.basics import ProseId
from rules.core.reports.standing import Item, SheetToday, Today
from rules.core.state import Line, Record
from rules.core.state.record import GM_ALONE
from states.stored.prose import Prose
from tgbot.chronicle.exports.workbook import Cell, Table
from tgbot.table.widgets.record_lines import worded
from tgbot.text.markup import visible
from tgbot.text.wording import Wording

_SIGNED = ("modifier",)
"""Figures that are kept as text, for the sake of their sign."""
_ITEM = ("what", "name", "value", "hidden")
_CHANGE = ("turn", "character", "what", "name", "change", "from", "to", "cause", "hidden")


@dataclass(frozen=True)
class Ledger:
    t: Wording
    today: Today
    texts: Mapping[ProseId, Prose]

    def tables(self) -> list[Table]:
        today = self.today
        on_sheets = [[sheet.name, *self._row(item)] for sheet in today.sheets for item in _flat(sheet.items)]
        in_world = [[*self._row(item), ", ".join(item.about)] for item in _flat(today.world)]
        return [
            self._characters(),
            Table(self.t.plain("ledger-tab.sheets"), self._headings("character", *_ITEM), on_sheets),
            Table(self.t.plain("ledger-tab.world"), self._headings(*_ITEM, "about"), in_world),
            Table(self.t.plain("ledger-tab.changes"), self._headings(*_CHANGE), []),
        ]

    def rows_of(self, changes: Sequence[Record]) -> list[list[Cell]]:
        """For the last of the tables."""
        return [self._change(record, line) for record in changes for line in record.lines]

    def _characters(self) -> Table:
        """A row for each, and a column for each kind of thing: figures first, then lists, then prose."""
        items = (item for sheet in self.today.sheets for item in sheet.items)
        kinds = list(dict.fromkeys(item.what for item in sorted(items, key=_column_order)))
        headings = [*self._headings("character", "player"), *map(self._term, kinds)]
        rows = [[sheet.name, sheet.player, *self._cells(sheet, kinds)] for sheet in self.today.sheets]
        return Table(self.t.plain("ledger-tab.characters"), headings, rows)

    def _cells(self, sheet: SheetToday, kinds: list[str]) -> Iterator[Cell]:
        by_kind: dict[str, list[Item]] = defaultdict(list)
        for item in sheet.items:
            by_kind[item.what].append(item)
        for items in (by_kind[kind] for kind in kinds):
            if len(items) == 1 and not items[0].name:
                value = self._value(items[0].what, items[0].value, items[0].text)
                yield self._yes(True) if value == "" else value
            else:
                yield "\n".join(map(self._in_a_list, items))

    def _in_a_list(self, item: Item) -> str:
        details = (f"{self._term(each.what)} {each.value}".strip() for each in item.details)
        more = "; ".join(filter(None, (str(item.value), *details)))
        return item.name + f" ({more})" * bool(more) + " 🙈" * item.hidden

    def _row(self, item: Item) -> list[Cell]:
        return [self._term(item.what), item.name, self._value(item.what, item.value, item.text), self._yes(item.hidden)]

    def _change(self, record: Record, line: Line) -> list[Cell]:
        names = ", ".join(each.name for each in record.about)
        hidden = record.readers == GM_ALONE and line.code != "shown"
        return [record.turn, names, *self._difference(line), self._cause(record), self._yes(hidden)]

    def _difference(self, line: Line) -> list[Cell]:
        """What, its name, what became of it, from and to. Some changes are on record only as sentences."""
        if not (what := line.terms.get("what")):
            return ["", "", visible(worded(self.t, line)).removeprefix("▸ "), "", ""]
        name, old = line.details["name"], line.details.get("old", "")
        value = self._value(what, line.details["value"], line.text)
        from_and_to: dict[str, tuple[Cell, Cell]] = {
            "gained": ("", value),
            "lost": (value, ""),
            "moved": (self._value(what, old), value),
            "renamed": (old, name),
        }
        return [
            self._term(what),
            name,
            self.t.plain(f"ledger-change.{line.code}"),
            *from_and_to.get(line.code, ("", "")),
        ]

    def _cause(self, record: Record) -> str:
        if not record.cause:
            return ""
        cause, owner = self.t.plain(f"cause-{record.cause.code}"), record.cause.owner
        return f"{cause} ({owner.name})" if owner and owner not in record.about else cause

    def _value(self, what: str, value: Cell, text: ProseId | None = None) -> Cell:
        if text:
            return self.texts[text].body.text
        if what == "figure" and isinstance(value, str) and value:
            return float(value)
        return int(value) if what in _SIGNED and value else value

    def _term(self, what: str) -> str:
        return self.t.plain(f"term-{what}")

    def _yes(self, so: bool) -> str:
        return self.t.plain("ledger-yes") if so else ""

    def _headings(self, *columns: str) -> list[str]:
        return [self.t.plain(f"ledger-column.{each}") for each in columns]


def _flat(items: Sequence[Item]) -> list[Item]:
    return [each for item in items for each in (item, *item.details)]


def _column_order(item: Item) -> tuple[bool, bool, bool]:
    return bool(item.text), bool(item.name), not isinstance(item.value, int)
