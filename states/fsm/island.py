"""Island's dialogs. A state is named after the field of the draft that it fills."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.island.sheets.approval import Payment
from rules.island.state import Asset, Change, When
from rules.island.state.harm import Resistance
from rules.island.state.tables import Risk
from states.fsm.shared import FilingDraft
from states.stored.prose import Prose


class SheetStates(StatesGroup):
    name = State()
    passion = State()
    assets = State()
    statuses = State()
    heirlooms = State()
    ambition = State()
    backstory = State()
    preview = State()


class SheetDraft(Model):
    name: str = ""
    passion: str = ""
    assets: list[Asset] = []
    statuses: list[Asset] = []
    heirlooms: list[Token] = []
    ambition: Prose = Prose()
    backstory: Prose = Prose()


class ApprovalStates(StatesGroup):
    prices = State()
    payment = State()
    dropped = State()
    status = State()
    reward = State()


class ApprovalDraft(Model):
    prices: dict[int, int] = {}
    payment: Payment = Payment.PAY
    dropped: dict[int, int] = {}
    status: str = ""
    reward: int = 0


class ActionStates(StatesGroup):
    description = State()
    goal = State()
    assets = State()
    stress = State()
    passion = State()
    target = State()
    clock = State()
    allies = State()
    note = State()
    public = State()
    secret = State()
    preview = State()


class ActionDraft(FilingDraft):
    goal: Prose = Prose()
    assets: list[Token] = []
    stress: int = 0
    rest: bool = False
    passion: str | None = None
    target: SeatId | None = None
    clock: Token | None = None
    allies: list[SeatId] = []
    told_at_once: bool = False
    told_of_passion: bool = False
    """What its last preview warned of. The setting and the track may have changed since."""


class HelpStates(StatesGroup):
    asset = State()
    stress = State()
    cover = State()
    preview = State()


class HelpDraft(Model):
    goal: ProseId | None = None
    asset: Token | None = None
    stress: int = 0
    cover: bool = False


class ResultStates(StatesGroup):
    text = State()
    consequence = State()


class ResultDraft(Model):
    text: Prose = Prose()
    consequence: Prose = Prose()


class BlowStates(StatesGroup):
    seats = State()
    text = State()
    risk = State()
    resistance = State()
    preview = State()


class BlowDraft(Model):
    seats: list[SeatId] = []
    text: Prose = Prose()
    risk: Risk | None = None
    resistance: Resistance = Resistance.ANY


class ChangeStates(StatesGroup):
    kind = State()
    seats = State()
    seat = State()
    item = State()
    npc = State()
    name = State()
    to = State()
    figure = State()
    hidden = State()
    when = State()
    preview = State()


class ChangeDraft(Model):
    lines: list[Change] = []
    """Typed, in place of all the steps."""
    covered_lines: list[Change] = []
    """The same lines, read as being about the ally who covers. Either list is empty if they cannot be read so."""
    kind: str = ""
    seats: list[SeatId] = []
    seat: SeatId = 0
    item: Token = ""
    npc: str = ""
    name: str = ""
    to: SeatId = 0
    figure: int = 0
    hidden: bool = False
    when: When = When.RESULT


class ClockStates(StatesGroup):
    name = State()
    size = State()
    audience = State()
    seats = State()


class ClockDraft(Model):
    name: str = ""
    size: int = 0
    audience: str = ""
    seats: list[SeatId] = []
