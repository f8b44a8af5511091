"""The dialog in which a sent text is written anew."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model, ProseId
from rules.core.state import Record
from states.stored.prose import Prose


class CorrectionStates(StatesGroup):
    text = State()
    preview = State()


class CorrectionDraft(Model):
    text: Prose = Prose()
    old: Prose = Prose()
    records: list[Record] = []
    """The records that hold the old text, as they were last read."""
    typed: dict[ProseId, Prose] = {}
    """What the old text was read from, with the new words in."""
