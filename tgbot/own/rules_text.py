"""A GM's rules said back: in plain words, and as the text that defines them."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from rules.core.basics import Figure, Seen
from rules.own.rulebook import ActionRules, Check, Field, Rulebook
from tgbot.table.widgets.own_figures import (
    figure_as_typed,
    figure_in_words,
    growth_as_typed,
    growth_in_words,
    seen_as_typed,
)
from tgbot.text.screen import GAP, Block
from tgbot.text.wording import Wording

SIGNS = {">=": "≥", "<=": "≤", ">": ">", "<": "<"}


def name_label(t: Wording, rulebook: Rulebook) -> str:
    return rulebook.name_label or t.plain("own-name")


def parts_of(rulebook: Rulebook, figures: Sequence[Figure]) -> list[Field | Figure]:
    """All but the name, in the blank's order."""
    parts: dict[str, Field | Figure] = {each.key: each for each in rulebook.fields}
    parts |= {each.key: each for each in figures}
    return [parts[key] for key in rulebook.order]


def rules_in_words(t: Wording, rulebook: Rulebook, figures: Sequence[Figure]) -> list[Block]:
    lines: list[Block] = [t("own-part.sheet"), t("own-words.name", name=name_label(t, rulebook))]
    for part in parts_of(rulebook, figures):
        if isinstance(part, Figure):
            lines.append(figure_in_words(t, part))
        else:
            seen = t("own-words.gm-field" if part.seen is Seen.GM else f"seen-by.{part.seen}")
            hint = t("own-words.hint", hint=part.hint) if part.hint else ""
            lines.append(t("own-words.field", name=part.name, list=part.is_list, hint=hint, seen=seen))
    if growth := growth_in_words(t, figures):
        lines += [GAP, t("own-part.turn"), *growth]
    return [*lines, GAP, t("own-part.action"), *_action_in_words(t, rulebook.action)]


def rules_as_typed(t: Wording, rulebook: Rulebook, figures: Sequence[Figure]) -> str:
    """It reads back as the same rules, whatever rules there were before."""
    lines = [t.plain("own-word.sheet"), name_label(t, rulebook)]
    lines += (
        figure_as_typed(t, part) if isinstance(part, Figure) else _field_as_typed(t, part)
        for part in parts_of(rulebook, figures)
    )
    lines += growth_as_typed(t, figures) or ["", t.plain("rule-word.turn"), t.plain("own-word.nothing")]
    return "\n".join([*lines, "", t.plain("own-word.action"), *_action_as_typed(t, rulebook.action)])


def _action_in_words(t: Wording, rules: ActionRules) -> Iterator[Markup]:
    yield t("own-words.action", most=rules.most, goal=rules.goal)
    if rules.stats:
        yield t("own-words.stats", names=", ".join(rules.stats))
    if rules.spend:
        yield t("own-words.spend", name=rules.spend, most=rules.most_spent or 0)
    if rules.price:
        yield t("own-words.price", name=rules.price)
    for check in rules.checks:
        how = "difficulty" if check.takes_difficulty else "target" if check.test else "table" * bool(check.outcomes)
        end = t(
            f"own-test.{how or 'total'}", sign=SIGNS.get(check.test, ""), target=check.target, table=_table(t, check)
        )
        yield t("own-words.check", name=check.name, named=bool(check.name), formula=check.formula, end=end)
    yield t("own-words.ruling", rolls=len(rules.checks))


def _field_as_typed(t: Wording, field: Field) -> str:
    kind = t.plain("own-word.list" if field.is_list else "own-word.text")
    return f"{field.name}: {', '.join(filter(None, [field.hint, kind, *seen_as_typed(t, field.name, field.seen)]))}"


def _action_as_typed(t: Wording, rules: ActionRules) -> Iterator[str]:
    def line(label: str, value: object, name: str = "") -> str:
        return f"{t.plain(f'own-word.{label}')}{f' «{name}»' if name else ''}: {value}"

    yield line("most", rules.most or t.plain("own-word.any"))
    yield line("goal", t.plain("switch", on=rules.goal).lower())
    if rules.stats:
        yield line("stats", ", ".join(rules.stats))
    if rules.spend:
        yield line("spend", rules.spend + f", {t.plain('own-word.up-to')} {rules.most_spent}" * bool(rules.most_spent))
    if rules.price:
        yield line("price", rules.price)
    for check in rules.checks:
        test = f" {SIGNS[check.test]} {check.target or t.plain('own-word.difficulty')}" if check.test else ""
        yield line("check", check.formula + test, check.name)
        if check.outcomes:
            yield line("outcomes", _table(t, check))
    if not rules.checks:
        yield line("check", t.plain("switch", on=False).lower())


def _table(t: Wording, check: Check) -> str:
    bands, low = [], None
    for each in check.outcomes:
        if low is None:
            bands.append(f"{t.plain('own-word.up-to')} {each.up_to} {each.name}")
        else:
            end = "+" if each.up_to is None else "" if each.up_to == low else f"–{each.up_to}"
            bands.append(f"{low}{end} {each.name}")
        low = (each.up_to or 0) + 1
    return "; ".join(bands)
