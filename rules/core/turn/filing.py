"""A player's request: filing, revising and withdrawing actions."""

import itertools
from dataclasses import dataclass
from typing import Any

from rules.core.basics import Outdated, Refusal, SeatId, Token
from rules.core.kernel import Command, Giver, Move, RuleSet
from rules.core.kernel.views import ActionBrief, brief, changeable, locked
from rules.core.state import GM, Action, Event, Game, Phase, Stage, only
from rules.core.state.action import Plan
from rules.core.state.correction import PublishedProse
from rules.core.turn.attendance import come_back
from rules.core.turn.clarifying import hand_back
from rules.core.turn.publishing import publish_prose, published_copy


class ActionFiled(Event, stored_as="ActionFiled"):
    action: Token
    plan: Plan
    late: bool


class ActionWithdrawn(Event, stored_as="ActionWithdrawn"):
    plan: Plan
    by_default: bool


class RulingVoided(Event, stored_as="RulingVoided"):
    """A player changed or withdrew an action for which the GM had a ruling drafted."""

    seat: SeatId


class ActionAdmitted(Event, stored_as="ActionAdmitted"):
    action: ActionBrief


@dataclass(frozen=True)
class FileAction(Command):
    """With `replaces`, revises that action; if it is gone, the plan is filed anew rather than lost."""

    giver = Giver.PLAYER
    rewrites = ("action",)
    plan: Plan
    replaces: Token | None = None

    def apply(self, move: Move) -> None:
        play, seat = move.game.play, move.seat
        copy = _published_before(move.game, seat, self.replaces or "")
        if (shelved := play.shelved_actions.get(self.replaces or "")) and shelved.seat == seat:
            del play.shelved_actions[shelved.id]
        if self.replaces in play.actions:
            action = _changeable(move, self.replaces)
            if action.plan == self.plan and action.stage is not Stage.RETURNED:
                return
            _revise(move, action, self.plan)
        else:
            check_room(move.rules, move.game, seat)
            action = place(move, seat, self.plan)
        move.rules.actions.check(move, action)
        move.rules.actions.take(move, action)
        come_back(move, seat)
        if self.plan.public:
            publish_prose(move, action, copy)
        move.tell(ActionFiled(audience=only(seat), action=action.id, plan=self.plan, late=action.stage is Stage.LATE))


@dataclass(frozen=True)
class WithdrawAction(Command):
    giver = Giver.PLAYER
    action: Token

    def apply(self, move: Move) -> None:
        play, action = move.game.play, _changeable(move, self.action)
        _void_ruling(move, action)
        move.rules.actions.drop(move, action)
        play.drop_waits(action.id)
        del play.actions[action.id]
        if action.seat in play.turn.ready and play.turn.phase is Phase.ACTION:
            play.turn.ready.remove(action.seat)
        move.tell(ActionWithdrawn(audience=only(action.seat), plan=action.plan, by_default=move.by_default))


@dataclass(frozen=True)
class DiscardShelved(Command):
    """The player does not want a draft that an undo made."""

    giver = Giver.PLAYER
    rewrites = ("action",)
    action: Token

    def apply(self, move: Move) -> None:
        seat, shelved = move.seat, move.game.play.shelved_actions.pop(self.action, None)
        if not shelved or shelved.seat != seat:
            raise Outdated


@dataclass(frozen=True)
class AdmitLate(Command):
    step = "admission"
    action: Token
    version: Token

    def apply(self, move: Move) -> None:
        action = move.game.play.action(self.action, Stage.LATE, version=self.version)
        action.stage = Stage.FILED
        move.tell(ActionAdmitted(audience=only(action.seat), action=brief(move.game, action)))


def check_room(rules: RuleSet[Any], game: Game, seat: SeatId) -> None:
    """Refuse unless the seat may add an action. After the deadline it still may, for the GM to admit."""
    game.play.sheet(seat)
    if game.play.turn.phase is Phase.GATHERING:
        raise Refusal("not-started")
    if locked(game, seat):
        raise Refusal("request-locked")
    if refusal := rules.actions.lack_of_room(game, seat):
        raise refusal


def check_changeable(game: Game, action: Action) -> None:
    """The deadline does not bind an action that the GM filed, since its player may not have seen it in time."""
    ruled = locked(game, action.seat) or action.roll_id in game.dice.seen
    if not changeable(game, action) and (ruled or action.ruling_sent or not action.gm_version):
        raise Refusal("request-locked" if ruled else "phase-closed")


def place(move: Move, seat: SeatId, plan: Plan) -> Action:
    """Put a plan in the first free place of the seat's request. The place names the roll, so refiling is no reroll."""
    play = move.game.play
    taken = {action.number for action in play.request(seat)}
    number = next(number for number in itertools.count(1) if number not in taken)
    gone = play.turn.vacated.count(seat)  # A successor must not meet the dice that the seat has already seen.
    action: Action = move.rules.actions.model(
        id=move.dice.token(),
        version=move.dice.token(),
        seat=seat,
        number=number,
        roll_id=f"{play.turn.number}.{seat}.{number}" + (f"-{gone + 1}" if gone else ""),
        stage=Stage.FILED if play.in_time(seat) else Stage.LATE,
        plan=plan.model_copy(deep=True),
    )
    move.rules.actions.place(move.game, action)
    move.fix_salt(action.roll_id)
    play.actions[action.id] = action
    return action


def _published_before(game: Game, seat: SeatId, action_id: Token) -> PublishedProse | None:
    """The group keeps its copy of an action that has since been withdrawn, or shelved by an undo."""
    action = game.play.shelved_actions.get(action_id) or game.play.actions.get(action_id)
    copy = (
        published_copy(game, action) if action else next((c for c in game.published if c.filed_as == action_id), None)
    )
    return copy if copy and copy.seat == seat else None


def _changeable(move: Move, action_id: Token) -> Action:
    seat, action = move.seat, move.game.play.action(action_id)
    if action.seat != seat or action.imposed:
        raise Refusal("not-yours")
    check_changeable(move.game, action)
    return action


def _revise(move: Move, action: Action, plan: Plan) -> None:
    _void_ruling(move, action)
    action.plan, action.version = plan.model_copy(deep=True), move.dice.token()
    if action.stage is Stage.RETURNED:
        hand_back(move, action)


def _void_ruling(move: Move, action: Action) -> None:
    if action.ruling or action.reasons:
        action.ruling, action.reasons = None, None
        move.tell(RulingVoided(audience=GM, seat=action.seat))
