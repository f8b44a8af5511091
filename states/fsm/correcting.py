"""The dialog in which a sent text is written anew."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.model import Model, ProseId
from rules.core.record import Record
from states.prose import Prose


class CorrectionStates(StatesGroup):
    text = State()
    preview = State()


class CorrectionDraft(Model):
    text: Prose = Prose()
    old: Prose = Prose()
    records: list[Record] = []
    """Those that hold the old text, as they were last read."""
    typed: dict[ProseId, Prose] = {}
    """What the old text was read from, with the new words in."""
