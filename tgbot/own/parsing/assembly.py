"""Reading the parts of a text of rules, each with the names that the others give, and checking the whole."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import product

from rules.core.basics import Figure, Figures, Refusal, Seen, name_key
from rules.core.basics.figure import CatalogueEntry
from rules.own.checking import faults_in
from rules.own.rulebook import ActionRules, Rulebook
from rules.own.setup import SetRules
from tgbot.own.parsing.action_rules import read_action_rules
from tgbot.own.parsing.catalogue import kind_in
from tgbot.own.parsing.keys import key_of
from tgbot.own.parsing.kind_terms import read_terms
from tgbot.own.parsing.kind_words import A_BODY, NOT_SOLD
from tgbot.own.parsing.merging import RulesText
from tgbot.own.parsing.parts import ACTION, EVERY, KINDS, PLACES, SHEET, WORLD_PART, Typed, family_of
from tgbot.own.parsing.sheet import read_places, read_sheet, read_world
from tgbot.own.parsing.turn_rules import TurnReader
from tgbot.own.parsing.turn_text import How, TurnStep, TurnText
from tgbot.own.parsing.words import RuleWords
from tgbot.parsing.common.markup import spelt
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.on_line import BadLine, on_line
from tgbot.parsing.rules.turn_lines import says_nothing
from tgbot.text.wording import wording


class Assembly:
    """Every refusal that is about one line is a `BadLine`."""

    def __init__(self, text: RulesText, present: Rulebook, figures: Sequence[Figure], language: str) -> None:
        self._text, self._parts, self._language = text, text.parts, language
        self._rulebook, self._present = present.model_copy(deep=True), figures
        self._renamed, self._lines = dict[str, str](), dict[int, str]()
        """The line of each part that has been read, by the part's identity."""
        self._as_typed, self._turn_lines = dict(text.as_typed), list[str]()
        self._has_a_name = False
        self._counts = dict[str, str]()
        """New starts for kinds that the rules have, which their present lines would put back."""
        self.unplayed = list[str]()
        """Once it has read them: the labels and reasons on its changes."""

    def rules(self) -> SetRules:
        try:
            figures = self._read()
        except BadLine as bad:
            raise self._as_sent(bad.line, bad) from None
        if not (self._has_a_name or figures):
            raise Refusal("no-name-field")
        for part, refusal in faults_in(self._rulebook, figures):
            line = self._lines.get(id(part)) or self._line_for(refusal, figures)
            raise self._as_sent(line, refusal) if line else refusal
        return SetRules(self._rulebook, figures, self._renamed)

    def _as_sent(self, line: str, refusal: Refusal) -> BadLine:
        """If a rule fails for want of a name that was removed, the fault is the removal's."""
        stems, is_own = set(stems_of(line)), isinstance(line, Typed)
        for name, removal in self._text.removed.items():
            if not is_own and line not in self._as_typed and stems.issuperset(stems_of(name)):
                return BadLine(removal, Refusal("still-used", place=line[:100]))
        sources = (old for new, old in self._as_typed.items() if line == new or (line in new and not is_own))
        return BadLine(next(sources, line), refusal)

    def _read(self) -> list[Figure]:
        rulebook, kinds = self._rulebook, self._kinds()
        secrets = [each for each in self._present if each.seen is Seen.GM]  # They stay so if they move to the world.
        world, renamed = read_world(self._parts.get(WORLD_PART, ()), [*secrets, *rulebook.world], self._language)
        self._renamed |= renamed
        rulebook.world = world
        rulebook.places, renamed = read_places(self._parts.get(PLACES, ()), rulebook.places, self._language)
        self._renamed |= renamed
        things = [kind for kind, _ in kinds]
        figures = [*(each for each in self._sheet(things) if not self._is_a_count(each, things)), *things]
        rename, words = self._renamer(figures), RuleWords(rulebook, figures, self._language)
        self.unplayed = words.unplayed
        for figure in (*figures, *world):
            for part in ("start", "low", "high", "start_high"):
                setattr(figure, part, rename(getattr(figure, part), False))
        for kind, line in kinds:
            for place, each in enumerate((*self._text.amended.get(kind.key, ()), line)):
                with on_line(each):
                    read_terms(rename(each, False), kind, words, amends=bool(place))
            kind.start = self._counts.get(kind.key, kind.start)
            if kind.entry and kind.entry.price is None and kind.start == "0" and self._is_new(kind, line):
                raise BadLine(line, Refusal("kind-unpriced", place=line[:100]))
        turn = TurnText(reader := TurnReader(words, [*figures, *world]), words)
        for step in self._text.turn_steps:
            lines = step.lines if step.message else self._still_apply(step.lines, figures)
            lines = [rename(each, True) for each in lines]
            turn.take(replace(step, lines=reader.readable(lines) if self._is_replaced(step) else lines))
        earlier = {each.key: each.entry.yields for each in self._present if each.entry}
        for kind in things:
            turn.count_once(kind, earlier.get(kind.key, {}), is_newer=bool(self._text.amended.get(kind.key)))
        self._turn_lines, rules = [each.line for each in turn.rules], reader.fold(turn.rules)
        for figure, part in product((*figures, *world), ("start", "low", "high", "growth")):
            setattr(figure, part, words.in_points(getattr(figure, part)))
        rulebook.turn_rules = [each.rule for each in rules]
        self._lines |= {id(each.rule): each.line for each in rules}
        kinds_of_action = [
            read_action_rules([rename(each, True) for each in lines], words, name.partition(":")[2])
            for name, lines in self._parts.items()
            if family_of(name) == ACTION
        ]
        rulebook.action, *rulebook.more_actions = [each for each in kinds_of_action if each != ActionRules()] or [
            ActionRules()
        ]
        return figures

    def _kinds(self) -> list[tuple[Figure, str]]:
        kinds, earlier = dict[str, tuple[Figure, str]](), Figures(self._present).by_key
        for line in (each for each in self._parts.get(KINDS, ()) if not says_nothing(each)):
            with on_line(line):
                kind, was = kind_in(line)
                if not kinds.keys().isdisjoint((kind.key, kind.key.removesuffix("s"), f"{kind.key}s")):
                    raise Refusal("rule-twice", name=kind.name)
            kind.seen = (
                old.seen
                if (old := earlier.get(name_key(was)) or earlier.get(kind.key)) and (was or old.seen is Seen.GM)
                else kind.seen
            )
            kinds[kind.key], self._lines[id(kind)] = (kind, line), line
            self._renamed |= {kind.key: was} if was else {}
        return list(kinds.values())

    def _sheet(self, kinds: Sequence[Figure]) -> list[Figure]:
        """A figure that has moved leaves the sheet, unless that is given too. One put up for sale keeps its start."""
        rulebook = self._rulebook
        moved = {each.key for each in (*rulebook.world, *rulebook.places)}
        moved |= {each.key for each in kinds} - {e.key for e in self._present if e.start.isdigit() and not e.entry}
        gone = self._text.removed.keys() | (moved & {each.key for each in self._present})
        plain = {"growth": "", "from_first": False}
        figures = [each.model_copy(update=plain) for each in self._present if not each.entry and each.key not in gone]
        rulebook.fields = [each for each in rulebook.fields if each.key not in gone]
        rulebook.order = [key for key in rulebook.order if key not in gone]
        rulebook.points = [each for each in rulebook.points if name_key(each.name) not in gone]
        if self._parts.get(SHEET) or (self._text.sheet_is_new and rulebook.name_label):
            known, single = [each.name for each in kinds], not self._text.sheet_is_new
            figures, renamed = read_sheet(self._parts.get(SHEET, []), rulebook, figures, self._language, known, single)
            self._renamed |= renamed
        self._has_a_name = bool(rulebook.name_label)
        rulebook.name_label = rulebook.name_label or wording(self._language or "en").plain("own-word.name")
        return figures

    def _is_new(self, kind: Figure, line: str) -> bool:
        """And said neither to be secret nor to be given only by the GM."""
        lines = (*self._text.amended.get(kind.key, ()), line)
        is_meant = (kind.seen is Seen.GM and not getattr(line, "is_secret", False)) or any(
            NOT_SOLD.search(each) for each in lines
        )
        return not is_meant and all(each.key != kind.key for each in self._present)

    def _is_a_count(self, figure: Figure, kinds: Sequence[Figure]) -> bool:
        """`Farms: 2` beside a Farm to buy is how many each sheet starts with. If so, the kind takes its place."""
        names = [stems_of(e) for e in (figure.name, re.sub(rf"(?i)\b{A_BODY}\b(?: of)?", "", figure.name))]
        kind, had = next((e for name in names for e in kinds if stems_of(e.name) == name), None), Figures(self._present)
        if not kind or not figure.start.isdigit() or len({kind.key, figure.key} & had.by_key.keys()) == 2:
            return False
        kind.start, kind.seen = figure.start, figure.seen
        self._counts |= {kind.key: figure.start} if kind.key in had.by_key and had.by_key[kind.key].entry else {}
        kind.entry = CatalogueEntry(limit=figure.high)
        self._rulebook.order.remove(figure.key)
        self._renamed |= {kind.key: figure.name} if figure.key in had.by_key.keys() - {kind.key} else {}
        return True

    def _is_replaced(self, step: TurnStep) -> bool:
        """Such lines may name what has gone. They are read only so that their secrets stay secret."""
        later = (each for each in self._text.turn_steps if each.message > step.message)
        alike = {step.section, *("turn", "first-turn") * (not step.section.startswith(EVERY))}
        return any(each.how is How.WHOLE or (each.how is How.ANEW and each.section in alike) for each in later)

    def _still_apply(self, lines: Sequence[str], figures: Sequence[Figure]) -> list[str]:
        """A figure's present line goes with the figure, or when its own line now says what each turn adds."""
        plain = {each.key for each in (*figures, *self._rulebook.world) if not each.growth}
        plain |= {name_key(was) for key, was in self._renamed.items() if key in plain}
        had = {each.key for each in self._present} | {key_of(e) for e in self._parts.get(WORLD_PART, ())}
        return [each for each in lines if key_of(each) in plain or key_of(each) not in had]

    def _renamer(self, figures: Sequence[Figure]) -> Callable[[str, bool], str]:
        """Puts a new name wherever a rule still has the old one."""
        present = {each.key: each.name for each in (*figures, *self._rulebook.world, *self._rulebook.places)} | {
            e.key: e.name for e in self._rulebook.fields
        }
        names = {name_key(was): present[key] for key, was in self._renamed.items() if name_key(was) not in present}
        spellings = sorted([*self._renamed.values(), *present.values()], key=len, reverse=True)
        pattern = re.compile("|".join(map(spelt, spellings)) if names else "(?!)", re.I)

        def rename(text: str, is_line: bool) -> str:
            if (new := pattern.sub(lambda found: names.get(name_key(found[0]), found[0]), text)) == text:
                return text
            self._as_typed |= {new: text} if is_line else {}
            return new

        return rename

    def _line_for(self, refusal: Refusal, figures: Sequence[Figure]) -> str:
        """For a fault that was found in the rules as a whole: the likeliest line, or ""."""
        details, lines = refusal.details, [line for part in (*self._parts.values(), self._turn_lines) for line in part]
        name, place = (
            str(details.get("name") or details.get("names", "")).partition(" → ")[0],
            str(details.get("place", "")),
        )
        if refusal.code.startswith("points"):
            return next(
                (each for each in lines if key_of(each) in (name_key(p.name) for p in self._rulebook.points)), ""
            )
        if refusal.code in ("secret-in-action", "no-such-figure") and not place:
            acting = (line for part in self._parts if family_of(part) == ACTION for line in self._parts[part])
            return next((each for each in acting if re.search(spelt(name), each, re.I)), "")
        for figure in (*figures, *self._rulebook.world) if place else ():
            if place in (figure.start, figure.low, figure.high, figure.growth):
                about = [each for each in lines if key_of(each) == figure.key]
                about += (
                    e for e in self._turn_lines if place == figure.growth and re.match(spelt(figure.name), e, re.I)
                )
                about = [each for each in about if name and re.search(spelt(name), each, re.I)] or about
                return next(iter(about[::-1] if place == figure.growth else about), "")
        if place:
            return next(iter(get_close_matches(place, lines, 1, 0.4)), "")
        return next((each for each in reversed(lines) if name and key_of(each) == name_key(name) and ":" in each), "")
