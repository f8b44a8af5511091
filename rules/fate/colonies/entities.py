"""Everything else is a character too: making entities, and turning one kind of thing into another."""

from rules.core.basics import Refusal, SeatId, limits, within
from rules.fate.colonies import aspects, growth
from rules.fate.colonies.aspects import Told
from rules.fate.state import FateMove, FatePlay, Ref, still_there
from rules.fate.state.change import (
    AddAspect,
    AddEntity,
    AddTechnology,
    AspectToEntity,
    DropAspect,
    DropEntity,
    EntityToAspect,
    EntityToTechnology,
    HideEntity,
    MoveEntity,
    SetApproaches,
    SetHazard,
    SetUntouchable,
)
from rules.fate.state.ratings import BEST, WORST
from rules.fate.state.world import Aspect, Entity, seat_in


def neighbours_of(play: FatePlay, entity: Entity) -> list[SeatId]:
    """The colonies in its region or next to it."""
    near = {entity.region, *play.regions[entity.region].neighbours}
    return [seat for seat, colony in play.sheets.items() if near & set(colony.regions)]


def yet_to_strike(play: FatePlay) -> list[Entity]:
    """The hazards that have somebody to strike, and have not struck in this turn."""
    hazards = (each for each in play.entities.values() if each.hazard and each.last_struck < play.turn.number)
    return [each for each in hazards if neighbours_of(play, each)]


def forget(play: FatePlay, ref: Ref, heir: Ref) -> None:
    """A colony or an entity is leaving the game. A ruling drafted against it has to be made again.

    Its aspects go with it, except those with invokes that others have won and not spent, which pass to the `heir`.
    """
    for aspect in play.aspects_on(ref):
        if aspect.holders - {seat_in(ref)}:
            _pass_on(play, aspect, heir)
    aspects.clear(play, ref)
    for action in play.actions.values():
        if action.ruling and action.ruling.opponent == ref and not action.ruling_sent:
            action.ruling = None
        if action.plan.target == ref:
            action.plan.target = None


def _pass_on(play: FatePlay, aspect: Aspect, heir: Ref) -> None:
    """Its holders still know of it, and its new host reveals it to nobody."""
    aspect.hidden = not play.knows(None, aspect)
    aspect.known_to = list(dict.fromkeys([*aspect.known_to, *sorted(aspect.holders)]))
    aspect.on, aspect.temporary = heir, True


def add_entity(move: FateMove, change: AddEntity) -> Told:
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


def approaches(move: FateMove, change: SetApproaches) -> Told:
    entity = still_there(move.game.play.entities, change.entity)
    _check_approaches(change)
    entity.approaches, entity.stunts = dict(change.approaches), list(change.stunts)
    return []


def move_entity(move: FateMove, change: MoveEntity) -> Told:
    still_there(move.game.play.entities, change.entity).region = still_there(move.game.play.regions, change.region).id
    return []


def set_trait(move: FateMove, change: SetHazard | SetUntouchable | HideEntity) -> Told:
    trait, value = ("hidden", change.hidden) if isinstance(change, HideEntity) else (change.kind, change.flag)
    setattr(still_there(move.game.play.entities, change.entity), trait, value)
    return []


def drop_entity(move: FateMove, change: DropEntity) -> Told:
    entity = still_there(move.game.play.entities, change.entity)
    forget(move.game.play, entity.id, entity.region)
    del move.game.play.entities[change.entity]
    return []


def entity_to_aspect(move: FateMove, change: EntityToAspect) -> Told:
    entity = still_there(move.game.play.entities, change.entity)
    if change.on == entity.id:
        raise Refusal("thing-gone")
    told = aspects.add_aspect(
        move, AddAspect(on=change.on, name=change.name, hidden=not move.game.play.shows(entity.id, None))
    )
    return told + drop_entity(move, DropEntity(entity=entity.id))


def entity_to_technology(move: FateMove, change: EntityToTechnology) -> Told:
    still_there(move.game.play.entities, change.entity)
    told = growth.add_technology(move, AddTechnology(seat=change.seat, invention=change.invention))
    return told + drop_entity(move, DropEntity(entity=change.entity))


def aspect_to_entity(move: FateMove, change: AspectToEntity) -> Told:
    aspect = still_there(move.game.play.aspects, change.aspect)
    hidden = not move.game.play.knows(None, aspect)
    woken = AddEntity(name=aspect.name, region=change.region, approaches=change.approaches, hidden=hidden)
    add_entity(move, woken)
    if not aspect.holders or aspect.consequence:
        return aspects.drop_aspect(move, DropAspect(aspect=aspect.id))
    _pass_on(move.game.play, aspect, next(reversed(move.game.play.entities)))
    return []


def _check_approaches(change: AddEntity | SetApproaches) -> None:
    if not change.approaches:
        raise Refusal("approaches-unread")
    for names in (change.approaches, change.stunts):
        limits.check_count(names)
        for name in names:
            limits.check_length(name)
    for value in change.approaches.values():
        within(value, WORST, BEST)
