"""The dialog in which a GM writes a note."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.model import Model
from rules.core.note import Note, Topic
from states.prose import Prose


class NotebookStates(StatesGroup):
    text = State()
    topic = State()
    preview = State()


class NotebookDraft(Model):
    text: Prose = Prose()
    topic: Topic = Topic()
    replaces: Note | None = None
