"""A character's sheet, and what is left of it when they are gone."""

from collections.abc import Mapping
from enum import StrEnum
from operator import not_

from pydantic import Field

from rules.core.basics import Model, ProseId, Refusal, Token, Words, limits, name_key
from rules.core.basics.model import Hold, Progress
from rules.core.state import Sheet
from rules.core.state.holder import Countdown

CHEAPEST, DEAREST = 1, 100
LARGEST_MODIFIER = 100


class Asset(Model):
    """Anything that works for or against its holder. A status is a kind of asset."""

    id: Token = ""
    """Given when it comes into play. On a new sheet, an asset that has one is claimed from a predecessor."""
    name: Words
    value: int | None = None
    status: bool = False
    against: bool = False
    modifier: int = 0
    """What it adds to a roll. Its value never does."""
    hidden: bool = False
    """From its own bearer."""
    ends: Countdown | None = Field(default=None, exclude_if=not_)


class Passion(Model):
    name: Words | None
    """None until the GM has approved one. The turn does not wait for that, and the passion counts all the same."""
    proposal: Words | None = None
    turn: int = 0
    """When it was gained."""

    def holds(self) -> Mapping[str, Hold]:
        return {"proposal": Hold(Progress.UNSENT, "passion", players=True)}


class Achievement(Model):
    ambition: ProseId
    reward: int


class Character(Sheet):
    words = {"name": "short", "ambition": "long", "backstory": "prose"}
    stress: int = 0
    passions: list[Passion]
    """The base passion comes first."""
    assets: list[Asset] = []
    ambition: ProseId | None
    reward: int | None = None
    """The ambition's price, or None until the GM has set it."""
    achievements: list[Achievement] = []
    backstory: ProseId | None = None

    def holds(self) -> Mapping[str, Hold]:
        return {"ambition": Hold(Progress.FILED, "ambition", players=True)} if self.id and not self.reward else {}

    @property
    def known_assets(self) -> list[Asset]:
        return [asset for asset in self.assets if not asset.hidden]

    def passion(self, name: str) -> Passion | None:
        """The latest of this name."""
        return next((each for each in self.passions[::-1] if name_key(each.name or "") == name_key(name)), None)

    def can_lose(self, name: str) -> bool:
        """Whether there is such a passion besides the base one."""
        return any(each is self.passion(name) for each in self.passions[1:])

    def asset(self, asset_id: Token | None) -> Asset | None:
        return next((asset for asset in self.assets if asset.id == asset_id), None)


class Ending(StrEnum):
    RETIRED = "retired"
    DIED = "died"


class Predecessor(Model):
    name: str
    ending: Ending
    turn: int
    achievements: list[Achievement]
    estate: list[Asset]
    """What an heir may claim. It is emptied when the next character is accepted."""
    sheet: Character | None = None
    """A retired character's, which is the GM's from then on."""


def check_assets(assets: list[Asset]) -> None:
    limits.check_count(assets)
    for asset in assets:
        limits.check_length(asset.name)
        if asset.value is not None and not CHEAPEST <= asset.value <= DEAREST:
            raise Refusal("asset-value", name=asset.name, value=asset.value, low=CHEAPEST, high=DEAREST)
