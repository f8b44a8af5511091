"""Step 1: the GM rules risk and effectiveness, or one of the rarer things."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, limits
from rules.core.state import Event, Stage, only
from rules.island.actions.help import HelpAsked, call_off, show_ruling_to_allies
from rules.island.actions.roll import cast
from rules.island.sheets.attempt import goes_by_plan
from rules.island.sheets.clocks import check_clock
from rules.island.sheets.views import OwnAction, help_request, own_action
from rules.island.state import Asset, Character, IslandAction, IslandCommand, IslandGame, IslandMove
from rules.island.state.action import Effort, IslandRuling, Verdict
from rules.island.state.game import ROLL
from rules.island.state.odds import Modifier, Terms
from rules.island.state.tables import SIDES, Effect
from rules.island.state.world import Clock, Luck


class RulingSent(Event, stored_as="RulingSent"):
    action: OwnAction


@dataclass(frozen=True)
class _OnFiledAction(IslandCommand):
    action: Token
    version: Token

    def filed(self, move: IslandMove) -> IslandAction:
        return move.game.play.action(self.action, Stage.FILED, version=self.version)


@dataclass(frozen=True)
class DraftRuling(_OnFiledAction):
    ruling: IslandRuling

    def apply(self, move: IslandMove) -> None:
        action, ruling = self.filed(move), self.ruling
        if ruling.verdict is Verdict.ROLL and (not ruling.effect or action.plan.rest == bool(ruling.risk)):
            raise Refusal("rest-is-rest")
        action.ruling = ruling


@dataclass(frozen=True)
class RuleImpossible(_OnFiledAction):
    """The goal takes a clock. The action is still ruled and rolled, as a step toward it."""

    rewrites = ("clock",)
    name: str
    size: int

    def apply(self, move: IslandMove) -> None:
        action = self.filed(move)
        action.clock, action.impossible = None, Clock(id=move.dice.token(), name=self.name, size=self.size)
        check_clock(action.impossible)
        limits.check_count([*move.game.play.clocks, action.impossible])


@dataclass(frozen=True)
class CountToward(_OnFiledAction):
    """Make the action a step toward a clock that is in play, even a hidden one. None leaves it to the plan."""

    rewrites = ("clock",)
    clock: Token | None

    def apply(self, move: IslandMove) -> None:
        action = self.filed(move)
        action.clock, action.impossible = self.clock and move.game.play.clock(self.clock).id, None


@dataclass(frozen=True)
class ApplyPenalty(_OnFiledAction):
    asset: Token
    on: bool

    def apply(self, move: IslandMove) -> None:
        action = self.filed(move)
        if self.asset not in {asset.id for asset in gm_modifiers(move.game.play.sheet(action.seat))}:
            raise Outdated
        action.penalties = [each for each in action.penalties if each != self.asset] + [self.asset] * self.on


@dataclass(frozen=True)
class JudgeHelp(_OnFiledAction):
    ally: SeatId
    groundless: bool

    def apply(self, move: IslandMove) -> None:
        if not (asked := self.filed(move).help.get(self.ally)):
            raise Outdated
        asked.groundless = self.groundless


def gm_modifiers(sheet: Character) -> list[Asset]:
    """The assets whose modifiers the GM applies: bad ones, and hidden ones."""
    return [asset for asset in sheet.assets if asset.modifier < 0 or (asset.modifier and asset.hidden)]


def send_ruling(move: IslandMove, action: IslandAction) -> None:
    game, ruling = move.game, action.ruling
    assert ruling
    if ruling.verdict is Verdict.ABSURD:
        action.luck, action.impossible = Luck(throw=move.throw(f"{action.roll_id}.luck", SIDES)), None
    if clock := action.impossible:
        game.play.clocks[clock.id] = clock.model_copy(update={"seats": [action.seat]})
        action.clock = clock.id
    if ruling.verdict is not Verdict.ROLL:
        action.stage = Stage.ROLLED
        game.play.drop_waits(action.id)
        move.tell(RulingSent(audience=only(action.seat), action=own_action(game, action)))
        for seat in action.help:
            call_off(move, action, seat)
        return

    action.terms, action.at_once = _terms(game, action), game.settings.roll_at_once
    spent = game.stress_spent.get(action.roll_id)
    chosen = action.effort.chosen and not action.at_once
    stress = spent if spent is not None else action.effort.stress if chosen else action.plan.stress
    action.effort = Effort(stress=stress, assets=action.effort.assets or action.plan.assets, chosen=chosen)
    if action.plan.rest or spent is not None:  # Whoever has seen the die has nothing left to choose.
        cast(move, action, at_once=action.at_once and action.plan.told_at_once and spent == action.plan.stress)
        return
    if goes_by_plan(game, action):
        _tell_struck_allies(move, action)
        cast(move, action, at_once=True)
        return
    for seat, asked in action.help.items():
        if asked.groundless:
            game.play.drop_waits(action.id, seat)
    wait = move.wait_for(action.seat, ROLL, action.id)
    show_ruling_to_allies(move, action)
    if action.impossible or not move.rules.waits.standing_answer(game, wait, game.seats[action.seat].orders):
        move.tell(RulingSent(audience=only(action.seat), action=own_action(game, action)))


def _tell_struck_allies(move: IslandMove, action: IslandAction) -> None:
    for seat, asked in action.help.items():
        if asked.offer and asked.groundless:
            move.tell(HelpAsked(audience=only(seat), request=help_request(move.game, action, seat)))


def _terms(game: IslandGame, action: IslandAction) -> Terms:
    ruling, settings = action.ruling, game.settings
    assert ruling
    assert ruling.effect
    applied = [asset for asset in gm_modifiers(game.play.sheet(action.seat)) if asset.id in action.penalties]
    return Terms(
        target=settings.target(ruling.effect, action.plan.rest),
        threshold=settings.threshold(ruling.risk) if ruling.risk else 0,
        needs_effort=ruling.effect is Effect.ZERO and not action.plan.rest,
        segments=settings.segments(ruling.effect),
        modifiers=[Modifier(name=None if asset.hidden else asset.name, amount=asset.modifier) for asset in applied],
    )
