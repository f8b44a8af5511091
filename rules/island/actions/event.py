"""The common event, which ends one turn and opens the next."""

from dataclasses import dataclass

from rules.core.basics import limits, within
from rules.core.sheets.changes import make_changes
from rules.core.state import GM, Event, Stage
from rules.island.actions.consequence import settle_action, strike
from rules.island.actions.result import check_blow
from rules.island.sheets.editing import expire
from rules.island.sheets.passions import charge_upkeep
from rules.island.state import Change, IslandCommand, IslandMove
from rules.island.state.game import CommonEvent
from rules.island.state.harm import Blow
from rules.island.state.sheet import LARGEST_MODIFIER
from rules.island.state.tables import SIDES
from rules.island.state.world import Luck


class LuckRolled(Event, stored_as="LuckRolled"):
    luck: Luck


@dataclass(frozen=True)
class RollLuck(IslandCommand):
    modifier: int

    def apply(self, move: IslandMove) -> None:
        play = move.game.play
        throw = move.throw(f"{play.turn.number}.luck.{len(play.event.luck) + 1}", SIDES)
        play.event.luck.append(Luck(throw=throw, modifier=within(self.modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER)))
        limits.check_count(play.event.luck)
        move.tell(LuckRolled(audience=GM, luck=play.event.luck[-1]))


@dataclass(frozen=True)
class PlanEvent(IslandCommand):
    step = "event"
    rewrites = ("changes", "blow")
    changes: list[Change]
    blow: Blow | None

    def apply(self, move: IslandMove) -> None:
        limits.check_count(self.changes, limits.CHANGES)
        event = move.game.play.event
        event.changes = list(self.changes)
        if self.blow != event.blow:
            event.blow = check_blow(move.game, self.blow)


def end_turn(move: IslandMove) -> None:
    for action in move.game.play.at_stage(Stage.ROLLED, Stage.ANSWERED):
        if action.blow and not action.result_sent:
            strike(move, action.blow)
        settle_action(move, action.id)  # A success fills its clock even if nobody wrote the result.
    charge_upkeep(move)


def begin_turn(move: IslandMove) -> None:
    move.game.stress_spent = {}
    expire(move)
    event, move.game.play.event = move.game.play.event, CommonEvent()
    make_changes(move, event.changes, move.recorder.cause("event"))
    if event.blow:
        strike(move, event.blow)
