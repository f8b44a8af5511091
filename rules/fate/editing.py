"""Carrying out changes, and telling each player the part of them that they may know."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from rules.core.events import GM, Event, only
from rules.core.model import Remark, SeatId
from rules.core.refusal import Refusal
from rules.fate import aspects, entities, growth, regions
from rules.fate.aspects import Told
from rules.fate.change import FIELDS, Change
from rules.fate.game import FateCommand, FateMove

_MAKERS: dict[str, Callable[[FateMove, Change], Told]] = {
    "add-aspect": aspects.add_aspect,
    "rename-aspect": aspects.rename_aspect,
    "drop-aspect": aspects.drop_aspect,
    "aspect-secrecy": aspects.aspect_secrecy,
    "aspect-lifetime": aspects.aspect_lifetime,
    "free-invokes": aspects.free_invokes,
    "consequence": aspects.consequence,
    "solids": growth.solids,
    "refresh": growth.refresh,
    "rating": growth.rating,
    "add-technology": growth.add_technology,
    "drop-technology": growth.drop_technology,
    "straits": growth.straits,
    **dict.fromkeys(("advance-rating", "advance-technology", "advance-refresh"), growth.advance),
    "seize": regions.seize,
    "share": regions.share,
    "lose": regions.lose,
    "hostility": regions.hostility,
    "region-secrecy": regions.region_secrecy,
    "rename-region": regions.rename_region,
    "unlink": regions.unlink,
    "drop-region": regions.drop_region,
    "add-entity": entities.add_entity,
    "approaches": entities.approaches,
    "move-entity": entities.move_entity,
    **dict.fromkeys(("hazard", "untouchable", "entity-secrecy"), entities.set_trait),
    "drop-entity": entities.drop_entity,
    "entity-to-aspect": entities.entity_to_aspect,
    "entity-to-technology": entities.entity_to_technology,
    "aspect-to-entity": entities.aspect_to_entity,
}
"""Each refuses, if at all, before it has changed anything."""


class ColonyChanged(Event, stored_as="ColonyChanged"):
    remarks: list[Remark]


class ChangesMade(Event, stored_as="ChangesMade"):
    changes: list[Change]


class ChangeSkipped(Event, stored_as="ChangeSkipped"):
    change: Change
    cause: Remark


@dataclass(frozen=True)
class MakeChange(FateCommand):
    step = "change"
    change: Change

    def apply(self, move: FateMove) -> None:
        move.require_gm()
        move.tell(ChangesMade(audience=GM, changes=[self.change]))
        tell_players(move, _make(move, self.change))


def make_changes(move: FateMove, changes: list[Change]) -> Told:
    """A change that has waited may no longer be possible. It is then skipped, and the GM is told."""
    told: Told = []
    for change in changes:
        try:
            told += _make(move, change)
        except Refusal as refusal:
            cause = Remark(code=refusal.code, details=refusal.details)
            move.tell(ChangeSkipped(audience=GM, change=change, cause=cause))
    if changes:
        move.tell(ChangesMade(audience=GM, changes=changes))
    return told


def tell_players(move: FateMove, told: Told) -> None:
    remarks: dict[SeatId, list[Remark]] = defaultdict(list)
    for seat, said in told:
        remarks[seat].append(said)
    move.tell(*(ColonyChanged(audience=only(seat), remarks=lines) for seat, lines in remarks.items()))


def _make(move: FateMove, change: Change) -> Told:
    """Fields that the kind does not use are dropped, so that none can have a say by accident."""
    used = Change(kind=change.kind).model_copy(update={field: getattr(change, field) for field in FIELDS[change.kind]})
    return _MAKERS[change.kind](move, used)
