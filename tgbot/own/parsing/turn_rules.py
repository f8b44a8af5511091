"""The lines under «Каждый ход» and «Каждые 5 ходов»: changes, conditions, and tables to roll on."""

import re
from collections.abc import Mapping, Sequence

from rules.core.basics import Figure, Refusal, limits
from rules.core.basics.figure import LONGEST_NAME
from rules.own.rulebook import Check, TurnRule
from tgbot.own.parsing.outcomes import read_outcomes, starts_with_outcome
from tgbot.own.parsing.parts import EVERY
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.asides import speaks_of_secret
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.parsing.rules.on_line import on_line
from tgbot.parsing.rules.turn_lines import read_growth, says_nothing

_IF = re.compile(r"(?:если|когда|if|when) (?P<rest>.+)", re.I)
_THEN = re.compile(r": ?|,? (?:то|then)\b:? | ?→ ?|, | [–—] (?=[^\W\d])", re.I)
_IF_LAST = re.compile(r"(?P<changes>.+?),? \(?(?:если|if) (?P<when>.+)", re.I)
_ELSE = re.compile(r"(?:^|[;,.] )(?:иначе|else|otherwise)\b[:,]? ", re.I)
_ROLL = re.compile(
    r"(?:бросок|кубик|таблица|roll|table)(?P<name> [^:]+)?: ?(?P<dice>.+)|"
    r"(?P<own>[^:]+): ?(?P<bare>[0-9]*[dдк][0-9%]+)",
    re.I,
)
_OUTCOMES = re.compile(r"(?:исходы|результаты|outcomes|results):? ?(.*)", re.I)
_OPPOSITES = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}


class TurnReader:
    def __init__(self, words: RuleWords, figures: Sequence[Figure]) -> None:
        """`figures` are the sheet's and the world's, whose own formulas it fills in."""
        self._words, self._figures, self._plain = words, figures, dict[str, list[str]]()
        self.rules: list[tuple[TurnRule, str]] = []
        """Each with its line."""

    def read(self, sections: Mapping[str, Sequence[str]]) -> None:
        for section, lines in sections.items():
            every = int(section.removeprefix(EVERY)) if section.startswith(EVERY) else 1
            timing, rest = TurnRule(every=every, from_first=section == "first-turn"), list(lines)
            while rest:
                line = rest.pop(0)
                with on_line(line):
                    self._line(section, timing, line, rest)
        read_growth(self._plain, self._figures, self._words.language, self._words.names)

    def _line(self, section: str, timing: TurnRule, line: str, rest: list[str]) -> None:
        plain, marks = SECRET_MARK.subn("", line)
        text, *otherwise = _ELSE.split(plain.rstrip(".;"), 1)
        timing = timing.model_copy(update={"secret": bool(marks)})
        if text and not says_nothing(text):
            when, text = self._condition(text)
            rule = timing.model_copy(update={"when": when})
            if roll := _ROLL.fullmatch(text) if not self._words.are_changes(text) else None:
                rule.table = self._table(roll, rest)
            elif _OUTCOMES.fullmatch(text):
                raise Refusal("outcomes-alone")
            else:
                rule.effects = self._words.effects(text)
            lasting = any(each.turns or each.name not in [f.name for f in self._figures] for each in rule.effects)
            if when or marks or rule.table or lasting or section.startswith(EVERY):
                self.rules.append((rule, line))
            else:
                self._plain.setdefault(section, []).append(line)
        if otherwise:
            if not self.rules or not self.rules[-1][0].when:
                raise Refusal("growth-unread", place=line[:100])
            when = self._words.condition(_opposite(self.rules[-1][0].when))
            timing.secret |= self.rules[-1][0].secret
            self.rules.append(
                (timing.model_copy(update={"when": when, "effects": self._words.effects(otherwise[0])}), line)
            )

    def _condition(self, text: str) -> tuple[str, str]:
        """It, or "", and the rest of the line."""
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
        if speaks_of_secret(roll[0]):
            raise Refusal("secret-unclear", place=roll[0][:100])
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
