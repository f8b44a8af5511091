"""The dialog in which the GM draws on the map."""

from aiogram.fsm.state import State, StatesGroup

from rules.core.basics import Model


class MapStates(StatesGroup):
    lines = State()
    preview = State()


class MapDraft(Model):
    lines: list[tuple[str, list[str]]] = []
