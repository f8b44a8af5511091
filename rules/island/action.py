"""An Island action: the plan, the ruling, the roll and the result."""

from enum import StrEnum

from rules.core.action import Action, Plan, Result, Ruling
from rules.core.model import Model, ProseId, Token
from rules.island.odds import Roll, Terms
from rules.island.tables import Effect, Risk


class IslandPlan(Plan):
    assets: list[Token] = []
    stress: int = 0


class IslandRuling(Ruling):
    risk: Risk
    effect: Effect


class Effort(Model):
    """What the player will put into the roll. It starts as the plan."""

    stress: int = 0


class Reply(StrEnum):
    ACCEPT = "accept"
    WEAKEN = "weaken"
    NEGATE = "negate"


class IslandResult(Result):
    consequence: ProseId | None = None
    weakened: ProseId | None = None
    addendum: ProseId | None = None
    """Like `source`: a consequence that was typed apart from the text."""


class IslandAction(Action):
    plan: IslandPlan
    ruling: IslandRuling | None = None
    terms: Terms | None = None
    effort: Effort = Effort()
    roll: Roll | None = None
    result: IslandResult | None = None
    reply: Reply | None = None
