"""Harm: a consequence that somebody has to meet, be it their own, one they cover, a hostile act or a common event."""

from enum import StrEnum

from rules.core.basics import Model, ProseId, SeatId, Token
from rules.core.basics.model import Source
from rules.island.state.change import Attached, When, changes_for
from rules.island.state.tables import NEGATE_PRICE, WEAKEN_PRICE, Risk


class Reply(StrEnum):
    ACCEPT = "accept"
    WEAKEN = "weaken"
    NEGATE = "negate"


class Resistance(StrEnum):
    """What the GM allows against a consequence."""

    ANY = "any"
    WEAKEN = "weaken"
    NONE = "none"


class Blow(Model):
    """Harm as the GM words it, before it lands on anyone."""

    seats: list[SeatId]
    risk: Risk | None
    """Sets the price of resisting. Harm with no risk cannot be resisted."""
    resistance: Resistance = Resistance.ANY
    text: ProseId | None
    weakened: ProseId | None = None
    changes: list[Attached] = []
    source: Source | None = None
    """The text as typed, for the GM to edit again."""

    @property
    def prices(self) -> dict[Reply, int]:
        prices = {Reply.ACCEPT: 0}
        if self.risk and self.resistance is not Resistance.NONE:
            prices[Reply.WEAKEN] = WEAKEN_PRICE[self.risk]
        if self.risk and self.resistance is Resistance.ANY:
            prices[Reply.NEGATE] = NEGATE_PRICE[self.risk]
        return prices

    @property
    def has_weakened_form(self) -> bool:
        return bool(self.weakened or changes_for(When.WEAKENED, self.changes))


class Harm(Model):
    """A blow that has landed on one seat. It stays in play until it is settled."""

    id: Token
    seat: SeatId
    blow: Blow
    action: Token | None = None
    """The action whose own consequence it is."""
    covering: str | None = None
    """For whom it is being taken."""
    reply: Reply | None = None
    """Only WEAKEN is ever stored: the GM still owes the weakened form."""

    @property
    def subject(self) -> Token:
        """What it is on record under. Only an action's own player may learn which action it came of."""
        return self.action if self.action and not self.covering else self.id
