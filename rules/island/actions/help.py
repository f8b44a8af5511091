"""Help: an ally lends an asset, pays stress or covers the consequence. It needs their consent and costs no action.

Allies are asked when the action is filed, so that the GM rules with a lent asset in view. They learn the ruling too,
and may change their offer until the die is cast.
"""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token
from rules.core.kernel import Giver
from rules.core.state import Event, Stage, only
from rules.island.sheets.passions import check_stress
from rules.island.sheets.views import HelpRequest, OwnAction, help_request, own_action
from rules.island.state import IslandAction, IslandCommand, IslandGame, IslandMove
from rules.island.state.action import Help, Offer
from rules.island.state.game import HELP

_UNROLLED = (Stage.LATE, Stage.FILED, Stage.RETURNED, Stage.RULED)


class HelpAsked(Event, stored_as="HelpAsked"):
    request: HelpRequest


class HelpCalledOff(Event, stored_as="HelpCalledOff"):
    action: Token
    owner: str


class HelpAnswered(Event, stored_as="HelpAnswered"):
    ally: SeatId
    action: OwnAction


def ask_allies(move: IslandMove, action: IslandAction) -> None:
    """Ask whoever has not been asked about this goal, and let go of whoever is no longer wanted."""
    for seat in [
        seat for seat, asked in action.help.items() if asked.goal != action.plan.goal and seat in action.plan.allies
    ]:
        del action.help[seat]
    release(move, action, [seat for seat in action.help if seat not in action.plan.allies])
    for seat in action.plan.allies:
        if seat not in action.help and action.roll_id not in move.game.dice.seen:
            action.help[seat] = Help(goal=action.plan.goal)
            _ask(move, action, seat)


def release(move: IslandMove, action: IslandAction, allies: list[SeatId]) -> None:
    for seat in allies:
        move.game.play.drop_waits(action.id, seat)
        call_off(move, action, seat)
        del action.help[seat]


def call_off(move: IslandMove, action: IslandAction, ally: SeatId) -> None:
    """Tell an ally that their help is not needed, unless they had refused it."""
    if (offer := action.help[ally].offer) or offer is None:
        move.tell(HelpCalledOff(audience=only(ally), action=action.id, owner=move.game.name_of(action.seat)))


def show_ruling_to_allies(move: IslandMove, action: IslandAction) -> None:
    for seat, asked in action.help.items():
        if asked.offer or (asked.offer is None and not asked.groundless):
            _ask(move, action, seat)


def asked_of(game: IslandGame, seat: SeatId, action_id: Token) -> IslandAction:
    action = game.play.action(action_id, *_UNROLLED)
    if seat not in action.help or (action.ruling_sent and action.help[seat].groundless):
        raise Outdated
    if action.roll_id in game.dice.seen:
        raise Outdated
    return action


@dataclass(frozen=True)
class OfferHelp(IslandCommand):
    giver = Giver.PLAYER
    action: Token
    offer: Offer
    goal: str | None
    """The goal that the ally was shown."""

    def apply(self, move: IslandMove) -> None:
        game, seat, offer = move.game, move.seat, self.offer
        action = asked_of(game, seat, self.action)
        if self.goal != action.plan.goal:
            raise Outdated
        if action.plan.rest and (offer.stress or offer.cover):
            raise Refusal("rest-is-rest")
        if offer.asset and offer.asset not in {asset.id for asset in game.play.sheet(seat).known_assets}:
            raise Refusal("asset-gone")
        if offer.cover and any(each.offer and each.offer.cover for ally, each in action.help.items() if ally != seat):
            raise Refusal("already-covered")
        check_stress(game, seat, offer.stress)
        game.play.drop_waits(action.id, seat)
        if action.help[seat].offer != offer:
            action.help[seat].offer = offer
            move.tell(HelpAnswered(audience=only(action.seat), ally=seat, action=own_action(game, action)))


@dataclass(frozen=True)
class LetPass(IslandCommand):
    """The default: no help. The ally is asked once more when the ruling is known."""

    giver = Giver.PLAYER
    wait: Token

    def apply(self, move: IslandMove) -> None:
        move.answer(self.wait, HELP)


def _ask(move: IslandMove, action: IslandAction, seat: SeatId) -> None:
    move.game.play.drop_waits(action.id, seat)
    if action.help[seat].offer is None:
        move.wait_for(seat, HELP, action.id, optional=True)
    move.tell(HelpAsked(audience=only(seat), request=help_request(move.game, action, seat)))
