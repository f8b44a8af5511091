"""The state of a game under the GM's own rules."""

from typing import Annotated, Literal

import pydantic

from rules.core.basics import Figures, Model, ProseId, SeatId, Words, name_key
from rules.core.kernel import Command, Move
from rules.core.kernel.rolling import Rolled
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state import Action, Game, Play, Sheet
from rules.core.state.action import Plan, Result, Ruling
from rules.core.state.change import Reasoned, Renames, followed
from rules.own.rulebook import Rulebook


class OwnSheet(Sheet):
    """Its values are by their fields' keys, and stay when a field is taken off the blank."""

    texts: dict[str, ProseId] = {}
    lists: dict[str, list[Words]] = {}
    backstory: ProseId | None = None
    """Whatever the player wrote that fits no field."""

    def follow(self, names: Renames) -> None:
        super().follow(names)
        self.texts |= {name_key(new): self.texts[old] for old, new in names.items() if old in self.texts}
        self.lists |= {name_key(new): list(self.lists[old]) for old, new in names.items() if old in self.lists}


class SetItem(Reasoned):
    kind: Literal["item"] = "item"
    seat: SeatId
    field: str
    item: Words
    gained: bool

    def follow(self, names: Renames) -> None:
        self.field = followed(self.field, names)


class SetText(Reasoned):
    kind: Literal["text"] = "text"
    seat: SeatId
    field: str
    text: ProseId | None

    def follow(self, names: Renames) -> None:
        self.field = followed(self.field, names)


Change = Annotated[MoveFigure | SetItem | SetText, pydantic.Field(discriminator="kind")]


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


class OwnGame(Game):
    play: OwnPlay = OwnPlay()

    @property
    def figures(self) -> Figures:
        return Figures(self.play.figures)

    @property
    def has_rulings(self) -> bool:
        return self.play.rulebook.action.need_ruling


OwnMove = Move[OwnGame]
OwnCommand = Command[OwnGame]
