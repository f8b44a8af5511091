"""Steps 4 and 5: the result, and the player's reply to its consequence."""

from dataclasses import dataclass

from rules.core.action import Stage
from rules.core.events import GM, Event, only
from rules.core.model import ProseId, Token
from rules.core.refusal import Outdated, Refusal
from rules.island.action import IslandAction, Reply
from rules.island.game import IslandCommand, IslandMove
from rules.island.tables import STRESS_TRACK
from rules.island.views import RESIST, OwnAction, own_action, prices_of


class ResultSent(Event):
    action: OwnAction


class ConsequenceMet(Event):
    action: OwnAction
    by_default: bool


class WeakenedFormNeeded(Event):
    action: Token


class WeakenedFormSent(Event):
    action: OwnAction


def send_result(move: IslandMove, action: IslandAction) -> None:
    assert action.result
    if action.result.consequence:
        move.wait_for(action.seat, RESIST, action.id)
    else:
        action.stage = Stage.SETTLED
    move.tell(ResultSent(audience=only(action.seat), action=own_action(move.game, action)))


@dataclass(frozen=True)
class MeetConsequence(IslandCommand):
    wait: Token
    reply: Reply

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.answer(self.wait, RESIST).subject)
        if (price := prices_of(action).get(self.reply)) is None:
            raise Refusal("reply-forbidden")
        sheet = move.game.play.sheet(action.seat)
        sheet.stress = min(STRESS_TRACK, sheet.stress + price)  # Resisting may overshoot; the excess is dropped.
        action.reply = self.reply
        if owes_weakened_form(action):
            move.tell(WeakenedFormNeeded(audience=GM, action=action.id))
        else:
            action.stage = Stage.SETTLED
        view = own_action(move.game, action)
        move.tell(ConsequenceMet(audience=only(action.seat), action=view, by_default=move.by_default))


@dataclass(frozen=True)
class SendWeakenedForm(IslandCommand):
    action: Token
    text: ProseId

    def apply(self, move: IslandMove) -> None:
        move.require_gm()
        action = move.game.play.action(self.action)
        if not action.result or not owes_weakened_form(action):
            raise Outdated
        action.result.weakened, action.stage = self.text, Stage.SETTLED
        move.tell(WeakenedFormSent(audience=only(action.seat), action=own_action(move.game, action)))


def owes_weakened_form(action: IslandAction) -> bool:
    return action.reply is Reply.WEAKEN and action.result is not None and not action.result.weakened
