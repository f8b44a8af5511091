"""The changes of a spreadsheet. A GM goes on editing one file, so the game remembers what it has taken from each."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.basics import Number, Token
from rules.core.kernel import Move
from rules.core.sheets.changes import MakeChanges

_MOST_VALUES = 5
_MOST_CELLS = 2000
"""Of all files but the latest."""


@dataclass(frozen=True)
class TakeSpreadsheet(MakeChanges):
    file: Token
    """Empty for one that the bot did not make."""
    cells: Mapping[str, Number]

    def apply(self, move: Move) -> None:
        super().apply(move)
        if self.file:
            taken = move.game.play.cells_taken
            latest = taken.pop(self.file, {})
            latest |= {key: [*latest.get(key, ()), value][-_MOST_VALUES:] for key, value in self.cells.items()}
            while sum(map(len, taken.values())) > _MOST_CELLS:
                del taken[next(iter(taken))]
            taken[self.file] = latest
