"""The dialogs that every rule set has. A state is named after the field of the draft that it fills."""

from datetime import date, time, timedelta

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model
from rules.core.basics.timetable import Dated, QuietHours, Weekly
from states.stored.prose import Prose


class DeadlineDraft(Model):
    length: timedelta | Dated | None = None
    hour: time = time()
    day: date | None = None


class TurnStates(StatesGroup):
    post = State()
    length = State()
    hour = State()
    day = State()
    preview = State()


class TurnDraft(DeadlineDraft):
    settle: bool = False
    post: Prose = Prose()


class HoursStates(StatesGroup):
    zone = State()
    at = State()
    days = State()
    weekly = State()
    quiet = State()
    length = State()
    hour = State()
    day = State()


class HoursDraft(DeadlineDraft):
    zone: str = ""
    at: time | Weekly | None = None
    days: int | Weekly = 1
    weekly: Weekly | None = None
    """The weekdays of `at` with their hour, if it had to be asked for."""
    quiet: QuietHours | None = None


class NoteStates(StatesGroup):
    text = State()
    preview = State()


class ReasonStates(StatesGroup):
    text = State()


class NoteDraft(Model):
    """For any dialog that asks for one piece of text."""

    text: Prose = Prose()
    question: str | None = None
    """The id of the text that it answers."""


class PublicResultStates(StatesGroup):
    text = State()
    unsigned = State()
    preview = State()


class PublicResultDraft(NoteDraft):
    unsigned: bool = False


class DiceStates(StatesGroup):
    dice = State()


class TypedRoll(Model):
    formula: str
    times: int = 1
    comment: Prose = Prose()


class DiceDraft(Model):
    dice: TypedRoll = TypedRoll(formula="")


class FilingDraft(Model):
    description: Prose = Prose()
    note: Prose = Prose()
    public: bool = False
    secret: bool = False
    open: bool = False
    """Whether its last preview said that the group would read it. The table may have been opened since."""
    source: Prose = Prose()
    more: Prose = Prose()
    """The rest of a paste of several actions."""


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
