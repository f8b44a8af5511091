"""The dialogs of a game under the GM's own rules. A field of the sheet is known to a draft by its `code_of`."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model
from states.fsm.shared import FilingDraft
from states.stored.prose import Prose


class SheetStates(StatesGroup):
    name = State()
    texts = State()
    lists = State()
    figures = State()
    backstory = State()
    preview = State()


class SheetDraft(Model):
    name: str = ""
    texts: dict[int, Prose] = {}
    lists: dict[int, list[str]] = {}
    figures: dict[int, int] = {}
    backstory: Prose = Prose()


class ActionStates(StatesGroup):
    description = State()
    goal = State()
    check = State()
    stat = State()
    spend = State()
    note = State()
    public = State()
    secret = State()
    preview = State()


class ActionDraft(FilingDraft):
    goal: Prose = Prose()
    check: str = ""
    stat: str = ""
    spend: int = 0


class ResultStates(StatesGroup):
    text = State()


class FieldStates(StatesGroup):
    field = State()
    text = State()
    preview = State()


class FieldDraft(Model):
    field: str = ""
    text: Prose = Prose()
