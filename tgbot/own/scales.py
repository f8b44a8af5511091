"""Amounts of one figure that are far apart in size, as when a GM who counts in millions leaves the word out."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rules.core.basics import LARGEST
from rules.core.basics.number import number_text
from rules.own.setup import SetRules

MILLION, BILLION, _GAP = 10**6, 10**9, 10**4
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
_AMOUNT = re.compile(rf"(?:^-?|(?<=[+−] )){_NUMBER}(?= [+−] |$| × (?P<each>[^+−×/]+?)(?: [+−] |$))")
Rewrite = Callable[[str, Fraction], Fraction]
"""Given a figure's name and an amount of it, returns the amount to put in its place."""


class Mismatch(NamedTuple):
    name: str
    small: list[Fraction]
    large: list[Fraction]

    @property
    def factors(self) -> list[int]:
        """Those that the small amounts may have been counted in."""
        return [each for each in (MILLION, BILLION) if each <= self.large[-1] and each * self.small[-1] <= LARGEST]


def mismatches(rules: SetRules, present: SetRules) -> list[Mismatch]:
    """Those that come with the new rules. Their GM has already answered for the `present` ones."""
    settled = {each.name for each in _gaps(_amounts(present))}
    return [each for each in _gaps(_amounts(rules)) if each.factors and each.name not in settled]


def rescaled(rules: SetRules, found: Mismatch, factor: int) -> SetRules:
    return _rewritten(rules, lambda name, each: each * factor if name == found.name and each in found.small else each)


def _gaps(amounts: Mapping[str, set[Fraction]]) -> Iterator[Mismatch]:
    for name, sizes in ((name, sorted(each - {0})) for name, each in amounts.items()):
        gaps = ((high / low, at) for at, (low, high) in enumerate(pairwise(sizes), 1) if high >= MILLION)
        widest, at = max(gaps, default=(0, 0))
        if widest >= _GAP:
            yield Mismatch(name, sizes[:at], sizes[at:])


def _amounts(rules: SetRules) -> dict[str, set[Fraction]]:
    found = dict[str, set[Fraction]]()

    def note(name: str, amount: Fraction) -> Fraction:
        found.setdefault(name, set()).add(amount)
        return amount

    _rewritten(rules, note)
    return found


def _rewritten(rules: SetRules, rewrite: Rewrite) -> SetRules:
    """An amount is a number by itself, or for each thing held. One that multiplies any other figure is a rate."""
    rulebook, figures = rules.rulebook.model_copy(deep=True), [each.model_copy(deep=True) for each in rules.figures]
    kinds, counted = {e.name for e in figures if e.entry}, [e for e in (*figures, *rulebook.world) if not e.entry]
    names = "|".join(re.escape(each.name) for each in counted)
    compared = re.compile(rf"(?P<lead>(?P<name>{names}) [<>≤≥=≠] )({_NUMBER})\b")

    def formula(name: str, text: str) -> str:
        def amount(found: re.Match[str]) -> str:
            if found["each"] and found["each"] not in kinds:
                return found[0]
            return "-" * (found[0][0] == "-") + number_text(rewrite(name, abs(Fraction(found[0]))))

        return _AMOUNT.sub(amount, text)

    def condition(text: str) -> str:
        return compared.sub(lambda e: e["lead"] + number_text(rewrite(e["name"], Fraction(e[3]))), text)

    for figure in counted:
        for part in ("start", "low", "high", "growth"):
            setattr(figure, part, formula(figure.name, getattr(figure, part)))
    entries = [each.entry for each in figures if each.entry]
    tables = [each for entry in entries for each in (entry.price, entry.yields, entry.once, entry.staff) if each]
    for table in (*tables, *(each.cost for each in rulebook.actions)):
        table.update({name: formula(name, text) for name, text in table.items()})
    for entry in entries:
        entry.needs = condition(entry.needs)
    for rule in rulebook.turn_rules:
        rule.when = condition(rule.when)
    outcomes = [each for action in rulebook.actions for check in action.checks for each in check.outcomes]
    for effects in (*(each.all_effects for each in rulebook.turn_rules), *(each.effects for each in outcomes)):
        for effect in (each for each in effects if not rulebook.field(each.name)):
            effect.value = formula(effect.name, effect.value)
    return replace(rules, rulebook=rulebook, figures=figures)
