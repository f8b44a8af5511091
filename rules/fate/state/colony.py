"""A colony's sheet."""

from enum import StrEnum

from rules.core.basics import Model, ProseId, Token, Words
from rules.core.state import Sheet
from rules.fate.state.ratings import STARTING_SOLIDS, Executor, Goal, Rating


class Technology(Model):
    """Either +2 to one rating in a narrow field, or a rule in words."""

    id: Token = ""
    name: Words
    rating: Rating | None = None
    bonus: bool = False
    text: Words = ""


class Approach(Model):
    goal: Goal
    executor: Executor

    def uses(self, technology: Technology) -> bool:
        return technology.bonus and technology.rating in (self.goal, self.executor)


class Advance(Model):
    """What a region has let the colony gain: a rating, a technology or, with neither, refresh."""

    region: Token
    rating: Rating | None = None
    technology: Token | None = None


class Straits(StrEnum):
    """Whether the colony is in dire straits: as the map has it, or by the GM's word."""

    BY_MAP = "by-map"
    DIRE = "dire"
    SAFE = "safe"


class Colony(Sheet):
    words = {"name": "short", "captain": "short", "backstory": "prose"}
    captain: Words
    aspects: list[Words] = []
    home: Words = ""
    """The starting region's name. It and `aspects` are emptied on approval, when they become part of the world."""
    backstory: ProseId | None = None
    """Whatever its blank said besides the rules' own fields. Only its player and the GM read it."""
    ratings: dict[Rating, int]
    starting_ratings: dict[Rating, int] = {}
    technologies: list[Technology] = []
    solids: int = STARTING_SOLIDS
    """The colony's solids, including those that its filed actions reserve."""
    refresh: int = STARTING_SOLIDS
    left_over: int | None = None
    topped_up: int = 0
    """The solids that the colony brought into this turn, and how many the refresh has added to them."""
    paid_actions: int = 0
    """Between two turns: how many of the actions that carry over have been paid for."""
    compels: int = 0
    """Negative invokes in this turn."""
    defence: Approach | None = None
    regions: list[Token] = []
    """In the order in which they were taken."""
    last_lost: Token | None = None
    """The region that it lost last."""
    reach: list[Token] = []
    """The regions held when the turn began, from which distance is measured."""
    advances: list[Advance] = []
    straits: Straits = Straits.BY_MAP
    fatal_blow: str | None = None
    """A third consequence, until the GM has decided whether it ends the colony."""
    later_blows: list[str] = []
    """The fatal blows that have come since."""

    @property
    def fatal_blows(self) -> list[str]:
        return [self.fatal_blow, *self.later_blows] if self.fatal_blow else []

    def bonus(self, approach: Approach) -> int:
        return self.ratings[approach.goal] + self.ratings[approach.executor]

    @property
    def standing_defence(self) -> Approach:
        best = Approach(
            goal=max(Goal, key=self.ratings.__getitem__), executor=max(Executor, key=self.ratings.__getitem__)
        )
        return self.defence or best
