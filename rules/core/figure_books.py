"""Keeping the GM's own figures: defining them, changing one, and who knows of each."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Literal

from rules.core.facts import NO_PLAYER, Fact, Knowers
from rules.core.figure import Figure, Figures, Seen
from rules.core.formula import LARGEST
from rules.core.game import Game
from rules.core.model import Model, Remark, SeatId, remark
from rules.core.move import Move
from rules.core.names import name_key
from rules.core.refusal import Refusal, within
from rules.core.ruleset import Told


class MoveFigure(Model):
    """A change that every rule set has."""

    kind: Literal["figure"] = "figure"
    seat: SeatId
    name: str
    amount: int
    exact: bool = False
    """Whether the amount is the new value itself."""


def knowers(seen: Seen, seat: SeatId) -> Knowers:
    return None if seen is Seen.PUBLIC else frozenset([seat]) if seen is Seen.PRIVATE else NO_PLAYER


def figure_facts(game: Game, seat: SeatId) -> Iterator[tuple[object, Fact]]:
    if sheet := game.play.sheets.get(seat):
        for each in game.play.figures:
            fact = Fact("figure", each.name, sheet.figures[each.key], knowers(each.seen, seat), (seat,))
            yield (sheet.id, "figure", each.key), fact


def public_figures(game: Game) -> list[Figure]:
    """What anyone may know of the figures. A formula that draws on a secret one is replaced by "?"."""
    figures = Figures(game.play.figures)
    return [
        each.model_copy(
            update={part: "?" for part in ("start", "low", "high", "growth") if figures.is_secret(getattr(each, part))}
        )
        for each in figures.all
        if each.seen is not Seen.GM
    ]


def renames_due(renamed: Mapping[str, str], present: Container[str]) -> dict[str, str]:
    """Without those already made: a GM's own copy of the rules goes on saying "was" long after."""
    old_keys = set(map(name_key, renamed.values()))
    return {
        key: was for key, was in renamed.items() if key not in present or (name_key(was) in present and key in old_keys)
    }


def define_figures(move: Move, figures: Sequence[Figure], renamed: Mapping[str, str]) -> None:
    """A value stays on its sheet when its figure goes, and is there again if that comes back.

    `renamed` gives the earlier name of a figure, by its key.
    """
    play, defined = move.game.play, Figures(figures)
    defined.check()
    play.figures = [each.model_copy() for each in figures]
    for sheet in (*play.sheets.values(), *(each.sheet for each in play.applications.values())):
        old = dict(sheet.figures)
        sheet.figures |= {key: old[name_key(was)] for key, was in renamed.items() if name_key(was) in old}
    for sheet in play.sheets.values():
        defined.settle(sheet.figures)


def move_figure(game: Game, change: MoveFigure) -> Told:
    """Others may move with it, if it bounds them."""
    figures = Figures(game.play.figures)
    key = figures.named(change.name).key
    if not (sheet := game.play.sheets.get(change.seat)):
        raise Refusal("character-gone", name=game.name_of(change.seat))
    before = dict(sheet.figures)
    sheet.figures[key] = within(change.amount + (0 if change.exact else before[key]), -LARGEST, LARGEST)
    figures.settle(sheet.figures)
    return [(change.seat, each) for each in moves(figures, before, sheet.figures)]


def moves(figures: Figures, before: Mapping[str, int], after: Mapping[str, int]) -> list[Remark]:
    """Those that the sheet's player may know of."""
    return [
        remark("figure", name=each.name, old=str(before[each.key]), value=str(after[each.key]))
        for each in figures.all
        if each.seen is not Seen.GM and before[each.key] != after[each.key]
    ]
