"""Returning an action for clarification. It costs its player nothing, and the deadline does not bind the answer."""

from dataclasses import dataclass

from rules.core.basics import ProseId, Token
from rules.core.kernel import Command, Giver, Move
from rules.core.kernel.views import ActionBrief, brief
from rules.core.state import GM, Action, Event, Kind, Recorder, Stage, Wait, only, quoted

CLARIFY = "clarify"


class ActionReturned(Event, stored_as="ActionReturned"):
    action: ActionBrief
    wait: Wait

    def record(self, to: Recorder) -> None:
        asked = quoted("clarify", self.action.question)
        to.add(Kind.RULING, self.readers, asked, subject=self.action.id, about=self.audience.seats)


class ActionHandedBack(Event, stored_as="ActionHandedBack"):
    action: Token
    by_default: bool


@dataclass(frozen=True)
class ReturnAction(Command):
    step = "question"
    action: Token
    version: Token
    question: ProseId

    def apply(self, move: Move) -> None:
        action = move.game.play.action(self.action, Stage.FILED, version=self.version)
        action.stage, action.question, action.ruling = Stage.RETURNED, self.question, None
        wait = move.wait_for(action.seat, CLARIFY, action.id)
        move.tell(ActionReturned(audience=only(action.seat), action=brief(move.game, action), wait=wait))


@dataclass(frozen=True)
class LeaveAsItIs(Command):
    """The default: the action goes back to the GM unchanged."""

    giver = Giver.PLAYER
    wait: Token

    def apply(self, move: Move) -> None:
        hand_back(move, move.game.play.action(move.own_wait(self.wait, CLARIFY).subject))


def hand_back(move: Move, action: Action) -> None:
    move.game.play.drop_waits(action.id, action.seat)
    action.stage = Stage.FILED
    move.tell(ActionHandedBack(audience=GM, action=action.id, by_default=move.by_default))
