"""The state of a game under the GM's own rules."""

from itertools import product
from operator import not_
from typing import Annotated, Literal

import pydantic

from rules.core.basics import Figures, Model, Number, ProseId, SeatId, Seen, Token, Words, name_key
from rules.core.basics.formula_names import choice_is, count_of
from rules.core.kernel import Command, Move
from rules.core.kernel.rolling import Rolled
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state import Action, Game, Play, Sheet
from rules.core.state.action import Plan, Result, Ruling
from rules.core.state.change import Reasoned, Renames, followed
from rules.core.state.facts import WORLD
from rules.core.state.holder import Countdown, Holder
from rules.own.rulebook import Rulebook

CATALOGUE = "catalogue"


class Purchase(Model):
    """Paid for, and yet to arrive."""

    id: Token
    name: str
    count: int
    turn: int
    due: int
    """The turn in which it was bought, and the one at whose opening it arrives."""
    paid: dict[str, Number]


class Expiring(Countdown):
    """An item that is on a list for a time."""

    field: str
    item: str


class OwnSheet(Sheet):
    """Its values are by their fields' keys, and stay when a field is taken off the blank."""

    texts: dict[str, ProseId] = {}
    lists: dict[str, list[Words]] = {}
    choices: dict[str, str] = pydantic.Field(default={}, exclude_if=not_)
    backstory: ProseId | None = None
    """Whatever the player wrote that fits no field."""
    building: list[Purchase] = pydantic.Field(default=[], exclude_if=not_)
    expiring: list[Expiring] = pydantic.Field(default=[], exclude_if=not_)

    def follow(self, names: Renames) -> None:
        super().follow(names)
        for each in self.building:
            each.name, each.paid = followed(each.name, names), {followed(n, names): v for n, v in each.paid.items()}
        for timed in self.expiring:
            timed.field = name_key(followed(timed.field, names))

    def take_values(self, names: Renames) -> None:
        super().take_values(names)
        self.texts |= {name_key(new): self.texts[old] for old, new in names.items() if old in self.texts}
        self.lists |= {name_key(new): list(self.lists[old]) for old, new in names.items() if old in self.lists}
        self.choices |= {name_key(new): self.choices[old] for old, new in names.items() if old in self.choices}


class SetItem(Reasoned):
    kind: Literal["item"] = "item"
    seat: SeatId
    field: str
    item: Words
    gained: bool
    turns: int = pydantic.Field(default=0, exclude_if=not_)

    def follow(self, names: Renames) -> None:
        self.field = followed(self.field, names)


class SetText(Reasoned):
    kind: Literal["text"] = "text"
    seat: SeatId
    field: str
    text: ProseId | None

    def follow(self, names: Renames) -> None:
        self.field = followed(self.field, names)


class SetChoice(Reasoned):
    kind: Literal["choice"] = "choice"
    seat: SeatId
    field: str
    choice: str

    def follow(self, names: Renames) -> None:
        self.field = followed(self.field, names)


FieldChange = SetItem | SetText | SetChoice
Change = Annotated[MoveFigure | FieldChange, pydantic.Field(discriminator="kind")]


class OwnPlan(Plan):
    check: str = ""
    stat: str = ""
    spend: int = 0

    def follow(self, names: Renames) -> None:
        self.stat = followed(self.stat, names)


class OwnRuling(Ruling):
    rolls: bool = False
    difficulty: int | None = None


class Judgement(Model):
    """The player's choices as the GM has left them, and the price that the GM names."""

    check: str = ""
    stat: str = ""
    price: int = 0

    def follow(self, names: Renames) -> None:
        self.stat = followed(self.stat, names)


class Chance(Model):
    outcome: str
    """Empty for meeting a target."""
    share: float
    exact: bool = True


class Roll(Model):
    """All of it is for its player to see."""

    check: str
    stat: str
    rolled: Rolled
    odds: list[Chance]
    outcome: str = ""
    test: str = ""
    target: int = 0
    success: bool = False


class OwnResult(Result):
    changes: list[Change] = []


class OwnAction(Action):
    plan: OwnPlan
    judgement: Judgement = Judgement()
    ruling: OwnRuling | None = None
    roll: Roll | None = None
    paid: dict[str, int] = {}
    """By the figures' names."""
    result: OwnResult | None = None
    shelved_result: OwnResult | None = None
    attached: list[Change] = []


class OwnPlay(Play[OwnSheet, OwnAction]):
    rulebook: Rulebook = Rulebook()
    world: Holder = pydantic.Field(default=Holder(), exclude_if=lambda world: not world.figures)


class OwnGame(Game):
    play: OwnPlay = OwnPlay()

    def figures_of(self, holder: SeatId | None) -> Figures:
        rulebook = self.play.rulebook
        return rulebook.of_world() if holder == WORLD else rulebook.of_sheets(self.play.figures)

    def holder(self, seat: SeatId) -> Holder | None:
        return self.play.world if seat == WORLD and self.play.rulebook.world else super().holder(seat)

    def values_of(self, holder: Holder) -> dict[str, Number]:
        values, rulebook = super().values_of(holder), self.play.rulebook
        if not isinstance(holder, OwnSheet):
            return values
        values |= {each.key: self.play.world.figures[each.key] for each in rulebook.world}
        for field in rulebook.fields:
            if field.is_list:
                values[name_key(count_of(field.name))] = len(holder.lists.get(field.key, ()))
            for option, so in product(field.choices, (True, False)):
                values[name_key(choice_is(field.name, option, so))] = int(
                    (holder.choices.get(field.key) == option) == so
                )
        return values

    @property
    def features(self) -> list[str]:
        return [CATALOGUE] * any(each.entry and each.seen is not Seen.GM for each in self.play.figures)

    @property
    def has_rulings(self) -> bool:
        return self.play.rulebook.action.need_ruling


OwnMove = Move[OwnGame]
OwnCommand = Command[OwnGame]
