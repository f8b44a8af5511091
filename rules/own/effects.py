"""The change lines that rules hold: what each comes to on a sheet, and whether players may know of it."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

from rules.core.basics import Figures, Refusal, SeatId, Seen, name_key
from rules.core.basics.formula import Name, Values
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import number_text
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.facts import WORLD
from rules.own.game import Change, SetChoice, SetItem
from rules.own.rulebook import CHOSEN, SPENT, ActionRules, Check, Effect, Outcome, Rulebook, TurnRule


def change_of(rulebook: Rulebook, effect: Effect, seat: SeatId) -> Change:
    if field := rulebook.field(effect.name):
        if field.choices:
            return SetChoice(seat=seat, field=field.name, choice=effect.value)
        return SetItem(seat=seat, field=field.name, item=effect.value, gained=effect.how == "gain", turns=effect.turns)
    is_plain = re.fullmatch("[-+−]? ?[0-9]+", effect.value)
    constant = int(effect.value.replace("−", "-").replace(" ", "")) if is_plain else 0
    return MoveFigure(
        seat=WORLD if rulebook.is_of_world(effect.name) else seat,
        name=effect.name,
        amount=constant if is_plain else 0,
        formula="" if is_plain else effect.value,
        exact=effect.how == "set",
        turns=effect.turns,
        temporary=effect.temporary,
    )


def with_values(rulebook: Rulebook, figures: Figures, effect: Effect, names: Sequence[str], values: Values) -> Effect:
    """With numbers for the names in its formula, and worked out if it has no dice.

    What is added to a whole figure or taken from it is rounded towards zero, so one side loses what the other gains.
    """
    if rulebook.field(effect.name):
        return effect
    formula = parse(effect.value, (*names, *CHOSEN, *SPENT))
    if not formula.names:
        return effect
    figure = (rulebook.of_world() if rulebook.is_of_world(effect.name) else figures).named(effect.name)
    with suppress(Refusal):  # The GM sees it fail on the result.
        if not formula.pools:
            amount = formula.exact(values)
            if amount.denominator == 1 or not (figure.fractional or effect.how == "set"):
                return effect.model_copy(update={"value": str(math.trunc(amount))})
    pieces = (f"({number_text(values[each.key])})" if isinstance(each, Name) else str(each) for each in formula.pieces)
    return effect.model_copy(update={"value": "".join(pieces).strip()})


def is_hidden(rulebook: Rulebook, figures: Figures, effect: Effect) -> bool:
    """`figures` are a sheet's, whose formulas can name all that the world's can."""
    if field := rulebook.field(effect.name):
        return field.seen is Seen.GM
    named = parse(effect.value, (*figures.names, *CHOSEN, *SPENT)).names
    return not figures.secrets.keys().isdisjoint((name_key(effect.name), *named))


def is_secret_rule(rulebook: Rulebook, figures: Figures, rule: TurnRule) -> bool:
    """Unless it is said to be public, a table is secret as a whole: an outcome's name would give its changes away."""
    if rule.secret or figures.is_secret(rule.when, condition=True):
        return True
    table = rule.table
    return bool(
        table and (figures.is_secret(table.formula) or (not rule.public and telling_outcomes(rulebook, figures, table)))
    )


def telling_outcomes(rulebook: Rulebook, figures: Figures, table: Check) -> set[str]:
    """The names of those that have a hidden change."""
    return {each.name for each in table.outcomes if any(is_hidden(rulebook, figures, e) for e in each.effects)}


def is_unseen_rule(rulebook: Rulebook, figures: Figures, rule: TurnRule) -> bool:
    """Whether players see nothing of it."""
    hidden = bool(rule.effects) and all(is_hidden(rulebook, figures, each) for each in rule.effects)
    return hidden or is_secret_rule(rulebook, figures, rule)


def public_turn_rules(rulebook: Rulebook, figures: Figures) -> list[TurnRule]:
    known = (each for each in rulebook.turn_rules if not is_secret_rule(rulebook, figures, each))
    rules = [each.model_copy(deep=each.public) for each in known]
    for rule in rules:
        _without_hidden(rulebook, figures, [rule, *(rule.table.outcomes if rule.table and rule.public else ())])
        rule.public = False
    return [rule for rule in rules if rule.effects or rule.table]


def public_action(rulebook: Rulebook, figures: Figures, rules: ActionRules) -> ActionRules:
    public = rules.model_copy(deep=True)
    _without_hidden(
        rulebook, rulebook.of_action(figures, rules), [e for check in public.checks for e in check.outcomes]
    )
    return public


def _without_hidden(rulebook: Rulebook, figures: Figures, holders: Sequence[TurnRule | Outcome]) -> None:
    for holder in holders:
        holder.effects = [each for each in holder.effects if not is_hidden(rulebook, figures, each)]
