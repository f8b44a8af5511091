"""Everything else is a character too: making entities, and turning one kind of thing into another."""

from rules.core import limits
from rules.core.model import SeatId
from rules.core.refusal import Refusal, within
from rules.fate import aspects, growth
from rules.fate.aspects import Told
from rules.fate.change import Change
from rules.fate.game import FateMove, FatePlay, still_there
from rules.fate.ratings import BEST, WORST
from rules.fate.world import Entity, Ref


def neighbours_of(play: FatePlay, entity: Entity) -> list[SeatId]:
    """The colonies in its region or next to it."""
    near = {entity.region, *play.regions[entity.region].neighbours}
    return [seat for seat, colony in play.sheets.items() if near & set(colony.regions)]


def forget(play: FatePlay, ref: Ref) -> None:
    """A colony or an entity is leaving the game. A ruling drafted against it has to be made again."""
    aspects.clear(play, ref)
    for action in play.actions.values():
        if action.ruling and action.ruling.opponent == ref and not action.ruling_sent:
            action.ruling = None
        if action.plan.target == ref:
            action.plan.target = None


def add_entity(move: FateMove, change: Change) -> Told:
    play = move.game.play
    still_there(play.regions, change.region)
    limits.check_length(change.name)
    limits.check_count([*play.entities, change.name])
    _check_approaches(change)
    entity = Entity(
        id=move.dice.token(), **change.model_dump(include={"name", "region", "approaches", "stunts", "hidden"})
    )
    play.entities[entity.id] = entity
    return []


def approaches(move: FateMove, change: Change) -> Told:
    entity = _entity(move, change)
    _check_approaches(change)
    entity.approaches, entity.stunts = dict(change.approaches), list(change.stunts)
    return []


def move_entity(move: FateMove, change: Change) -> Told:
    _entity(move, change).region = still_there(move.game.play.regions, change.region).id
    return []


def set_trait(move: FateMove, change: Change) -> Told:
    trait, value = ("hidden", change.hidden) if change.kind == "entity-secrecy" else (change.kind, change.flag)
    setattr(_entity(move, change), trait, value)
    return []


def drop_entity(move: FateMove, change: Change) -> Told:
    forget(move.game.play, _entity(move, change).id)
    del move.game.play.entities[change.entity]
    return []


def entity_to_aspect(move: FateMove, change: Change) -> Told:
    entity = _entity(move, change)
    if change.on == entity.id:
        raise Refusal("thing-gone")
    return aspects.add_aspect(move, change.model_copy(update={"hidden": entity.hidden})) + drop_entity(move, change)


def entity_to_technology(move: FateMove, change: Change) -> Told:
    _entity(move, change)
    return growth.add_technology(move, change) + drop_entity(move, change)


def aspect_to_entity(move: FateMove, change: Change) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    woken = change.model_copy(update={"name": aspect.name, "hidden": not move.game.play.knows(None, aspect)})
    return add_entity(move, woken) + aspects.drop_aspect(move, change)


def _check_approaches(change: Change) -> None:
    if not change.approaches:
        raise Refusal("approaches-unread")
    for names in (change.approaches, change.stunts):
        limits.check_count(names)
        for name in names:
            limits.check_length(name)
    for value in change.approaches.values():
        within(value, WORST, BEST)


def _entity(move: FateMove, change: Change) -> Entity:
    return still_there(move.game.play.entities, change.entity)
