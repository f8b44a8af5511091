"""A spreadsheet that has come back, until the GM saves its changes."""

from typing import Literal

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, Number, Remark, Token

Overrule = Literal["file", "difference", "game"]
"""What counts where a cell has also changed in the game: the file's number, what the GM added to it, or the game's."""


class TableStates(StatesGroup):
    overrule = State()
    spared = State()
    preview = State()


class EditedCell(Model):
    holder: Token
    """The id of a sheet or a place, or empty for the world."""
    column: str
    """The key of its noun."""
    was: Number
    """When the file was made, or when this cell was last saved."""
    value: Number


def cell_key(holder: Token, column: str) -> str:
    return f"{holder}/{column}"


class TableDraft(Model):
    file: Token = ""
    """Empty for one that does not say what it held when it was made."""
    cells: list[EditedCell] = []
    problems: list[Remark] = []
    """Each is worded "table-problem.<code>"."""
    rounded: bool = False
    """Whether a formula's fraction has been dropped."""
    overrule: Overrule = "game"
    spared: list[str] = []
    """The keys of the cells that stay as the game has them all the same."""
    shown: str = ""
    """Stands for the changes as the preview last showed them."""
