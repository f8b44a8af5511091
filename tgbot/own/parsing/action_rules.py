"""The part of a GM's rules that says what an action takes, and how it is rolled."""

import re
from collections.abc import Iterable
from itertools import pairwise

from rules.core.figure import LONGEST_NAME, Figures
from rules.core.formula import LARGEST
from rules.core.refusal import Refusal, within
from rules.own.rulebook import MOST_ACTIONS, MOST_OUTCOMES, ActionRules, Check, Outcome
from tgbot.parsing.fields import items_of, whole_number
from tgbot.parsing.figure_changes import named
from tgbot.parsing.markup import DASHES, is_blank, unquoted

_LABELS = {
    "most": r"(?:число |сколько )?(?:действий|заявок|приказов)(?: (?:за|в) ход)?|actions(?: (?:a|per) turn)?",
    "goal": "цель|goal",
    "stats": "показател[ьи]|характеристик[аи]|stats?",
    "spend": "трата|тратить|spend",
    "price": "цена|стоимость|price|cost",
    "check": "(?:бросок|roll)(?P<name> [^:]+)?",
    "outcomes": "исходы|результаты|outcomes|results",
}
_LINE = re.compile(
    rf"(?:{'|'.join(f'(?P<{key}>{each})' for key, each in _LABELS.items())}) ?(?::|=| [{DASHES}] ) ?(?P<value>.*)", re.I
)
_NO_DICE = re.compile("без (?:броска|кубиков)|no (?:roll|dice)", re.I)
_ANY_NUMBER = re.compile("сколько угодно|любое.*|без ограничений|any.*|unlimited", re.I)
_CAP = re.compile(r",? \(?(?:до|не больше|не более|максимум|up to|at most) ([0-9]+)\)?$", re.I)
_TESTS = {
    ">=": (">=|≥", r"не меньше|не ниже|против|at least|against|vs\.?"),
    "<=": ("<=|≤", "не больше|не выше|at most|at or under"),
    ">": (">", "больше|over"),
    "<": ("<", "меньше|under"),
}
_TEST = re.compile("|".join(f"({signs}| (?:{words}) )" for signs, words in _TESTS.values()), re.I)
_DIFFICULTY = re.compile(r"сложност[ьи]|(?:a |the )?difficulty|dc", re.I)
_COUNTED_POOL = re.compile(r"(?<![0-9])(?:[2-9]|[0-9]{2,})[dдкk][0-9]+!*$", re.I)
_N = rf"[{DASHES}]?[0-9]{{1,9}}"
_BAND = re.compile(
    rf"(?:(?:до|up to|≤|<=) ?(?P<to>{_N})|(?:от|from|≥|>=) ?(?P<from>{_N})(?: (?:до|to) (?P<until>{_N}))?|"
    rf"(?P<first>{_N})(?: ?(?:[{DASHES}]|\.\.) ?(?P<last>{_N})|(?P<up>\+| и (?:выше|больше)| and up| or more)|"
    rf"(?P<down>[{DASHES}]| и (?:ниже|меньше)| or less))?)[ :={DASHES}]*(?P<name>[^\W\d].*)",
    re.I,
)
_NEXT_BAND = re.compile(rf"[;,.] (?=(?:(?:до|от|up to|from) |[≤≥<>=]+ ?)?{_N})|;", re.I)


def read_action_rules(lines: Iterable[str], figures: Figures) -> ActionRules:
    """A table of outcomes serves the rolls above it that have none, and any below it that get none."""
    rules, rolls, tables = ActionRules(), list[tuple[str, str]](), dict[int, list[str]]()
    for line in (each.rstrip(".;") for each in lines):
        if not (found := _LINE.fullmatch(line)):
            if rolls and _BAND.fullmatch(_NEXT_BAND.split(line)[0]):
                tables.setdefault(len(rolls), []).append(line)
            elif not _NO_DICE.fullmatch(line):
                raise Refusal("action-rule-unread", place=line[:100])
        elif found["outcomes"]:
            tables.setdefault(len(rolls), []).append(found["value"])
        elif found["check"] and not is_blank(found["value"]):
            rolls.append((unquoted((found["name"] or "").strip(" ()")), found["value"]))
        elif not is_blank(found["value"]):
            _set(rules, found, figures)
    if tables and not rolls:
        raise Refusal("outcomes-alone")
    for place, (name, text) in enumerate(rolls, 1):
        own = next((at for at in tables if at >= place), max(tables, default=None))
        rules.checks.append(_check(name, text, _outcomes(tables[own]) if own is not None else [], own == place))
    if len({each.name.casefold() for each in rules.checks}) < len(rolls):
        raise Refusal("rolls-unnamed")
    return rules


def _set(rules: ActionRules, found: re.Match[str], figures: Figures) -> None:
    def figure(typed: str) -> str:
        return figures.named(named(typed, figures.names) or typed).name

    value = found["value"]
    if found["most"]:
        number = re.sub(r"^(?:до|up to) ", "", value, flags=re.I)
        if not (number.isdecimal() or _ANY_NUMBER.fullmatch(value)):
            raise Refusal("action-rule-unread", place=found[0][:100])
        rules.most = within(whole_number(number), 1, MOST_ACTIONS) if number.isdecimal() else 0
    elif found["goal"]:
        rules.goal = not re.match(r"не\b|no\b", value, re.I)
    elif found["stats"]:
        rules.stats = list(dict.fromkeys(map(figure, items_of(re.sub(" (?:или|и|or|and) ", ", ", value)))))
    elif found["spend"]:
        cap = _CAP.search(value)
        rules.spend = figure(_CAP.sub("", value))
        rules.most_spent = within(int(cap[1][:10]), 1, LARGEST) if cap else None
    elif found["price"]:
        rules.price = figure(value)


def _check(name: str, text: str, outcomes: list[Outcome], table_is_own: bool) -> Check:
    """`5d10>=8` counts successes if a table follows it. Otherwise the last comparison is the roll's test."""
    if len(name) > LONGEST_NAME:
        raise Refusal("field-name", place=name[:100], limit=LONGEST_NAME)
    if not (found := next(reversed(list(_TEST.finditer(text))), None)):
        return Check(name=name, formula=text, outcomes=outcomes)
    formula, target = text[: found.start()], text[found.end() :].strip()
    if table_is_own and _COUNTED_POOL.search(formula):
        return Check(name=name, formula=text, outcomes=outcomes)
    test = list(_TESTS)[(found.lastindex or 1) - 1]
    return Check(
        name=name, formula=formula.strip(" ,"), test=test, target="" if _DIFFICULTY.fullmatch(target) else target
    )


def _outcomes(lines: list[str]) -> list[Outcome]:
    bands: list[tuple[int, int, str, str]] = []
    for typed in filter(None, (each.strip() for line in lines for each in _NEXT_BAND.split(line))):
        if not (found := _BAND.fullmatch(typed)) or len(found["name"]) > 2 * LONGEST_NAME:
            raise Refusal("outcome-unread", place=typed[:100])
        low = None if found["down"] else found["from"] or found["first"]
        high = found["to"] or found["until"] or found["last"] or (None if found["up"] else found["first"])
        bands.append(
            (whole_number(low) if low else -LARGEST, whole_number(high) if high else LARGEST, found["name"], typed)
        )
    if not 2 <= len(bands) <= MOST_OUTCOMES:
        raise Refusal("outcome-count", limit=MOST_OUTCOMES)
    bands.sort(key=lambda band: (band[1], band[0]))
    for (_, end, _, one), (start, last, _, other) in pairwise(bands):
        if start not in (end + 1, -LARGEST) or last == end:
            raise Refusal("outcomes-apart", one=one[:60], other=other[:60])
    return [Outcome(name=band[2], up_to=None if band is bands[-1] else band[1]) for band in bands]
