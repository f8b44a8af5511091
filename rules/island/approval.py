"""Accepting a character. Starting assets are bought with the player's legacy points."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.core import limits
from rules.core.joining import admit
from rules.core.model import SeatId, Token
from rules.core.refusal import Refusal, within
from rules.island.game import IslandCommand, IslandGame, IslandMove
from rules.island.sheet import CHEAPEST, DEAREST, Asset, Character, check_assets


class Payment(StrEnum):
    PAY = "pay"
    STRIP = "strip"
    GIFT = "gift"
    DEBT = "debt"


def estate_of(game: IslandGame, seat: SeatId) -> list[Asset]:
    """What an heir may claim."""
    return game.play.predecessors[seat][-1].estate if seat in game.play.predecessors else []


def check_newcomer(game: IslandGame, seat: SeatId, sheet: Character) -> None:
    if len(sheet.passions) != 1 or not sheet.passions[0].name or sheet.stress:
        raise Refusal("one-passion")
    limits.check_length(sheet.passions[0].name)
    check_assets(sheet.assets)
    if any(asset.id and asset not in estate_of(game, seat) for asset in sheet.assets):
        raise Refusal("asset-gone")


def for_sale(sheet: Character) -> dict[int, Asset]:
    """The assets that cost legacy, by their place on the sheet. Statuses are free."""
    return {place: asset for place, asset in enumerate(sheet.assets) if not asset.status}


def price_range(asset: Asset) -> tuple[int, int]:
    """An heirloom costs from nothing to its full value. Anything else costs its value, which the GM sets."""
    return (0, asset.value or DEAREST) if asset.id else (CHEAPEST, DEAREST)


def needs_price(asset: Asset) -> bool:
    return bool(asset.id) or asset.value is None


def cost(sheet: Character, prices: dict[int, int]) -> int:
    """An asset with no price yet counts as the cheapest that it could be."""
    return sum(
        prices.get(place, price_range(asset)[0] if needs_price(asset) else asset.value or 0)
        for place, asset in for_sale(sheet).items()
    )


def falls_short(price: int, legacy: int) -> bool:
    return price > max(legacy, 0)


@dataclass(frozen=True)
class AcceptCharacter(IslandCommand):
    step, cause = "acceptance", "start"
    seat: SeatId
    version: Token
    payment: Payment
    reward: int
    prices: dict[int, int] = field(default_factory=dict)
    status: str = ""
    """A successor's starting status, for what their predecessors achieved."""

    def apply(self, move: IslandMove) -> None:
        move.require_gm()
        game = move.game
        sheet = game.play.application(self.seat, self.version).sheet
        sheet.id, sheet.reward = move.dice.token(), within(self.reward, CHEAPEST, DEAREST)
        if self.payment is Payment.STRIP:
            sheet.assets = [asset for asset in sheet.assets if asset.status]

        price, legacy = cost(sheet, self.prices), game.legacy_of(self.seat)
        for place, asset in for_sale(sheet).items():
            if place in self.prices:
                within(self.prices[place], *price_range(asset))
                asset.value = asset.value if asset.id else self.prices[place]
            elif needs_price(asset):
                raise Refusal("asset-unpriced", name=asset.name)
        if self.payment is Payment.PAY and falls_short(price, legacy):
            raise Refusal("legacy-short", price=price, legacy=legacy)
        game.play.legacy[self.seat] = legacy - (min(price, max(legacy, 0)) if self.payment is Payment.GIFT else price)

        sheet.assets += [Asset(name=self.status, status=True)] if self.status else []
        check_assets(sheet.assets)
        for asset in sheet.assets:
            asset.id = move.dice.token()
        estate_of(game, self.seat).clear()
        admit(move, self.seat)
