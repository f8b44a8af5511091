"""The part of a GM's rules that says what an action takes, and how it is rolled."""

import re
from collections.abc import Sequence

from rules.core.basics import LARGEST, NUMBER, Figures, Refusal, name_key, within
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_parser import parse
from rules.own.rulebook import CHOSEN, MOST_ACTIONS, ActionRules, Check, Outcome
from tgbot.own.parsing.amounts import amounts_in
from tgbot.own.parsing.outcomes import read_outcomes, starts_with_outcome
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.fields import items_of, whole_number
from tgbot.parsing.common.markup import DASHES, is_blank, spelt, split_outside_brackets, unquoted
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.parsing.rules.on_line import on_line

_ACTIONS = r"(?:действи[еяй]|заяв(?:ка|ки|ок)|приказ(?:а|ов)?|actions?|orders?)"
_A_TURN = "(?: (?:за|в) ход| (?:a|per) turn)"
_LABELS = {
    "most": rf"(?:число |количество |сколько )?{_ACTIONS}{_A_TURN}?",
    "goal": "цель|goal",
    "opponent": "противник|соперник|жертва|opponent|target",
    "stats": "показател[ьи]|характеристик[аи]|stats?",
    "spend": "трата|тратить|spend",
    "price": "цена|стоимость|price|cost",
    "check": "(?:бросок|кубики?|проверка|roll|dice)(?P<name> [^:=]+)?",
    "outcomes": "исходы|результаты|outcomes|results",
}
_LINE = re.compile(
    rf"(?:{'|'.join(f'(?P<{key}>{each})' for key, each in _LABELS.items())}) ?(?::|=| [{DASHES}] ) ?(?P<value>.*)", re.I
)
_NO_DICE = re.compile(r"без (?:брос|кубик)\w+|(?:брос|кубик)\w+ нет|no (?:rolls?|dice)|описание|description", re.I)
_COUNTS = ("од(?:ин|на|но|ного)|one", "дв(?:[ае]|ух)|two", "тр(?:и|[её]х)|three", "четыр[её]х?|four", "пят[ьи]|five")
_HOW_MANY = re.compile(
    rf"(?:до |не больше |up to |at most )?(?:{'|'.join(f'({each})' for each in _COUNTS)}|(?P<digits>[0-9]{{1,9}})|"
    rf"сколько угодно|любое(?: \w+)?|без ограничений|any(?: number)?|unlimited)(?: {_ACTIONS})?{_A_TURN}?",
    re.I,
)
_COSTS = re.compile("^(?:стоит|costs) ", re.I)
_CAP = re.compile(rf",? \(?(?:до|не больше|не более|максимум|up to|at most) ({NUMBER})\)?$", re.I)
_DICE = re.compile(r"(?<![^\W\d])[dдк][0-9%]", re.I)
_TESTS = {
    ">=": (
        ">=|≥",
        r"больше или равно|не меньше|не ниже|против|at least|at or over|against|vs\.?|(?<=, )(?:сложность|dc)",
    ),
    "<=": ("<=|≤", "меньше или равно|не больше|не выше|at most|at or under"),
    ">": (">", "больше|over"),
    "<": ("<", "меньше|under"),
}
_TEST = re.compile("|".join(f"({signs}| (?:{words}) )" for signs, words in _TESTS.values()), re.I)
_DIFFICULTY = re.compile(r"(?:сложност[ьи]|(?:a |the )?difficulty|dc)(?:,? [^\W\d][^0-9+]*| \([^0-9]*\))?", re.I)
_OF_OPPONENT = re.compile(r"\w (?:противника|врага|соперника)\b|\b(?:target|opponent|enemy)['’]s ", re.I)
_COUNTED_POOL = re.compile(r"(?<![0-9])(?:[2-9]|[0-9]{2,})[dдкk][0-9]+!*$", re.I)


def read_action_rules(lines: Sequence[str], words: RuleWords, name: str = "") -> ActionRules:
    """A table of outcomes serves the rolls above it that have none, and any below it that get none."""
    rules, rolls, tables, given = (
        ActionRules(name=name),
        list[tuple[str, str, str]](),
        dict[int, list[str]](),
        set[str](),
    )
    figures = words.figures

    def once(label: str, line: str) -> None:
        if label in given:
            raise Refusal("rule-twice", name=line.partition(":")[0][:100])
        given.add(label)

    def take(line: str) -> None:
        if SECRET_MARK.search(line):
            raise Refusal("secret-unclear", place=line[:100])
        found = _LINE.fullmatch(_COSTS.sub("price: ", line))
        if _NO_DICE.fullmatch(found["value"] if found else line):
            return
        if found and found["outcomes"]:
            if not rolls and not any(_DICE.search(each) for each in lines):
                raise Refusal("outcomes-alone")
            tables.setdefault(len(rolls), []).append(found["value"])
        elif found and (found["check"] or _is_roll(found)) and not is_blank(found["value"]):
            rolls.append((line, unquoted((found["name"] or "").strip(" ()")), found["value"]))
        elif found:
            once(next(label for label in _LABELS if found[label]), line)
            _set(rules, found, words)
        elif count := _HOW_MANY.fullmatch(line):
            once("most", line)
            rules.most = _most(count)
        elif (
            rolls
            and starts_with_outcome(line)
            and (line[0].isdigit() or not _DICE.search(line))
            and not _DICE.match(line.lstrip("0123456789"))
        ):
            tables.setdefault(len(rolls), []).append(line)
        elif _DICE.search(line):
            name, _, formula = re.sub("^(?:бросок|roll) ", "", line, flags=re.I).rpartition(":")
            rolls.append((line, unquoted(name.strip()), formula.strip()))
        else:
            raise Refusal("action-rule-unread", place=line[:100])

    for line in lines:
        with on_line(line):
            take(line.rstrip(".;"))
    if tables and not rolls:
        raise Refusal("outcomes-alone")
    rules.opponent |= any(_OF_OPPONENT.search(each) for each in lines)
    words = words.for_action(rules)
    for place, (line, name, text) in enumerate(rolls, 1):
        own = next((at for at in tables if at >= place), max(tables, default=None))
        with on_line(tables[own][0] if own is not None else line):
            outcomes = read_outcomes(tables[own], words) if own is not None else []
        with on_line(line):
            check = _check(name, _with_stat(text, rules, figures), outcomes, own == place)
            if own == place and not check.outcomes:
                raise Refusal("outcomes-or-test", place=text[:100])
            check.formula, check.target, check.against = (
                each and parse(each, words.names, words.language).text
                for each in (check.formula, check.target, check.against)
            )
            if name.casefold() in (each.name.casefold() for each in rules.checks):
                raise Refusal("rolls-unnamed")
        rules.checks.append(check)
    return rules


def says_no_dice(line: str) -> bool:
    found = _LINE.fullmatch(line := line.rstrip(".;"))
    return bool(
        _NO_DICE.fullmatch(found["value"] if found else line) or (found and found["check"] and is_blank(found["value"]))
    )


def is_action_rule(line: str) -> bool:
    return bool(_LINE.fullmatch(line.rstrip(".;"))) or says_no_dice(line)


def where_action_begins(lines: Sequence[str]) -> int:
    """Among lines that have no heading for it. «Цель: чего хочет герой» is a field, and so is a bare «Бросок:»."""
    found = [_LINE.fullmatch(line.rstrip(".;")) for line in lines]
    start = next((place for place, each in enumerate(found) if each and _is_surely_a_rule(each)), len(lines))
    while 0 < start < len(lines) and (above := found[start - 1]) and above["value"]:
        if above["goal"] and above["value"].lower() not in ("да", "нет", "yes", "no"):
            break
        start -= 1
    return start


def _is_roll(found: re.Match[str]) -> bool:
    return bool((found["check"] or found["most"]) and _DICE.search(found["value"]))


def _is_surely_a_rule(found: re.Match[str]) -> bool:
    counted = re.search(_A_TURN, found[0], re.I) and _HOW_MANY.fullmatch(found["value"])
    return _is_roll(found) or bool(found["most"] and (counted or _NO_DICE.fullmatch(found["value"])))


def _most(count: re.Match[str]) -> int:
    return within(int(count["digits"]), 1, MOST_ACTIONS) if count["digits"] else count.lastindex or 0


def _set(rules: ActionRules, found: re.Match[str], words: RuleWords) -> None:
    figures = words.figures

    def figure(typed: str) -> str:
        typed = re.sub(r" ?\([^0-9]*\)$", "", typed)
        return (
            next((each for each in figures.names if stems_of(each) == stems_of(typed)), None)
            or figures.named(typed).name
        )

    if is_blank(value := found["value"]):
        return
    if found["most"]:
        if not (count := _HOW_MANY.fullmatch(value)):
            raise Refusal("action-rule-unread", place=found[0][:100])
        rules.most = _most(count)
    elif found["goal"]:
        rules.goal = not re.match(r"не\b|no\b", value, re.I)
    elif found["opponent"]:
        rules.opponent = not re.match(r"не\b|no\b", value, re.I)
    elif found["stats"]:
        rules.stats = list(dict.fromkeys(map(figure, _listed(value))))
    elif found["spend"]:
        cap = _CAP.search(value)
        rules.spend = figure(_CAP.sub("", value))
        rules.most_spent = within(whole_number(cap[1]), 1, LARGEST) if cap else None
    elif found["price"] and re.search(r"^[0-9(]|[0-9×*]", value) and name_key(value) not in figures.by_key:
        amounts = [amounts_in(each.strip(), words) for each in split_outside_brackets(re.compile(", |;"), value)]
        if not all(amounts):
            raise Refusal("action-rule-unread", place=found[0][:100])
        rules.cost = {name: amount for each in amounts for name, amount in each}
    elif found["price"]:
        rules.price = figure(value)


def _listed(text: str) -> list[str]:
    return items_of(re.sub(" (?:или|и|or|and) ", ", ", text))


def _with_stat(text: str, rules: ActionRules, figures: Figures) -> str:
    """`d20 + Тело или Ум` leaves the choice to the player, and so does `d20 + характеристика`."""
    name = f"(?:{'|'.join(map(spelt, sorted(figures.names, key=len, reverse=True))) or '(?!)'})"
    if not rules.stats and (found := re.search(rf"{name}(?:, {name})* (?:(или)|or) {name}", text, re.I)):
        rules.stats = list(dict.fromkeys(figures.named(each).name for each in re.findall(name, found[0], re.I)))
        return text.replace(found[0], CHOSEN[not found[1]])
    word = "характеристика"
    return text if name_key(word) in figures.by_key else re.sub(spelt(word), CHOSEN[0], text, flags=re.I)


def _check(name: str, text: str, outcomes: list[Outcome], table_is_own: bool) -> Check:
    """`5d10>=8` counts successes if a table follows it. Otherwise the last comparison is the roll's test."""
    if len(name) > LONGEST_NAME:
        raise Refusal("field-name", place=name[:100], limit=LONGEST_NAME)
    outside = [
        each for each in _TEST.finditer(text) if text.count("(", 0, each.start()) == text.count(")", 0, each.start())
    ]
    if sides := next(
        (
            each
            for each in outside
            if " " in text[each.start() - 1 : each.start() + 1] and _DICE.search(text, each.end())
        ),
        None,
    ):
        test = "" if outcomes else list(_TESTS)[(sides.lastindex or 1) - 1]
        return Check(
            name=name, formula=text[: sides.start()], against=text[sides.end() :], outcomes=outcomes, test=test
        )
    if not (found := next(reversed(outside), None)):
        return Check(name=name, formula=text, outcomes=outcomes)
    formula, target = text[: found.start()], text[found.end() :].strip()
    if table_is_own and _OF_OPPONENT.search(target):
        return Check(name=name, formula=formula, against=target, outcomes=outcomes)
    if table_is_own and _COUNTED_POOL.search(formula):
        return Check(name=name, formula=text, outcomes=outcomes)
    test = list(_TESTS)[(found.lastindex or 1) - 1]
    return Check(
        name=name, formula=formula.strip(" ,"), test=test, target="" if _DIFFICULTY.fullmatch(target) else target
    )
