"""aiogram's FSM storage, backed by the unit of work, so that a state changes in the same commit as all else."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from aiogram.fsm.state import State
from aiogram.fsm.storage.base import BaseStorage, StateType, StorageKey

from states.stored.people import FsmRecord
from states.unit import Unit

current_unit: ContextVar[Unit] = ContextVar("current_unit")


class UnitStorage(BaseStorage):
    """One state for each user, whatever the chat."""

    async def set_state(self, key: StorageKey, state: StateType = None) -> None:
        (await _record(key)).state = state.state if isinstance(state, State) else state

    async def get_state(self, key: StorageKey) -> str | None:
        return (await _record(key)).state

    async def set_data(self, key: StorageKey, data: Mapping[str, Any]) -> None:
        (await _record(key)).data = dict(data)

    async def get_data(self, key: StorageKey) -> dict[str, Any]:
        return dict((await _record(key)).data)

    async def close(self) -> None:
        """There is nothing to close: the unit of work owns the connection."""


async def _record(key: StorageKey) -> FsmRecord:
    return (await current_unit.get().person(key.user_id)).fsm
