"""A colony's two sets of approaches, and the figures that a game may set for itself."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.core.state.game import Settings

WORST, BEST = -2, 5
STARTING_SOLIDS = 3
TECHNOLOGY_BONUS = INVOKE_BONUS = 2
CONSEQUENCE_SLOTS = 2
HARDEST = 8


class Executor(StrEnum):
    MILITIA = "militia"
    ADMINISTRATION = "administration"
    RESEARCHERS = "researchers"
    PROLES = "proles"


class Goal(StrEnum):
    CREATE = "create"
    DESTROY = "destroy"
    SEIZE = "seize"
    EXPLORE = "explore"
    CONCEAL = "conceal"


Rating = Executor | Goal
RATINGS: tuple[Rating, ...] = (*Executor, *Goal)

_Rated = Annotated[int, Field(ge=WORST, le=BEST)]


class FateSettings(Settings):
    graded_attacks: bool = False
    last_requests: bool = True
    compels_per_turn: int = Field(default=1, ge=0, le=5)
    consequence_margin: int = Field(default=3, ge=1, le=12)
    healing_difficulty: int = Field(default=2, ge=0, le=HARDEST)
    executor_1: _Rated = 2
    executor_2: _Rated = 1
    executor_3: _Rated = 0
    executor_4: _Rated = -1
    goal_1: _Rated = 2
    goal_2: _Rated = 1
    goal_3: _Rated = 1
    goal_4: _Rated = 0
    goal_5: _Rated = -1

    def spread(self, kind: type[Executor] | type[Goal]) -> list[int]:
        """The ratings suggested for a new colony, best first."""
        return sorted((getattr(self, f"{kind.__name__.lower()}_{n + 1}") for n in range(len(kind))), reverse=True)
