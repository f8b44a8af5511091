"""A character's sheet."""

from rules.core import limits
from rules.core.game import Sheet
from rules.core.model import Model, ProseId, Token
from rules.core.refusal import Refusal
from rules.island.tables import STRESS_TRACK

CHEAPEST, DEAREST = 1, 100


class Asset(Model):
    """Anything that works for or against its holder. A status is a kind of asset."""

    id: Token = ""
    """Given when the asset comes into play."""
    name: str
    value: int | None = None
    status: bool = False
    modifier: int = 0
    """What it adds to a roll. Its value never does."""
    hidden: bool = False


class Character(Sheet):
    stress: int = 0
    passions: list[str]
    """The base passion comes first."""
    assets: list[Asset] = []
    ambition: ProseId
    reward: int | None = None
    backstory: ProseId | None = None

    @property
    def room(self) -> int:
        """How much stress can still be spent."""
        return STRESS_TRACK - self.stress

    @property
    def known_assets(self) -> list[Asset]:
        return [asset for asset in self.assets if not asset.hidden]


def check_assets(assets: list[Asset]) -> None:
    limits.check_count(assets)
    for asset in assets:
        limits.check_length(asset.name)
        if asset.value is not None and not CHEAPEST <= asset.value <= DEAREST:
            raise Refusal("asset-value", name=asset.name, value=asset.value, low=CHEAPEST, high=DEAREST)


def check_newcomer(sheet: Character) -> None:
    if len(sheet.passions) != 1:
        raise Refusal("one-passion")
    limits.check_length(sheet.passions[0])
    check_assets(sheet.assets)
