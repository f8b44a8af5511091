"""Island's dialogs. A state is named after the field of the draft that it fills."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.model import Model, Token
from rules.island.approval import Payment
from rules.island.sheet import Asset
from states.prose import Prose


class SheetStates(StatesGroup):
    name = State()
    passion = State()
    assets = State()
    statuses = State()
    ambition = State()
    backstory = State()
    preview = State()


class SheetDraft(Model):
    name: str = ""
    passion: str = ""
    assets: list[Asset] = []
    statuses: list[Asset] = []
    ambition: Prose = Prose()
    backstory: Prose = Prose()


class ApprovalStates(StatesGroup):
    prices = State()
    payment = State()
    reward = State()


class ApprovalDraft(Model):
    prices: dict[int, int] = {}
    payment: Payment = Payment.PAY
    reward: int = 0


class ActionStates(StatesGroup):
    description = State()
    goal = State()
    assets = State()
    stress = State()
    preview = State()


class ActionDraft(Model):
    description: Prose = Prose()
    goal: Prose = Prose()
    assets: list[Token] = []
    stress: int = 0


class ResultStates(StatesGroup):
    text = State()
    consequence = State()


class ResultDraft(Model):
    text: Prose = Prose()
    consequence: Prose = Prose()
