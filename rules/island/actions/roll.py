"""Steps 2 and 3: the player settles on their stress and their assets, and the die is cast."""

from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, Token
from rules.core.kernel import Giver
from rules.core.state import Event, Stage, only
from rules.island.sheets.attempt import attempt_of, good_assets, stress_of_allies
from rules.island.sheets.passions import check_stress, strain
from rules.island.sheets.track import Peril, track_of
from rules.island.sheets.views import OwnAction, own_action
from rules.island.state import Attached, IslandAction, IslandCommand, IslandMove, When
from rules.island.state.change import Fill
from rules.island.state.game import ROLL
from rules.island.state.odds import Roll
from rules.island.state.tables import REST_CLEARS, SIDES


class DieCast(Event, stored_as="DieCast"):
    action: OwnAction
    by_default: bool
    at_once: bool = False
    """It came with the ruling, by the table's setting, so the player has not seen the odds."""


class HelpGiven(Event, stored_as="HelpGiven"):
    """An ally is told what they paid, and nothing of the die."""

    action: Token
    owner: str
    goal: ProseId | None
    paid: int
    stress: int


@dataclass(frozen=True)
class ChooseStress(IslandCommand):
    giver = Giver.PLAYER
    wait: Token
    stress: int

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.own_wait(self.wait, ROLL).subject)
        check_stress(move.game, action.seat, self.stress)
        action.effort.stress, action.effort.chosen = self.stress, True


@dataclass(frozen=True)
class ApplyAsset(IslandCommand):
    giver = Giver.PLAYER
    wait: Token
    asset: Token
    on: bool

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.own_wait(self.wait, ROLL).subject)
        if self.asset not in {asset.id for asset in good_assets(move.game, action)}:
            raise Refusal("asset-gone")
        action.effort.assets = [each for each in action.effort.assets if each != self.asset] + [self.asset] * self.on


@dataclass(frozen=True)
class CastDie(IslandCommand):
    giver = Giver.PLAYER
    wait: Token
    stress_shown: int | None = None
    """The stress that the player's card showed. If the real figure differs, the roll is refused."""
    warned: Peril | None = None

    def apply(self, move: IslandMove) -> None:
        action = move.game.play.action(move.own_wait(self.wait, ROLL).subject)
        if self.stress_shown not in (None, stress := attempt_of(move.game, action).stress):
            raise Outdated
        track_of(move.game, action.seat).check_warned(stress, self.warned)
        cast(move, action)


def cast(move: IslandMove, action: IslandAction, at_once: bool = False) -> None:
    game, play = move.game, move.game.play
    assert action.ruling
    assert action.ruling.effect
    attempt, paid = attempt_of(game, action), stress_of_allies(action)
    roll = action.roll = Roll(attempt=attempt, throw=move.throw(action.roll_id, SIDES))
    action.stage = Stage.ROLLED
    action.cover = next((seat for seat, offer in action.offers.items() if offer.cover), None)
    play.drop_waits(action.id)

    rested = REST_CLEARS[action.ruling.effect] if action.plan.rest and roll.success else 0
    aftermath = strain(game, action.seat, attempt.stress - rested)
    move.account("rest" if action.plan.rest else "roll", action.seat, action.id)
    if roll.success and attempt.terms.segments and (clock := play.clocks.get(action.step_toward or "")):
        proposed = Fill(clock=clock.id, name=clock.name, amount=attempt.terms.segments)
        action.attached.append(Attached(when=When.RESULT, change=proposed))
    view = own_action(game, action)
    move.tell(DieCast(audience=only(action.seat), action=view, by_default=move.by_default, at_once=at_once), *aftermath)

    for seat, amount in paid.items():
        aftermath = strain(game, seat, amount)
        move.account("help", seat, f"{action.id}-{seat}")
        owner, stress = game.name_of(action.seat), play.sheet(seat).stress
        given = HelpGiven(
            audience=only(seat), action=action.id, owner=owner, goal=action.plan.goal, paid=amount, stress=stress
        )
        move.tell(given, *aftermath)
