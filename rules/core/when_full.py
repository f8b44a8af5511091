"""What can still be done in a game whose GM has used up their room on the server: the turn is played to its end."""

from rules.core.action import Stage
from rules.core.game import Game

_PLACE = {stage: place for place, stage in enumerate(Stage)}


def fits_when_full(before: Game, after: Game, brings_text: bool, last_turn: int, in_reserve: bool) -> bool:
    """`last_turn` was under way when the room ran out. The turn after it can be opened, but takes no actions.

    What moves a turn on always fits, since there is only so much of it. Whatever can be repeated without end, such as
    rewriting a result, draws on a reserve.
    """
    old, new = before.play, after.play
    begun_with_room = old.turn.number <= last_turn
    if new.turn.number > old.turn.number:
        return begun_with_room
    if after.ended or _moves_on(before, after):
        return True
    if not begun_with_room and new.actions.keys() - old.actions.keys():
        return False
    return in_reserve and (not brings_text or new.actions != old.actions)


def _moves_on(before: Game, after: Game) -> bool:
    old, new = before.play, after.play
    sent = (each for each in new.actions.values() if each.ruling_sent and each.id in old.actions)
    return (
        bool(old.turn.deadline and not new.turn.deadline)
        or bool(old.waits.keys() - new.waits.keys())
        or len(new.turn.ready) > len(old.turn.ready)
        or any(_PLACE[each.stage] > _PLACE[old.actions[each.id].stage] for each in sent)
    )
