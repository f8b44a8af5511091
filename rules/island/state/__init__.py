"""What an Island game holds, and its tables."""

from rules.island.state.action import IslandAction
from rules.island.state.change import Attached, Change, When, changes_for
from rules.island.state.game import IslandCommand, IslandGame, IslandMove
from rules.island.state.sheet import Asset, Character

__all__ = [
    "Asset",
    "Attached",
    "Change",
    "Character",
    "IslandAction",
    "IslandCommand",
    "IslandGame",
    "IslandMove",
    "When",
    "changes_for",
]
