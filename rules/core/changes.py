"""Changes to sheets and the world: made at once, or attached to a result. What a change is, the rule set says."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from rules.core import limits
from rules.core.action import Stage
from rules.core.events import GM, Event
from rules.core.facts import WORLD
from rules.core.model import Remark, SeatId, Token
from rules.core.move import Command, Move
from rules.core.record import BY_THE_GM, Cause
from rules.core.refusal import Refusal
from rules.core.ruleset import Told


class ChangesMade(Event, stored_as="ChangesMade"):
    changes: list[Any]


class ChangeSkipped(Event, stored_as="ChangeSkipped"):
    change: Any
    cause: Remark


@dataclass(frozen=True)
class MakeChanges(Command):
    step = "change"
    changes: Sequence[Any]

    def apply(self, move: Move) -> None:
        move.require_gm()
        make_changes(move, self.changes, BY_THE_GM, strict=True)


@dataclass(frozen=True)
class Attach(Command):
    """Sets the whole list, so that it also serves to take a change off."""

    rewrites = ("changes",)
    action: Token
    changes: Sequence[Any]

    def apply(self, move: Move) -> None:
        move.require_gm()
        limits.check_count(self.changes)
        move.game.play.action(self.action, Stage.ROLLED).attached = deepcopy(list(self.changes))


def make_changes(move: Move, changes: Sequence[Any], cause: Cause, strict: bool = False, also: Told = ()) -> None:
    """Each player is told their part in one event, with whatever they are `also` to hear.

    A change that has waited may no longer be possible. Unless `strict`, it is skipped and the GM is told.
    """
    told, aftermath = list(also), list[Event]()
    for change in changes:
        try:
            said, followed = move.rules.make_change(move, change)
        except Refusal as refusal:
            if strict:
                raise
            why = Remark(code=refusal.code, details=refusal.details)
            move.tell(ChangeSkipped(audience=GM, change=change, cause=why))
        else:
            told += said
            aftermath += followed
    if changes:
        move.tell(ChangesMade(audience=GM, changes=list(changes)))
    if changes or told:
        touched = (seat for change in changes for seat in move.rules.sheets_touched(change))
        move.recorder.account(cause, [*(seat for seat, _ in told), *touched, WORLD])
    remarks: dict[SeatId, list[Remark]] = defaultdict(list)
    for seat, remark in told:
        remarks[seat].append(remark)
    move.tell(*(move.rules.sheet_changed(move.game, seat, lines) for seat, lines in remarks.items()), *aftermath)
