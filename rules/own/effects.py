"""The change lines that rules hold: what each comes to on a sheet, and whether players may know of it."""

from rules.core.basics import Figures, SeatId, Seen, name_key
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.facts import WORLD
from rules.own.game import Change, SetChoice, SetItem
from rules.own.rulebook import ActionRules, Effect, Rulebook, TurnRule


def change_of(rulebook: Rulebook, effect: Effect, seat: SeatId) -> Change:
    if field := rulebook.field(effect.name):
        if field.choices:
            return SetChoice(seat=seat, field=field.name, choice=effect.value)
        return SetItem(seat=seat, field=field.name, item=effect.value, gained=effect.how == "gain", turns=effect.turns)
    return MoveFigure(
        seat=WORLD if rulebook.is_of_world(effect.name) else seat,
        name=effect.name,
        amount=0,
        formula=effect.value,
        exact=effect.how == "set",
        turns=effect.turns,
        temporary=effect.temporary,
    )


def is_hidden(rulebook: Rulebook, figures: Figures, effect: Effect) -> bool:
    """`figures` are a sheet's, whose formulas can name all that the world's can."""
    if field := rulebook.field(effect.name):
        return field.seen is Seen.GM
    return name_key(effect.name) in figures.secrets or figures.is_secret(effect.value)


def is_secret_rule(rulebook: Rulebook, figures: Figures, rule: TurnRule) -> bool:
    """A table is secret as a whole, since the name of an outcome would give its changes away."""
    if figures.is_secret(rule.when, condition=True):
        return True
    table = rule.table
    return bool(
        table and (figures.is_secret(table.formula) or any(is_hidden(rulebook, figures, e) for e in rule.all_effects))
    )


def public_turn_rules(rulebook: Rulebook, figures: Figures) -> list[TurnRule]:
    known = (each for each in rulebook.turn_rules if not is_secret_rule(rulebook, figures, each))
    rules = (
        rule.model_copy(update={"effects": [each for each in rule.effects if not is_hidden(rulebook, figures, each)]})
        for rule in known
    )
    return [rule for rule in rules if rule.effects or rule.table]


def public_action(rulebook: Rulebook, figures: Figures, rules: ActionRules) -> ActionRules:
    public = rules.model_copy(deep=True)
    for outcome in (outcome for check in public.checks for outcome in check.outcomes):
        outcome.effects = [each for each in outcome.effects if not is_hidden(rulebook, figures, each)]
    return public
