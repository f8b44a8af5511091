"""Turning a blow that is already worded on whoever the lot has fallen to."""

from rules.core.model import SeatId
from rules.island.change import Attached, OnAsset, OnSheet
from rules.island.harm import Blow


def redirected(blow: Blow, target: SeatId | None, drawn: SeatId | None) -> Blow:
    """The target is spared, or all its victims if the target is not among them. Its words are always kept.

    What was meant for the sheet of the first who is spared goes to the one drawn, unless it names an asset.
    """
    meant = [target] if target in blow.seats else blow.seats
    spared = [seat for seat in meant if seat != drawn]
    newcomer = None if drawn in blow.seats else drawn
    changes: list[Attached] = []
    for each in blow.changes:
        change = each.change
        if not isinstance(change, OnSheet) or change.seat not in spared:
            changes.append(each)
        elif newcomer and change.seat == spared[0] and not isinstance(change, OnAsset):
            changes.append(Attached(when=each.when, change=change.model_copy(update={"seat": newcomer})))
    seats = [*([newcomer] if newcomer else ()), *(seat for seat in blow.seats if seat not in spared)]
    return blow.model_copy(update={"seats": seats, "changes": changes})
