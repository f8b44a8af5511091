"""What a Fate game holds, and its one roll."""

from rules.fate.state.action import FateAction
from rules.fate.state.change import Change
from rules.fate.state.colony import Approach, Colony
from rules.fate.state.game import FateCommand, FateGame, FateMove, FatePlay, still_there
from rules.fate.state.ratings import Executor, Goal
from rules.fate.state.world import Ref, colony_ref

__all__ = [
    "Approach",
    "Change",
    "Colony",
    "Executor",
    "FateAction",
    "FateCommand",
    "FateGame",
    "FateMove",
    "FatePlay",
    "Goal",
    "Ref",
    "colony_ref",
    "still_there",
]
