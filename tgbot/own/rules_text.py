"""A GM's rules said back in plain words."""

import re
from collections.abc import Container, Iterator, Sequence

from markupsafe import Markup

from rules.core.basics import Figure, Seen, name_key
from rules.core.basics.formula_names import TURN
from rules.own.effects import is_unseen_rule
from rules.own.rulebook import ActionRules, Field, Rulebook, TurnRule
from rules.own.setup import RulesChanged
from tgbot.own.parsing.as_typed import (
    SIGNS,
    chance_as_typed,
    chance_of,
    changes_as_typed,
    name_label,
    parts_of,
    price_as_typed,
    table_as_typed,
)
from tgbot.table.widgets.own_figures import (
    figure_in_words,
    growth_in_words,
    rounding_in_words,
)
from tgbot.text.screen import GAP, Block, listing
from tgbot.text.wording import Wording

_MOST_NEWS = 8


def rules_in_words(t: Wording, rulebook: Rulebook, figures: Sequence[Figure]) -> list[Block]:
    lines: list[Block] = [t("own-part.sheet"), t("own-words.name", name=name_label(t, rulebook))]
    lines += (
        figure_in_words(t, e) if isinstance(e, Figure) else _field_in_words(t, e) for e in parts_of(rulebook, figures)
    )
    lines += (t("own-words.points", total=str(each.total), names=", ".join(each.figures)) for each in rulebook.points)
    of_sheets = rulebook.of_sheets(figures)
    parts: dict[str, Sequence[Block]] = {
        "world": [figure_in_words(t, each) for each in rulebook.world],
        "places": [figure_in_words(t, each, of_place=True) for each in rulebook.places],
        "catalogue": [kind_in_words(t, each, of_sheets.secrets) for each in figures if each.entry],
        "turn": [
            *growth_in_words(t, [*rulebook.world, *figures]),
            *(_rule_in_words(t, each, is_unseen_rule(rulebook, of_sheets, each)) for each in rulebook.turn_rules),
        ],
        "action": [line for each in rulebook.actions for line in _action_in_words(t, each)],
    }
    return [*lines, *(line for name, part in parts.items() if part for line in (GAP, t(f"own-part.{name}"), *part))]


def news_in_words(t: Wording, news: RulesChanged) -> list[Block]:
    """Nothing, if there is too much of it to take in at a glance."""
    if len([*news.figures, *news.growing, *news.fields, *news.turn_rules, *news.actions, *news.repealed]) > _MOST_NEWS:
        return []
    of_turns = [*growth_in_words(t, news.growing), *(_rule_in_words(t, each, False) for each in news.turn_rules)]
    lines: list[Block] = [
        *(kind_in_words(t, each, ()) if each.entry else figure_in_words(t, each) for each in news.figures),
        *(_field_in_words(t, each) for each in news.fields),
        *[t("own-part.turn"), *of_turns] * bool(of_turns),
        *[t("own-part.action")] * bool(news.actions),
        *(line for each in news.actions for line in _action_in_words(t, each)),
    ]
    return [
        *[t("own-rules-now"), *lines] * bool(lines),
        *[listing(t("own-rules-withdrawn"), news.withdrawn)] * bool(news.withdrawn),
        *[t("own-rules-repealed")] * bool(news.repealed or news.halted),
        *(_rule_in_words(t, each, False) for each in news.repealed),
        *(t("own-rules-repealed.growth", name=each) for each in news.halted),
    ]


def kind_in_words(t: Wording, kind: Figure, secrets: Container[str]) -> Markup:
    entry = kind.entry
    assert entry
    unseen = [name for name in entry.yields | entry.once if name_key(name) in secrets]
    price = (
        t("kind-words.price", price=price_as_typed(entry.price))
        if entry.price
        else t(f"kind-words.{'unsold' if entry.price is None else 'free'}")
    )
    words = [price, *kind_terms(t, kind), t("kind-words.start", count=kind.start) if kind.start != "0" else None]
    words += [t("kind-words.unseen", names=", ".join(unseen))] * bool(unseen)
    seen = {Seen.PUBLIC: t("kind-words.public"), Seen.GM: t("seen-by.gm")}.get(kind.seen, "")
    return t("kind-words", name=kind.name, words=Markup("; ").join(filter(None, words)), seen=seen).rstrip()


def kind_terms(t: Wording, kind: Figure, conditions: bool = True) -> list[Markup]:
    """All but its price."""
    entry = kind.entry
    assert entry
    yields, once = (
        ", ".join(f"{name} {t.plain('kind-words.secret') if text == '?' else text}" for name, text in adds.items())
        for adds in (entry.yields, entry.once)
    )
    terms = (
        t("kind-words.turns", turns=entry.turns) if entry.turns > 1 else None,
        t("kind-words.yields", yields=yields) if yields else None,
        t("kind-words.once", yields=once) if once else None,
        t("kind-words.staff", staff=price_as_typed(entry.staff)) if entry.staff else None,
        t("kind-words.limit", limit=entry.limit) if entry.limit else None,
        t("kind-words.needs", needs=entry.needs) if entry.needs else None,
    )
    return list(filter(None, terms if conditions else terms[:4]))


def _field_in_words(t: Wording, field: Field) -> Markup:
    seen = t("own-words.gm-field" if field.seen is Seen.GM else f"seen-by.{field.seen}")
    if field.choices:
        return t("own-words.choice", name=field.name, choices=", ".join(field.choices), seen=seen)
    hint = t("own-words.hint", hint=field.hint) if field.hint else ""
    return t("own-words.field", name=field.name, list=field.is_list, hint=hint, seen=seen)


def _rule_in_words(t: Wording, rule: TurnRule, unseen: bool) -> Markup:
    table, when = rule.table, t("rule-words.when", condition=rule.when) if rule.when else ""
    if not table:
        what = t("rule-words.effects", effects=rounding_in_words(t, changes_as_typed(rule)))
    elif percent := chance_of(table):
        what = t("rule-words.chance", percent=percent, effects=rounding_in_words(t, chance_as_typed(table)))
    else:
        outcomes = rounding_in_words(t, table_as_typed(t, table))
        what = t("rule-words.table", name=table.name, named=bool(table.name), formula=table.formula, table=outcomes)
    if rule.every == 1 and (once := re.fullmatch(f"(?:{'|'.join(TURN)}) = ([2-9]|[0-9]{{2,}})", rule.when)):
        words = t("rule-words.once", turn=once[1], what=what)
    else:
        words = t("rule-words", every=rule.every, first=rule.from_first, when=when, what=what)
    return words + " " + t("seen-by.gm" if unseen else "rule-words.public") if unseen or rule.public else words


def _action_in_words(t: Wording, rules: ActionRules) -> Iterator[Markup]:
    for line in _kind_of_action(t, rules):
        yield t("own-words.of-kind", name=rules.name, line=line.removeprefix("▸ ")) if rules.name else line


def _kind_of_action(t: Wording, rules: ActionRules) -> Iterator[Markup]:
    yield t("own-words.action", most=rules.most, goal=rules.goal)
    if rules.opponent:
        yield t("own-words.opponent")
    if rules.cost:
        yield t("own-words.cost", price=price_as_typed(rules.cost))
    if rules.stats:
        yield t("own-words.stats", names=", ".join(rules.stats))
    if rules.spend:
        yield t("own-words.spend", name=rules.spend, most=rules.most_spent or 0)
    if rules.price:
        yield t("own-words.price", name=rules.price)
    for check in rules.checks:
        how = "difficulty" if check.takes_difficulty else "target" if check.test else "table" * bool(check.outcomes)
        how = f"against-{how or 'total'}" if check.against else how
        end = t(
            f"own-test.{how or 'total'}",
            sign=SIGNS.get(check.test, ""),
            target=check.target or check.against,
            table=rounding_in_words(t, table_as_typed(t, check)),
        )
        yield t("own-words.check", name=check.name, named=bool(check.name), formula=check.formula, end=end)
    yield t("own-words.ruling", rolls=len(rules.checks))
