"""Invokes come after the dice, in one window. Between two colonies it is sealed: neither sees the other's until both
are done."""

from contextlib import suppress
from dataclasses import dataclass, replace

from rules.core.basics import Outdated, Refusal, SeatId, Token
from rules.core.kernel import Giver
from rules.core.state import Event, Stage, facts, only
from rules.fate.actions.rolls import RollView, payment_for, roll_view
from rules.fate.actions.solidarity import known_aspect, spend_solid
from rules.fate.actions.turn import call_for_last_requests
from rules.fate.colonies.regions import in_dire_straits
from rules.fate.state import FateAction, FateCommand, FateMove, colony_ref
from rules.fate.state.action import defence_subject
from rules.fate.state.contest import COUNT, SIDES, Contest, Invoke, Outcome, Payment
from rules.fate.state.game import INVOKE
from rules.fate.state.ratings import INVOKE_BONUS
from rules.fate.state.world import WORLD, Aspect


class DiceRolled(Event, stored_as="DiceRolled"):
    """The roll as one side now knows it."""

    roll: RollView
    corrected: bool = False


def open_window(move: FateMove, action: FateAction) -> None:
    """Between colonies both always get one, or its absence would tell the other that they have nothing to spend."""
    contest = _contest(action)
    repeat_rerolls(move, action)
    for seat in _seats(contest):
        if len(contest.players) > 1 or _can_invoke(move, action, seat):
            move.wait_for(seat, INVOKE, action.id)
    if not _close_if_done(move, action):
        _tell(move, action, _seats(contest))


def repeat_rerolls(move: FateMove, action: FateAction) -> None:
    """Whoever has seen the new dice buys them again, if they still fail, or an undo would be a free look."""
    if action.stage is not Stage.RULED:
        return
    for side in _contest(action).players:
        seat = side.seat or 0
        if (aspect := action.rerolls_seen.get(seat)) and side.dice is side.throw:
            with suppress(Refusal):
                if roll_view(move.game, action, seat).outcome is Outcome.FAIL:
                    _pay_for(move, action, seat, aspect, reroll=True)


@dataclass(frozen=True)
class InvokeAspect(FateCommand):
    giver = Giver.PLAYER
    wait: Token
    aspect: Token
    reroll: bool
    after: int
    """How many invokes the player had made when they chose this one, so that a second tap makes no second."""

    def apply(self, move: FateMove) -> None:
        wait = move.own_wait(self.wait, INVOKE)
        action = move.game.play.action(wait.subject)
        if len(_contest(action).side_of(wait.seat).invokes) != self.after:
            raise Outdated
        _invoke(move, action, wait.seat, self.aspect, self.reroll)
        if not _can_invoke(move, action, wait.seat):
            move.answer(wait.id, INVOKE)
        if not _close_if_done(move, action):
            _tell(move, action, [wait.seat])


@dataclass(frozen=True)
class StopInvoking(FateCommand):
    """By default it first makes the planned invokes, as few of them as will better the outcome."""

    giver = Giver.PLAYER
    wait: Token

    def apply(self, move: FateMove) -> None:
        wait = move.own_wait(self.wait, INVOKE)
        action = move.game.play.action(wait.subject)
        if move.by_default and wait.seat == action.seat and not action.imposed:
            _follow_plan(move, action)
        move.answer(wait.id, INVOKE)
        if not _close_if_done(move, action):
            _tell(move, action, [wait.seat])


@dataclass(frozen=True)
class FollowOrders(FateCommand):
    """`avoid` invokes the colony's own aspects if that keeps a consequence off. `plan` answers as silence would."""

    giver = Giver.PLAYER
    wait: Token
    plan: bool
    avoid: bool

    def apply(self, move: FateMove) -> None:
        wait = move.own_wait(self.wait, INVOKE)
        avoided = self.avoid and _avoid_consequence(move, move.game.play.action(wait.subject), wait.seat)
        if self.plan or avoided:
            StopInvoking(wait.id).apply(replace(move, by_default=self.plan))


def _avoid_consequence(move: FateMove, action: FateAction, seat: SeatId) -> bool:
    play, known = move.game.play, roll_view(move.game, action, seat)
    if not known.defending and not in_dire_straits(play, seat):
        return False
    bearable = 0 if in_dire_straits(play, seat) else move.game.settings.consequence_margin - 1
    needed = -(-(known.against - known.total - bearable) // INVOKE_BONUS)
    own = [each for each in known.choices if each.payment is not Payment.SOLID]
    paid = [c for c in known.choices if c not in own and play.aspects[c.aspect].on == colony_ref(seat)]
    own += [each for each in paid if not play.aspects[each.aspect].consequence][: known.solids]
    if not 0 < needed <= len(own):
        return False
    for choice in own[:needed]:
        _invoke(move, action, seat, choice.aspect, reroll=False)
    return True


@dataclass(frozen=True)
class StrikeInvoke(FateCommand):
    """The GM finds no grounds for an invoke. It is refunded, and the outcome follows."""

    step = "invoke"
    action: Token
    invoke: Token

    def apply(self, move: FateMove) -> None:
        play, action = move.game.play, move.game.play.action(self.action, Stage.ROLLED)
        found = [(side, each) for side in _contest(action).players for each in side.invokes if each.id == self.invoke]
        if not found:
            raise Outdated
        [(side, invoke)] = found
        assert side.seat
        side.invokes.remove(invoke)
        if invoke.boost_on and invoke.aspect not in play.aspects:
            on = invoke.boost_on if play.name_at(invoke.boost_on) is not None else WORLD
            boost = Aspect(id=invoke.aspect, name=invoke.name, on=on, temporary=True, boost=True, hidden=True)
            play.aspects[boost.id] = boost.model_copy(update={"known_to": [side.seat]})
        if invoke.payment is Payment.SOLID:
            play.sheet(side.seat).solids += 1
        elif aspect := play.aspects.get(invoke.aspect):
            held = aspect.free if invoke.payment is Payment.FREE else aspect.prepaid
            held[side.seat] = held.get(side.seat, 0) + 1
        _tell(move, action, _seats(_contest(action)), corrected=True)
        if invoke.payment is Payment.SOLID:
            call_for_last_requests(move, side.seat)


@dataclass(frozen=True)
class InvokeForNpc(FateCommand):
    """The GM invokes freely for an entity, or for the difficulty itself."""

    step = "invoke"
    action: Token
    margin: int
    """As the GM saw it, so that a second tap makes no second invoke."""

    def apply(self, move: FateMove) -> None:
        action = move.game.play.action(self.action, Stage.ROLLED)
        contest = _contest(action)
        npc = next((side for side in (contest.actor, contest.defender) if side and not side.seat), None)
        if contest.margin != self.margin or (contest.defender and not npc):
            raise Outdated
        if npc:
            npc.bonus += INVOKE_BONUS
        else:
            contest.difficulty += INVOKE_BONUS
        _tell(move, action, _seats(contest), corrected=True)


def _invoke(move: FateMove, action: FateAction, seat: SeatId, aspect_id: Token, reroll: bool) -> None:
    known_aspect(move.game.play, seat, aspect_id)
    if reroll and not roll_view(move.game, action, seat).reroll_odds:
        raise Refusal("no-reroll")
    _pay_for(move, action, seat, aspect_id, reroll)


def _pay_for(move: FateMove, action: FateAction, seat: SeatId, aspect_id: Token, reroll: bool) -> None:
    play, side = move.game.play, _contest(action).side_of(seat)
    aspect = known_aspect(play, seat, aspect_id)
    if not (payment := payment_for(play, seat, side, aspect)):
        raise Refusal("no-solids" if play.free_solids(seat) < 1 else "paid-once", name=aspect.name)
    if payment is Payment.SOLID:
        spend_solid(play, seat)
    else:
        (aspect.free if payment is Payment.FREE else aspect.prepaid)[seat] -= 1
    invoke = Invoke(id=move.dice.token(), aspect=aspect.id, name=aspect.name, payment=payment)
    invoke.boost_on = aspect.on if aspect.boost else None
    invoke.reroll = move.throw(f"{side.throw.id}.reroll", SIDES, COUNT) if reroll else None
    side.invokes.append(invoke)
    subject = action.id if side is _contest(action).actor else defence_subject(action.id)
    move.recorder.account(move.recorder.cause("invoke", seat, subject), [seat, facts.WORLD])


def _follow_plan(move: FateMove, action: FateAction) -> None:
    known = roll_view(move.game, action, action.seat)
    made = {invoke.aspect for invoke in _contest(action).actor.invokes}
    planned = [each for each in known.choices if each.aspect in action.plan.invokes and each.aspect not in made]
    planned.sort(key=lambda each: each.payment is Payment.SOLID)
    affordable = sum(each.payment is not Payment.SOLID for each in planned) + known.solids
    margin, ranks = known.total - known.against, list(Outcome)
    counts = range(min(len(planned), affordable) + 1)
    needed = max(counts, key=lambda n: (ranks.index(_contest(action).outcome_at(margin + INVOKE_BONUS * n)), -n))
    for choice in planned[:needed]:
        _invoke(move, action, action.seat, choice.aspect, reroll=False)


def _can_invoke(move: FateMove, action: FateAction, seat: SeatId) -> bool:
    play, side = move.game.play, _contest(action).side_of(seat)
    return any(play.knows(seat, each) and payment_for(play, seat, side, each) for each in play.aspects.values())


def _close_if_done(move: FateMove, action: FateAction) -> bool:
    play, contest = move.game.play, _contest(action)
    if any(play.wait_on(action.id, seat) for seat in _seats(contest)):
        return False
    action.stage = Stage.ROLLED
    for invoke in (invoke for side in contest.players for invoke in side.invokes if invoke.boost_on):
        if play.aspects.pop(invoke.aspect, None):
            move.recorder.account(move.recorder.cause("boost-used"), [facts.WORLD])
    _tell(move, action, _seats(contest))
    return True


def _tell(move: FateMove, action: FateAction, seats: list[SeatId], corrected: bool = False) -> None:
    for seat in seats:
        move.tell(DiceRolled(audience=only(seat), roll=roll_view(move.game, action, seat), corrected=corrected))


def _seats(contest: Contest) -> list[SeatId]:
    return [side.seat for side in contest.players if side.seat]


def _contest(action: FateAction) -> Contest:
    if not action.contest:
        raise Outdated
    return action.contest
