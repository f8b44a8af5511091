"""The dialogs of a game under the GM's own rules. A field of the sheet is known to a draft by its `code_of`."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, Number, SeatId
from rules.own.shop import Order
from states.fsm.shared import FilingDraft, NoteDraft
from states.stored.prose import Prose


class SheetStates(StatesGroup):
    name = State()
    texts = State()
    lists = State()
    figures = State()
    choices = State()
    backstory = State()
    preview = State()


class SheetDraft(Model):
    name: str = ""
    texts: dict[int, Prose] = {}
    lists: dict[int, list[str]] = {}
    figures: dict[int, Number] = {}
    choices: dict[int, str] = {}
    backstory: Prose = Prose()


class ActionStates(StatesGroup):
    description = State()
    kind = State()
    target = State()
    goal = State()
    check = State()
    stat = State()
    spend = State()
    note = State()
    public = State()
    secret = State()
    preview = State()


class ActionDraft(FilingDraft):
    kind: str = ""
    early: str = ""
    """The code of its kind, and of one that was picked before the description was written."""
    target: SeatId = 0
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


class RulesStates(StatesGroup):
    text = State()
    readings = State()
    comments = State()
    remarks = State()
    hidden = State()
    scales = State()
    fractions = State()
    publish = State()
    preview = State()


class RulesDraft(NoteDraft):
    """Each message of its text amends those before it."""

    readings: dict[str, str] = {}
    """What the GM has agreed that lines mean, by each line as it was typed."""
    singly: bool = False
    """Whether they are asked about such lines one at a time."""
    comments: bool = False
    """Whether all of the words that its rules do not play are only comments."""
    remarks: dict[int, str] = {}
    """Or else what each was meant as, by a checksum of its line. A number counts the messages sent past it."""
    hidden: dict[int, bool] = {}
    """For each field that is called hidden: whether it is so from its own player too."""
    scales: dict[int, int] = {}
    """For each figure whose amounts are far apart in size: what the small ones are to be multiplied by."""
    fractions: dict[int, bool] = {}
    """For each whole figure that would grow by less than 1: whether it is to keep fractions."""
    publish: bool = False
    """Whether its prose goes to the house rules, and not to the notebook."""
    house_rules: Prose = Prose()
    """As they are when it is sent."""


class BuyStates(StatesGroup):
    order = State()
    count = State()
    preview = State()


class BuyDraft(Model):
    order: list[tuple[str, int]] = []
    """Kinds, and how many of each. A kind that is alone may have 0, and then `count` is asked for."""
    count: int = 0
    priced: list[Order] = []
    """As the preview last showed them."""
    lapses_in: int | None = None
    """The turn of that preview."""


class NpcStates(StatesGroup):
    names = State()
    preview = State()


class NpcDraft(Model):
    names: list[str] = []
