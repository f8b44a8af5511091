"""A spreadsheet that has come back, until the GM saves its changes."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, Number, Remark, Token


class TableStates(StatesGroup):
    preview = State()


class EditedCell(Model):
    holder: Token
    """The id of a sheet or a place, or empty for the world."""
    column: str
    """The key of its noun."""
    was: Number
    """In the game, when the file was made."""
    value: Number


class TableDraft(Model):
    cells: list[EditedCell] = []
    problems: list[Remark] = []
    """Each is worded "table-problem.<code>"."""
    shown: str = ""
    """Stands for the changes as the preview last showed them."""
