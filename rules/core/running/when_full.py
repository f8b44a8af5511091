"""What can still be done in a game whose GM has used up their room on the server: turns go on, on a reserve."""

from rules.core.state import Game, Stage

_FOR_NEW_ACTIONS, _FOR_THE_REST = 1.15, 1.25
"""How far the reserve goes, as shares of the room. The last of it is for finishing what has been filed."""
_PLACE = {stage: place for place, stage in enumerate(Stage)}


def fits_when_full(before: Game, after: Game, gms_text: bool, share: float) -> bool:
    """What moves a turn on always fits, since there is only so much of it. A GM's text must be for a turn."""
    old, new = before.play, after.play
    if new.turn.number > old.turn.number:
        return share < _FOR_NEW_ACTIONS or any(each.ruling_sent for each in old.actions.values())
    if after.ended or _moves_on(before, after):
        return True
    if new.actions.keys() - old.actions.keys():
        return share < _FOR_NEW_ACTIONS
    return share < _FOR_THE_REST and (not gms_text or new.actions != old.actions)


def _moves_on(before: Game, after: Game) -> bool:
    old, new = before.play, after.play
    sent = (each for each in new.actions.values() if each.ruling_sent and each.id in old.actions)
    return (
        bool(old.turn.deadline and not new.turn.deadline)
        or bool(old.waits.keys() - new.waits.keys())
        or len(new.turn.ready) > len(old.turn.ready)
        or any(_PLACE[each.stage] > _PLACE[old.actions[each.id].stage] for each in sent)
    )
