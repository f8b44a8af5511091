"""The rules of each turn as messages amend them. Lines are compared by what they were read as, and not as typed.

A line takes the place of one about the same thing, and otherwise is added. Only a part that is plainly sent anew, with
most of its present rules in it, drops those that it lacks.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rules.core.basics import Figure, Refusal, name_key
from rules.core.basics.formula_names import TURN
from rules.core.basics.formula_parser import parse
from rules.own.rulebook import Effect, TurnRule
from tgbot.own.parsing.turn_rules import ReadRule, TurnReader
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.markup import unquoted
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.on_line import BadLine
from tgbot.parsing.rules.turn_lines import says_nothing
from tgbot.table.widgets.own_figures import plain_shares

_AROUND_A_NAME = re.compile(r"(?i)^(?:бросок|таблиц[ау]|roll|table|the) | table$")


class How(Enum):
    WHOLE = auto()
    """All that stood before goes."""
    ANEW = auto()
    """A part that has come with a new sheet."""
    PART = auto()
    LINE = auto()
    ADD = auto()
    REMOVE = auto()


@dataclass
class TurnStep:
    how: How
    message: int
    """Which message it is from. The present rules are 0."""
    section: str = ""
    """Empty for a line that does not say when it applies, and so keeps the timing of what it replaces."""
    lines: list[str] = field(default_factory=list)


class TurnText:
    def __init__(self, reader: TurnReader, words: RuleWords) -> None:
        self._reader, self._words = reader, words
        self.rules: list[ReadRule] = []

    def take(self, step: TurnStep) -> None:
        if step.how is How.REMOVE:
            self._remove(step)
            return
        read = self._reader.read(step.section or "turn", list(map(self._named_anew, step.lines)))
        new = [replace(each, message=step.message) for each in read]
        hidden = {self._shape(each.rule) for each in self.rules if each.rule.secret}
        hidden -= (public := {self._shape(each.rule) for each in self.rules if not each.rule.secret})
        for each in new:
            each.rule.public |= step.how is not How.ADD and self._tells_nothing_new(each.rule)
            every, subjects = self._shape(each.rule)
            is_untimed = not step.section and (every, subjects) not in public
            alike = (subjects == other and (period == every or is_untimed) for period, other in hidden)
            each.rule.secret |= (any(alike) or self._is_akin_to_a_secret(each.rule)) and not each.opened
        if step.how is How.WHOLE:
            self.rules = [each for each in self.rules if each.message == step.message]
        elif step.how is How.ANEW or (step.how is How.PART and any(map(says_nothing, step.lines))):
            self._drop(self._part(step))
        elif step.how is How.PART:
            present = [each for each in self._part(step) if not each.message]
            had, has = ({s for each in some for s in self._subjects(each.rule)} for some in (present, new))
            self._drop(present if 2 * len(had & has) > len(had) else [])
        for each in new:
            each.replaces = step.how is How.LINE
            if step.how is not How.ADD:
                self._make_room(each, timed=bool(step.section))
            self._share_timing(each, timed=bool(step.section))
            self.rules.append(each)

    def count_once(self, kind: Figure, before: Mapping[str, str], is_newer: bool) -> None:
        """What a kind yields may be on its own line or in a rule such as `Gold + 5 × Mine`. The newer one holds.

        `before` is what it yielded until now, and `is_newer` says that its line was sent to amend the rules.
        """
        assert kind.entry
        for rule in [each for each in self.rules if each.is_plain or self._is_plain_but_for_its_mark(each)]:
            for effect, term in self._terms(rule.rule):
                own = self._words.terms(kind.entry.yields.get(effect.name, ""))
                if set(map(name_key, parse(term, self._words.names).names)) != {kind.key} or all(
                    e[0] != term[0] for e in own
                ):
                    continue
                is_said_twice = (re.findall("[0-9.]+", term) or ["1"]) in (re.findall("[0-9.]+", e) for e in own)
                if rule.replaces:
                    left = " ".join(each for each in own if each[0] != term[0])
                    yields = kind.entry.yields | {effect.name: left}
                    kind.entry.yields = {name: text for name, text in yields.items() if text}
                elif is_said_twice or (is_newer and kind.entry.yields[effect.name] != before.get(effect.name)):
                    self._take_terms(rule, [(effect.name, term)])

    def _is_plain_but_for_its_mark(self, read: ReadRule) -> bool:
        """A change to a secret figure is hidden with or without one."""
        of_secrets = all(name_key(each.name) in self._words.figures.secrets for each in read.rule.effects)
        return of_secrets and replace(read, rule=read.rule.model_copy(update={"secret": False})).is_plain

    def _is_akin_to_a_secret(self, new: TurnRule) -> bool:
        """Whether there are rules that test and change the same figures as it does, and all of them are secrets."""

        def tested(rule: TurnRule) -> set[str]:
            names = parse(rule.when, self._words.names, condition=True).names if rule.when else ()
            return set(names) - set(map(name_key, TURN))

        akin = [e.rule for e in self.rules if _names(e.rule) & _names(new) and tested(e.rule) & tested(new)]
        return bool(akin) and all(each.secret for each in akin)

    def _named_anew(self, line: str) -> str:
        """A label that is the name of an event makes the line that event's."""
        label, _, changes = line.partition(": ")
        named = (e.rule.name for e in self.rules if e.rule.name and stems_of(e.rule.name) == stems_of(label))
        name = next(named, "") if changes and label == unquoted(label) else ""
        return f"«{name}»: {changes}" if name else line

    def _tells_nothing_new(self, new: TurnRule) -> bool:
        """A table that players know stays in view when outcomes that they know get hidden changes."""
        known = (e.rule.table for e in self.rules if _is_named(e.rule, new) and not self._words.is_secret(e.rule))
        names = {each.name for table in known if table for each in table.outcomes}
        return bool(telling := self._words.telling_outcomes(new)) and telling <= names

    def _part(self, step: TurnStep) -> list[ReadRule]:
        every = self._reader.timing_of(step.section).every
        return [each for each in self.rules if each.rule.every == every and each.message < step.message]

    def _drop(self, rules: Sequence[ReadRule]) -> None:
        self.rules = [each for each in self.rules if each not in rules]

    def _make_room(self, new: ReadRule, timed: bool) -> None:
        """A secret line stands beside a public one about the same thing, unless they differ in nothing else."""
        rule = new.rule
        for old in [each for each in self.rules if each.message < new.message]:
            if rule.name and stems_of(rule.name) == stems_of(old.rule.name):
                self.rules.remove(old)
                rule.secret |= old.rule.secret and not new.opened
                rule.when, rule.every = rule.when or old.rule.when, rule.every if timed else old.rule.every
                continue
            same = (old.rule.when, old.rule.effects, old.rule.table) == (rule.when, rule.effects, rule.table)
            if not (old.rule.secret == rule.secret or same or rule.table or (new.opened and old.rule.secret)):
                continue
            retimed = same and old.rule.every > 1 and rule.every > 1
            if rule.when or rule.table or retimed:
                if retimed or _is_replaced(old.rule, rule, timed):
                    self.rules.remove(old)
                    uncovers = rule.table and self._words.is_secret(old.rule) and not self._words.is_secret(rule)
                    rule.secret |= bool(old.rule.secret or uncovers) and not new.opened
                    _hand_on_name(old.rule, rule)
                    rule.every = rule.every if timed else old.rule.every
                    rule.from_first = rule.from_first if timed else old.rule.from_first
            elif not old.rule.when and old.rule.every == rule.every:
                rule.from_first |= old.rule.from_first and not timed and not _names(rule).isdisjoint(_names(old.rule))
                self._take_terms(old, self._terms_replaced(old.rule, rule))
                if old not in self.rules:
                    _hand_on_name(old.rule, rule)

    def _share_timing(self, new: ReadRule, timed: bool) -> None:
        """A figure's own formula either runs in the first turn or does not."""
        for old in self.rules if timed and new.is_plain else ():
            if old.is_plain and old.message < new.message and _names(old.rule) & _names(new.rule):
                old.rule.from_first = new.rule.from_first

    def _terms_replaced(self, old: TurnRule, new: TurnRule) -> list[tuple[str, str]]:
        """Those from the same figures. A sum of several terms that repeats one of them is the formula anew."""
        terms, gone = self._terms(old), list[tuple[str, str]]()
        for effect in new.effects:
            subjects = {self._subject(effect, text) for text in self._addends(effect)}
            own = [(each, text) for each, text in terms if each.name == effect.name]
            alike = [(each, text) for each, text in own if self._subject(each, text) in subjects]
            anew = (alike and len(subjects) > 1) or "set" in (effect.how, *(each.how for each, _ in own))
            gone += ((each.name, text) for each, text in (own if anew else alike))
        return gone

    def _take_terms(self, old: ReadRule, gone: Iterable[tuple[str, str]]) -> None:
        if not (gone := set(gone)):
            return
        left = ((e, [text for text in self._addends(e) if (e.name, text) not in gone]) for e in old.rule.effects)
        old.rule.effects = [each.model_copy(update={"value": " ".join(texts)}) for each, texts in left if texts]
        old.as_typed = False
        if not old.rule.effects:
            self.rules.remove(old)

    def _remove(self, step: TurnStep) -> None:
        """A whole part, a rule by its name, a condition, or just these terms wherever they are the only such."""
        if not step.lines:
            self._drop(self._part(step))
            return
        [typed] = step.lines
        name = stems_of(unquoted(_AROUND_A_NAME.sub("", typed)))
        found = [each for each in self.rules if name and _is_called(each.rule, name)]
        rule = TurnRule() if found else self._reader.read_removed(typed)
        if rule.when or rule.table:
            found = [each for each in self.rules if _is_named(each.rule, rule)]
            found = [each for each in found if each.rule.effects == rule.effects] or found
        elif wanted := {(each.name, self._as_stored(text)) for each, text in self._terms(rule)}:
            found = [e for e in self.rules if wanted <= {(each.name, text) for each, text in self._terms(e.rule)}]
            if plain := next((each for each in found if not each.rule.when), None):
                self._take_terms(plain, wanted)
                return
        if len(found) != 1:
            raise BadLine(typed, Refusal("nothing-to-remove", name=typed[:100]))
        self.rules.remove(found[0])

    def _as_stored(self, term: str) -> str:
        """A share is said back without its guard against a figure below zero."""
        stored = (text for each in self.rules for _, text in self._terms(each.rule))
        return next((each for each in stored if plain_shares(each) == plain_shares(term)), term)

    def _addends(self, effect: Effect) -> list[str]:
        return self._words.terms(effect.value) if effect.how == "add" and not effect.turns else [effect.value]

    def _terms(self, rule: TurnRule) -> list[tuple[Effect, str]]:
        return [(each, text) for each in rule.effects for text in self._addends(each)]

    def _subject(self, effect: Effect, term: str) -> object:
        """All of a term but its numbers."""
        if effect.how != "add":
            return effect.name, effect.how, term * (effect.how != "set")
        formula = parse(term, self._words.names)
        return effect.name, term[0], formula.names, bool(formula.pools)

    def _subjects(self, rule: TurnRule) -> set[object]:
        if rule.table:
            return {name_key(rule.table.name)}
        return {(without_numbers(rule.when), self._subject(*each)) for each in self._terms(rule)}

    def _shape(self, rule: TurnRule) -> tuple[int, frozenset[object]]:
        return 0 if rule.table else rule.every, frozenset(self._subjects(rule))


def without_numbers(condition: str) -> str:
    return re.sub("[-−0-9.≤≥<>= ]", "", condition)


def _names(rule: TurnRule) -> set[str]:
    return {each.name for each in rule.effects}


def _hand_on_name(old: TurnRule, new: TurnRule) -> None:
    """Never from a secret to a rule that may be in the open."""
    if not (new.name or new.table or old.secret):
        new.name = old.name


def _is_called(rule: TurnRule, stems: tuple[str, ...]) -> bool:
    name = unquoted(rule.table.name) if rule.table else rule.name
    return stems_of(name) == stems or ({*stems} <= {*stems_of(name)} and not re.search("[0-9]", name))


def _is_named(old: TurnRule, said: TurnRule) -> bool:
    if said.table or old.table:
        return bool(said.table and old.table and name_key(old.table.name) == name_key(said.table.name))
    return old.when == said.when and _names(said) <= _names(old)


def _is_replaced(old: TurnRule, new: TurnRule, timed: bool) -> bool:
    """By its table's name; or by the same condition on the same figures, or the same changes at another threshold."""
    if old.table or new.table:
        return _is_named(old, new) and (old.every == new.every or not timed or bool(new.table and new.table.name))
    if timed and old.every != new.every:
        return False
    tests = {re.sub("[^<>=≠]", "", each.when.replace("≥", ">").replace("≤", "<")) for each in (old, new)}
    is_alike = without_numbers(old.when) == without_numbers(new.when) and len(tests - {"="}) <= 1
    is_at_the_same = is_alike and re.findall("[-−0-9.]+", old.when) == re.findall("[-−0-9.]+", new.when)
    return (is_alike and old.effects == new.effects) or (is_at_the_same and _names(old) == _names(new))
