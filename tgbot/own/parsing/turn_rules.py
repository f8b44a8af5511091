"""The lines under «Каждый ход» and «Каждые 5 ходов»: changes, conditions, and tables to roll on."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from rules.core.basics import Figure, Refusal, Seen, limits, within
from rules.core.basics.figure import LONGEST_NAME
from rules.core.basics.formula_names import TURN, is_russian
from rules.own.rulebook import Check, Effect, Outcome, TurnRule
from tgbot.own.parsing.as_typed import effects_as_typed
from tgbot.own.parsing.looks import CHANCE, FOR_SOME, ON_TURN, THOSE_WITH
from tgbot.own.parsing.outcomes import read_outcomes, starts_with_outcome
from tgbot.own.parsing.parts import EVERY, touches_secrets
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.asides import speaks_of_secret
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.common.russian import is_a_verb, subject_of
from tgbot.parsing.common.secrecy import take_publicity
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.parsing.rules.on_line import BadLine, on_line
from tgbot.parsing.rules.turn_lines import read_growth, says_nothing
from tgbot.text.wording import wording

_IF = re.compile(r"(?:если|когда|if|when) (?P<rest>.+)", re.I)
_LABELLED = re.compile(r"(?P<who>[^:]+): (?P<changes>.+)")
_THEN = re.compile(r": ?|,? (?:то|then)\b:? | ?→ ?|, | [–—] (?=[^\W\d])|(?<=[0-9]) (?=(?:they|you|everyone) )", re.I)
_IF_LAST = re.compile(r"(?P<changes>.+?),? \(?(?:если|if) (?P<when>.+)", re.I)
_ELSE = re.compile(r"(?:^|[;,.] )(?:иначе|else|otherwise)\b[:,]? ", re.I)
_ROLL = re.compile(
    r"(?:бросок|кубик|таблица|roll|table)(?P<name> [^:]+)?: ?(?P<dice>.+)|"
    r"(?P<own>[^:]+): ?(?P<bare>[0-9]*[dдк][0-9%]+)",
    re.I,
)
_NAMED = re.compile(rf"[«“\"](?P<name>[^«»“”\"]{{1,{LONGEST_NAME}}})[»”\"][:,] (?P<changes>.+)")
_OUTCOMES = re.compile(r"(?:исходы|результаты|outcomes|results):? ?(.*)", re.I)
_OPPOSITES = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}


@dataclass(eq=False)
class ReadRule:
    rule: TurnRule
    line: str
    opened: bool = False
    """Whether its line says that it is no secret."""
    message: int = 0
    replaces: bool = False
    """Whether it was sent alone, to take the place of whatever said the same."""
    as_typed: bool = True
    """Whether its line still says all that it does and no more."""

    @property
    def is_plain(self) -> bool:
        rule = self.rule
        is_set_apart = rule.name or rule.when or rule.secret or rule.table
        return not (is_set_apart or rule.every > 1 or any(each.turns for each in rule.effects))


class TurnReader:
    def __init__(self, words: RuleWords, figures: Sequence[Figure]) -> None:
        """`figures` are the sheet's and the world's, whose own formulas it fills in."""
        self._words, self._figures = words, {each.name: each for each in figures}

    def timing_of(self, section: str) -> TurnRule:
        every = int(section.removeprefix(EVERY)) if section.startswith(EVERY) else 1
        return TurnRule(every=every, from_first=section == "first-turn")

    def read(self, section: str, lines: Sequence[str]) -> list[ReadRule]:
        rules, rest = list[ReadRule](), list(lines)
        while rest:
            with on_line(line := rest.pop(0)):
                self._line(self.timing_of(section), line, rest, rules)
        return rules

    def readable(self, lines: Sequence[str]) -> list[str]:
        try:
            self.read("turn", lines)
        except BadLine as bad:
            rest = [each for each in lines if bad.line not in each]
            return self.readable(rest) if len(rest) < len(lines) else []
        return list(lines)

    def read_removed(self, line: str) -> TurnRule:
        """A condition needs no changes after it here. What is no rule at all reads as an empty one."""
        with suppress(Refusal):
            return self.read("turn", [line])[0].rule
        with suppress(Refusal):
            if found := _IF.fullmatch(line.rstrip(":.")):
                return TurnRule(when=self._words.condition(found["rest"]))
        return TurnRule()

    def fold(self, rules: Sequence[ReadRule]) -> list[ReadRule]:
        """Plain lines become their figures' own formulas, and the rest are returned in the order of their headings.

        A line that draws on a secret stays apart from others about its figure, so that it hides only itself.
        """
        plain = [each for each in rules if each.is_plain and all(e.name in self._figures for e in each.rule.effects)]
        shown = {e.name for each in plain for e in each.rule.effects if not self._is_veiled(e)}
        plain = [each for each in plain if not any(e.name in shown and self._is_veiled(e) for e in each.rule.effects)]
        sections, typed = defaultdict[str, list[str]](list), dict[str, str]()
        for each in plain:
            typed[text := take_publicity(each.line)[0] if each.as_typed else effects_as_typed(each.rule.effects)] = (
                each.line
            )
            sections["first-turn" if each.rule.from_first else "turn"].append(text)
        try:
            read_growth(sections, list(self._figures.values()), self._words.language, self._words.names)
        except BadLine as bad:
            raise BadLine(typed[bad.line], bad) from None
        periods = list(dict.fromkeys([1, *(each.rule.every for each in rules)]))
        rest = (each for each in rules if each not in plain)
        return sorted(rest, key=lambda each: (periods.index(each.rule.every), each.rule.from_first))

    def _is_veiled(self, effect: Effect) -> bool:
        return self._figures[effect.name].seen is not Seen.GM and self._words.figures.is_secret(effect.value)

    def _line(self, timing: TurnRule, line: str, rest: list[str], rules: list[ReadRule]) -> None:
        plain, opened = take_publicity(line)
        plain, marks = SECRET_MARK.subn("", plain)
        text, *otherwise = _ELSE.split(plain.rstrip(".;"), 1)
        timing.secret = bool(marks)
        if text and not says_nothing(text):
            when, text = self._condition(text)
            rule = timing.model_copy(update={"when": when})
            if chance := CHANCE.fullmatch(text):
                rule.table = self._chance(chance)
            elif roll := _ROLL.fullmatch(text) if not self._words.are_changes(text) else None:
                if speaks_of_secret(roll[0]) and not marks:
                    raise Refusal("secret-unclear", place=roll[0][:100])
                rule.table = self._table(roll, rest)
                rule.public = opened and bool(self._words.telling_outcomes(rule))
            elif _OUTCOMES.fullmatch(text):
                raise Refusal("outcomes-alone")
            else:
                if (named := _NAMED.fullmatch(text)) and (marks or not touches_secrets(named["name"])):
                    rule.name, text = named.groups()
                rule.effects = self._words.effects(text)
                self._check_no_start(text, rule.effects[0])
                self._check_no_yield(text, rule)
            rules.append(ReadRule(rule, line, opened))
        if otherwise:
            if not rules or not rules[-1].rule.when:
                raise Refusal("growth-unread", place=line[:100])
            timing.when, timing.effects = (
                self._words.condition(_opposite(rules[-1].rule.when)),
                self._words.effects(otherwise[0]),
            )
            timing.secret |= rules[-1].rule.secret
            rules.append(ReadRule(timing, line, opened))

    def _check_no_start(self, text: str, effect: Effect) -> None:
        """«ВВП — 500», where it starts at 500, only says so again."""
        figure, dash = self._figures.get(effect.name), re.search(" [–—] ([0-9].*)", text)
        if figure and dash and effect.value == f"− {figure.start}":
            raise Refusal("start-or-loss", name=figure.name, amount=dash[1][:100].rstrip(" .$€£₽"))

    def _check_no_yield(self, text: str, rule: TurnRule) -> None:
        """ "Mine earns 75" is likelier what each brings than a gift of 75 mines, unless it is written as a bare sum."""
        figure = self._figures.get(rule.effects[0].name)
        is_a_sum = re.match(r"[^:$€£₽]+ [+−-] [^$€£₽]+$", text)
        if figure and figure.entry and figure.entry.yields and not (rule.when or rule.every > 1 or is_a_sum):
            raise Refusal("count-or-yield", name=figure.name, figure=next(iter(figure.entry.yields)))

    def _chance(self, said: re.Match[str]) -> Check:
        """A d100 with two outcomes. With no name, as in "10% chance of a riot: …", it is named for its changes."""
        name, changes = "", said["changes"]
        if (named := re.fullmatch(r"(?:на |an? )?([^:,0-9]+?)(?: (?:each|every) turn)?[:,] (.+)", changes, re.I)) and (
            self._words.are_changes(named[2])
        ):
            name, changes = unquoted(named[1]), named[2]
            subject, rest = subject_of(name.split()) if is_russian(name) else ((), ())
            name = " ".join(subject).capitalize() if subject and not rest and is_a_verb(name.split()[0]) else name
        effects, t = self._words.effects(changes), wording(self._words.language or "en")
        percent = within(int(said["before"] or said["after"]), 1, 99)
        yes, no = name[:LONGEST_NAME] or t.plain("own-word.chance"), t.plain("switch", on=False).lower()
        outcomes = [Outcome(name=yes, effects=effects, up_to=percent), Outcome(name=no, up_to=None)]
        return Check(name=(name or effects_as_typed(effects))[:LONGEST_NAME], formula="d100", outcomes=outcomes)

    def _condition(self, text: str) -> tuple[str, str]:
        """It, or "", and the rest of the line."""
        if found := ON_TURN.fullmatch(text):
            return self._words.condition(f"{TURN[not is_russian(text)]} = {found['turn']}"), found["changes"]
        if found := THOSE_WITH.fullmatch(text):
            return self._words.condition(found["when"]), found["changes"]
        if (found := FOR_SOME.fullmatch(text) or _LABELLED.fullmatch(text)) and (
            choice := self._words.choice_of(found["who"])
        ):
            return self._words.condition(choice), found["changes"]
        if found := _IF.fullmatch(text):
            pieces = found["rest"]
            gaps = [
                gap
                for gap in _THEN.finditer(pieces)
                if pieces.count("(", 0, gap.start()) == pieces.count(")", 0, gap.start())
            ]
            if not gaps:
                raise Refusal("condition-alone", place=text[:100])
            gap = next((each for each in gaps if each[0] != ", "), gaps[0])
            return self._words.condition(pieces[: gap.start()]), pieces[gap.end() :]
        if (found := _IF_LAST.fullmatch(text)) and self._words.are_changes(found["changes"]):
            when = found["when"]
            return self._words.condition(when.removesuffix(")" * (when.count(")") > when.count("(")))), found["changes"]
        return "", text

    def _table(self, roll: re.Match[str], rest: list[str]) -> Check:
        """Its outcomes are taken off the lines that follow."""
        name, lines = unquoted((roll["name"] or roll["own"] or "").strip(" ()")), list[str]()
        dice, *inline = re.split(r"(?i)[;,.] (?:исходы|outcomes): ?", roll["dice"] or roll["bare"], maxsplit=1)
        limits.check_length(name, LONGEST_NAME)
        formula = self._words.formula(dice)
        while rest and (
            (label := _OUTCOMES.fullmatch(rest[0])) or (starts_with_outcome(rest[0]) and not self._is_rule(rest[0]))
        ):
            lines.append(label[1] if label else rest[0])
            del rest[0]
        if not any((*inline, *lines)):
            raise Refusal("table-without-outcomes", place=roll[0][:100])
        with on_line(next(filter(None, (*inline, *lines)))):
            outcomes = read_outcomes([each.rstrip(".") for each in (*inline, *lines)], self._words)
        return Check(name=name, formula=formula, outcomes=outcomes)

    def _is_rule(self, line: str) -> bool:
        return bool(
            self._words.are_changes(line)
            or _IF.match(line)
            or _ROLL.fullmatch(line)
            or re.search(r"\w [+−] ", line.partition(",")[0])
        )


def _opposite(condition: str) -> str:
    if len(signs := re.findall(r" (?:[=≠<≥>≤]|и|или|and|or) |\(", condition)) == 1 and signs[0].strip() in _OPPOSITES:
        return condition.replace(signs[0], f" {_OPPOSITES[signs[0].strip()]} ")
    return f"({condition}) = 0"
