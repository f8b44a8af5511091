"""The state of a Fate game."""

from collections.abc import Mapping
from typing import TypeVar

from rules.core.basics import Model, ProseId, Refusal, SeatId, Token
from rules.core.basics.model import Hold, Progress
from rules.core.kernel import Command, Move
from rules.core.state import Action, Game, Phase, Play, Stage
from rules.core.state.crossing import Crossable
from rules.core.state.region import Region
from rules.fate.state.action import FateAction
from rules.fate.state.colony import Colony
from rules.fate.state.ratings import CONSEQUENCE_SLOTS, FateSettings
from rules.fate.state.world import WORLD, Aspect, Entity, Ref, colony_ref, seat_in

T = TypeVar("T")

INVOKE, COST, LAST = "invoke", "cost", "last"
"""The kinds of wait."""


class Petition(Model):
    """An invoke that needs the GM's words: a story event to approve, or a negative invoke's complication."""

    id: Token
    seat: SeatId
    aspect: str
    wish: ProseId | None
    """The story event asked for. None for a negative invoke."""
    made_good: int | None = None
    """How many of the colony's solids have been refreshed while it waited. None in its own turn."""


class FatePlay(Play[Colony, FateAction], Crossable):
    aspects: dict[Token, Aspect] = {}
    regions: dict[Token, Region] = {}
    entities: dict[Token, Entity] = {}
    petitions: dict[Token, Petition] = {}
    bargains: dict[Token, FateAction] = {}
    """Actions whose player is weighing success at great cost. One may outlast its turn."""
    held: list[FateAction] = []
    """Last requests whose results wait for the next Exposition."""
    span: str = ""
    next_span: str = ""
    """How much game time this turn covers, and the next."""

    def holds(self) -> Mapping[str, Hold]:
        petitions = Hold(Progress.FILED, "story", players=True)
        return {**super().holds(), "petitions": petitions, "bargains": Hold(Progress.SENT)}

    def in_last_call(self, seat: SeatId) -> bool:
        return any((wait.kind, wait.seat) == (LAST, seat) for wait in self.waits.values())

    def in_time(self, seat: SeatId) -> bool:
        return super().in_time(seat) or self.in_last_call(seat)

    def locking(self, seat: SeatId) -> list[FateAction]:
        return [action for action in self.request(seat) if action.last or not self.in_last_call(seat)]

    def window_is_open(self, action: Action) -> bool:
        last = self.actions[action.id].last
        return self.in_time(action.seat) and last == (self.turn.phase is not Phase.ACTION)

    def touched_by(self, action: FateAction) -> set[SeatId | Token]:
        refs = (action.plan.target, action.ruling.opponent if action.ruling else None, action.plan.region)
        return {action.seat, *(seat_in(ref) or ref for ref in refs if ref)}

    def free_solids(self, seat: SeatId) -> int:
        """A filed action reserves a solid until its ruling spends it."""
        reserved = sum(action.stage in (Stage.FILED, Stage.LATE) and not action.paid for action in self.request(seat))
        return self.sheet(seat).solids - reserved

    def holders(self, region: Token) -> list[SeatId]:
        return [seat for seat, colony in self.sheets.items() if region in colony.regions]

    def aspects_on(self, ref: Ref) -> list[Aspect]:
        return [aspect for aspect in self.aspects.values() if aspect.on == ref]

    def consequences(self, seat: SeatId) -> list[Aspect]:
        return [aspect for aspect in self.aspects_on(colony_ref(seat)) if aspect.consequence]

    def slots_full(self, seat: SeatId) -> bool:
        return len(self.consequences(seat)) >= CONSEQUENCE_SLOTS

    def name_at(self, ref: Ref) -> str | None:
        """The name of a colony, region or entity: None if it is gone, and empty for the world."""
        thing = self.sheets.get(seat_in(ref) or 0) or self.regions.get(ref) or self.entities.get(ref)
        return thing.name if thing else "" if ref == WORLD else None

    def shows(self, ref: Ref, seat: SeatId | None) -> bool:
        """Whether a seat, or with None the group, knows of this colony, region or entity."""
        if region := self.regions.get(ref):
            return not region.hidden or seat in self.holders(ref)
        if entity := self.entities.get(ref):
            return not entity.hidden and self.shows(entity.region, seat)
        return self.name_at(ref) is not None

    def knows(self, seat: SeatId | None, aspect: Aspect) -> bool:
        return seat in aspect.known_to or (not aspect.hidden and self.shows(aspect.on, seat))


class FateGame(Game):
    settings: FateSettings = FateSettings()
    play: FatePlay = FatePlay()


FateMove = Move[FateGame]
FateCommand = Command[FateGame]


def standing_opponent(play: FatePlay, action: FateAction) -> Ref | None:
    """Whom the action was ruled against, while they are in play. A later colony in the same seat is somebody else."""
    opponent, defender = action.ruling and action.ruling.opponent, action.contest and action.contest.defender
    if not opponent or play.name_at(opponent) is None or (seat_in(opponent) and defender and not defender.seat):
        return None
    return opponent


def still_there(things: Mapping[Token, T] | Mapping[SeatId, T], key: Token | SeatId) -> T:
    if key not in things:
        raise Refusal("thing-gone")
    return things[key]  # type: ignore[index]
