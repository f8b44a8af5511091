"""What the GM's changes would do to stress and passions, so that a review can say it beforehand."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from rules.core.basics import Refusal, Remark, SeatId, remark
from rules.core.state import Stage
from rules.island.sheets.passions import must_retire, set_passion, strain, upkeep_of
from rules.island.state import Change, IslandAction, IslandGame, When, changes_for
from rules.island.state.change import AddLegacy, AddStress, Alter, SetPassion


def passions_brought(game: IslandGame, changes: Iterable[Change]) -> dict[SeatId, Remark]:
    """Whose track these changes would fill, and who would get their last passion."""
    felt = [each for each in changes if isinstance(each, AddStress | SetPassion) and each.seat in game.play.sheets]
    sheets = {seat: game.play.sheets[seat].model_copy(deep=True) for seat in dict.fromkeys(c.seat for c in felt)}
    trial, filled = game.model_copy(update={"play": game.play.model_copy(update={"sheets": sheets})}), set()
    for change in felt:
        if isinstance(change, SetPassion):
            with suppress(Refusal):  # The review says so on the change's own line.
                set_passion(trial, change)
        elif strain(trial, change.seat, change.amount):
            filled.add(change.seat)
    found = {}
    for seat, sheet in sheets.items():
        last = len(sheet.passions) > len(game.play.sheets[seat].passions) and must_retire(game, sheet)
        if seat in filled or last:
            code = "last-passion" if seat not in filled else "full-track-last" if last else "full-track"
            found[seat] = remark(code, name=sheet.name, limit=game.settings.stress_limit)
    return found


def idle(game: IslandGame, changes: Sequence[Change]) -> list[Remark]:
    """The changes that would do nothing, or less than they say."""
    found, stress = [], {seat: sheet.stress for seat, sheet in game.play.sheets.items()}
    for change in changes:
        if not isinstance(change, AddStress | AddLegacy | Alter) or not (sheet := game.play.sheets.get(change.seat)):
            continue
        if isinstance(change, Alter):
            if getattr(sheet.asset(change.asset), change.trait, None) == change.to:
                found.append(remark("same", name=change.name))
        elif not change.amount and not change.formula:
            found.append(remark("zero", name=sheet.name))
        elif isinstance(change, AddStress):
            if (after := stress[change.seat] + change.amount) < 0:
                found.append(remark("floor", name=sheet.name, stress=stress[change.seat]))
            stress[change.seat] = after if 0 <= after < game.settings.stress_limit else 0
    return found


def brought_by_batch(game: IslandGame, action: IslandAction) -> list[Remark]:
    """The passions that no one part of this result brings, but all the drafted results together do."""
    parts = _parts(action)
    seats = {each.seat for part in parts for each in part if isinstance(each, AddStress | SetPassion)}
    if not seats:
        return []
    drafts = (each for each in game.play.at_stage(Stage.ROLLED) if each.result)
    batch = [each for drafted in drafts for part in _parts(drafted) for each in part]
    return [each for seat, each in _beyond(game, batch, parts).items() if seat in seats]


def brought_by_new_turn(game: IslandGame) -> list[Remark]:
    """The passions that upkeep brings, alone or together with the common event."""
    event = game.play.event
    upkeep = [AddStress(seat=seat, amount=due) for seat in game.play.sheets if (due := upkeep_of(game, seat, True))]
    parts = [event.changes, changes_for(When.CONSEQUENCE, event.blow.changes if event.blow else [])]
    return list(_beyond(game, [*upkeep, *parts[0], *parts[1]], parts).values())


def _parts(action: IslandAction) -> list[list[Change]]:
    own = [changes_for(when, action.changes) for when in (When.RESULT, When.CONSEQUENCE)]
    return [*own, changes_for(When.CONSEQUENCE, action.blow.changes if action.blow else [])]


def _beyond(game: IslandGame, whole: Sequence[Change], parts: list[list[Change]]) -> dict[SeatId, Remark]:
    said = [each for part in parts for each in passions_brought(game, part).items()]
    return {seat: each for seat, each in passions_brought(game, whole).items() if (seat, each) not in said}
