"""The stress track as its player sees it, and what spending on it would bring."""

from enum import StrEnum

from rules.core.basics import Model, Refusal, SeatId, Token
from rules.island.state import Character, IslandAction, IslandGame


class Peril(StrEnum):
    NONE = "none"
    PASSION = "passion"
    RETIREMENT = "retirement"


class Unwarned(Refusal):
    """The tap would bring something graver than its card said."""

    def __init__(self, peril: Peril) -> None:
        super().__init__(f"unwarned-{peril}")


class Track(Model):
    stress: int
    limit: int
    promised: int = 0
    """To allies who have not rolled yet."""
    last: bool = False
    """Whether one more passion would retire the character."""

    @property
    def room(self) -> int:
        return self.limit - self.stress

    def peril(self, spent: int) -> Peril:
        if not spent or spent + self.promised < self.room:
            return Peril.NONE
        return Peril.RETIREMENT if self.last else Peril.PASSION

    def check_warned(self, spent: int, warned: Peril | None) -> None:
        """`warned` is what the card said. A default or a standing order has no card."""
        if warned and list(Peril).index(peril := self.peril(spent)) > list(Peril).index(warned):
            raise Unwarned(peril)


def _may_roll(action: IslandAction) -> bool:
    return bool(action.terms) or not action.ruling_sent


def track_of(game: IslandGame, seat: SeatId, sheet: Character | None = None, but: Token = "") -> Track:
    """`but` is an action whose promise is being weighed, and so is not counted."""
    sheet, settings = sheet or game.play.sheet(seat), game.settings
    helped = (each for each in game.play.actions.values() if seat in each.help and not each.roll and each.id != but)
    # Until a ruling is sent, what the GM makes of the help is a secret.
    owed = (each.offers.get(seat) if each.ruling_sent else each.help[seat].offer for each in helped if _may_roll(each))
    return Track(
        stress=sheet.stress,
        limit=settings.stress_limit,
        promised=sum(offer.stress for offer in owed if offer),
        last=len(sheet.passions) + 1 >= settings.passions_to_retire,
    )
