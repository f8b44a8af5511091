"""Fate's dialogs. A state is named after the field of the draft that it fills."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, SeatId, Token
from rules.fate.state import Change, Executor, Goal, Ref
from rules.fate.state.colony import Straits, Technology
from rules.fate.state.contest import Kind
from rules.fate.state.ratings import Rating
from states.fsm.shared import FilingDraft
from states.stored.prose import Prose


class ColonyStates(StatesGroup):
    name = State()
    captain = State()
    aspects = State()
    ratings = State()
    technologies = State()
    home = State()
    backstory = State()
    preview = State()


class ColonyDraft(Model):
    name: str = ""
    captain: str = ""
    aspects: list[str] = []
    ratings: dict[int, int] = {}
    """By the key of each rating's step."""
    technologies: list[Technology] = []
    home: str = ""
    backstory: Prose = Prose()


class OrderStates(StatesGroup):
    description = State()
    aim = State()
    goal = State()
    executor = State()
    region = State()
    kind = State()
    target = State()
    technologies = State()
    invokes = State()
    heals = State()
    note = State()
    public = State()
    secret = State()
    preview = State()


class ApproachStates(StatesGroup):
    goal = State()
    executor = State()


class ApproachDraft(Model):
    goal: Goal = Goal.CREATE
    executor: Executor = Executor.MILITIA


class OrderDraft(ApproachDraft, FilingDraft):
    aim: Prose = Prose()
    region: Token = ""
    kind: Kind = Kind.OVERCOME
    target: Ref | None = None
    technologies: list[Token] = []
    invokes: list[Token] = []
    heals: Token | None = None


class OutcomeStates(StatesGroup):
    text = State()
    advantage = State()
    consequence = State()


class OutcomeDraft(Model):
    text: Prose = Prose()
    advantage: str = ""
    consequence: str = ""


class SolidStates(StatesGroup):
    ally = State()
    aspect = State()
    wish = State()
    preview = State()


class SolidDraft(Model):
    ally: SeatId = 0
    aspect: Token = ""
    wish: Prose = Prose()


class StrikeStates(StatesGroup):
    approach = State()
    seats = State()
    paired = State()
    goals = State()
    executors = State()
    counted = State()
    preview = State()


class StrikeDraft(Model):
    approach: str = ""
    seats: list[SeatId] = []
    paired: list[SeatId] = []
    """The colonies whose pair the GM picks."""
    goals: dict[SeatId, Goal] = {}
    executors: dict[SeatId, Executor] = {}
    counted: list[Token] = []
    """The technologies that count in the defence."""


class EndingStates(StatesGroup):
    name = State()
    preview = State()


class EditStates(StatesGroup):
    topic = State()
    kind = State()
    seat = State()
    on = State()
    aspect = State()
    region = State()
    neighbour = State()
    entity = State()
    technology = State()
    invention = State()
    rating = State()
    straits = State()
    name = State()
    amount = State()
    approaches = State()
    stunts = State()
    temporary = State()
    hidden = State()
    flag = State()
    bargain = State()
    preview = State()


class EditDraft(Model):
    """It has the fields of every kind of change, and the chosen kind says which of them are asked for."""

    topic: str = ""
    kind: str = ""
    seat: SeatId = 0
    on: Ref = ""
    aspect: Token = ""
    region: Token = ""
    neighbour: Token = ""
    entity: Token = ""
    technology: Token = ""
    invention: Technology | None = None
    rating: Rating | None = None
    straits: Straits = Straits.BY_MAP
    name: str = ""
    amount: int = 0
    approaches: dict[str, int] = {}
    stunts: list[str] = []
    temporary: bool = False
    hidden: bool = False
    flag: bool = False
    bargain: bool = False
    lines: list[Change] = []
    """Typed in place of a topic."""
