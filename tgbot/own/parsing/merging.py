"""The text of the rules as messages leave it: whole parts put in, and single lines added, changed or removed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher

from rules.core.basics import NUMBER, Refusal, name_key
from tgbot.own.parsing.action_rules import is_action_rule, says_no_dice
from tgbot.own.parsing.catalogue import is_kind, kind_in
from tgbot.own.parsing.line_keys import SIGN, drawn_on, earlier_key, key_of, spelling_of, subject_of, terms_of, unmarked
from tgbot.own.parsing.parts import (
    ACTION,
    EVERY,
    KINDS,
    PLACES,
    REMOVAL,
    SHEET,
    WORLD_PART,
    Message,
    family_of,
    heading_of,
    is_conditional,
    says_each_turn,
)
from tgbot.parsing.common.markup import DASHES, spelt, unquoted
from tgbot.parsing.common.secrecy import take_publicity
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.parsing.rules.on_line import on_line

_ADDITION = re.compile(r"(?:добавить|добавь|add):? (.+)", re.I)
_CHANGES = re.compile(rf"[^:]+ ?(?:[+×*−]| [{DASHES}] ?[0-9(]|\b(?:раст[её]т|падает|grows|falls)\b)", re.I)
_START = re.compile(rf"[^:]+: [{DASHES}]?{NUMBER}%?", re.I)
"""Sent by itself, it keeps whatever else the figure's line has."""
_ROLLS = re.compile(r"(?:бросок|roll)\b", re.I)
_OUTCOMES = re.compile("исходы|outcomes", re.I)
_ABOUT_A_KIND = re.compile(r"(?:(?:each|every|the|кажд\w+) )?(.+?)(?: (?:now|теперь))?", re.I)


class RulesText:
    """The present sheet is not among its `parts`, which hold only what is to be done to it."""

    def __init__(self, kept: Mapping[str, Sequence[str]], on_sheet: Iterable[str], figures: Iterable[str]) -> None:
        self.parts = {name: list(lines) for name, lines in kept.items()}
        self.removed: set[str] = set()
        """The keys of the sheet's fields and figures that go."""
        self.amended: dict[str, list[str]] = {}
        """By a kind's key, its earlier lines, which its present one was sent singly to amend."""
        self.sheet_is_new = False
        """Whether its lines came as a part, and not singly."""
        self.secret: set[str] = set()
        """Unmarked lines of each turn that differ from secret ones only in their numbers, and so are secret too."""
        self._on_sheet, self._figures, self._last = set(on_sheet), set(figures), ("", 0)

    def take(self, message: Message) -> None:
        before = self._of_turns()
        self._take(message)
        after, known = self._of_turns(), self._known()
        secret = {subject_of(each, known) for each in before if self._is_secret(each)}
        secret -= {subject_of(each, known) for each in before if not self._is_secret(each)}
        new = (each for each in after if each not in before and not take_publicity(each)[1])
        self.secret |= {each for each in new if subject_of(each, known) in secret and not self._is_secret(each)}

    def _of_turns(self) -> list[str]:
        return [line for name, lines in self.parts.items() if family_of(name) == "turn" for line in lines]

    def _is_secret(self, line: str) -> bool:
        return line in self.secret or bool(SECRET_MARK.search(line))

    def _take(self, message: Message) -> None:
        self.sheet_is_new |= SHEET in message.parts
        if message.is_whole:
            self.parts.clear()
        if not message.parts.keys().isdisjoint(("turn", "first-turn")):
            self.parts = {name: lines for name, lines in self.parts.items() if name not in ("turn", "first-turn")}
        if sum(family_of(name) == ACTION for name in message.parts) > 1:
            self.parts = {name: lines for name, lines in self.parts.items() if family_of(name) != ACTION}
        for line in message.parts.get(KINDS, ()):
            self.amended.pop(key_of(line), None)
        for typed, lines in message.parts.items():
            name = next((each for each in self.parts if name_key(each) == name_key(typed)), typed)
            old = set(map(key_of, self.parts.get(name, ())))
            if name in (WORLD_PART, PLACES, KINDS) and lines and 2 * len(old & set(map(key_of, lines))) <= len(old):
                for line in lines:
                    self._put(name, line) if key_of(line) in old or earlier_key(line) else self.parts.setdefault(
                        name, []
                    ).append(line)
            else:
                self.parts[name] = list(lines)
        for name, line in message.single:
            with on_line(line):
                self._single(name, line)

    def _single(self, part: str, line: str) -> None:
        if removal := REMOVAL.fullmatch(line):
            self._remove(removal[1])
        elif addition := _ADDITION.fullmatch(line):
            part, line = heading_of(addition[1]) or (part, addition[1])
            self.parts.setdefault(part or self._home_of(line), []).append(line)
        elif _OUTCOMES.fullmatch(key_of(line)) and self._last[0]:
            lines, place = self.parts[self._last[0]], self._last[1] + 1
            lines[place : place + any(_OUTCOMES.fullmatch(key_of(each)) for each in lines[place : place + 1])] = [line]
        else:
            part, line = (part, line) if part else self._addressed(line)
            part = part or self._home_of(line)
            same = [each for each in self.parts.get(part, ()) if key_of(each) == (earlier_key(line) or key_of(line))]
            if same and part in (SHEET, WORLD_PART, PLACES) and _START.fullmatch(line):
                old = _START.match(same[0])
                line += same[0][old.end() :] if old and re.match(r",| \(", same[0][old.end() :]) else ""
            if part == KINDS:
                self.amended[key_of(line)] = [*self.amended.get(earlier_key(line) or key_of(line), ()), *same]
            if family_of(part) == "turn" and not _ROLLS.match(line) and not is_conditional(line):
                self._put_change(part, line, same)
            else:
                self._put(part, line)

    def _addressed(self, line: str) -> tuple[str, str]:
        """The part that a line names in its own way, or "", and the line as that part would have it."""
        if (plain := unmarked(line)) != line and self._is_secret(line):
            heading = heading_of(plain) or heading_of(re.sub(r"(?i)^(each turn|каждый ход) ", r"\1: ", plain))
            if heading and heading[1] and family_of(heading[0]) == "turn":
                return heading[0], f"{heading[1]} 🙈"
        for part in (each for each in self.parts if each.startswith(f"{ACTION}:")):
            if said := re.fullmatch(rf"\W?{spelt(part.partition(':')[2])}\W?:? (.+)", line, re.I):
                rest = re.sub(r"(?i)^(?:now |теперь )?(?:costs?|стоит|цена|price):? ", "Price: ", said[1])
                if is_action_rule(rest):
                    return part, rest
        if is_kind(line) and (
            kinds := {stems_of(e): e for e in (e.partition(":")[0] for e in self.parts.get(KINDS, ()))}
        ):
            name = kind_in(line)[0].name
            meant = _ABOUT_A_KIND.fullmatch(name)
            if (
                meant
                and name not in kinds.values()
                and (known := kinds.get(stems_of(meant[1])))
                and not earlier_key(line)
            ):
                return KINDS, f"{known}: {line.partition(name)[2].lstrip(': ')}"
        return "", line

    def _put_change(self, part: str, line: str, same: Sequence[str]) -> None:
        """A secret line stands beside the figure's public one, and gives way only to its like."""
        lines, known = self.parts.setdefault(part, []), self._known()
        public = [each for each in same if not self._is_secret(each)]
        alike = [each for each in same if subject_of(each, known) == subject_of(line, known)]
        if self._is_secret(line):
            gone = [each for each in alike if each not in public or unmarked(each) == unmarked(line)]
        else:
            gone = alike if set(alike).isdisjoint(public) else []
        if gone or self._is_secret(line):
            lines[:] = [*(each for each in lines if each not in gone), line]
        elif len(terms_of(line)) == 1:
            self._put_term(part, line, public)
        else:
            lines[:] = [*(each for each in lines if each not in public), line]

    def _put_term(self, part: str, line: str, same: Sequence[str]) -> None:
        """It takes the place of a term that draws on the same names, and of no other."""
        lines, known = self.parts.setdefault(part, []), self._known()
        for old in same:
            rest = [each for each in terms_of(old) if drawn_on(each, known) != drawn_on(terms_of(line)[0], known)]
            if rest != terms_of(old) or not rest:
                at, name = lines.index(old), SIGN.split(old)[0].strip()
                lines[at : at + 1] = [" ".join([name, *rest])] if rest else []
        lines.append(line)

    def _known(self) -> set[str]:
        defined = (each for name in (SHEET, WORLD_PART, PLACES, KINDS) for each in self.parts.get(name, ()))
        return self._figures | set(map(key_of, defined))

    def _home_of(self, line: str) -> str:
        plain = unmarked(line)
        if plain != line and not is_kind(line) and (_ROLLS.match(plain) or self._home_of(plain) == "turn"):
            return "turn"
        key = earlier_key(line) or key_of(line)
        homes = [name for name, lines in self.parts.items() if key in map(key_of, lines)]
        known, less = self._known(), re.match(rf"[^:]+? [{DASHES}] ([^\W\d].*)", line)
        if is_kind(line):
            return KINDS
        takes = less and any(name_key(less[1]).startswith(each) for each in known)
        if (
            is_conditional(line)
            or says_each_turn(line)
            or (key in known and (takes or _CHANGES.match(line) or re.match(r"[^:]+= ?[0-9]+$", line)))
        ):
            return next(
                (
                    name
                    for name in homes
                    if name in ("turn", "first-turn") or (is_conditional(line) and name.startswith(EVERY))
                ),
                "turn",
            )
        if defined := [name for name in homes if name in (WORLD_PART, PLACES, KINDS)]:
            return defined[0]
        if key not in self._on_sheet and is_action_rule(line):
            if homes[1:]:
                raise Refusal("line-of-which", place=line[:100])
            actions = [name for name in self.parts if family_of(name) == ACTION]
            of_turns = _ROLLS.match(line) and any(map(_ROLLS.match, self.parts.get("turn", ())))
            if not homes and (actions[1:] or (of_turns and not re.match(r"\w+:", line))):
                raise Refusal("line-of-which", place=line[:100])
            return next(iter(homes or actions), ACTION)
        return SHEET

    def _put(self, part: str, line: str) -> None:
        lines, key = self.parts.setdefault(part, []), earlier_key(line) or key_of(line)
        if family_of(part) == ACTION and says_no_dice(line):
            lines[:] = [each for each in lines if not re.match("бросок|roll|исходы|outcomes", each, re.I)]
            return
        places = [place for place, each in enumerate(lines) if key_of(each) == key] or [len(lines)]
        lines[places[0] : places[0] + 1] = [line]
        for place in reversed(places[1:]):
            del lines[place]
        self._last = (part, places[0]) if re.match("бросок|roll", key) else ("", 0)

    def _remove_change(self, typed: str) -> None:
        """Exactly these terms of a figure's line, or else the one condition that makes just this change."""
        wanted, turns = (
            set(map(spelling_of, terms_of(typed))),
            (e for name, e in self.parts.items() if family_of(name) == "turn"),
        )
        places = [(lines, at, unmarked(line)) for lines in turns for at, line in enumerate(lines)]
        for lines, at, plain in places:
            if key_of(plain) == key_of(typed) and wanted <= set(map(spelling_of, terms_of(plain))):
                rest = [each for each in terms_of(plain) if spelling_of(each) not in wanted]
                mark = ["🙈"] * self._is_secret(lines[at])
                lines[at : at + 1] = [" ".join([SIGN.split(plain)[0].strip(), *rest, *mark])] if rest else []
                return
        found = [
            (lines, at) for lines, at, plain in places if spelling_of(plain.partition(":")[2]) == spelling_of(typed)
        ]
        if len(found) != 1:
            raise Refusal("nothing-to-remove", name=typed[:100])
        del found[0][0][found[0][1]]

    def _remove(self, typed: str) -> None:
        """A part, a line, or a name with every line that is about it."""
        kind = next((name for name in self.parts if name_key(name) == name_key(f"{ACTION}:{unquoted(typed)}")), None)
        heading = (kind, "") if kind else heading_of(typed)
        if heading and not heading[1] and heading[0] in self.parts:
            del self.parts[heading[0]]
            return
        part, typed = heading or ("", typed)
        key, stems = key_of(typed), stems_of(typed)
        if terms_of(unmarked(typed)):
            self._remove_change(unmarked(typed))
            return
        by_name = name_key(unquoted(typed)) == key or name_key(typed) == key
        found = [
            (name, line)
            for name, lines in self.parts.items()
            for line in lines
            if part in ("", name)
            and (key_of(line) in (key, f"бросок{key}", f"roll{key}") or stems_of(line.partition(":")[0]) == stems)
        ]
        if found and not by_name:
            found = [max(found, key=lambda each: SequenceMatcher(None, each[1], typed).ratio())]
        if on_sheet := by_name and not part and key in self._on_sheet:
            self.removed.add(key)
        if not found and not on_sheet:
            raise Refusal("nothing-to-remove", name=typed[:100])
        keys = {key_of(line) for name, line in found if name in (WORLD_PART, PLACES, KINDS)}
        found += [
            (name, line)
            for name, lines in self.parts.items()
            for line in lines
            if key_of(line) in keys and (name, line) not in found
        ]
        for name, line in found:
            lines, place = self.parts[name], self.parts[name].index(line)
            if name == KINDS:
                self.amended.pop(key_of(line), None)
            table = re.match("бросок|roll", key_of(line)) and any(
                _OUTCOMES.fullmatch(key_of(each)) for each in lines[place + 1 : place + 2]
            )
            del lines[place : place + 1 + bool(table)]
