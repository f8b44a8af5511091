"""The state of a game under the GM's own rules."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from operator import not_
from typing import Annotated, Literal

import pydantic

from rules.core.basics import Figures, Model, Number, ProseId, SeatId, Seen, Token, Words, name_key
from rules.core.basics.formula_names import PLACES_OWNED, choice_is, count_of, sum_of
from rules.core.basics.model import DONE, Hold
from rules.core.kernel import Command, Move
from rules.core.kernel.rolling import Rolled
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state import Action, Game, Play, Sheet
from rules.core.state.action import Plan, Result, Ruling
from rules.core.state.change import Reasoned, Renames, followed, followed_in
from rules.core.state.deal import Party
from rules.core.state.facts import WORLD
from rules.core.state.holder import Countdown, Holder
from rules.core.state.region import Region
from rules.own.rulebook import ActionRules, Rulebook

CATALOGUE, MAP = "catalogue", "map"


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


class Land(Region):
    figures: dict[str, Number] = {}


class OwnSheet(Sheet):
    """Its values are by their fields' keys, and stay when a field is taken off the blank."""

    texts: dict[str, ProseId] = {}
    lists: dict[str, list[Words]] = {}
    choices: dict[str, str] = pydantic.Field(default={}, exclude_if=not_)
    backstory: ProseId | None = None
    """Whatever the player wrote that fits no field."""
    places: list[Token] = pydantic.Field(default=[], exclude_if=not_)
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


class SetOwner(Reasoned):
    kind: Literal["owner"] = "owner"
    seat: SeatId
    place: Token
    name: str
    gained: bool


class MovePlaceFigure(Reasoned):
    kind: Literal["place-figure"] = "place-figure"
    place: Token
    place_name: str
    name: str
    formula: str
    """Of the place's own figures."""
    exact: bool = False

    def follow(self, names: Renames) -> None:
        self.name, self.formula = followed(self.name, names), followed_in(self.formula, names)


class RedrawPlace(Reasoned):
    """With a `neighbour`, their border goes. Otherwise the place gets a new name or, with none, leaves the map."""

    kind: Literal["redraw"] = "redraw"
    place: Token
    name: str
    new_name: Words = ""
    neighbour: Token = ""


PlaceChange = SetOwner | MovePlaceFigure | RedrawPlace
FieldChange = SetItem | SetText | SetChoice
Change = Annotated[MoveFigure | FieldChange | PlaceChange, pydantic.Field(discriminator="kind")]


class OwnPlan(Plan):
    action: str = pydantic.Field(default="", exclude_if=not_)
    """The name of its kind."""
    opponent: Party | None = pydantic.Field(default=None, exclude_if=not_)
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
    check: str
    stat: str
    rolled: Rolled
    odds: list[Chance]
    outcome: str = ""
    test: str = ""
    target: int = 0
    success: bool = False
    against: Rolled | None = pydantic.Field(default=None, exclude_if=not_)
    veiled: bool = pydantic.Field(default=False, exclude_if=not_)
    """It drew on a figure of the opponent's that its player may not see."""

    @property
    def total(self) -> int:
        return self.rolled.total - (self.against.total if self.against else 0)

    def as_told(self) -> "Roll":
        """For its player. Even their own dice, beside the outcome, would tell of a figure that is veiled."""
        blank = {"rolled": Rolled(total=0, working=""), "odds": [], "target": 0, "against": None}
        return self.model_copy(update=blank) if self.veiled else self


class OwnResult(Result):
    changes: list[Change] = []


class OwnAction(Action):
    plan: OwnPlan
    judgement: Judgement = Judgement()
    ruling: OwnRuling | None = None
    roll: Roll | None = None
    paid: dict[str, Number] = {}
    """By the figures' names."""
    result: OwnResult | None = None
    shelved_result: OwnResult | None = None
    attached: list[Change] = []
    drafted: list[Change] = pydantic.Field(default=[], exclude_if=not_)
    """Those of the attached changes that its outcome brought."""

    def holds(self) -> Mapping[str, Hold]:
        return {**super().holds(), "drafted": DONE}

    @property
    def changes(self) -> list[Change]:
        """The GM's own change to a figure takes the place of the outcome's, so that it is not made twice."""
        own = [*(self.result.changes if self.result else ()), *self.attached]
        drafted = [each for each in self.drafted if each in self.attached]
        for each in drafted:
            own.remove(each)
        written = set(map(_subject, own))
        return [*own, *(each for each in drafted if _subject(each) not in written)]


def _subject(change: Change) -> tuple[object, ...]:
    return tuple(getattr(change, part, None) for part in ("seat", "name", "field", "item"))


class OwnPlay(Play[OwnSheet, OwnAction]):
    rulebook: Rulebook = Rulebook()
    regions: dict[Token, Land] = pydantic.Field(default={}, exclude_if=not_)
    world: Holder = pydantic.Field(default=Holder(), exclude_if=lambda world: not world.figures)


class OwnGame(Game):
    play: OwnPlay = OwnPlay()

    def figures_of(self, holder: SeatId | None) -> Figures:
        rulebook = self.play.rulebook
        return rulebook.of_world() if holder == WORLD else rulebook.of_sheets(self.play.figures)

    def holder(self, seat: SeatId) -> Holder | None:
        return self.play.world if seat == WORLD and self.play.rulebook.world else super().holder(seat)

    def items_spent(self, holder: Holder) -> dict[str, Number]:
        spent = Counter(each.field for each in holder.expiring if each.is_spent) if isinstance(holder, OwnSheet) else {}
        lists = (each for each in self.play.rulebook.fields if each.is_list and each.key in spent)
        return {name_key(count_of(each.name)): -spent[each.key] for each in lists}

    def values_of(self, holder: Holder) -> dict[str, Number]:
        values, rulebook = super().values_of(holder), self.play.rulebook
        if not isinstance(holder, OwnSheet):
            return values
        values |= {each.key: self.play.world.figures[each.key] for each in rulebook.world}
        values |= {name_key(count_of(name)): len(holder.places) for name in PLACES_OWNED}
        for each in rulebook.places:
            values[name_key(sum_of(each.name))] = sum(
                self.play.regions[place].figures[each.key] for place in holder.places
            )
        for field in rulebook.fields:
            if field.is_list:
                values[name_key(count_of(field.name))] = len(holder.lists.get(field.key, ()))
            for option, so in product(field.choices, (True, False)):
                values[name_key(choice_is(field.name, option, so))] = int(
                    (holder.choices.get(field.key) == option) == so
                )
        return values

    def has_moved(self, seat: SeatId) -> bool:
        sheet = self.play.sheets.get(seat)
        return bool(sheet and any(each.turn == self.play.turn.number for each in sheet.building))

    @property
    def features(self) -> list[str]:
        known = [each for each in self.play.figures if each.seen is not Seen.GM]
        used = {
            CATALOGUE: any(each.entry for each in known),
            MAP: bool(self.play.regions or self.map_picture),
        }
        return [name for name in used if used[name]]

    def new_region(self, region_id: Token, name: str) -> Land:
        return Land(id=region_id, name=name, figures=Figures(self.play.rulebook.places).sample())

    def rules_of(self, action: OwnAction) -> ActionRules:
        return self.play.rulebook.action_called(action.plan.action)

    def opponent_of(self, action: OwnAction) -> SeatId | None:
        """None if it has none, or that sheet has left play."""
        party = action.plan.opponent
        sheet = self.play.sheets.get(party.seat) if party else None
        return party.seat if party and sheet and sheet.id == party.character else None

    @property
    def has_rulings(self) -> bool:
        return any(each.need_ruling for each in self.play.rulebook.actions)


OwnMove = Move[OwnGame]
OwnCommand = Command[OwnGame]
