"""What the changes of every rule set have in common."""

from operator import not_

from pydantic import Field

from rules.core.basics import Model, Words


class Reasoned(Model):
    reason: Words = Field(default="", exclude_if=not_)
    """It goes on record, for the GM and for a player who is told of the change."""


class Counted(Reasoned):
    """A change that adds to a number."""

    amount: int
    formula: str = Field(default="", exclude_if=not_)
    """If there is one, it gives the amount, by the sheet as it is when the change is made."""

    @property
    def signed(self) -> str:
        return self.formula or f"{self.amount:+}"
