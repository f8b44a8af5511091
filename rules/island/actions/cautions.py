"""What the GM has put into a ruling or a result that will not do what it seems to."""

from collections.abc import Iterator

from rules.core.basics import Remark, SeatId, remark
from rules.island.state import Attached, IslandAction, IslandGame, When, changes_for
from rules.island.state.action import IslandResult, Verdict
from rules.island.state.change import OnSheet
from rules.island.state.harm import Blow, Reply, Resistance


def about_ruling(game: IslandGame, action: IslandAction) -> Iterator[Remark]:
    """Whatever needs a roll, where there is none."""
    if not action.ruling or action.ruling.verdict is Verdict.ROLL:
        return
    absurd = action.ruling.verdict is Verdict.ABSURD
    if clock := action.impossible or game.play.clocks.get(action.step_toward or ""):
        yield remark("clock-dropped" if absurd and action.impossible else "clock-unfilled", name=clock.name)
    if action.offers or action.penalties:
        yield remark("help-unused")
    if action.plan.rest:
        yield remark("rest-unrolled")


def about_result(game: IslandGame, action: IslandAction) -> Iterator[Remark]:
    assert action.ruling
    result, changes = action.result or IslandResult(), action.changes
    if replaced := action.replaced_proposal:
        yield remark("proposal-replaced", name=replaced.name, amount=f"{replaced.amount:+}")
    harmful = result.consequence or changes_for(When.CONSEQUENCE, changes)
    if result.weakened or changes_for(When.WEAKENED, changes):
        if not action.ruling.risk or action.allowed_resistance is Resistance.NONE:
            yield remark("weakened-barred")
        elif action.result and not harmful:
            yield remark("weakened-alone")
    if action.cover and action.seat in _holders([each for each in changes if each.when is not When.RESULT]):
        yield remark("covered-hit", name=game.name_of(action.seat), cover=game.name_of(action.cover))
    hit = _holders(changes) | set(action.blow.seats if action.blow else ())
    if (target := action.plan.target) and target != action.victim and target in hit:
        yield remark("spared-hit", name=game.name_of(target))


def about_blow(blow: Blow) -> Iterator[Remark]:
    if not blow.seats:
        yield remark("blow-idle")
    elif blow.has_weakened_form and Reply.WEAKEN not in blow.prices:
        yield remark("weakened-barred")


def _holders(changes: list[Attached]) -> set[SeatId]:
    return {each.change.seat for each in changes if isinstance(each.change, OnSheet)}
