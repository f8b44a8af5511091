"""Creating, changing and removing aspects, consequences among them."""

from rules.core.basics import Refusal, Remark, SeatId, limits, remark, within
from rules.core.state import GM, Event
from rules.fate.state import FateMove, FatePlay, Ref, colony_ref, still_there
from rules.fate.state.change import (
    AddAspect,
    AddConsequence,
    AddFreeInvokes,
    DropAspect,
    HideAspect,
    RenameAspect,
    SetLifetime,
)
from rules.fate.state.ratings import CONSEQUENCE_SLOTS
from rules.fate.state.world import Aspect, seat_in

Told = list[tuple[SeatId, Remark]]


class ThirdConsequence(Event, stored_as="ThirdConsequence"):
    seat: SeatId


def create(move: FateMove, name: str, on: Ref, **traits: object) -> Aspect:
    play = move.game.play
    if play.name_at(on) is None:
        raise Refusal("thing-gone")
    limits.check_length(name)
    limits.check_count([*play.aspects, name])
    aspect = Aspect.model_validate({"id": move.dice.token(), "name": name, "on": on} | traits)
    play.aspects[aspect.id] = aspect
    return aspect


def clear(play: FatePlay, ref: Ref) -> None:
    """Something is leaving the game, and its aspects with it."""
    for aspect in play.aspects_on(ref):
        del play.aspects[aspect.id]


def add_aspect(move: FateMove, change: AddAspect) -> Told:
    aspect = create(move, change.name, change.on, temporary=change.temporary, hidden=change.hidden)
    return _to_those_concerned(move.game.play, aspect, remark("aspect-new", name=aspect.name))


def rename_aspect(move: FateMove, change: RenameAspect) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    limits.check_length(change.name)
    old, aspect.name = aspect.name, change.name
    return _to_those_concerned(move.game.play, aspect, remark("aspect-renamed", old=old, name=aspect.name))


def drop_aspect(move: FateMove, change: DropAspect) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    del move.game.play.aspects[aspect.id]
    return _to_those_concerned(move.game.play, aspect, remark("aspect-gone", name=aspect.name))


def aspect_secrecy(move: FateMove, change: HideAspect) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    revealed, aspect.hidden = aspect.hidden and not change.hidden, change.hidden
    return _to_those_concerned(move.game.play, aspect, remark("aspect-revealed", name=aspect.name)) if revealed else []


def aspect_lifetime(move: FateMove, change: SetLifetime) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    aspect.temporary, aspect.boost = change.temporary, aspect.boost and change.temporary
    return []


def free_invokes(move: FateMove, change: AddFreeInvokes) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    still_there(move.game.play.sheets, change.seat)
    count = aspect.free[change.seat] = within(aspect.free.get(change.seat, 0) + change.amount, 0, 99)
    aspect.known_to = list(dict.fromkeys([*aspect.known_to, change.seat]))
    return [(change.seat, remark("free-invokes", name=aspect.name, count=count))]


def consequence(move: FateMove, change: AddConsequence) -> Told:
    """It is the colony's secret until the GM reveals it: an open one would publish the result that brought it."""
    play = move.game.play
    colony = still_there(play.sheets, change.seat)
    if len(play.consequences(change.seat)) < CONSEQUENCE_SLOTS:
        create(move, change.name, colony_ref(change.seat), consequence=True, hidden=True, known_to=[change.seat])
        return [(change.seat, remark("consequence", name=change.name))]
    if colony.fatal_blow:
        limits.check_count([*colony.later_blows, change.name])
        colony.later_blows.append(change.name)
    else:
        colony.fatal_blow = change.name
    move.tell(ThirdConsequence(audience=GM, seat=change.seat))
    return [(change.seat, remark("third-consequence", name=change.name))]


def _to_those_concerned(play: FatePlay, aspect: Aspect, said: Remark) -> Told:
    seats = dict.fromkeys([seat_in(aspect.on), *aspect.known_to])
    return [(seat, said) for seat in seats if seat in play.sheets and seat and play.knows(seat, aspect)]
