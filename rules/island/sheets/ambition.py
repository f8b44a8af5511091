"""An ambition fulfilled pays its price to the player, in legacy points, and makes room for the next."""

from dataclasses import dataclass

from rules.core.basics import Outdated, ProseId, Refusal, SeatId, limits, within
from rules.core.kernel import Giver
from rules.core.state import GM, Event, only
from rules.island.state import IslandCommand, IslandMove
from rules.island.state.sheet import CHEAPEST, DEAREST, Achievement


class AmbitionFulfilled(Event, stored_as="AmbitionFulfilled"):
    achievement: Achievement
    legacy: int


class AmbitionProposed(Event, stored_as="AmbitionProposed"):
    seat: SeatId


class AmbitionPriced(Event, stored_as="AmbitionPriced"):
    ambition: ProseId
    reward: int


@dataclass(frozen=True)
class FulfilAmbition(IslandCommand):
    step, cause = "ambition", "ambition"
    seat: SeatId
    ambition: ProseId

    def apply(self, move: IslandMove) -> None:
        game, sheet = move.game, move.game.character(self.seat)
        if sheet.ambition != self.ambition or not sheet.reward:
            raise Outdated
        achievement = Achievement(ambition=self.ambition, reward=sheet.reward)
        sheet.achievements = [*sheet.achievements, achievement][-limits.LIST_ITEMS :]
        sheet.ambition, sheet.reward = None, None
        legacy = game.play.legacy[self.seat] = game.legacy_of(self.seat) + achievement.reward
        move.tell(AmbitionFulfilled(audience=only(self.seat), achievement=achievement, legacy=legacy))


@dataclass(frozen=True)
class ProposeAmbition(IslandCommand):
    giver = Giver.PLAYER
    rewrites = ("ambition",)
    ambition: ProseId

    def apply(self, move: IslandMove) -> None:
        sheet = move.game.play.sheet(move.seat)
        if sheet.reward:
            raise Refusal("has-ambition")
        sheet.ambition = self.ambition
        move.tell(AmbitionProposed(audience=GM, seat=move.seat))


@dataclass(frozen=True)
class PriceAmbition(IslandCommand):
    step = "price"
    seat: SeatId
    ambition: ProseId
    reward: int

    def apply(self, move: IslandMove) -> None:
        sheet = move.game.character(self.seat)
        if sheet.ambition != self.ambition:
            raise Outdated
        sheet.reward = within(self.reward, CHEAPEST, DEAREST)
        move.tell(AmbitionPriced(audience=only(self.seat), ambition=self.ambition, reward=self.reward))
