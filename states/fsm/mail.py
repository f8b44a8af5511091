"""The dialog for a letter to another character."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.model import Model, Token
from states.prose import Prose


class LetterStates(StatesGroup):
    to = State()
    text = State()
    preview = State()


class LetterDraft(Model):
    to: Token = ""
    text: Prose = Prose()
