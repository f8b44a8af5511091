"""One change to a colony or to the world, as data, so that it can wait for a result to be settled.

The GM is asked for a change's fields in the order in which they stand here.
"""

from inspect import get_annotations
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, TypeAdapter

from rules.core.basics import SeatId, Token, Words
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.change import Counted, Reasoned
from rules.fate.state.colony import Straits, Technology
from rules.fate.state.ratings import Rating
from rules.fate.state.world import Ref


class _Change(Reasoned):
    bargain: bool = False
    """For one attached to a result: it is made only if the player takes success at great cost."""


class AddAspect(_Change):
    kind: Literal["add-aspect"] = "add-aspect"
    on: Ref
    name: Words
    temporary: bool = False
    hidden: bool = False


class RenameAspect(_Change):
    kind: Literal["rename-aspect"] = "rename-aspect"
    aspect: Token
    name: Words


class DropAspect(_Change):
    kind: Literal["drop-aspect"] = "drop-aspect"
    aspect: Token


class HideAspect(_Change):
    kind: Literal["aspect-secrecy"] = "aspect-secrecy"
    aspect: Token
    hidden: bool = False


class SetLifetime(_Change):
    kind: Literal["aspect-lifetime"] = "aspect-lifetime"
    aspect: Token
    temporary: bool = False


class AddFreeInvokes(_Change):
    kind: Literal["free-invokes"] = "free-invokes"
    aspect: Token
    seat: SeatId
    amount: int


AspectChange = AddAspect | RenameAspect | DropAspect | HideAspect | SetLifetime | AddFreeInvokes


class AddSolids(_Change, Counted):
    kind: Literal["solids"] = "solids"
    seat: SeatId
    amount: int


class AddRefresh(_Change):
    kind: Literal["refresh"] = "refresh"
    seat: SeatId
    amount: int


class AddRating(_Change):
    kind: Literal["rating"] = "rating"
    seat: SeatId
    rating: Rating
    amount: int


class AddTechnology(_Change):
    kind: Literal["add-technology"] = "add-technology"
    seat: SeatId
    invention: Technology


class DropTechnology(_Change):
    kind: Literal["drop-technology"] = "drop-technology"
    seat: SeatId
    technology: Token


class AddConsequence(_Change):
    kind: Literal["consequence"] = "consequence"
    seat: SeatId
    name: Words


class SetStraits(_Change):
    kind: Literal["straits"] = "straits"
    seat: SeatId
    straits: Straits


class _Advance(_Change):
    seat: SeatId
    region: Token = ""
    """The region that pays for it. With none named, the first that can."""


class AdvanceRating(_Advance):
    kind: Literal["advance-rating"] = "advance-rating"
    rating: Rating


class AdvanceTechnology(_Advance):
    kind: Literal["advance-technology"] = "advance-technology"
    invention: Technology


class AdvanceRefresh(_Advance):
    kind: Literal["advance-refresh"] = "advance-refresh"


ColonyChange = (
    AddSolids
    | AddRefresh
    | AddRating
    | AddTechnology
    | DropTechnology
    | AddConsequence
    | SetStraits
    | AdvanceRating
    | AdvanceTechnology
    | AdvanceRefresh
)


class SeizeRegion(_Change):
    kind: Literal["seize"] = "seize"
    seat: SeatId
    region: Token


class ShareRegion(_Change):
    kind: Literal["share"] = "share"
    seat: SeatId
    region: Token


class LoseRegion(_Change):
    kind: Literal["lose"] = "lose"
    seat: SeatId
    region: Token


class SetHostility(_Change):
    kind: Literal["hostility"] = "hostility"
    region: Token
    flag: bool = False


class HideRegion(_Change):
    kind: Literal["region-secrecy"] = "region-secrecy"
    region: Token
    hidden: bool = False


class RenameRegion(_Change):
    kind: Literal["rename-region"] = "rename-region"
    region: Token
    name: Words


class RemoveBorder(_Change):
    kind: Literal["unlink"] = "unlink"
    region: Token
    neighbour: Token


class DropRegion(_Change):
    kind: Literal["drop-region"] = "drop-region"
    region: Token


RegionChange = (
    SeizeRegion | ShareRegion | LoseRegion | SetHostility | HideRegion | RenameRegion | RemoveBorder | DropRegion
)


class AddEntity(_Change):
    kind: Literal["add-entity"] = "add-entity"
    name: Words
    region: Token
    approaches: dict[Words, int]
    stunts: list[Words] = []
    hidden: bool = False


class SetApproaches(_Change):
    kind: Literal["approaches"] = "approaches"
    entity: Token
    approaches: dict[Words, int]
    stunts: list[Words] = []


class MoveEntity(_Change):
    kind: Literal["move-entity"] = "move-entity"
    entity: Token
    region: Token


class SetHazard(_Change):
    kind: Literal["hazard"] = "hazard"
    entity: Token
    flag: bool = False


class SetUntouchable(_Change):
    kind: Literal["untouchable"] = "untouchable"
    entity: Token
    flag: bool = False


class HideEntity(_Change):
    kind: Literal["entity-secrecy"] = "entity-secrecy"
    entity: Token
    hidden: bool = False


class DropEntity(_Change):
    kind: Literal["drop-entity"] = "drop-entity"
    entity: Token


class EntityToAspect(_Change):
    kind: Literal["entity-to-aspect"] = "entity-to-aspect"
    entity: Token
    on: Ref
    name: Words


class EntityToTechnology(_Change):
    kind: Literal["entity-to-technology"] = "entity-to-technology"
    entity: Token
    seat: SeatId
    invention: Technology


class AspectToEntity(_Change):
    kind: Literal["aspect-to-entity"] = "aspect-to-entity"
    aspect: Token
    region: Token
    approaches: dict[Words, int]


EntityChange = (
    AddEntity
    | SetApproaches
    | MoveEntity
    | SetHazard
    | SetUntouchable
    | HideEntity
    | DropEntity
    | EntityToAspect
    | EntityToTechnology
    | AspectToEntity
)


class FigureChange(MoveFigure, _Change):
    """It is typed as a line, so it is under no topic."""


Change = Annotated[
    AspectChange | ColonyChange | RegionChange | EntityChange | FigureChange, Field(discriminator="kind")
]


def _own_fields(change: type[_Change]) -> list[str]:
    """In the order of its own class, after those of a base that it shares with a few others."""
    bases = (base for base in reversed(change.__mro__) if issubclass(base, _Change) and base is not _Change)
    return [name for base in bases for name in get_annotations(base)]


_TOPICS = {"aspects": AspectChange, "colonies": ColonyChange, "regions": RegionChange, "entities": EntityChange}
KINDS: dict[str, dict[str, tuple[str, ...]]] = {
    topic: {
        each.model_fields["kind"].default: tuple(name for name in _own_fields(each) if name != "kind")
        for each in get_args(union)
    }
    for topic, union in _TOPICS.items()
}
"""By topic: each kind of change, and its own fields."""
FIELDS = {kind: fields for topic in KINDS.values() for kind, fields in topic.items()}
_ADAPTER: TypeAdapter[Change] = TypeAdapter(Change)


def change_of(kind: str, **fields: Any) -> Change:
    return _ADAPTER.validate_python({"kind": kind} | fields)
