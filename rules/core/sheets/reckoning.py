"""What a new turn adds to the figures of a sheet or the world, as a list of terms that are yet to be worked out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import count
from typing import Any, NamedTuple, TypeVar

from rules.core.basics import Figures, Number, Remark, SeatId, Seen, remark
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text
from rules.core.state import Game
from rules.core.state.facts import WORLD
from rules.core.state.holder import Holder, Lasting, Lasts

_Part = TypeVar("_Part")


class Secrecy(IntEnum):
    OPEN = 0
    VEILED = 1  # Players know that there is such a term, but not its formula.
    HIDDEN = 2


@dataclass(frozen=True)
class Term:
    """One thing that moves one figure."""

    name: str
    formula: str
    source: Remark
    """Worded as "source.<code>". One with the code "formula" is shown as the terms of its sum."""
    series: str = ""
    """Names its dice within the turn and the sheet."""
    times: Number = 1
    sets: bool = False
    """The formula is a new value, to which the figure's other terms add."""
    when: str = ""
    secrecy: Secrecy = Secrecy.OPEN
    change: Any = None
    """In place of a formula: a change that is made once the figures are settled."""


class TableRow(NamedTuple):
    up_to: int | None
    name: str
    terms: Sequence[Term]


@dataclass(frozen=True)
class RolledTable:
    name: str
    formula: str
    rows: Sequence[TableRow]
    series: str
    when: str = ""
    secret: bool = False
    shared: bool = False
    """It is rolled once for the whole world."""

    def row_for(self, total: int) -> TableRow:
        return next(row for row in self.rows if row.up_to is None or total <= row.up_to)


Reckoned = Term | RolledTable
OwnTerms = Callable[[Any, Figures, SeatId, int, bool], Iterable[Reckoned]]
"""A rule set's entries, by the game, its figures, the holder, the turn that opens, and whether it is the first."""


def entries_for(
    game: Game, own: OwnTerms, figures: Figures, seat: SeatId, turn: int, first: bool
) -> Iterator[Reckoned]:
    holder = game.holder(seat)
    assert holder
    for place, figure in numbered(figures.all, lambda each: each.seen is Seen.GM):
        if figure.growth and (figure.from_first or not first):
            secrecy = Secrecy.VEILED if figures.is_secret(figure.growth) else Secrecy.OPEN
            yield Term(figure.name, figure.growth, remark("formula"), f"f{place}", secrecy=secrecy)
    yield from own(game, figures, seat, turn, first)
    for each in () if first else holder.lasting:
        if each.how is Lasts.EACH_TURN or each.is_last:
            source = remark(
                "lasting" if each.how is Lasts.EACH_TURN else "over", reason=each.reason, given=bool(each.reason)
            )
            secrecy = Secrecy.HIDDEN if figures.is_secret(each.formula) else Secrecy.OPEN
            formula = _what_is_left(figures, holder, each) if each.how is Lasts.TAKE_BACK else each.formula
            yield Term(each.name, formula, source, f"l{each.id}", sets=each.how is Lasts.SET_BACK, secrecy=secrecy)


def _what_is_left(figures: Figures, holder: Holder, loan: Lasting) -> str:
    """Of things that were lent, those that have been lost are not taken back out of what arrives."""
    figure, amount = figures.named(loan.name), figures.formula(loan.formula).exact({})
    return amount_text(max(amount, -holder.figures[figure.key]), signed=True) if figure.entry else loan.formula


def applies(figures: Figures, entry: Reckoned, values: Values) -> bool:
    return not entry.when or bool(figures.formula(entry.when, condition=True).exact(values))


def holders_of(game: Game) -> list[SeatId]:
    """The world first. The sheet of a player who has left stands still."""
    world = [WORLD] if game.holder(WORLD) else []
    return [*world, *(seat for seat in game.play.sheets if game.seats[seat].in_play)]


def numbered(parts: Iterable[_Part], is_secret: Callable[[_Part], bool]) -> Iterator[tuple[str, _Part]]:
    """For the names of rolls, which players see. Secrets are counted apart, so that they leave no gaps there."""
    counts = {"": count(1), "s": count(1)}
    for each in parts:
        mark = "s" * is_secret(each)
        yield f"{mark}{next(counts[mark])}", each
