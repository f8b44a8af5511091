"""The dialogs of a letter, and of a vote."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, SeatId
from rules.core.state.record import CharacterRef
from states.fsm.shared import DeadlineDraft
from states.stored.prose import Prose


class LetterStates(StatesGroup):
    to = State()
    npc = State()
    text = State()
    more = State()
    preview = State()


class LetterDraft(Model):
    to: str = ""
    """A character's id, or several with commas."""
    to_npc: bool = False
    """Whether the addressee is the one typed in `npc`."""
    npc: str = ""
    text: Prose = Prose()
    more: list[CharacterRef] = []
    shown: list[CharacterRef] = []
    """Whom the preview named. Nobody else gets the letter."""


class VoteStates(StatesGroup):
    question = State()
    options = State()
    length = State()
    hour = State()
    day = State()
    seats = State()
    secret = State()
    weight = State()
    preview = State()


class VoteDraft(DeadlineDraft):
    question: Prose = Prose()
    options: list[str] = []
    seats: list[SeatId] = []
    """With none, everyone votes."""
    secret: bool = False
    weight: str = ""
