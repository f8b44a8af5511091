"""A deal between two characters, and what may change hands in one."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import not_
from typing import Any

from pydantic import Field

from rules.core.basics import Model, Number, ProseId, Remark, SeatId, Token
from rules.core.state.change import Renames, followed


class Sort(StrEnum):
    FIGURE = "figure"
    THING = "thing"
    WORDS = "words"
    """What is wanted of a sheet that the asker cannot see."""


class Goods(Model):
    """One half of a deal. Both sides may see all of it."""

    sort: Sort
    name: str
    amount: int = 0
    """How much, if it is a figure."""
    traits: Remark | None = None
    """A thing is known by its name and these traits, so one that has been altered is not what was offered."""

    def follow(self, names: Renames) -> None:
        if self.sort is Sort.FIGURE:
            self.name = followed(self.name, names)

    @property
    def code(self) -> str:
        """Stands for it in a button."""
        return hashlib.sha256(repr((self.sort.value, self.name, self.traits)).encode(errors="replace")).hexdigest()[:10]


@dataclass(frozen=True)
class Ware:
    """A thing on a sheet that its player knows of and may part with."""

    name: str
    traits: Remark
    """Worded as "deal-traits.<code>"."""
    handing_to: Callable[[SeatId], Sequence[Any]]
    """The rule set's changes that move it to another sheet."""

    @property
    def goods(self) -> Goods:
        return Goods(sort=Sort.THING, name=self.name, traits=self.traits)


@dataclass(frozen=True)
class Stock:
    wares: Sequence[Ware] = ()
    set_aside: Mapping[str, Number] = field(default_factory=dict)
    """How much of each of the GM's figures, by its key, the seat's filed actions are to spend."""


class Awaits(StrEnum):
    TAKER = "taker"
    GIVER = "giver"
    """The taker has picked something that is not plainly what was asked for."""
    GM = "gm"


class Party(Model, frozen=True):
    seat: SeatId
    character: Token


class Deal(Model):
    id: Token
    giver: Party
    taker: Party
    gives: Goods
    wants: Goods | None = None
    picked: Goods | None = None
    """The taker's answer to a wish in words."""
    word: ProseId | None = None
    awaits: Awaits = Awaits.TAKER
    turns: int = Field(default=1, exclude_if=lambda turns: turns == 1)
    """How many times it is made, once a turn. With 0, until either side ends it."""
    made: int = Field(default=0, exclude_if=not_)
    """How many of those times are past, skipped or not. Only a deal that stands has any."""

    @property
    def seats(self) -> tuple[SeatId, SeatId]:
        return self.giver.seat, self.taker.seat

    @property
    def in_return(self) -> Goods | None:
        return self.picked or self.wants

    @property
    def awaited_seat(self) -> SeatId | None:
        return {Awaits.TAKER: self.taker.seat, Awaits.GIVER: self.giver.seat}.get(self.awaits)

    @property
    def halves(self) -> list[tuple[SeatId, SeatId, Goods]]:
        """Who gives what to whom."""
        giver, taker = self.seats
        return [(giver, taker, self.gives), *([(taker, giver, self.in_return)] if self.in_return else [])]

    @property
    def needs_picking(self) -> bool:
        return bool(self.in_return and self.in_return.sort is Sort.WORDS)
