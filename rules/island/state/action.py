"""An Island action: the plan, the help, the ruling, the roll and the result."""

from collections.abc import Mapping
from enum import StrEnum

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.basics.model import DONE, Hold, Progress, Source
from rules.core.dice import Throw
from rules.core.state import Action
from rules.core.state.action import Plan, Result, Ruling
from rules.island.state.change import Attached, Fill, When, changes_for
from rules.island.state.harm import Blow, Resistance
from rules.island.state.odds import Roll, Terms
from rules.island.state.tables import Effect, Risk
from rules.island.state.world import Clock, Luck


class IslandPlan(Plan):
    rest: bool = False
    passion: str | None = None
    """The one that a Rest indulges."""
    assets: list[Token] = []
    stress: int = 0
    target: SeatId | None = None
    clock: Token | None = None
    allies: list[SeatId] = []
    told_at_once: bool = False
    """Its player was told that it would be rolled with its ruling."""
    told_of_passion: bool = False
    """They were also told that its stress would bring a passion."""


class Offer(Model):
    """An ally's consent. An empty one is a refusal."""

    asset: Token | None = None
    stress: int = 0
    cover: bool = False

    def __bool__(self) -> bool:
        return bool(self.asset or self.stress or self.cover)


class Help(Model):
    goal: ProseId | None
    """What the ally was asked to help with. Consent does not carry over to another goal."""
    offer: Offer | None = None
    """The ally's answer, or None until they give one."""
    groundless: bool = False
    """The GM has found no grounds for it in the story."""

    def holds(self) -> Mapping[str, Hold]:
        return {"goal": DONE}


class Verdict(StrEnum):
    ROLL = "roll"
    NO_ROLL = "no-roll"
    ABSURD = "absurd"


class IslandRuling(Ruling):
    verdict: Verdict = Verdict.ROLL
    risk: Risk | None = None
    effect: Effect | None = None


class Effort(Model):
    """What the player will put into the roll. It starts as the plan."""

    stress: int = 0
    assets: list[Token] = []
    chosen: bool = False
    """Whether the stress was chosen after a ruling. It then outlasts an undo of that ruling."""


class Draw(Model):
    """Whom a groundless act hits."""

    throw: Throw
    seat: SeatId | None
    """The seat that is hit, or None for a nameless resident."""


class IslandResult(Result):
    consequence: ProseId | None = None
    weakened: ProseId | None = None
    changes: list[Attached] = []
    addendum: Source | None = None
    """The consequence as typed, if it was typed apart from the text. For the GM to edit again."""
    resistance: Resistance | None = None
    """The limit that the consequence states in words, unless the GM has since chosen one by button."""


class IslandAction(Action):
    plan: IslandPlan
    help: dict[SeatId, Help] = {}

    ruling: IslandRuling | None = None
    penalties: list[Token] = []
    """The assets whose modifiers the GM applies: bad ones, and hidden ones."""
    clock: Token | None = None
    """The clock that the GM has made this a step toward, in place of the plan's."""
    impossible: Clock | None = None
    """A new clock, which comes into play with the ruling."""

    terms: Terms | None = None
    at_once: bool = False
    """Whether the table rolled at once when the ruling was sent."""
    effort: Effort = Effort()
    roll: Roll | None = None
    cover: SeatId | None = None
    luck: Luck | None = None
    draw: Draw | None = None

    result: IslandResult | None = None
    shelved_result: IslandResult | None = None
    attached: list[Attached] = []
    resistance: Resistance = Resistance.ANY
    blow: Blow | None = None
    """What the act does to others."""

    def holds(self) -> Mapping[str, Hold]:
        clock = Hold(Progress.DONE if self.ruling_sent else None, "clock")
        struck = Progress.DONE if self.result_sent else None  # Its changes wait in the harms that it has become.
        return {**super().holds(), "impossible": clock, "blow": Hold(struck, "blow")}

    @property
    def offers(self) -> dict[SeatId, Offer]:
        return {seat: each.offer for seat, each in self.help.items() if each.offer and not each.groundless}

    @property
    def step_toward(self) -> Token | None:
        return self.clock or self.plan.clock

    @property
    def bearer(self) -> SeatId:
        """Who meets the consequence."""
        return self.cover or self.seat

    @property
    def victim(self) -> SeatId | None:
        return self.draw.seat if self.draw else self.plan.target

    @property
    def allowed_resistance(self) -> Resistance:
        return (self.result and self.result.resistance) or self.resistance

    @property
    def replaced_proposal(self) -> Fill | None:
        """The segments that a success attached, if the GM has given the result a figure of their own for that clock."""
        first = self.attached[0].change if self.attached and self.attached[0].when is When.RESULT else None
        if not (isinstance(first, Fill) and self.roll and self.roll.success):
            return None
        if (first.clock, first.amount) != (self.step_toward, self.roll.attempt.terms.segments):
            return None
        own = changes_for(When.RESULT, [*(self.result.changes if self.result else ()), *self.attached[1:]])
        return first if any(isinstance(each, Fill) and each.clock == first.clock for each in own) else None

    @property
    def changes(self) -> list[Attached]:
        attached = self.attached[1:] if self.replaced_proposal else self.attached
        return [*(self.result.changes if self.result else ()), *attached]
