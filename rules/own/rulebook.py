"""A GM's rules: the fields of the sheet, and what an action takes. The sheet's figures are in `Play.figures`."""

import zlib

from rules.core.basics import Model, Seen, name_key

MOST_FIELDS, MOST_CHECKS, MOST_OUTCOMES, MOST_ACTIONS = 30, 8, 10, 20
CHOSEN = ("Показатель", "Stat")
SPENT = ("Трата", "Spend")
"""How a roll's formula names the figure that the player has picked, and the amount that they spend."""


class Field(Model):
    """A text, or a list of short items."""

    name: str
    is_list: bool = False
    seen: Seen = Seen.PRIVATE
    hint: str = ""

    @property
    def key(self) -> str:
        return name_key(self.name)


class Outcome(Model):
    name: str
    up_to: int | None
    """It begins where the one before it ends. The last has no end."""


class Check(Model):
    """One way to roll: against a table of outcomes, against a target, or for its bare total."""

    name: str = ""
    formula: str
    outcomes: list[Outcome] = []
    test: str = ""
    """How the total must compare with the target."""
    target: str = ""
    """A formula. With a test and no target, the GM sets a difficulty."""

    @property
    def takes_difficulty(self) -> bool:
        return bool(self.test and not self.target)


class ActionRules(Model):
    most: int = 0
    """In one turn. With 0, as many as a request can hold."""
    goal: bool = False
    stats: list[str] = []
    """The figures among which the player picks one to roll on."""
    spend: str = ""
    most_spent: int | None = None
    """The figure that a player may spend on an action, and how much of it."""
    price: str = ""
    """The figure in which the GM names an action's price."""
    checks: list[Check] = []

    @property
    def need_ruling(self) -> bool:
        return bool(self.checks or self.price)

    def check_called(self, name: str) -> Check | None:
        """The rules may have changed since it was chosen, and then it is the first."""
        return next((each for each in self.checks if each.name == name), self.checks[0] if self.checks else None)

    def stat_called(self, name: str) -> str:
        return next((each for each in self.stats if name_key(each) == name_key(name)), (*self.stats, "")[0])


class Rulebook(Model):
    name_label: str = ""
    """What the sheet calls its first field, which everyone sees. Empty until the GM has chosen any rules."""
    fields: list[Field] = []
    order: list[str] = []
    """The keys of the fields and the figures, as the blank has them."""
    action: ActionRules = ActionRules()


def code_of(key: str) -> int:
    """Stands for a field in a draft and in a button, wherever in the blank it may be moved."""
    return zlib.crc32(key.encode(errors="replace")) % 10**7
