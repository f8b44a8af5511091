"""What an outcome brings: aspects and boosts, healing, consequences, and success at great cost."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace

from rules.core.basics import ProseId, Refusal, Remark, SeatId, Token, limits, remark
from rules.core.kernel import Giver
from rules.core.sheets.changes import make_changes
from rules.core.sheets.figure_books import MoveFigure, is_seen
from rules.core.state import Event, Phase, Stage, Wait, only
from rules.core.state.record import BY_THE_GM
from rules.fate.actions.price import price_of
from rules.fate.colonies import aspects
from rules.fate.colonies.aspects import Told
from rules.fate.colonies.refresh import top_up
from rules.fate.colonies.regions import in_dire_straits
from rules.fate.state import Change, FateAction, FateCommand, FateGame, FateMove, FatePlay, colony_ref
from rules.fate.state.action import FateResult, defence_subject
from rules.fate.state.change import AddConsequence, AddSolids, DropAspect, DropTechnology, LoseRegion
from rules.fate.state.contest import Kind, Outcome
from rules.fate.state.game import COST, standing_opponent
from rules.fate.state.world import WORLD

UNNAMED = "✦"
"""An aspect that was won, in a turn that was settled before the GM had named it."""
BOOST = 0
_PRIZES = {
    (Kind.OVERCOME, Outcome.GREAT): BOOST,
    (Kind.ADVANTAGE, Outcome.TIE): BOOST,
    (Kind.ADVANTAGE, Outcome.SUCCESS): 1,
    (Kind.ADVANTAGE, Outcome.GREAT): 2,
    (Kind.ATTACK, Outcome.TIE): BOOST,
}
"""A boost, or an aspect with so many free invokes."""


class ResultSent(Event, stored_as="ResultSent"):
    subject: Token = ""
    goal: ProseId | None
    text: ProseId | None
    cost: ProseId | None = None
    price: list[Remark] = []
    wait: Wait | None = None
    mortal: bool = False
    """Whether a consequence of declining the cost would be the colony's third."""


class ResultHeld(Event, stored_as="ResultHeld"):
    goal: ProseId | None


class OpponentTold(Event, stored_as="OpponentTold"):
    subject: Token = ""
    """The subject of the defence, or a new one if the defender was not told of any."""
    text: ProseId


class BargainAnswered(Event, stored_as="BargainAnswered"):
    subject: Token = ""
    action: Token
    accepted: bool


def prize(action: FateAction, outcome: Outcome | None = None) -> int | None:
    if not action.contest or action.imposed:
        return None
    return _PRIZES.get((action.contest.kind, outcome or action.contest.outcome))


def failed(action: FateAction) -> bool:
    """Whether the action's own seat lost."""
    margin = action.contest.margin if action.contest else 0
    return margin > 0 if action.imposed else margin < 0


def loser(action: FateAction) -> SeatId | None:
    """The seat that would suffer a consequence of this action."""
    contest = action.contest
    beaten = contest and contest.margin > 0 and contest.defender and contest.defender.seat
    return beaten or action.seat


def consequence_due(game: FateGame, action: FateAction) -> bool:
    """The bot proposes one for a defence badly lost, or for any failed roll in dire straits."""
    contest, seat = action.contest, loser(action)
    if not contest or seat not in game.play.sheets or not seat:
        return False
    defending = bool(contest.defender and contest.defender.seat == seat)
    lost_by = contest.margin if defending else -contest.margin
    badly = defending and lost_by >= game.settings.consequence_margin
    return badly or (lost_by > 0 and in_dire_straits(game.play, seat))


def at_stake(action: FateAction, bargain: bool) -> int | None:
    """The prize, counting on an offer of success at great cost being taken."""
    return prize(action, Outcome.SUCCESS if bargain and failed(action) else None)


def rival_of(action: FateAction) -> str | None:
    """The name of the colony that defended against it."""
    defender = action.contest.defender if action.contest and not action.imposed else None
    return defender.name if defender and defender.seat else None


def check_result(action: FateAction, result: FateResult) -> None:
    """A part that would reach nobody is refused rather than dropped."""
    limits.check_length(result.advantage)
    limits.check_length(result.consequence)
    limits.check_count([*result.changes, *result.harm], limits.CHANGES)
    if result.public and not (result.text or result.cost):
        raise Refusal("public-alone")
    if result.cost and not failed(action):
        raise Refusal("no-bargain")
    if result.to_opponent and not rival_of(action):
        raise Refusal("no-rival")
    if result.advantage and at_stake(action, bool(result.cost)) is None:
        raise Refusal("no-prize")


def heal_first(move: FateMove, actions: list[FateAction]) -> None:
    """Before any of these settle, so that their order never decides whether a colony ends."""
    for action in actions:
        if healing := healing_of(move.game.play, action):
            make_changes(move, healing, move.recorder.cause("result", action.seat, action.subject))
            for changes in (action.attached, *([action.result.changes] if action.result else ())):
                changes[:] = [each for each in changes if each not in healing]


def healing_of(play: FatePlay, action: FateAction) -> list[Change]:
    """The consequences that it takes off, whatever its player answers."""
    drops = (each for each in changes_of(play, action) if isinstance(each, DropAspect))
    harm = action.result.harm if action.result else []
    wounds = {each.aspect: each for each in drops if each not in harm and each.aspect in play.aspects}
    return [each for aspect, each in wounds.items() if play.aspects[aspect].consequence]


def send_result(move: FateMove, action: FateAction) -> None:
    if action.last:
        action.stage = Stage.SETTLED
        move.game.play.held.append(action.model_copy(deep=True))
        move.tell(ResultHeld(audience=only(action.seat), goal=action.plan.goal))
    else:
        deliver(move, action)


def deliver(move: FateMove, action: FateAction) -> None:
    result = action.result
    assert result
    sent = ResultSent(audience=only(action.seat), subject=action.subject, goal=action.plan.goal, text=result.text)
    if result.cost and failed(action):
        move.game.play.bargains[action.id] = action.model_copy(deep=True)
        sent.cost, sent.wait = result.cost, move.wait_for(action.seat, COST, action.id)
        sent.price, sent.mortal = price_of(move.game, action), move.game.play.slots_full(action.seat)
    move.use_up(result.source, result.public)
    move.tell(sent)
    tell_opponent(move, action)
    if not sent.wait:
        settle(move, action)


def tell_opponent(move: FateMove, action: FateAction) -> None:
    result, defender = action.result, action.contest.defender if action.contest else None
    if result and result.to_opponent and defender and defender.seat:
        subject = move.dice.token() if action.judgement.silent else defence_subject(action.id)
        move.tell(OpponentTold(audience=only(defender.seat), subject=subject, text=result.to_opponent))


def _outcome(action: FateAction, at_great_cost: bool) -> Outcome | None:
    return Outcome.SUCCESS if at_great_cost else action.contest.outcome if action.contest else None


def changes_of(play: FatePlay, action: FateAction, at_great_cost: bool = False) -> list[Change]:
    """What settling it changes, in order."""
    result = action.result or FateResult()
    written: list[Change] = [*result.changes, *(() if at_great_cost else result.harm), *action.attached]
    changes = [change for change in written if at_great_cost or not change.bargain]
    if action.plan.heals in play.aspects and _outcome(action, at_great_cost) is not Outcome.FAIL:
        changes.insert(0, DropAspect(aspect=action.plan.heals))
    if result.consequence and result.victim and not at_great_cost:
        changes.append(AddConsequence(seat=result.victim, name=result.consequence))
    return changes


def settle(move: FateMove, action: FateAction, at_great_cost: bool = False) -> None:
    play, result = move.game.play, action.result or FateResult()
    if action.id in play.actions:
        play.actions[action.id].stage = Stage.SETTLED
    changes, outcome = changes_of(play, action, at_great_cost), _outcome(action, at_great_cost)
    if result.cost and failed(action):  # The player has chosen between the two outcomes that were written.
        move.use_up(result.advantage, result.consequence, [each for each in action.attached if each.bargain])
    name = result.advantage or result.usual_name or UNNAMED
    cause = move.recorder.cause("result", action.seat, action.subject)
    make_changes(move, changes, cause, also=_award(move, action, name, prize(action, outcome)))


def _award(move: FateMove, action: FateAction, name: str, invokes: int | None) -> Told:
    """Create the aspect or boost that was won. It is hidden from others, since it would give the action away."""
    play = move.game.play
    if invokes is None or len(play.aspects) >= limits.LIST_ITEMS:
        return []
    hosts = (colony_ref(action.seat),) if invokes == BOOST else (standing_opponent(play, action), action.plan.region)
    on = next((host for host in hosts if host and play.name_at(host) is not None), WORLD)
    held = {"known_to": [action.seat], "free": {action.seat: invokes or 1}}
    aspects.create(move, name, on, temporary=True, boost=invokes == BOOST, hidden=True, **held)
    return [(action.seat, remark("boost" if invokes == BOOST else "advantage", name=name, count=invokes))]


@dataclass(frozen=True)
class AnswerBargain(FateCommand):
    giver = Giver.PLAYER
    wait: Token
    accept: bool

    def apply(self, move: FateMove) -> None:
        action = move.game.play.bargains.pop(move.answer(self.wait, COST).subject)
        if self.accept:
            _check_price(move, action)
        move.tell(
            BargainAnswered(audience=only(action.seat), subject=action.subject, action=action.id, accepted=self.accept)
        )
        with from_the_exposition(move) if action.last else nullcontext():
            settle(move, action, at_great_cost=self.accept)


def _check_price(move: FateMove, action: FateAction) -> None:
    """Success is not had for a price that the colony can no longer pay in full, as far as its player can see."""
    own = (each for each in changes_of(move.game.play, action, True) if getattr(each, "seat", None) == action.seat)
    price = [each for each in own if each.bargain and _is_payment(move.game, each)]
    trial = replace(move.quietly(), game=move.game.model_copy(deep=True), cut_off={})
    try:
        make_changes(trial, price, BY_THE_GM, strict=True)
    except Refusal:
        raise Refusal("bargain-unpaid") from None
    if any(cut < 0 for cut in trial.cut_off.values()):
        raise Refusal("bargain-unpaid")


def _is_payment(game: FateGame, change: Change) -> bool:
    if isinstance(change, MoveFigure):
        return is_seen(game, change.name) and not change.formula
    return isinstance(change, AddSolids | DropTechnology | LoseRegion)


@contextmanager
def from_the_exposition(move: FateMove) -> Iterator[None]:
    """Regions won or lost inside this block count for distance, and a new refresh for this turn's solids."""
    play = move.game.play
    before = {seat: (set(colony.regions), colony.refresh) for seat, colony in play.sheets.items()}
    yield
    for seat, (regions, refresh) in before.items():
        colony = play.sheet(seat)
        lost = regions.difference(colony.regions)
        gained = (each for each in colony.regions if each not in regions and each not in colony.reach)
        colony.reach = [*(each for each in colony.reach if each not in lost), *gained]
        if colony.refresh != refresh and play.turn.phase is Phase.ACTION and (told := top_up(play, seat)):
            move.recorder.account(move.recorder.cause("refresh"), [seat])
            move.tell(move.rules.changes.sheet_changed(move.game, seat, [said for _, said in told]))
