"""Accepting a character. Starting assets are bought with the player's legacy points."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.core.joining import admit
from rules.core.model import SeatId, Token
from rules.core.refusal import Refusal, within
from rules.island.game import IslandCommand, IslandMove
from rules.island.sheet import CHEAPEST, DEAREST, Asset, Character


class Payment(StrEnum):
    PAY = "pay"
    STRIP = "strip"
    GIFT = "gift"
    DEBT = "debt"


def for_sale(sheet: Character) -> dict[int, Asset]:
    """The assets that cost legacy, by their place on the sheet. Statuses are free."""
    return {place: asset for place, asset in enumerate(sheet.assets) if not asset.status}


def cost(sheet: Character, prices: dict[int, int]) -> int:
    """An asset with no price yet counts as the cheapest that it could be."""
    return sum(prices.get(place, asset.value or CHEAPEST) for place, asset in for_sale(sheet).items())


def falls_short(price: int, legacy: int) -> bool:
    return price > max(legacy, 0)


@dataclass(frozen=True)
class AcceptCharacter(IslandCommand):
    seat: SeatId
    version: Token
    payment: Payment
    reward: int
    prices: dict[int, int] = field(default_factory=dict)

    def apply(self, move: IslandMove) -> None:
        move.require_gm()
        game = move.game
        sheet = game.play.application(self.seat, self.version).sheet
        sheet.reward = within(self.reward, CHEAPEST, DEAREST)
        if self.payment is Payment.STRIP:
            sheet.assets = [asset for asset in sheet.assets if asset.status]
        for place, asset in for_sale(sheet).items():
            if (price := self.prices.get(place, asset.value)) is None:
                raise Refusal("asset-unpriced", name=asset.name)
            asset.value = within(price, CHEAPEST, DEAREST)
        for asset in sheet.assets:
            asset.id = move.dice.token()

        price, legacy = cost(sheet, {}), game.legacy_of(self.seat)
        if self.payment is Payment.PAY and falls_short(price, legacy):
            raise Refusal("legacy-short", price=price, legacy=legacy)
        if self.payment is Payment.GIFT:
            price = min(price, max(legacy, 0))
        game.play.legacy[self.seat] = legacy - price
        admit(move, self.seat)
