"""Which consequences would be a colony's third, so that whoever is about to deal one can be warned."""

from collections.abc import Iterable

from rules.core.basics import SeatId
from rules.core.state import Stage
from rules.fate.actions.result import changes_of, consequence_due, healing_of, loser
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
    """The same for a result, together with the rest of the batch, whose healing counts first.

    A blow that has no result yet is taken to leave the consequence that is due, and an offer of great cost as declined.
    """
    play = game.play
    own = [_foreseen(game, action), changes_of(play, action, True) if action.result and action.result.cost else []]
    if not any(isinstance(change, AddConsequence) for changes in own for change in changes):
        return []
    waiting = (*play.bargains.values(), *play.held, *play.at_stage(Stage.ROLLED))
    others = [each for each in waiting if each.id != action.id and each.last <= action.last]
    healing = [change for each in (action, *others) if each.last == action.last for change in healing_of(play, each)]
    earlier = [
        *healing,
        *(change for each in sorted(others, key=lambda each: each.last) for change in _foreseen(game, each)),
    ]
    return list(dict.fromkeys(seat for changes in own for seat in third_for(play, changes, earlier)))


def _foreseen(game: FateGame, action: FateAction) -> list[Change]:
    due = not action.result and consequence_due(game, action)
    return [*changes_of(game.play, action), *[AddConsequence(seat=loser(action) or action.seat, name="")] * due]
