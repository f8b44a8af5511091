"""The dialogs of a deal: making an offer, and picking what to give for one."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model
from rules.core.state.deal import Goods, Party
from states.stored.prose import Prose


class DealStates(StatesGroup):
    to = State()
    give = State()
    amount = State()
    want = State()
    price = State()
    turns = State()
    word = State()
    preview = State()


class DealDraft(Model):
    to: Party | None = None
    give: Goods | None = None
    amount: int = 0
    want: Goods | None = None
    price: int = 0
    """The amount that is wanted."""
    turns: int = 1
    word: Prose = Prose()
