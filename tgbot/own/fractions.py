"""Whole figures whose growth is too small to survive rounding, as 5% of 10 people is."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from rules.core.basics import Figure, Number, Refusal
from rules.own.setup import SetRules


def stunted(rules: SetRules, present: SetRules) -> dict[str, Number]:
    """What each would gain on a new sheet. The GM has already answered for those that the `present` rules have."""
    settled = dict(_gains(present))
    return {name: gain for name, gain in _gains(rules) if name not in settled}


def with_fractions(rules: SetRules, names: Collection[str]) -> SetRules:
    def kept(figure: Figure) -> Figure:
        return figure.model_copy(update={"fractional": True}) if figure.name in names else figure

    rulebook = rules.rulebook.model_copy(update={"world": list(map(kept, rules.rulebook.world))})
    return replace(rules, rulebook=rulebook, figures=list(map(kept, rules.figures)))


def _gains(rules: SetRules) -> Iterator[tuple[str, Number]]:
    figures = rules.rulebook.of_sheets(rules.figures)
    values = figures.sample() | rules.rulebook.of_world().sample()
    for each in (*rules.figures, *rules.rulebook.world):
        if each.growth and each.start and not (each.fractional or each.entry):
            with suppress(Refusal):  # The sample sheet says why it fails.
                if not (formula := figures.formula(each.growth)).pools and 0 < (gain := formula.exact(values)) < 1:
                    yield each.name, gain
