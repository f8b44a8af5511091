"""A roll as one of its sides may see it, with what that side could still spend on it."""

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.dice import Throw
from rules.core.state import Stage, Wait
from rules.fate.colonies.regions import in_dire_straits
from rules.fate.state import Approach, FateAction, FateGame, FatePlay, colony_ref
from rules.fate.state.contest import Kind, Outcome, Payment, Side
from rules.fate.state.ratings import INVOKE_BONUS
from rules.fate.state.world import Aspect


class Choice(Model):
    aspect: Token
    name: str
    host: str
    """The name of what the aspect is on. Empty for the reader's own colony, or a host unknown to them."""
    payment: Payment


class RollView(Model):
    action: Token
    kind: Kind
    defending: bool
    goal: ProseId | None = None
    reasons: ProseId | None = None
    approach: Approach | None = None
    region: str | None
    opponent: str | None = None
    """Empty for one that is hidden, and None against a difficulty."""
    opponent_dice: list[int] = []
    dice: Throw
    bonus: int
    invoked: list[str]
    total: int
    against: int
    outcome: Outcome
    final: bool
    sealed: bool
    wait: Wait | None
    solids: int
    choices: list[Choice] = []
    with_invoke: Outcome | None = None
    reroll_odds: dict[Outcome, int] = {}
    mortal: bool = False
    """Whether losing this roll can bring the colony its third consequence."""


def payment_for(play: FatePlay, seat: SeatId, side: Side, aspect: Aspect) -> Payment | None:
    """Free invokes stack, but an aspect can be paid for once a roll. A boost cannot be paid for at all."""
    if aspect.free.get(seat):
        return Payment.FREE
    if any(each.aspect == aspect.id and each.payment is not Payment.FREE for each in side.invokes):
        return None
    if aspect.prepaid.get(seat):
        return Payment.PREPAID
    return Payment.SOLID if play.free_solids(seat) > 0 and not aspect.boost else None


def roll_view(game: FateGame, action: FateAction, seat: SeatId) -> RollView:
    assert action.contest
    play, final = game.play, action.stage is not Stage.RULED
    contest = action.contest if final else action.contest.sealed_for(seat)
    own = contest.side_of(seat)
    defending = own is contest.defender
    other = contest.actor if defending else contest.defender
    against = other.total if other else contest.difficulty
    margin = own.total - against
    view = RollView(
        action=action.id,
        kind=contest.kind,
        defending=defending,
        region=play.name_at(action.plan.region) if play.shows(action.plan.region, seat) else None,
        dice=own.dice,
        bonus=own.bonus + own.invoked,
        invoked=[invoke.name for invoke in own.invokes],
        total=own.total,
        against=against,
        outcome=contest.outcome_at(margin, defending),
        final=final,
        sealed=len(contest.players) > 1,
        wait=None if final else play.wait_on(action.id, seat),
        solids=play.free_solids(seat),
    )
    if other:
        view.opponent, view.opponent_dice = other.name, other.dice.faces
    if not defending:
        view.goal, view.reasons, view.approach = action.plan.goal, action.reasons, action.approach
    if view.wait:
        view.mortal = play.slots_full(seat) and (defending or in_dire_straits(play, seat))
        view.choices = _choices(play, action, seat, own)
        view.with_invoke = contest.outcome_at(margin + INVOKE_BONUS, defending)
        if view.outcome is Outcome.FAIL and not any(invoke.reroll for invoke in own.invokes):
            view.reroll_odds = contest.odds(view.bonus - against, defending)
    return view


def _choices(play: FatePlay, action: FateAction, seat: SeatId, side: Side) -> list[Choice]:
    """The aspects that the seat can invoke: free ones first, then planned ones, then those nearest the action."""
    planned = action.plan.invokes if seat == action.seat else []
    near = (colony_ref(seat), action.plan.region if play.shows(action.plan.region, seat) else None)
    known = [aspect for aspect in play.aspects.values() if play.knows(seat, aspect)]
    known.sort(key=lambda each: (not each.free.get(seat), each.id not in planned, each.on not in near))
    payments = ((aspect, payment_for(play, seat, side, aspect)) for aspect in known)
    hosts = {each.on: play.name_at(each.on) for each in known if each.on != near[0] and play.shows(each.on, seat)}
    return [
        Choice(aspect=aspect.id, name=aspect.name, host=hosts.get(aspect.on) or "", payment=payment)
        for aspect, payment in payments
        if payment
    ]
