"""The dialog for a letter to another character."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, Token
from states.stored.prose import Prose


class LetterStates(StatesGroup):
    to = State()
    text = State()
    preview = State()


class LetterDraft(Model):
    to: Token = ""
    text: Prose = Prose()
