"""One change to a colony or to the world, as data, so that it can wait for a result to be settled."""

from rules.core.model import Model, SeatId, Token
from rules.fate.colony import Straits, Technology
from rules.fate.ratings import Rating
from rules.fate.world import Ref

KINDS: dict[str, dict[str, tuple[str, ...]]] = {
    "aspects": {
        "add-aspect": ("on", "name", "temporary", "hidden"),
        "rename-aspect": ("aspect", "name"),
        "drop-aspect": ("aspect",),
        "aspect-secrecy": ("aspect", "hidden"),
        "aspect-lifetime": ("aspect", "temporary"),
        "free-invokes": ("aspect", "seat", "amount"),
    },
    "colonies": {
        "solids": ("seat", "amount"),
        "refresh": ("seat", "amount"),
        "rating": ("seat", "rating", "amount"),
        "add-technology": ("seat", "invention"),
        "drop-technology": ("seat", "technology"),
        "consequence": ("seat", "name"),
        "straits": ("seat", "straits"),
        "advance-rating": ("seat", "rating"),
        "advance-technology": ("seat", "invention"),
        "advance-refresh": ("seat",),
    },
    "regions": {
        "seize": ("seat", "region"),
        "share": ("seat", "region"),
        "lose": ("seat", "region"),
        "hostility": ("region", "flag"),
        "region-secrecy": ("region", "hidden"),
        "rename-region": ("region", "name"),
        "unlink": ("region", "neighbour"),
        "drop-region": ("region",),
    },
    "entities": {
        "add-entity": ("name", "region", "approaches", "stunts", "hidden"),
        "approaches": ("entity", "approaches", "stunts"),
        "move-entity": ("entity", "region"),
        "hazard": ("entity", "flag"),
        "untouchable": ("entity", "flag"),
        "entity-secrecy": ("entity", "hidden"),
        "drop-entity": ("entity",),
        "entity-to-aspect": ("entity", "on", "name"),
        "entity-to-technology": ("entity", "seat", "invention"),
        "aspect-to-entity": ("aspect", "region", "approaches"),
    },
}
"""By topic: each kind of change, and the fields of `Change` that it uses."""
FIELDS = {kind: fields for topic in KINDS.values() for kind, fields in topic.items()}


class Change(Model):
    kind: str = ""
    seat: SeatId = 0
    on: Ref = ""
    aspect: Token = ""
    region: Token = ""
    neighbour: Token = ""
    entity: Token = ""
    technology: Token = ""
    invention: Technology | None = None
    rating: Rating | None = None
    straits: Straits = Straits.BY_MAP
    name: str = ""
    amount: int = 0
    approaches: dict[str, int] = {}
    stunts: list[str] = []
    temporary: bool = False
    hidden: bool = False
    flag: bool = False
    bargain: bool = False
    """For one attached to a result: it is made only if the player takes success at great cost."""
