"""Whether a GM's rules can be played. Each part is checked by itself, so that every mistake can be named at once."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import partial
from typing import Any

from rules.core.basics import Figure, Figures, Refusal, Seen, limits, name_key, within
from rules.core.basics.formula import Formula
from rules.core.basics.formula_names import TURN
from rules.core.basics.number import amount_text
from rules.core.state.texts import strings_in
from rules.own.catalogue import LONGEST_BUILDING
from rules.own.checks import Attempt, against_itself, formulas_of, uses
from rules.own.rulebook import (
    CHOSEN,
    MOST_CHECKS,
    MOST_FIELDS,
    MOST_KINDS_OF_ACTION,
    MOST_PLACE_FIGURES,
    MOST_TURN_RULES,
    SPENT,
    ActionRules,
    Check,
    Effect,
    Points,
    Rulebook,
    TurnRule,
)

Checked = Figure | Points | TurnRule | ActionRules | Check | None
"""The part of the rules that a check is about. None is the rules as a whole."""


def check_rules(rulebook: Rulebook, defined: Sequence[Figure]) -> None:
    for _, refusal in faults_in(rulebook, defined):
        raise refusal


def faults_in(rulebook: Rulebook, defined: Sequence[Figure]) -> Iterator[tuple[Checked, Refusal]]:
    try:
        checker = _Checker(rulebook, defined)
    except Refusal as refusal:
        yield None, refusal
        return
    for part, check in checker.checks():
        try:
            check(part)
        except Refusal as refusal:
            yield part, refusal


class _Checker:
    def __init__(self, rulebook: Rulebook, defined: Sequence[Figure]) -> None:
        self._rulebook, self._figures, self._world = rulebook, rulebook.of_sheets(defined), rulebook.of_world()
        counted: tuple[tuple[Sized, int], ...] = (
            (rulebook.fields, MOST_FIELDS),
            *((each.checks, MOST_CHECKS) for each in rulebook.actions),
            (rulebook.actions, MOST_KINDS_OF_ACTION),
            (rulebook.places, MOST_PLACE_FIGURES),
            (rulebook.turn_rules, MOST_TURN_RULES),
        )
        for items, limit in counted:
            limits.check_count(items, limit)
        names = [
            *(each.name for each in (*defined, *rulebook.world, *rulebook.places)),
            *(each.name for each in rulebook.fields),
        ]
        if twice := [name for name in names if sum(name_key(name) == name_key(other) for other in names) > 1]:
            raise Refusal("rule-twice", name=twice[0])
        reserved = {name_key(word) for word in (*CHOSEN, *SPENT)}
        for each in (*defined, *rulebook.world):
            if each.key in reserved or (each in rulebook.world and each.key in map(name_key, TURN)):
                raise Refusal("reserved-name", name=each.name)
        _check_percentages(rulebook, defined)
        self._world.check()
        Figures(rulebook.places).check()
        self._figures.check(self._world.sample())
        self._values = self._figures.sample(self._world.sample())

    def checks(self) -> Iterator[tuple[Checked, Callable[[Any], None]]]:
        rulebook = self._rulebook
        yield from ((each, self._kind) for each in self._figures.all if each.entry)
        yield from ((each, self._points) for each in rulebook.points)
        yield from ((each, self._turn_rule) for each in rulebook.turn_rules)
        for rules in rulebook.actions:
            yield rules, self._action
            yield from ((each, partial(self._roll, rules)) for each in rules.checks)

    def _kind(self, kind: Figure) -> None:
        entry, figures = kind.entry, self._figures
        assert entry
        within(entry.turns, 1, LONGEST_BUILDING)
        for name in (*(entry.price or ()), *entry.yields, *entry.once):
            self._require_changeable(figures.named(name))
        terms = [(each, False) for each in (*(entry.price or {}).values(), *entry.staff.values(), entry.limit)]
        terms.append((entry.needs, True))
        for formula in (figures.formula(text, condition) for text, condition in terms if text):
            if formula.pools:
                raise Refusal("dice-in-price", place=formula.text)
            self._require_known(formula.names, "secret-in-price")
        self._require_known(
            (figures.named(each).key for each in (*(entry.price or ()), *entry.staff)), "secret-in-price"
        )

    def _points(self, points: Points) -> None:
        chosen = [self._figures.named(name) for name in points.figures]
        if fixed := next((each for each in chosen if each.start or each.seen is Seen.GM), None):
            raise Refusal("points-fixed", name=fixed.name)
        least = sum(self._figures.bounds(each, self._values)[0] for each in chosen)
        if unbounded := next((each for each in chosen if not each.low), None):
            raise Refusal("points-unbounded", name=unbounded.name)
        if least > points.total:
            raise Refusal("points-few", least=amount_text(least))

    def _turn_rule(self, rule: TurnRule) -> None:
        of_world = any(self._rulebook.is_of_world(each.name) for each in rule.all_effects)
        table = self._figures.formula(rule.table.formula) if rule.table else None
        when = self._figures.formula(rule.when, condition=True) if rule.when else None
        if when and when.pools:
            raise Refusal("dice-in-condition", place=when.text)
        if table and not table.pools:
            raise Refusal("roll-without-dice", place=table.text)
        for formula in filter(None, (table, when) if of_world else ()):
            self._require_of_world(formula)
        for effect in rule.all_effects:
            self._effect(effect)
            if rule.when in (f"{effect.name} < 0", f"{effect.name} ≤ 0") and f"max(0, {effect.name})" in effect.value:
                raise Refusal("share-of-debt", name=effect.name, condition=rule.when)

    def _effect(self, effect: Effect, in_action: bool = False) -> None:
        if self._rulebook.field(effect.name):
            return
        of_world = self._rulebook.is_of_world(effect.name)
        self._require_changeable((self._world if of_world else self._figures).named(effect.name))
        if of_world and not in_action:
            self._require_of_world(self._figures.formula(effect.value))

    def _action(self, rules: ActionRules) -> None:
        figures = self._figures
        paid = [figures.named(name) for name in (rules.spend, rules.price, *rules.cost) if name]
        self._require_known([*(figures.named(name).key for name in rules.stats), *(each.key for each in paid)])
        for name, formula in ((name, figures.formula(text)) for name, text in rules.cost.items()):
            self._require_changeable(figures.named(name))
            self._require_known(formula.names)
            if formula.pools:
                raise Refusal("dice-in-price", place=formula.text)

    def _roll(self, rules: ActionRules, check: Check) -> None:
        if not check.formula:
            raise Refusal("roll-without-dice", place=f"{check.test} {check.target or check.against}".strip())
        figures = self._rulebook.of_action(self._figures, rules)
        names, (rolled, *other) = figures.names, formulas_of(check, figures.names)
        if not rolled.pools:
            raise Refusal("roll-without-dice", place=check.formula)
        if check.target and other[0].pools:
            raise Refusal("dice-in-target", place=check.target)
        if secret := sorted(figures.secrets.keys() & {key for each in (rolled, *other) for key in each.names}):
            raise Refusal("secret-in-action", name=figures.secrets[secret[0]])
        if uses(check, names, CHOSEN) and not rules.stats:
            raise Refusal("no-stats", place=check.formula)
        if uses(check, names, SPENT) and not rules.spend:
            raise Refusal("no-spending", place=check.formula)
        for effect in (effect for outcome in check.outcomes for effect in outcome.effects):
            self._effect(effect, in_action=True)
        Attempt(
            check, names, against_itself(self._rulebook, self._figures, self._values), rules.stat_called("")
        ).chances(difficulty=0)

    def _require_known(self, keys: Iterable[str], code: str = "secret-in-action") -> None:
        """A price, the odds or a total would give a secret away."""
        if secret := sorted(self._figures.secrets.keys() & set(keys)):
            raise Refusal(code, name=self._figures.secrets[secret[0]])

    def _require_changeable(self, figure: Figure) -> None:
        if figure.is_worked_out:
            raise Refusal("figure-worked-out", name=figure.name, formula=figure.start)

    def _require_of_world(self, formula: Formula) -> None:
        if not formula.names <= set(map(name_key, self._world.names)):
            raise Refusal("world-from-sheet", place=formula.text)


def _check_percentages(rulebook: Rulebook, defined: Sequence[Figure]) -> None:
    """A product with a figure of per cent that is not scaled down would be a hundred times what was meant."""
    for figure in (each for each in (*defined, *rulebook.world) if each.percent):
        product = re.compile(rf"× {(name := re.escape(figure.name))}(?!\w)|(?<!\w){name} ×")
        for text in filter(product.search, strings_in([rulebook, list(defined)])):
            terms = filter(product.search, re.split(r" [+−] (?![^()]*\))", text))
            if not all(re.search(r"/ (?![0-9](?![0-9]))|%|0\.0", each) for each in terms):
                raise Refusal("percent-times", name=figure.name, place=text)
