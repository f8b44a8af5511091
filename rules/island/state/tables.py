"""The risk table, the effectiveness table, and the figures that a game may set for itself."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules.core.state.game import Settings

SIDES = 100
SMALLEST_CLOCK, LARGEST_CLOCK = 2, 12
PASSIONS_TO_RETIRE = 4


class Risk(StrEnum):
    SAFE = "safe"
    RISKY = "risky"
    DESPERATE = "desperate"


class Effect(StrEnum):
    ZERO = "zero"
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    EXCEPTIONAL = "exceptional"


WEAKEN_PRICE = {Risk.SAFE: 10, Risk.RISKY: 20, Risk.DESPERATE: 30}
NEGATE_PRICE = {risk: 2 * price for risk, price in WEAKEN_PRICE.items()}
REST_CLEARS = dict(zip(Effect, (10, 20, 30, 40, 50), strict=True))

_Face = Annotated[int, Field(ge=1, le=SIDES)]
_Segments = Annotated[int, Field(ge=0, le=LARGEST_CLOCK)]


class IslandSettings(Settings):
    actions_per_turn: int = Field(default=2, ge=1, le=8)
    rests_per_turn: int = Field(default=1, ge=0, le=8)
    roll_at_once: bool = False
    stress_limit: int = Field(default=100, ge=10, le=200)
    upkeep: int = Field(default=5, ge=0, le=50)
    base_passion_charged: bool = False
    base_passion_counts: bool = True
    starting_legacy: int = Field(default=0, ge=0, le=1000)
    residents: int = Field(default=20, ge=0, le=10_000)
    threshold_safe: _Face = 30
    threshold_risky: _Face = 50
    threshold_desperate: _Face = 70
    target_zero: _Face = 100
    target_low: _Face = 80
    target_medium: _Face = 50
    target_high: _Face = 30
    target_exceptional: _Face = 20
    rest_target_zero: _Face = 80
    segments_zero: _Segments = 1
    segments_low: _Segments = 1
    segments_medium: _Segments = 2
    segments_high: _Segments = 3
    segments_exceptional: _Segments = 5

    def threshold(self, risk: Risk) -> int:
        return int(getattr(self, f"threshold_{risk}"))

    def target(self, effect: Effect, rest: bool = False) -> int:
        return self.rest_target_zero if rest and effect is Effect.ZERO else int(getattr(self, f"target_{effect}"))

    def segments(self, effect: Effect) -> int:
        return int(getattr(self, f"segments_{effect}"))

    @property
    def passions_to_retire(self) -> int:
        """How many passions retire a character, counting the base one."""
        return PASSIONS_TO_RETIRE + (not self.base_passion_counts)
