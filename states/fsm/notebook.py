"""The dialog in which a GM writes a note."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model
from rules.core.state import Topic
from rules.core.state.note import Note
from states.stored.prose import Prose


class NotebookStates(StatesGroup):
    text = State()
    topic = State()
    preview = State()


class NotebookDraft(Model):
    text: Prose = Prose()
    topic: Topic = Topic()
    replaces: Note | None = None
