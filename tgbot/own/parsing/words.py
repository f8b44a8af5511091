"""The names in rules that are being read, and the formulas, conditions and changes that are written with them."""

import re
from collections.abc import Sequence

from rules.core.basics import Figure, Refusal, name_key, within
from rules.core.basics.formula_names import is_russian, opponents, spellings_of
from rules.core.basics.formula_parser import parse
from rules.core.basics.number import exactly
from rules.core.sheets.lasting import MOST_TURNS
from rules.own.effects import is_secret_rule, telling_outcomes
from rules.own.rulebook import CHOSEN, SPENT, ActionRules, Effect, Rulebook, TurnRule
from tgbot.own.parsing.changes import choice_named
from tgbot.parsing.common.fields import items_of
from tgbot.parsing.common.markup import comparable, spelt, unquoted, without_full_stop
from tgbot.parsing.common.money import MONEY
from tgbot.parsing.common.turns import take_turns
from tgbot.parsing.common.vocabulary import Noun, stems_of, vocabulary_of
from tgbot.parsing.results.books import with_shares
from tgbot.parsing.results.changes import Stated
from tgbot.parsing.rules.turn_lines import changes_in, why_unread

_OR_MORE = re.compile(
    r"(?:is |= )?(?P<number>[0-9]+) (?:or|или|и) (?:(?P<more>more|higher|больше|выше)|less|lower|меньше|ниже)$", re.I
)
_COUNTED = re.compile(
    r"^(?:(?:you|they) have |есть )?(?P<test>(?:more|less) than|over|under|at (?:least|most)|"
    r"(?:не )?(?:больше|меньше)) "
    r"(?P<number>[0-9]+) (?P<name>[^\W\d]+(?: [^\W\d]+)?)$",
    re.I,
)
_HAS_RUN_OUT = re.compile(r"(?i) (?:is|are|равн\w|равен) (?:0|zero|нулю)$")
"""In words. A stock that falls may pass zero without ever being at it."""
_A_PERIOD = re.compile(
    r"(?i)\b(?:every|кажд\w+|раз в) (?:[0-9]|other|second|third|\w+th\b|втор|трет|чет|пят|дв[ае]|три)"
)
"""As a label on a change, it is never only a comment."""
_OF_INCOME = re.compile(
    r"(?i)[0-9]+ ?% (?:\w+ ){0,2}(?:income|production|output|доход\w*|производств\w|добыч\w)\b(?! ×)"
)
_SHORTEST_ROOT = 5
_THEIRS, _CHOICE = "theirs:", "choice:"


class RuleWords:
    def __init__(
        self, rulebook: Rulebook, figures: Sequence[Figure], language: str, rules: ActionRules | None = None
    ) -> None:
        """In a kind of action, they include the player's choices and any opponent's figures."""
        self.figures, self.language, self._rulebook = rulebook.of_sheets(figures), language, rulebook
        self._by_key = {each.key: each for each in (*figures, *rulebook.world)}
        nouns = [Noun(key, "C", each.name, lasts=True) for key, each in self._by_key.items()]
        nouns += (
            Noun(each.key, "L" if each.is_list else "T", each.name)
            for each in rulebook.fields
            if each.is_list or each.choices
        )
        for each in figures if rules and rules.opponent else ():
            nouns += (
                Noun(_THEIRS + each.key, "C", name, lasts=True)
                for name in spellings_of(opponents(each.name))
                if "the " not in name
            )
        nouns += (Noun(_CHOICE, "C", name) for name in (*CHOSEN, *SPENT) if rules)
        self.names = (*rulebook.of_action(self.figures, rules).names, *CHOSEN, *SPENT) if rules else self.figures.names
        self.vocabulary = vocabulary_of(tuple(nouns), ())
        coins = [each.name for each in figures if not each.entry and MONEY.search(each.name)]
        self.money = "" if coins[1:] else "".join(coins)
        """The figure that a bare price is in, or ""."""
        self.unplayed = list[str]()
        """The labels and reasons that the changes read so far had."""

    def for_action(self, rules: ActionRules) -> "RuleWords":
        words = RuleWords(self._rulebook, self.figures.all, self.language, rules)
        words.unplayed = self.unplayed
        return words

    def _without_world(self, typed: str) -> str:
        """ "World Tension" is the world's Tension."""
        for each in self._rulebook.world:
            typed = re.sub(rf"(?i)\b(?:the )?(?:world|global) (?={spelt(each.name)})", "", typed)
        return typed

    def formula(self, typed: str) -> str:
        typed = self.vocabulary.plainly(self._without_world(typed))
        return self.in_points(parse(typed, self.names, self.language).text).removeprefix("+ ")

    def in_points(self, formula: str) -> str:
        """Beside a figure that counts per cent, `50%` is 50 and not a half."""
        for figure in self._by_key.values() if "%" in formula else ():
            name, share = re.escape(figure.name), "([0-9.]+)%"
            compared = rf"(?<={name} [<>≤≥=≠] ){share}(?! [×/])|(?<![×/] )\b{share}(?= [<>≤≥=≠] {name}\b)"
            if (found := re.search(compared, formula)) and not figure.percent:
                if figure.fractional:
                    continue
                if figure.high != "100":
                    raise Refusal("percent-of-what", place=found[0], name=figure.name)
            formula = re.sub(compared, r"\1\2", formula)
        return formula

    def condition(self, typed: str) -> str:
        """`Вера = Солнце или Луна` asks about the one field twice."""
        typed = with_signs(self._without_world(typed))
        typed = re.sub(r"(?i)(?:goes|is) negative|(?:уходит|ушл[ао]) в минус|в минусе", "< 0", typed)
        typed = re.sub(r"(?i)(?:drops|falls|goes|rises|падает|опускается) (?=under|below|above|over|ниже)", "", typed)
        typed = _HAS_RUN_OUT.sub(" ≤ 0", typed)
        typed = _COUNTED.sub(r"\g<name> \g<test> \g<number>", re.sub("(?i)^the ", "", typed.replace("fewer", "less")))
        typed = (
            re.sub(" (?=[0-9]+$)", " = ", typed)
            if re.fullmatch(r"[\w ]+", typed) and self.vocabulary.read(typed).shape == "C9"
            else typed
        )
        if reached := re.fullmatch(r"(?i)(.+) (?:hits|reaches|достиг\w+|дойд[её]т до|доходит до) ([0-9]+)", typed):
            raise Refusal("once-or-always", name=reached[1][:100], number=reached[2])
        for field in (each for each in self._rulebook.fields if each.choices and re.search(" (?:или|or) ", typed)):
            choice = f"(?:{'|'.join(map(spelt, field.choices))})"
            either = re.compile(rf"({spelt(field.name)} (?:=|is) )({choice}(?:(?:,| или| or) {choice})+)", re.I)
            typed = either.sub(_each_apart, typed)
        text = parse(self.vocabulary.plainly(typed), self.names, self.language, condition=True).text
        return self.in_points(self._each_compared(text))

    def _each_compared(self, condition: str) -> str:
        """`Food or Water < 0` compares both. A kind's name alone, beside a figure's, asks whether there is one."""
        pieces = re.split("( (?:и|или|and|or) )", condition)
        for at in range(len(pieces) - 3, -1, -2):
            name, sign, rest = (*re.split("( [<>≤≥=≠] )", pieces[at + 2], maxsplit=1), "", "")[:3]
            bare, compared = self._by_key.get(name_key(pieces[at])), self._by_key.get(name_key(name))
            if sign and bare and compared and bool(bare.entry) <= bool(compared.entry):
                pieces[at] += sign + rest.rstrip(")")
        return "".join(pieces)

    def choice_of(self, typed: str) -> str:
        """The condition that this option of some field is chosen, or ""."""
        options = ((field.name, each) for field in self._rulebook.fields for each in field.choices)
        near = {f"{name} = {each}": _nearness(each, typed) for name, each in options}
        best = [each for each, nearness in near.items() if nearness and nearness == max(near.values())]
        return best[0] if best and (not best[1:] or near[best[0]] > 1) else ""

    def amount(self, figure: str, typed: str) -> str:
        """A formula for so much of a figure. A plain number must be one that the figure can hold."""
        formula = parse(self.formula(typed), self.names)
        if self.is_of_world(figure):
            raise Refusal("thing-changes-world", name=figure)
        exactly(formula.constant or 0, f"{typed} {figure}", self.figures.named(figure).fractional)
        return formula.text

    def terms(self, formula: str) -> list[str]:
        """Those of its outermost sum, each with its sign."""
        texts = [each.text for each in parse(formula, self.names).addends] if formula else []
        return [each if each[0] in "+−" else f"− {each[1:]}" if each[0] == "-" else f"+ {each}" for each in texts]

    def telling_outcomes(self, rule: TurnRule) -> set[str]:
        return telling_outcomes(self._rulebook, self.figures, rule.table) if rule.table else set()

    def is_of_world(self, name: str) -> bool:
        return self._rulebook.is_of_world(name)

    def world_figure_moved(self, sentence: str) -> str:
        """The one that it says rises or falls, even by the last word of its name, or ""."""
        stems = stems_of(sentence) if re.search("[uv]", self.vocabulary.read(sentence).shape[:3]) else ()
        return next((each.name for each in self._rulebook.world if {*stems_of(each.name)[-1:]} & {*stems[1:4]}), "")

    def is_secret(self, rule: TurnRule) -> bool:
        return is_secret_rule(self._rulebook, self.figures, rule)

    def are_changes(self, typed: str) -> bool:
        return changes_in(self.vocabulary, self._without_world(typed)) is not None

    def effects(self, typed: str) -> list[Effect]:
        if (bonus := _OF_INCOME.search(typed)) and self.vocabulary.read(bonus[0]).shape[-1] != "C":
            raise Refusal("percent-of-income", place=bonus[0])
        if (changes := changes_in(self.vocabulary, self._without_world(typed))) is None:
            raise why_unread(typed, self.names, self.language)
        if re.match(r"[^C9:]+C?:C\*", self.vocabulary.read(typed).shape):  # «Налог: население / 20» divides nobody.
            raise Refusal("growth-unread", place=typed[:100])
        if shared := next((e.reason for e in changes if e.reason.istitle() and f"% {e.reason}" in typed), ""):
            raise Refusal("no-such-figure", name=shared[:100])
        if any(_A_PERIOD.search(each.reason) for each in changes):
            raise Refusal("schedule-unknown", place=typed[:100])
        self.unplayed += (each.reason for each in changes if each.reason and each.reason not in self.unplayed)
        return [effect for change in changes for effect in self._effects(change)]

    def _effects(self, change: Stated) -> list[Effect]:
        name = change.noun.name
        if field := self._rulebook.field(name):
            if field.choices:
                return [Effect(name=name, how="set", value=choice_named(field, change.value))]
            value, turns = take_turns(change.value)
            items = (unquoted(without_full_stop(each)) for each in items_of(value))
            return [
                Effect(name=name, how="gain" if change.sign == "+" else "lose", value=each, turns=turns)
                for each in items
            ]
        if not (figure := self._by_key.get(change.noun.key.removeprefix(_THEIRS))):
            raise Refusal("no-such-figure", name=name)
        shared = with_shares(change.value, name, self.names, self.language, figure, change.sign == "=")
        formula = parse(self.in_points(shared), self.names)
        exactly(formula.constant or 0, f"{name} {change.value}", figure.fractional)
        turns, sets = change.turns and within(change.turns, 1, MOST_TURNS), change.sign == "="
        return [
            Effect(
                name=figure.name,
                how="set" if sets else "add",
                value=formula.text if sets else re.sub("^-", "− ", formula.text),
                turns=turns,
                temporary=change.temporary,
                opponent=change.noun.key.startswith(_THEIRS),
            )
        ]


def with_signs(condition: str) -> str:
    """ "6 or more" is one comparison, and not two conditions."""
    return _OR_MORE.sub(lambda said: f"{'≥' if said['more'] else '≤'} {said['number']}", condition)


def _each_apart(said: re.Match[str]) -> str:
    word = " или " if is_russian(said[0]) else " or "
    return f"({word.join(said[1] + each for each in re.split(', | или | or ', said[2]))})"


def _nearness(option: str, people: str) -> int:
    """2 for the same word, and 1 for one of the same root: «православные» have chosen «православие»."""
    root = comparable(option)[: max(len(option) - 2, _SHORTEST_ROOT)]
    is_kin = " " not in option + people and len(option) > _SHORTEST_ROOT and comparable(people).startswith(root)
    return 2 if stems_of(option) == stems_of(people) else int(is_kin)
