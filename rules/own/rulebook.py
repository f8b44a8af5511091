"""A GM's rules. The sheet's figures, with the catalogue's kinds among them, are in `Play.figures`."""

import zlib
from collections.abc import Sequence
from operator import not_
from typing import Literal

import pydantic

from rules.core.basics import Figure, Figures, Model, Seen, name_key
from rules.core.basics.formula_names import PLACES_OWNED, TURN, choice_is, count_of, opponents, sum_of

MOST_FIELDS, MOST_CHECKS, MOST_OUTCOMES, MOST_ACTIONS = 30, 8, 20, 20
MOST_CHOICES, MOST_TURN_RULES, MOST_KINDS_OF_ACTION, MOST_PLACE_FIGURES = 30, 50, 8, 8
CHOSEN = ("Показатель", "Stat")
SPENT = ("Трата", "Spend")
"""How a roll's formula names the figure that the player has picked, and the amount that they spend."""


class Field(Model):
    """A text, a list of short items, or one of several choices."""

    name: str
    is_list: bool = False
    seen: Seen = Seen.PRIVATE
    hint: str = ""
    choices: list[str] = pydantic.Field(default=[], exclude_if=not_)

    @property
    def key(self) -> str:
        return name_key(self.name)


class Points(Model):
    """On a new sheet, these figures add up to no more than the total."""

    name: str
    total: int
    figures: list[str]


class Effect(Model):
    """A change line that the rules hold, to be made on whichever sheet they apply to."""

    name: str
    """Of a figure or a field."""
    how: Literal["add", "set", "gain", "lose"] = "add"
    value: str
    """A figure's formula, a list's item, or a choice."""
    turns: int = 0
    temporary: bool = False
    opponent: bool = pydantic.Field(default=False, exclude_if=not_)
    """Whether it is made on the sheet of an action's opponent."""


class Outcome(Model):
    name: str
    effects: list[Effect] = pydantic.Field(default=[], exclude_if=not_)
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
    against: str = pydantic.Field(default="", exclude_if=not_)
    """The other side's roll. The outcomes, or the test against zero, go by the difference."""

    @property
    def takes_difficulty(self) -> bool:
        return bool(self.test and not self.target and not self.against)

    def outcome_at(self, total: int) -> Outcome | None:
        return next((each for each in self.outcomes if each.up_to is None or total <= each.up_to), None)


class TurnRule(Model):
    """What a turn's opening does besides each figure's own formula: some changes, or a roll on a table."""

    name: str = pydantic.Field(default="", exclude_if=not_)
    """What statements call its changes."""
    secret: bool = False
    """Whether the GM has marked it so. One that names a secret is a secret in any case."""
    public: bool = pydantic.Field(default=False, exclude_if=not_)
    """Whether players see its table, all but the changes that are hidden from them."""
    every: int = 1
    from_first: bool = False
    when: str = ""
    effects: list[Effect] = []
    table: Check | None = None

    @property
    def all_effects(self) -> list[Effect]:
        return [
            *self.effects,
            *(effect for each in (self.table.outcomes if self.table else ()) for effect in each.effects),
        ]


class ActionRules(Model):
    """One kind of action."""

    name: str = pydantic.Field(default="", exclude_if=not_)
    opponent: bool = pydantic.Field(default=False, exclude_if=not_)
    cost: dict[str, str] = pydantic.Field(default={}, exclude_if=not_)
    """A fixed price: formulas, by the names of the figures."""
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
    more_actions: list[ActionRules] = pydantic.Field(default=[], exclude_if=not_)
    places: list[Figure] = pydantic.Field(default=[], exclude_if=not_)
    """The figures that each place on the map has."""
    points: list[Points] = pydantic.Field(default=[], exclude_if=not_)
    world: list[Figure] = pydantic.Field(default=[], exclude_if=not_)
    turn_rules: list[TurnRule] = pydantic.Field(default=[], exclude_if=not_)

    @property
    def actions(self) -> list[ActionRules]:
        return [self.action, *self.more_actions]

    def action_called(self, name: str) -> ActionRules:
        """The rules may have changed since it was chosen, and then it is the first."""
        return next((each for each in self.actions if name_key(each.name) == name_key(name)), self.action)

    def of_action(self, figures: Figures, rules: ActionRules) -> Figures:
        """A sheet's `figures`, with its opponent's among the names where the action has one."""
        if not rules.opponent:
            return figures
        theirs = {opponents(name): seen for name, seen in self.of_opponent(figures).items()}
        return Figures(figures.all, figures.outer | theirs)

    def of_opponent(self, figures: Figures) -> dict[str, Seen]:
        """The names that differ from one sheet to another, with who knows each."""
        counted = {name: seen for name, seen in figures.outer.items() if name.endswith(")")}
        return {each.name: each.seen for each in figures.all} | counted

    def of_world(self) -> Figures:
        return Figures(self.world, dict.fromkeys(TURN, Seen.PUBLIC))

    def of_sheets(self, figures: Sequence[Figure]) -> Figures:
        outer = dict.fromkeys(TURN, Seen.PUBLIC) | {each.name: each.seen for each in self.world}
        outer |= {count_of(name): Seen.PUBLIC for name in PLACES_OWNED} | {sum_of(e.name): e.seen for e in self.places}
        for field in self.fields:
            tests = (choice_is(field.name, option, so) for option in field.choices for so in (True, False))
            outer |= dict.fromkeys([count_of(field.name)] if field.is_list else tests, field.seen)
        return Figures(figures, outer)

    def is_of_world(self, name: str) -> bool:
        return any(each.key == name_key(name) for each in self.world)

    def field(self, name: str) -> Field | None:
        return next((each for each in self.fields if each.key == name_key(name)), None)


def code_of(key: str) -> int:
    """Stands for a field in a draft and in a button, wherever in the blank it may be moved."""
    return zlib.crc32(key.encode(errors="replace")) % 10**7
