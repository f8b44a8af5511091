"""Accepting a character. Starting assets are bought with the player's legacy points."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from rules.core.basics import Model, Refusal, SeatId, Token, limits, within
from rules.core.state import Event, only
from rules.core.turn.joining import admit
from rules.island.state import Asset, Character, IslandCommand, IslandGame, IslandMove
from rules.island.state.sheet import CHEAPEST, DEAREST, check_assets


class Payment(StrEnum):
    PAY = "pay"
    STRIP = "strip"
    """The character goes without what the points do not cover."""
    GIFT = "gift"
    """Nothing is charged."""
    DEBT = "debt"


class Bill(Model):
    """What accepting a sheet comes to."""

    bought: list[str]
    free: list[str]
    dropped: list[str]
    paid: int
    legacy: int
    """What is left."""


class AssetsBought(Event, stored_as="AssetsBought"):
    bill: Bill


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


def prices_of(sheet: Character, prices: dict[int, int]) -> dict[int, int]:
    """By place on the sheet. An asset with no price yet counts as the cheapest that it could be."""
    return {
        place: prices.get(place, price_range(asset)[0] if needs_price(asset) else asset.value or 0)
        for place, asset in for_sale(sheet).items()
    }


def cost(sheet: Character, prices: dict[int, int]) -> int:
    return sum(prices_of(sheet, prices).values())


def falls_short(price: int, legacy: int) -> bool:
    return price > max(legacy, 0)


def to_be_priced(sheet: Character, payment: Payment, legacy: int) -> dict[int, Asset]:
    """The assets whose price would make a difference. A new one's price is also its value."""
    return {
        place: asset
        for place, asset in for_sale(sheet).items()
        if needs_price(asset)
        and not (payment is Payment.GIFT and asset.id)
        and not (payment is Payment.STRIP and falls_short(price_range(asset)[0], legacy))
    }


def charges(
    sheet: Character, payment: Payment, legacy: int, prices: dict[int, int], dropped: Collection[int] = ()
) -> dict[int, int]:
    """What is charged for each asset that stays, by its place on the sheet."""
    full = prices_of(sheet, prices)
    if payment is Payment.STRIP:
        return {place: each for place, each in full.items() if place not in dropped and not falls_short(each, legacy)}
    return dict.fromkeys(full, 0) if payment is Payment.GIFT else full


def bill_for(sheet: Character, charged: dict[int, int], legacy: int) -> Bill:
    names, paid = {place: asset.name for place, asset in for_sale(sheet).items()}, sum(charged.values())
    return Bill(
        bought=[names[place] for place, price in charged.items() if price],
        free=[names[place] for place, price in charged.items() if not price],
        dropped=[name for place, name in names.items() if place not in charged],
        paid=paid,
        legacy=legacy - paid,
    )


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
    dropped: Collection[int] = ()
    """What to go without, where the points cover some of the assets but not all of those together."""

    def apply(self, move: IslandMove) -> None:
        game = move.game
        sheet, legacy = game.play.application(self.seat, self.version).sheet, game.legacy_of(self.seat)
        sheet.id, sheet.reward = move.dice.token(), within(self.reward, CHEAPEST, DEAREST)

        charged = charges(sheet, self.payment, legacy, self.prices, self.dropped)
        bill = bill_for(sheet, charged, legacy)
        self._set_values(sheet, legacy)
        if self.payment is not Payment.DEBT and falls_short(bill.paid, legacy):
            raise Refusal("legacy-short", price=bill.paid, legacy=legacy)
        game.play.legacy[self.seat] = bill.legacy

        sheet.assets = [asset for place, asset in enumerate(sheet.assets) if asset.status or place in charged]
        _hand_down(game, self.seat, {asset.id for asset in sheet.assets})
        sheet.assets += [Asset(name=self.status, status=True)] if self.status else []
        check_assets(sheet.assets)
        for asset in sheet.assets:
            asset.id = move.dice.token()
        if charged or bill.dropped:
            move.tell(AssetsBought(audience=only(self.seat), bill=bill))
        admit(move, self.seat)

    def _set_values(self, sheet: Character, legacy: int) -> None:
        wanted = to_be_priced(sheet, self.payment, legacy)
        for place, asset in for_sale(sheet).items():
            if place in self.prices:
                within(self.prices[place], *price_range(asset))
                asset.value = asset.value if asset.id else self.prices[place]
            elif place in wanted:
                raise Refusal("asset-unpriced", name=asset.name)


def _hand_down(game: IslandGame, seat: SeatId, claimed: set[Token]) -> None:
    """What the heir takes leaves a retired predecessor's sheet, and the rest can no longer be claimed."""
    for last in game.play.predecessors.get(seat, [])[-1:]:
        last.estate = []
        if last.sheet:
            last.sheet.assets = [asset for asset in last.sheet.assets if asset.id not in claimed]
