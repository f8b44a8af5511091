"""Whatever has the GM's own figures on it: a sheet, or the world."""

from enum import StrEnum
from operator import not_

from pydantic import Field

from rules.core.basics import Model, Number, Token, name_key
from rules.core.state.change import Renames, followed, followed_in


class Countdown(Model):
    """How many turns something has left."""

    turns: int
    fresh: bool = Field(default=False, exclude_if=not_)
    """It came when this turn could no longer be acted in, so this turn does not count."""
    ahead: bool = Field(default=False, exclude_if=not_)
    """It came fresh, and so was counted by the opening before its first turn. The one after its last leaves it out."""

    @property
    def is_last(self) -> bool:
        return self.turns == 1 and not self.fresh

    @property
    def is_spent(self) -> bool:
        return self.is_last and self.ahead

    def tick(self) -> bool:
        """A turn has opened. Returns whether it has run out."""
        self.turns, self.fresh = self.turns - (not self.fresh), False
        return not self.turns


class Lasts(StrEnum):
    """What a change that runs for some turns does as they open."""

    EACH_TURN = "each-turn"  # It adds its formula at every one.
    SET_BACK = "set-back"  # At the last, the figure gets its earlier value.
    TAKE_BACK = "take-back"  # At the last, what it added is taken away.


class Lasting(Countdown):
    id: Token
    name: str
    how: Lasts
    formula: str
    reason: str = ""

    def follow(self, names: Renames) -> None:
        self.name, self.formula = followed(self.name, names), followed_in(self.formula, names)


class Holder(Model):
    figures: dict[str, Number] = {}
    """The values of the GM's own figures, by `name_key`."""
    lasting: list[Lasting] = Field(default=[], exclude_if=not_)

    def follow(self, names: Renames) -> None:
        """Its values are not moved here, but by whoever defines its figures."""
        for each in self.lasting:
            each.follow(names)

    def take_values(self, names: Renames) -> None:
        self.figures |= {name_key(new): self.figures[old] for old, new in names.items() if old in self.figures}


def with_time(name: str, ends: Countdown | None) -> str:
    return f"{name} ⏳{ends.turns}" if ends else name
