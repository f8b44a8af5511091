"""One change to a sheet or to the world, as data, so that it can wait for a result or a consequence to be settled.

A change keeps the name of what it touches, since that may be gone by the time anyone reads of it.
"""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from rules.core.basics import Model, SeatId, Token, Words
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.change import Counted, Reasoned
from rules.island.state.sheet import Asset
from rules.island.state.world import WorldStatus


class _OnSheet(Reasoned):
    seat: SeatId


class AddStress(_OnSheet, Counted):
    kind: Literal["stress"] = "stress"


class AddLegacy(_OnSheet, Counted):
    kind: Literal["legacy"] = "legacy"


class SetPassion(_OnSheet):
    kind: Literal["passion"] = "passion"
    name: Words
    remove: bool = False


class Gain(_OnSheet):
    kind: Literal["gain"] = "gain"
    asset: Asset

    @property
    def name(self) -> str:
        return self.asset.name


class OnAsset(_OnSheet):
    asset: Token
    name: str


class Lose(OnAsset):
    kind: Literal["lose"] = "lose"


class Transfer(OnAsset):
    kind: Literal["transfer"] = "transfer"
    to: SeatId


class Alter(OnAsset):
    kind: Literal["alter"] = "alter"
    trait: Literal["value", "modifier", "against", "hidden"]
    to: int


class Fill(Counted):
    kind: Literal["fill"] = "fill"
    clock: Token
    name: str


class AddStatus(Reasoned):
    kind: Literal["add-status"] = "add-status"
    status: WorldStatus


class OnStatus(Reasoned):
    status: Token
    name: str


class DropStatus(OnStatus):
    kind: Literal["drop-status"] = "drop-status"


class ShowStatus(OnStatus):
    kind: Literal["show-status"] = "show-status"
    hidden: bool


OnSheet = _OnSheet | MoveFigure
Change = Annotated[
    MoveFigure
    | AddStress
    | AddLegacy
    | SetPassion
    | Gain
    | Lose
    | Transfer
    | Alter
    | Fill
    | AddStatus
    | DropStatus
    | ShowStatus,
    Field(discriminator="kind"),
]


class When(StrEnum):
    """Which part of a result a change belongs to."""

    RESULT = "text"
    CONSEQUENCE = "consequence"
    WEAKENED = "weakened"


class Attached(Model):
    when: When
    change: Change


def changes_for(when: When, attached: list[Attached]) -> list[Change]:
    return [each.change for each in attached if each.when is when]
