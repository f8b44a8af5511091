"""The risk table and the effectiveness table."""

from enum import StrEnum

from rules.core.game import Settings

SIDES = 100
STRESS_TRACK = 100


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


class IslandSettings(Settings):
    actions_per_turn: int = 2
    starting_legacy: int = 0
    thresholds: dict[Risk, int] = dict(zip(Risk, (30, 50, 70), strict=True))
    targets: dict[Effect, int] = dict(zip(Effect, (100, 80, 50, 30, 20), strict=True))
