"""Keeping the GM's own figures: defining them, changing one, and who knows of each."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import not_
from typing import Literal

from pydantic import Field

from rules.core.basics import LARGEST, Figure, Figures, Number, Refusal, Remark, SeatId, Seen, name_key, remark, within
from rules.core.basics.formula import Values
from rules.core.basics.number import amount_text, as_stored, exactly
from rules.core.kernel import Move
from rules.core.kernel.ruleset import Told
from rules.core.state import EVERYONE, Event, Fact, Game, Sheet
from rules.core.state.change import Counted, Renames, followed
from rules.core.state.facts import NO_PLAYER, WORLD, Knowers
from rules.core.state.holder import Holder, Lasts
from rules.core.state.record import THE_WORLD


class MoveFigure(Counted):
    """A change that every rule set has. Its seat may be `WORLD`."""

    kind: Literal["figure"] = "figure"
    seat: SeatId
    name: str
    amount: Number  # type: ignore[assignment]
    exact: bool = False
    """Whether the amount is the new value itself."""
    turns: int = Field(default=0, exclude_if=not_)
    temporary: bool = Field(default=False, exclude_if=not_)
    """With `turns`, it is made as each of them opens. If it is exact or `temporary`, it holds until the last does."""

    @property
    def signed(self) -> str:
        return f"= {self.formula or amount_text(self.amount)}" if self.exact else super().signed

    @property
    def lasts(self) -> Lasts | None:
        held = Lasts.SET_BACK if self.exact else Lasts.TAKE_BACK if self.temporary else Lasts.EACH_TURN
        return held if self.turns else None

    def follow(self, names: Renames) -> None:
        super().follow(names)
        self.name = followed(self.name, names)


def is_seen(game: Game, name: str) -> bool:
    """Whether a sheet's player may know of this figure."""
    return any(each.key == name_key(name) and each.seen is not Seen.GM for each in game.play.figures)


@lru_cache(1024)  # A big table has thousands of facts, and each full collection would walk a set for every one.
def knowers(seen: Seen, seat: SeatId) -> Knowers:
    return None if seen is Seen.PUBLIC else frozenset([seat]) if seen is Seen.PRIVATE else NO_PLAYER


def figure_facts(game: Game, seat: SeatId) -> Iterator[tuple[object, Fact]]:
    """A kind of thing is on a sheet only while it has any."""
    if not (holder := game.holder(seat)):
        return
    owner, about = (holder.id, (seat,)) if isinstance(holder, Sheet) else (THE_WORLD, ())
    for each in game.play.figures if seat else game.figures_of(WORLD).all:
        if (value := holder.figures[each.key]) or not each.entry:
            yield (
                (owner, "figure", each.key),
                Fact("figure", each.name, as_stored(value), knowers(each.seen, seat), about),
            )
    figures = game.figures_of(seat) if holder.lasting else Figures([])
    for lasting in (each for each in holder.lasting if each.how is Lasts.EACH_TURN):
        if figure := figures.by_key.get(name_key(lasting.name)):
            known = Seen.GM if figures.is_secret(lasting.formula) else figure.seen
            known_to = knowers(Seen.PRIVATE if known is Seen.PUBLIC and seat else known, seat)
            yield (owner, "lasting", lasting.id), Fact("lasting", figure.name, lasting.formula, known_to, about)


def public_figures(game: Game, holder: SeatId | None = None) -> list[Figure]:
    return public_of(game.figures_of(holder))


def public_of(figures: Figures) -> list[Figure]:
    """What anyone may know of the figures. A formula that draws on a secret one is replaced by "?"."""

    def known(adds: dict[str, str]) -> dict[str, str]:
        seen = (each for each in adds.items() if name_key(each[0]) not in figures.secrets)
        return {name: "?" if figures.is_secret(text) else text for name, text in seen}

    def public(figure: Figure) -> Figure:
        parts = ("start", "low", "high", "growth")
        copy = figure.model_copy(update={part: "?" for part in parts if figures.is_secret(getattr(figure, part))})
        if figure.entry:
            adds = {"yields": known(figure.entry.yields), "once": known(figure.entry.once)}
            copy.entry = figure.entry.model_copy(update=adds)
        return copy

    return [public(each) for each in figures.all if each.seen is not Seen.GM]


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
    game, play = move.game, move.game.play
    play.figures, play.misread = [each.model_copy(deep=True) for each in figures], []
    holders = (*play.sheets.values(), *(each.sheet for each in play.applications.values()), game.holder(WORLD))
    for holder in filter(None, holders):
        old = dict(holder.figures)
        holder.figures |= {key: old[name_key(was)] for key, was in renamed.items() if name_key(was) in old}
    settle_all(game)


def settle_all(game: Game) -> None:
    """The world first, since a sheet's bounds may draw on it."""
    if world := game.holder(WORLD):
        game.settle(game.figures_of(WORLD), world)
    figures = game.figures
    for sheet in game.play.sheets.values():
        game.settle(figures, sheet)


class FigureSums:
    """Changes to figures, which are summed before any bound applies. Others may move with one that bounds them."""

    def __init__(self, game: Game, cut_off: dict[tuple[SeatId, str], Number]) -> None:
        self._game, self._cut_off, self._sums = game, cut_off, dict[SeatId, dict[str, Number]]()
        self._of_sheets, self._of_world = game.figures, game.figures_of(WORLD)

    def figures_of(self, seat: SeatId) -> Figures:
        return self._of_sheets if seat else self._of_world

    def add(self, change: MoveFigure) -> None:
        figure, holder = self.target_of(change)
        sums = self._sums.setdefault(change.seat, {})
        present = sums.get(figure.key, holder.figures[figure.key] + self._cut_off.get((change.seat, figure.key), 0))
        amount = exactly(change.amount, f"{figure.name} {change.signed}", figure.fractional)
        sums[figure.key] = within(amount + (0 if change.exact else present), -LARGEST, LARGEST)

    def target_of(self, change: MoveFigure) -> tuple[Figure, Holder]:
        figure = self.figures_of(change.seat).named(change.name)
        if not (holder := self._game.holder(change.seat)):
            raise Refusal("character-gone", name=self._game.name_of(change.seat))
        if figure.is_worked_out:
            raise Refusal("figure-worked-out", name=figure.name, formula=figure.start)
        return figure, holder

    def settle(self, also: Iterable[SeatId] = ()) -> Told:
        """`also` has the sheets on which something else has changed that a formula may name."""
        told: list[tuple[SeatId, Remark]] = []
        bound_by_world = WORLD in self._sums and any(
            not self._of_sheets.formula(text).names.isdisjoint(self._of_world.by_key)
            for each in self._of_sheets.all
            for text in filter(None, (each.low, each.high))
        )
        for seat in sorted(
            dict.fromkeys([*self._sums, *(self._game.play.sheets if bound_by_world else also)]), key=bool
        ):
            if not (holder := self._game.holder(seat)):
                continue
            before = dict(holder.figures)
            sums = {key: before[key] + cut for (of, key), cut in self._cut_off.items() if of == seat}
            sums |= self._sums.get(seat, {})
            holder.figures |= sums
            self._game.settle(self.figures_of(seat), holder)
            self._cut_off |= {(seat, key): cut for key in sums if (cut := sums[key] - holder.figures[key])}
            for key in (key for key in sums if sums[key] == holder.figures[key]):
                self._cut_off.pop((seat, key), None)
            told += ((seat, each) for each in moves(self.figures_of(seat), before, holder.figures))
        return told


class WorldChanged(Event, stored_as="WorldChanged"):
    remarks: list[Remark]


def tell_of_changes(move: Move, told: Told) -> None:
    """Each player is told their part in one event, and the group whatever is public of the world."""
    remarks: dict[SeatId, list[Remark]] = defaultdict(list)
    for seat, each in told:
        remarks[seat].append(each)
    for seat, lines in remarks.items():
        move.tell(
            move.rules.changes.sheet_changed(move.game, seat, lines)
            if seat
            else WorldChanged(audience=EVERYONE, remarks=lines)
        )


def move_figures(game: Game, *changes: MoveFigure) -> Told:
    sums = FigureSums(game, {})
    for change in changes:
        sums.add(change)
    return sums.settle()


def moves(figures: Figures, before: Values, after: Values) -> list[Remark]:
    """The changes that the sheet's player may know of."""
    return [
        remark("figure", name=each.name, old=amount_text(before[key]), value=amount_text(after[key]))
        for key, each in figures.by_key.items()
        if each.seen is not Seen.GM and before[key] != after[key]
    ]
