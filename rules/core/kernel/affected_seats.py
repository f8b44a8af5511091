"""Whose view of the game a change may have altered. It spares a big table from being looked at seat by seat."""

from rules.core.basics import SeatId
from rules.core.state import Game
from rules.core.state.crossing import Crossable
from rules.core.state.facts import FACTLESS


def affected_seats(before: Game, after: Game) -> list[SeatId]:
    old, new = before.play, after.play
    shared = [(game.settings, game.zone, game.paused_at, game.play.turn.deadline) for game in (before, after)]
    if shared[0] != shared[1] or any(value != getattr(old, name) for name, value in new if name not in FACTLESS):
        return list(new.sheets)
    seats: set[object] = {wait.seat for wait in new.waits.values() if wait != old.waits.get(wait.id)}
    changed = [each for each in old.actions | new.actions if old.actions.get(each) != new.actions.get(each)]
    for play in (old, new):
        for action in filter(None, map(play.actions.get, changed)):
            seats |= play.touched_by(action) if isinstance(play, Crossable) else {action.seat}
    return [seat for seat in new.sheets if seat in seats]
