"""A GM's rules as the text that defines them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rules.core.basics import Figure, Seen
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import opponents
from rules.own.rulebook import ActionRules, Check, Effect, Field, Rulebook, TurnRule
from tgbot.own.parsing.parts import ACTION, EVERY, KINDS, PLACES, SHEET, WORLD_PART, family_of
from tgbot.parsing.common.turns import lasting_as_typed
from tgbot.table.widgets.own_figures import figure_as_typed, seen_as_typed
from tgbot.text.wording import Wording

SIGNS = {">=": "≥", "<=": "≤", ">": ">", "<": "<"}


def name_label(t: Wording, rulebook: Rulebook) -> str:
    return rulebook.name_label or t.plain("own-name")


def parts_of(rulebook: Rulebook, figures: Sequence[Figure]) -> list[Field | Figure]:
    """All but the name, in the blank's order."""
    parts: dict[str, Field | Figure] = {each.key: each for each in rulebook.fields}
    parts |= {each.key: each for each in figures}
    return [parts[key] for key in rulebook.order]


def rules_as_typed(t: Wording, rulebook: Rulebook, figures: Sequence[Figure]) -> str:
    """It reads back as the same rules, whatever rules there were before."""
    parts = parts_as_typed(t, rulebook, figures)
    if "turn" not in parts and "first-turn" not in parts:
        action = {name: parts.pop(name) for name in list(parts) if family_of(name) == ACTION}
        parts |= {"turn": [t.plain("own-word.nothing")], **action}
    return "\n\n".join("\n".join((heading_as_typed(t, name), *lines)) for name, lines in parts.items())


def parts_as_typed(t: Wording, rulebook: Rulebook, figures: Sequence[Figure]) -> dict[str, list[str]]:
    sheet = (
        figure_as_typed(t, e) if isinstance(e, Figure) else _field_as_typed(t, e) for e in parts_of(rulebook, figures)
    )
    points = (f"{e.name}: {e.total} {t.plain('own-word.on')} {', '.join(e.figures)}" for e in rulebook.points)
    parts = {
        SHEET: [name_label(t, rulebook), *sheet, *points],
        WORLD_PART: [figure_as_typed(t, each) for each in rulebook.world],
        PLACES: [figure_as_typed(t, each) for each in rulebook.places],
        KINDS: [f"{each.name}: {'; '.join(_kind_as_typed(t, each))}" for each in figures if each.entry],
        "turn": [],
        "first-turn": [],
    }
    for figure in (each for each in (*rulebook.world, *figures) if each.growth):
        parts["first-turn" if figure.from_first else "turn"].append(f"{figure.name} {figure.growth}")
    for rule in rulebook.turn_rules:
        name = "first-turn" if rule.from_first else f"{EVERY}{rule.every}" if rule.every > 1 else "turn"
        parts.setdefault(name, []).extend(rule_as_typed(t, rule))
    for each in rulebook.actions:
        parts[f"{ACTION}:{each.name}".rstrip(":")] = list(_action_as_typed(t, each))
    return {name: lines for name, lines in parts.items() if lines}


def heading_as_typed(t: Wording, part: str) -> str:
    if part.startswith(EVERY):
        return t.plain("own-word.every", turns=int(count := part.removeprefix(EVERY)), count=count)
    if name := part.partition(":")[2]:
        return f"{t.plain('own-word.action')} «{name}»"
    return t.plain(f"rule-word.{part}" if family_of(part) == "turn" else f"own-word.{part}")


def price_as_typed(price: Mapping[str, str]) -> str:
    return ", ".join(f"({amount}) {name}" if " " in amount else f"{amount} {name}" for name, amount in price.items())


def _kind_as_typed(t: Wording, kind: Figure) -> Iterator[str]:
    entry = kind.entry
    assert entry
    if entry.price:
        yield f"{t.plain('own-word.costs')} {price_as_typed(entry.price)}"
    else:
        yield t.plain(f"kind-words.{'unsold' if entry.price is None else 'free'}")
    if entry.turns > 1:
        yield t.plain("own-word.takes", turns=entry.turns, count=str(entry.turns))
    for word, adds in (("rule-word.turn", entry.yields), ("own-word.once", entry.once)):
        if adds:
            yield f"{t.plain(word).lower()} {', '.join(f'{name} {text}' for name, text in adds.items())}"
    if entry.staff:
        yield f"{t.plain('own-word.staff')} {price_as_typed(entry.staff)}"
    clauses = {"at-most": entry.limit, "needs": entry.needs, "at-first": kind.start * (kind.start != "0")}
    yield from (f"{t.plain(f'own-word.{word}')} {text}" for word, text in clauses.items() if text)
    yield from [t.plain(f"rule-word.{kind.seen}")] * (kind.seen is not Seen.PRIVATE)


def effects_as_typed(effects: Sequence[Effect]) -> str:
    def typed(effect: Effect) -> str:
        name, value = opponents(effect.name) if effect.opponent else effect.name, effect.value
        line = {
            "add": f"{name} {value}",
            "set": f"{name} = {value}",
            "gain": f"+{name}: {value}",
            "lose": f"-{name}: {value}",
        }
        return line[effect.how] + (f" {lasting_as_typed(name, effect.turns, effect.temporary)}" if effect.turns else "")

    return ", ".join(map(typed, effects))


def changes_as_typed(rule: TurnRule) -> str:
    return f"«{rule.name}»: " * bool(rule.name) + effects_as_typed(rule.effects)


def rule_as_typed(t: Wording, rule: TurnRule) -> list[str]:
    when = f"{t.plain('own-word.if')} {rule.when}: " if rule.when else ""
    mark = f" ({t.plain('rule-word.gm')})" * rule.secret
    mark = mark or f" ({t.plain('rule-word.public')})" * rule.public
    if not (table := rule.table):
        return [when + changes_as_typed(rule) + mark]
    if percent := chance_of(table):
        return [f"{when}{percent}% {t.plain('own-word.odds')}: {chance_as_typed(table)}{mark}"]
    return [
        when + _labelled(t, "check", table.formula, table.name) + mark,
        _labelled(t, "outcomes", table_as_typed(t, table)),
    ]


def chance_of(table: Check) -> int | None:
    """Per cent, for a d100 at which one thing happens or nothing does, with no other names in it."""
    happens, *others = table.outcomes
    is_plain = table.formula == "d100" and len(others) == 1 and not others[0].effects and happens.effects
    is_named = happens.name == table.name or table.name == effects_as_typed(happens.effects)[:LONGEST_NAME]
    return happens.up_to if is_plain and is_named and others[0].name in ("no", "нет") else None


def chance_as_typed(table: Check) -> str:
    """What then happens."""
    return f"«{table.name}»: " * (table.name == table.outcomes[0].name) + effects_as_typed(table.outcomes[0].effects)


def _labelled(t: Wording, label: str, value: object, name: str = "") -> str:
    return f"{t.plain(f'own-word.{label}')}{f' «{name}»' if name else ''}: {value}"


def _field_as_typed(t: Wording, field: Field) -> str:
    kind = t.plain("own-word.list" if field.is_list else "own-word.text")
    kind = f"{t.plain('own-word.one-of')} {', '.join(field.choices)}" if field.choices else kind
    return f"{field.name}: {', '.join(filter(None, [field.hint, kind, *seen_as_typed(t, field.name, field.seen)]))}"


def _action_as_typed(t: Wording, rules: ActionRules) -> Iterator[str]:
    line = partial(_labelled, t)
    yield line("most", rules.most or t.plain("own-word.any"))
    yield line("goal", t.plain("switch", on=rules.goal).lower())
    if rules.opponent:
        yield line("opponent", t.plain("switch", on=True).lower())
    if rules.cost:
        yield line("price", price_as_typed(rules.cost))
    if rules.stats:
        yield line("stats", ", ".join(rules.stats))
    if rules.spend:
        yield line("spend", rules.spend + f", {t.plain('own-word.up-to')} {rules.most_spent}" * bool(rules.most_spent))
    if rules.price:
        yield line("price", rules.price)
    for check in rules.checks:
        test = f" {SIGNS[check.test]} {check.target or t.plain('own-word.difficulty')}" if check.test else ""
        test = f" {SIGNS.get(check.test) or t.plain('own-word.against')} {check.against}" if check.against else test
        yield line("check", check.formula + test, check.name)
        if check.outcomes:
            yield line("outcomes", table_as_typed(t, check))
    if not rules.checks:
        yield line("check", t.plain("switch", on=False).lower())


def table_as_typed(t: Wording, check: Check) -> str:
    bands, low = [], None
    for each in check.outcomes:
        name = each.name + f", {effects_as_typed(each.effects)}" * bool(each.effects)
        if low is None:
            bands.append(f"{t.plain('own-word.up-to')} {each.up_to} {name}")
        else:
            end = "+" if each.up_to is None else "" if each.up_to == low else f"–{each.up_to}"
            bands.append(f"{low}{end} {name}")
        low = (each.up_to or 0) + 1
    return "; ".join(bands)
