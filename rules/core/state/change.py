"""What the changes of every rule set have in common."""

import re
from collections.abc import Mapping
from operator import not_

from pydantic import Field

from rules.core.basics import Model, Words, name_key
from rules.core.basics.number import amount_text

Renames = Mapping[str, str]
"""The new name for each old key. A model that names a figure or a field has a method `follow`, which takes these."""


def followed(name: str, names: Renames) -> str:
    return names.get(name_key(name), name)


def followed_in(formula: str, names: Renames) -> str:
    keys = (r"\s*".join("[её]" if c == "е" else re.escape(c) for c in key) for key in sorted(names, key=len)[::-1])
    return re.sub(rf"(?i)(?<!\w)(?:{'|'.join(keys)})(?!\w)", lambda found: followed(found[0], names), formula)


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
        return self.formula or amount_text(self.amount, signed=True).replace("−", "-")

    def follow(self, names: Renames) -> None:
        self.formula = followed_in(self.formula, names)
