"""Changing a game's settings."""

from dataclasses import dataclass

from rules.core.basics import Outdated, within
from rules.core.kernel import Command, Move
from rules.core.state import EVERYONE, Event
from rules.core.state.game import Settings
from rules.core.turn.turn import close_if_all_ready


class SettingChanged(Event, stored_as="SettingChanged"):
    name: str
    value: int


def is_switch(settings: Settings, name: str) -> bool:
    return isinstance(getattr(settings, name), bool)


def bounds(settings: Settings, name: str) -> tuple[int, int]:
    if name not in type(settings).model_fields:
        raise Outdated
    if is_switch(settings, name):
        return 0, 1
    low, high = type(settings).model_fields[name].metadata
    return low.ge, high.le


@dataclass(frozen=True)
class ChangeSetting(Command):
    name: str
    value: int

    def apply(self, move: Move) -> None:
        settings = move.game.settings
        value = within(self.value, *bounds(settings, self.name))
        if value == getattr(settings, self.name):
            return
        setattr(settings, self.name, bool(value) if is_switch(settings, self.name) else value)
        move.rules.turn.check_settings(move.game)
        move.tell(SettingChanged(audience=EVERYONE, name=self.name, value=value))
        close_if_all_ready(move)
