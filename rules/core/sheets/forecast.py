"""What the next turn will do to the figures if nothing else changes, with every fall of the dice allowed for."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from rules.core.basics import Figure, Figures, Model, Number, Refusal, SeatId, name_key
from rules.core.basics.formula import Formula, Values
from rules.core.basics.formula_names import TURN
from rules.core.basics.number import rounded_down
from rules.core.basics.pool import MOST_EXPLOSIONS
from rules.core.sheets.lasting import values_at_opening
from rules.core.sheets.reckoning import OwnTerms, Reckoned, Secrecy, Term, applies, entries_for
from rules.core.state import Game
from rules.core.state.facts import WORLD
from rules.core.state.holder import Holder

_Span = tuple[Number, Number]


class Foreseen(Model):
    name: str
    now: Number
    low: Number
    high: Number
    veiled: bool = False
    """Whether a formula that the reader may not see will move it as well."""
    bound: Number | None = None
    """A bound that may stop it."""


class Forecaster:
    """Without `secrets`, it goes by what a sheet's own player may know."""

    def __init__(self, game: Game, own: OwnTerms, secrets: bool = False) -> None:
        self._game, self._own, self._secrets, self._of_sheets = game, own, secrets, game.figures

    def of(
        self, seat: SeatId, set_aside: Mapping[str, Number] | None = None, then: Mapping[str, Number] | None = None
    ) -> list[Foreseen]:
        """`set_aside` is what will have been paid before the turn opens, and `then` what is added just after."""
        game, holder = self._game, self._game.holder(seat)
        assert holder
        figures, now = self._of_sheets if seat else game.figures_of(WORLD), self._values(holder)
        today, now = now, now | {key: now[key] - amount for key, amount in (set_aside or {}).items() if key in now}
        entries = list(entries_for(game, self._own, figures, seat, game.next_turn, not game.play.turn.number))
        moved = self._sum(figures, entries, values_at_opening(game, figures, holder, now))
        veiled = {name_key(e.name) for e in entries if isinstance(e, Term) and e.secrecy is Secrecy.VEILED}
        world = self._world if seat else ({}, {})
        due = [
            now
            | world[end]
            | {key: rounded_down(now[key] + moved[key][end], figures.by_key[key].fractional) for key in moved}
            for end in (0, 1)
        ]
        ends = [dict(each) for each in due]
        settle = (self._bounds_of_sheets if seat else self._with_known_bounds(figures)).settle
        for each in ends:
            settle(each)
        dealt, last, found = self._dealt(seat, ends[0]), ends, []
        dealt.update(then)
        if dealt:
            last = [each | {key: each[key] + amount for key, amount in dealt.items()} for each in ends]
            for each in last:
                settle(each)
        for key, figure in figures.by_key.items():
            low, high = sorted(each[key] for each in last)
            cut = (end[key] for end, sums in zip(ends, due, strict=True) if key in moved and end[key] != sums[key])
            seen = Foreseen(name=figure.name, now=today[key], low=low, high=high, bound=next(cut, None))
            seen.veiled = key in veiled and not self._secrets
            still = low == high == today[key] and seen.bound is None and not seen.veiled
            if (self._secrets or key not in figures.secrets) and not still:
                found.append(seen)
        return found

    def _dealt(self, seat: SeatId, values: Values) -> Counter[str]:
        """What its standing deals will move, of those whose half it can pay. The other side is taken to pay."""
        dealt = Counter[str]()
        for deal in (each for each in self._game.play.standing_deals.values() if seat in each.seats):
            moved = Counter[str]()
            for source, _, goods in deal.halves:
                moved[name_key(goods.name)] += -goods.amount if source == seat else goods.amount
            if all(amount >= 0 or values[key] + dealt[key] + amount >= 0 for key, amount in moved.items()):
                dealt.update(moved)
        return dealt

    @cached_property
    def _world(self) -> tuple[dict[str, Number], dict[str, Number]]:
        foreseen = self.of(WORLD) if self._game.holder(WORLD) else []
        return {name_key(e.name): e.low for e in foreseen}, {name_key(e.name): e.high for e in foreseen}

    @cached_property
    def _bounds_of_sheets(self) -> Figures:
        return self._with_known_bounds(self._of_sheets)

    def _with_known_bounds(self, figures: Figures) -> Figures:
        def known(figure: Figure) -> Figure:
            return figure.model_copy(
                update={end: "" for end in ("low", "high") if figures.is_secret(getattr(figure, end))}
            )

        return figures if self._secrets else Figures(list(map(known, figures.all)), figures.outer)

    def _values(self, holder: Holder) -> dict[str, Number]:
        turn = (key for key in map(name_key, TURN) if key not in self._of_sheets.by_key)
        return self._game.values_of(holder) | dict.fromkeys(turn, self._game.next_turn)

    def _sum(self, figures: Figures, entries: Iterable[Reckoned], values: Values) -> dict[str, _Span]:
        parts = defaultdict[str, dict[object, _Span]](dict)
        for place, entry in enumerate(entries):
            with suppress(Refusal):  # The turn will pass over it too.
                hidden = entry.secrecy if isinstance(entry, Term) else entry.secret
                if (self._secrets or not hidden) and applies(figures, entry, values):
                    for key, span in self._spans(figures, entry, values).items():
                        parts[key]["set" if isinstance(entry, Term) and entry.sets else place] = span
        return {
            key: (sum(s[0] for s in each.values()), sum(s[1] for s in each.values())) for key, each in parts.items()
        }

    def _spans(self, figures: Figures, entry: Reckoned, values: Values) -> dict[str, _Span]:
        if isinstance(entry, Term):
            if entry.change:
                return {}
            key = figures.named(entry.name).key
            low, high = (
                each * entry.times - values[key] * entry.sets for each in _span(figures.formula(entry.formula), values)
            )
            return {key: (low, high)}
        low, high = map(math.floor, _span(figures.formula(entry.formula), values))
        first, last = (entry.rows.index(entry.row_for(total)) for total in (low, high))
        rows = [self._sum(figures, row.terms, values) for row in entry.rows[first : last + 1]]
        ends = {key: [end for row in rows for end in row.get(key, (0, 0))] for each in rows for key in each}
        return {key: (min(each), max(each)) for key, each in ends.items()}


def _span(formula: Formula, values: Values) -> _Span:
    """The least and the most that it comes to with each pool at one of its own extremes."""
    ends: list[set[int]] = []
    for pool in formula.with_counts(values).pools:
        counted, worths = abs(pool.keep) or pool.count, list(map(pool.worth, pool.faces))
        ends.append({counted * min(worths), counted * max(worths) * (1 + MOST_EXPLOSIONS * pool.explodes)})
    dice = [min(each) for each in ends]

    def extreme(pick: Callable[..., int]) -> Number:
        for place, each in enumerate(ends):
            dice[place] = pick(
                each, key=lambda total: formula.exact(values, [*dice[:place], total, *dice[place + 1 :]])
            )
        return formula.exact(values, dice)

    return extreme(min), extreme(max)
