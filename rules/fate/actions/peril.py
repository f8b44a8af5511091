"""Which consequences would be a colony's third, so that whoever is about to deal one can be warned."""

from collections.abc import Iterable

from rules.core.basics import SeatId
from rules.core.turn.batch import drafted_results
from rules.fate.actions.result import changes_of
from rules.fate.state import Change, FateAction, FateGame, FatePlay
from rules.fate.state.change import AddConsequence, DropAspect
from rules.fate.state.ratings import CONSEQUENCE_SLOTS


def third_for(play: FatePlay, changes: Iterable[Change], earlier: Iterable[Change] = ()) -> list[SeatId]:
    """The colonies to which these changes bring a third consequence, once the `earlier` ones are made."""
    slots = {seat: [each.id for each in play.consequences(seat)] for seat in play.sheets}

    def overflows(change: Change) -> SeatId | None:
        if isinstance(change, DropAspect):
            for taken in slots.values():
                taken[:] = [each for each in taken if each != change.aspect]
        elif isinstance(change, AddConsequence) and change.seat in slots:
            if len(slots[change.seat]) >= CONSEQUENCE_SLOTS:
                return change.seat
            slots[change.seat].append("")
        return None

    for change in earlier:
        overflows(change)
    return list(dict.fromkeys(filter(None, map(overflows, changes))))


def third_from(game: FateGame, action: FateAction) -> list[SeatId]:
    """The same for a result, after those that settle before it. Their offers of great cost count as declined."""
    play = game.play
    own = [changes_of(play, action, taken) for taken in {False, bool(action.result and action.result.cost)}]
    if not any(isinstance(change, AddConsequence) for changes in own for change in changes):
        return []
    drafts = [play.actions[each.id] for each in drafted_results(game)]
    queue = [*play.bargains.values(), *play.held, *drafts]
    queue = [action if each.id == action.id else each for each in queue]
    queue += [] if action in queue else [action]
    queue.sort(key=lambda each: (each.last, bool(each.result and each.result.cost)))
    earlier = [change for each in queue[: queue.index(action)] for change in changes_of(play, each)]
    return list(dict.fromkeys(seat for changes in own for seat in third_for(play, changes, earlier)))
