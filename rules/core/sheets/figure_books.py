"""Keeping the GM's own figures: defining them, changing one, and who knows of each."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Literal

from rules.core.basics import LARGEST, Figure, Figures, Refusal, Remark, SeatId, Seen, name_key, remark, within
from rules.core.kernel import Move
from rules.core.kernel.ruleset import Told
from rules.core.state import Fact, Game
from rules.core.state.change import Counted, Renames, followed
from rules.core.state.facts import NO_PLAYER, Knowers


class MoveFigure(Counted):
    """A change that every rule set has."""

    kind: Literal["figure"] = "figure"
    seat: SeatId
    name: str
    exact: bool = False
    """Whether the amount is the new value itself."""

    @property
    def signed(self) -> str:
        return f"= {self.formula or self.amount}" if self.exact else super().signed

    def follow(self, names: Renames) -> None:
        super().follow(names)
        self.name = followed(self.name, names)


def is_seen(game: Game, name: str) -> bool:
    """Whether a sheet's player may know of this figure."""
    return any(each.key == name_key(name) and each.seen is not Seen.GM for each in game.play.figures)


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
    play.figures, play.misread = [each.model_copy() for each in figures], []
    for sheet in (*play.sheets.values(), *(each.sheet for each in play.applications.values())):
        old = dict(sheet.figures)
        sheet.figures |= {key: old[name_key(was)] for key, was in renamed.items() if name_key(was) in old}
    for sheet in play.sheets.values():
        defined.settle(sheet.figures)


class FigureSums:
    """Changes to figures, which are summed before any bound applies. Others may move with one that bounds them."""

    def __init__(self, game: Game, cut_off: dict[tuple[SeatId, str], int]) -> None:
        self._game, self._figures, self._cut_off = game, Figures(game.play.figures), cut_off
        self._sums: dict[SeatId, dict[str, int]] = {}

    def add(self, change: MoveFigure) -> None:
        figure, seat = self._figures.named(change.name), change.seat
        if not (sheet := self._game.play.sheets.get(seat)):
            raise Refusal("character-gone", name=self._game.name_of(seat))
        if figure.is_worked_out:
            raise Refusal("figure-worked-out", name=figure.name, formula=figure.start)
        sums = self._sums.setdefault(seat, {})
        present = sums.get(figure.key, sheet.figures[figure.key] + self._cut_off.get((seat, figure.key), 0))
        sums[figure.key] = within(change.amount + (0 if change.exact else present), -LARGEST, LARGEST)

    def settle(self) -> Told:
        told: list[tuple[SeatId, Remark]] = []
        for seat, sums in self._sums.items():
            if not (sheet := self._game.play.sheets.get(seat)):
                continue
            before = dict(sheet.figures)
            sums = {key: before[key] + cut for (of, key), cut in self._cut_off.items() if of == seat} | sums
            sheet.figures |= sums
            self._figures.settle(sheet.figures)
            self._cut_off |= {(seat, key): value - sheet.figures[key] for key, value in sums.items()}
            told += ((seat, each) for each in moves(self._figures, before, sheet.figures))
        return told


def move_figure(game: Game, change: MoveFigure) -> Told:
    (sums := FigureSums(game, {})).add(change)
    return sums.settle()


def moves(figures: Figures, before: Mapping[str, int], after: Mapping[str, int]) -> list[Remark]:
    """The changes that the sheet's player may know of."""
    return [
        remark("figure", name=each.name, old=str(before[each.key]), value=str(after[each.key]))
        for each in figures.all
        if each.seen is not Seen.GM and before[each.key] != after[each.key]
    ]
