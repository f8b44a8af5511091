"""The dialogs that every rule set has. A state is named after the field of the draft that it fills."""

from datetime import time, timedelta

from aiogram.fsm.state import State, StatesGroup

from rules.core.model import Model
from rules.core.timetable import QuietHours
from states.prose import Prose


class TurnStates(StatesGroup):
    post = State()
    length = State()
    preview = State()


class TurnDraft(Model):
    settle: bool = False
    post: Prose = Prose()
    length: timedelta | None = None


class HoursStates(StatesGroup):
    zone = State()
    at = State()
    days = State()
    quiet = State()
    length = State()


class HoursDraft(Model):
    zone: str = ""
    at: time | None = None
    days: int = 1
    quiet: QuietHours | None = None
    length: timedelta = timedelta()


class NoteStates(StatesGroup):
    text = State()
    preview = State()


class ReasonStates(StatesGroup):
    text = State()


class NoteDraft(Model):
    """For any dialog that asks for one piece of text."""

    text: Prose = Prose()


class DiceStates(StatesGroup):
    dice = State()


class DiceDraft(Model):
    dice: tuple[list[tuple[int, int]], int] = ([], 0)


class FilingDraft(Model):
    public: bool = False
    secret: bool = False


class NameStates(StatesGroup):
    name = State()


class NameDraft(Model):
    """For any dialog that asks for one short field."""

    name: str = ""


class FigureStates(StatesGroup):
    figure = State()


class FigureDraft(Model):
    """For any dialog that asks for one number."""

    figure: int = 0


class RewriteStates(StatesGroup):
    field = State()
    line = State()
    wish = State()
    text = State()
    preview = State()


class RewriteDraft(Model):
    field: str = ""
    line: str = ""
    wish: Prose = Prose()
    text: Prose = Prose()

    def prose(self, kind: str) -> Prose:
        return self.wish if kind == "long" else self.text
