"""A colony's action: the plan, the ruling, the contest and the result."""

from rules.core.basics import Model, ProseId, SeatId, Token, Words
from rules.core.state import Action
from rules.core.state.action import Plan, Result, Ruling
from rules.fate.state.change import Change
from rules.fate.state.colony import Approach
from rules.fate.state.contest import Contest, Kind, Outcome
from rules.fate.state.world import Ref


class FatePlan(Plan):
    """Its `goal` is the aim in words. The Goal that is rolled is in `approach`."""

    approach: Approach | None = None
    """The Goal and Executor to roll. None only for an action that the GM imposes."""
    region: Token = ""
    kind: Kind = Kind.OVERCOME
    target: Ref | None = None
    technologies: list[Token] = []
    invokes: list[Token] = []
    heals: Token | None = None


class FateRuling(Ruling):
    """With neither a difficulty nor an opponent, there is no roll."""

    difficulty: int | None = None
    opponent: Ref | None = None


class Judgement(Model):
    """What the GM has changed or decided on the way to a ruling. None leaves it to the plan."""

    kind: Kind | None = None
    approach: Approach | None = None
    struck: list[Token] = []
    in_reach: bool = False
    silent: bool = False
    defence: Approach | None = None
    defence_technologies: list[Token] = []
    entity_approach: str | None = None


class FateResult(Result):
    advantage: Words = ""
    """The name of the aspect or boost, if the outcome gives one."""
    usual_name: str = ""
    """For one that the GM has not named, or that a change of outcome brings later."""
    consequence: Words = ""
    victim: SeatId | None = None
    """Whose consequence it is. It is fixed with the words, which a later change of outcome does not rewrite."""
    outcome: Outcome | None = None
    """The outcome at the time when the GM wrote it."""
    cost: ProseId | None = None
    """An offer of success at great cost."""
    to_opponent: ProseId | None = None
    changes: list[Change] = []
    harm: list[Change] = []
    """The changes that were typed under the consequence. Success at great cost averts them with it."""


class FateAction(Action):
    plan: FatePlan
    last: bool = False
    """Filed in a window for last requests. It is locked apart from the request that came before."""
    paid: bool = False
    """Carried over from a turn that has paid its solid."""
    judgement: Judgement = Judgement()
    ruling: FateRuling | None = None
    contest: Contest | None = None
    result: FateResult | None = None
    shelved_result: FateResult | None = None
    rerolls_seen: dict[SeatId, Token] = {}
    """The aspect with which each side bought new dice, before an undo."""
    attached: list[Change] = []

    @property
    def result_waits(self) -> bool:
        return self.last

    @property
    def kind(self) -> Kind:
        return self.judgement.kind or self.plan.kind

    @property
    def approach(self) -> Approach:
        approach = self.judgement.approach or self.plan.approach
        assert approach
        return approach

    @property
    def subject(self) -> Token:
        """What its own seat has it on record under. For a strike, that seat is the defender."""
        return defence_subject(self.id) if self.imposed else self.id


def defence_subject(action: Token) -> Token:
    """A defender's records are kept apart from those of the action."""
    return f"{action}-d"
