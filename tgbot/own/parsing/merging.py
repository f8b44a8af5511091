"""The text of the rules as messages leave it: whole parts put in, and single lines added, changed or removed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher

from rules.core.basics import Refusal, name_key
from tgbot.own.parsing.action_rules import is_action_rule, says_no_dice
from tgbot.own.parsing.catalogue import is_kind, kind_in, name_in
from tgbot.own.parsing.figure_edits import START, amended, moved_from, renamed
from tgbot.own.parsing.keys import KEY, OUTCOMES, earlier_key, key_of
from tgbot.own.parsing.looks import FOR_SOME, REMOVAL, is_conditional, is_only_bounds, says_each_turn
from tgbot.own.parsing.parts import (
    ACTION,
    DEFINING,
    KINDS,
    PICTURE,
    PLACES,
    SHEET,
    WORLD_PART,
    Message,
    family_of,
    heading_of,
)
from tgbot.own.parsing.present_tables import Tables
from tgbot.own.parsing.sentences import bare_of_news, names_of, restated, says_it_changes
from tgbot.own.parsing.turn_text import How, TurnStep
from tgbot.parsing.common.markup import spelt, unquoted
from tgbot.parsing.common.russian import may_name, nominative
from tgbot.parsing.common.secrecy import take_publicity
from tgbot.parsing.common.vocabulary import Vocabulary, stems_of
from tgbot.parsing.rules.blank_line import split_line
from tgbot.parsing.rules.blank_lines import check_length_of
from tgbot.parsing.rules.blank_words import SECRET_MARK
from tgbot.parsing.rules.on_line import on_line
from tgbot.parsing.rules.turn_sentences import is_for_each

ADDITION = re.compile(
    r"(?:добав(?:ить|ь|им|ля[юе]м?)|add):? "
    r"(?:(?:(?:an?|new|stat|figure|field|resource|нов\w\w|параметр|показатель|поле|"
    r"число|ресурс),? )+(?=(?-i:[A-ZА-Я])))?(.+)",
    re.I,
)
_A_CHANGE = re.compile(
    r"C:?[-+*uv]|C[wt][uv]b?[9d]|[wh]{1,3}:(?:C[-+~]|[-+][9d]b?C)|C~[9(C]|C=9$|[uv][9d]C|[-+][9d]b?C|[-+]L:"
)
"""As a line's shape."""
_AN_OBJECT = re.compile("(?i)^[а-яё]{3,}(?: [а-яё]{3,}){0,2}(?=:)")
"""«Добавь угольную шахту: …»"""
_OF_THE_SHEET = re.compile("(?i)(?:лист|sheet): ([^:]+: .+)")
_BARE_RENAME = re.compile("(?i)(?P<new>[^:,]+)[:,] (?:was|было): (?P<old>[^:,]+)")
_ROLLS = re.compile(r"(?:бросок|roll)\b", re.I)
_GOES_ON = re.compile(r"(?:исходы|outcomes|иначе|else|otherwise)\b", re.I)
_MOST_WORDS_IN_NAME = 4


class RulesText:
    """The present sheet is not among its `parts`, which hold only what is to be done to it.

    Nor are the rules of each turn: they can be compared only once every name is known, so they wait as `turn_steps`.
    """

    def __init__(self, kept: Mapping[str, Sequence[str]], on_sheet: Iterable[str], name_label: str) -> None:
        self._name_label = name_label
        self.parts = {name: list(lines) for name, lines in kept.items() if family_of(name) != "turn"}
        self.turn_steps = [TurnStep(How.ADD, 0, name, list(kept[name])) for name in kept if name not in self.parts]
        self.removed: dict[str, str] = {}
        """By the key of each name that goes, the line that removes it."""
        self.amended: dict[str, list[str]] = {}
        """By a kind's key, its earlier lines, which its present one was sent singly to amend."""
        self.as_typed: dict[str, str] = {}
        """By each line that was restated, what was typed."""
        self.sheet_is_new = False
        """Whether its lines came as a part, and not singly."""
        self._added: set[tuple[str, str]] = set()
        """The part and key of each line that was added by name. Adding it again corrects it."""
        self._on_sheet, self._message, self._last_roll = {name_key(each): each for each in on_sheet}, 0, ("", 0)
        self._saved = {*self._on_sheet, *(_key(name, each) for name, lines in kept.items() for each in lines)}

    def take(self, message: Message) -> None:
        self._message, self.sheet_is_new = self._message + 1, self.sheet_is_new or SHEET in message.parts
        if message.is_whole:
            self.parts.clear()
        if sum(family_of(name) == ACTION for name in message.parts) > 1:
            self.parts = {name: lines for name, lines in self.parts.items() if family_of(name) != ACTION}
        for line in message.parts.get(KINDS, ()):
            self.amended.pop(_key(KINDS, line), None)
        for typed, lines in message.parts.items():
            name = next((each for each in self.parts if name_key(each) == name_key(typed)), typed)
            old = set(map(key_of, self.parts.get(name, ())))
            if family_of(name) == "turn":
                self._step(
                    How.WHOLE if message.is_whole else How.ANEW if SHEET in message.parts else How.PART, name, *lines
                )
            elif name in (WORLD_PART, PLACES, KINDS) and lines and 2 * len(old & set(map(key_of, lines))) <= len(old):
                had = {_key(name, each) for each in self.parts.setdefault(name, [])}
                for line in lines:
                    if (":" in line and _key(name, line) in had) or key_of(line) in old or earlier_key(line):
                        self._put(name, line)
                    elif name == KINDS and old and ":" not in line and (said := restated(line, self._names())):
                        self.as_typed[said[1]] = line
                        self._amend(*said)
                    else:
                        self.parts[name].append(line)
            else:
                is_a_move = name == SHEET and WORLD_PART not in message.parts
                self.parts[name] = list(map(self._out_of_the_world, lines) if is_a_move else lines)
        for name, line in message.single:
            with on_line(line):
                check_length_of(line)
                self._single(name, line)

    def _step(self, how: How, section: str, *lines: str) -> None:
        self.turn_steps.append(TurnStep(how, self._message, section, list(lines)))

    def _single(self, part: str, typed: str) -> None:
        line, last = bare_of_news(typed), self.turn_steps[-1] if self.turn_steps else None
        line = self._with_picture(line)
        if of_sheet := _OF_THE_SHEET.fullmatch(line):
            part, line = SHEET, of_sheet[1]
        if addition := ADDITION.fullmatch(line):
            part, line = heading_of(addition[1]) or (part, _AN_OBJECT.sub(_as_a_name, addition[1]))
        elif OUTCOMES.fullmatch(key_of(line)) and self._last_roll[0]:
            lines, place = self.parts[self._last_roll[0]], self._last_roll[1] + 1
            lines[place : place + any(OUTCOMES.fullmatch(key_of(each)) for each in lines[place : place + 1])] = [line]
            return
        elif _GOES_ON.match(line) and last and last.message == self._message and last.how in (How.LINE, How.ADD):
            last.lines[1:] = [*(each for each in last.lines[1:] if not OUTCOMES.match(each)), line]
            return
        if not part and (table := self._tables().amended(line, self._names)):
            self.as_typed[table[1]] = typed
            self._message += 1  # Only a later message takes a rule's place.
            self._step(How.LINE, "", *table)
            return
        if not part:
            part, line = (line != typed and heading_of(line)) or self._addressed(line)
        self.as_typed[line] = typed
        if self._renames_in_draft(line):
            return
        if not part and (removal := REMOVAL.fullmatch(line)):
            self._remove(removal[1], typed)
        elif family_of(home := part or self._home_of(line)) == "turn":
            self._last_roll = ("", 0)
            self._step(How.ADD if addition else How.LINE, part * (home != "turn"), *self._tables().completed(line))
        elif addition and (home, _key(home, line)) in self._added:
            self._put(home, line)
        elif addition:
            self.parts.setdefault(home, []).append(line)
            self._added |= {(home, _key(home, line))} if home in DEFINING else set()
        else:
            self._amend(home, line)

    def _amend(self, part: str, line: str) -> None:
        same = [
            each for each in self.parts.get(part, ()) if _key(part, each) == (earlier_key(line) or _key(part, line))
        ]
        if (
            same
            and part != KINDS
            and part in DEFINING
            and is_only_bounds(line)
            and re.search("[0-9]", same[0])
            and not is_only_bounds(same[0])
        ):
            self.parts[part].append(line)
            return
        if same and part != KINDS and part in DEFINING:
            line = amended(same[0], line)
        if part == SHEET:
            line = self._out_of_the_world(line)
        if part == WORLD_PART and SHEET in self.parts:
            line = moved_from(self.parts[SHEET], line)
        if part == KINDS:
            self.amended[_key(part, line)] = [*self.amended.get(earlier_key(line) or _key(part, line), ()), *same]
        self._put(part, line)

    def _out_of_the_world(self, line: str) -> str:
        """A figure that is given a start on the sheet has moved there."""
        return moved_from(self.parts.get(WORLD_PART, []), line) if START.match(line) else line

    def _renames_in_draft(self, line: str) -> bool:
        """A name that was never saved is simply written over."""
        said = _BARE_RENAME.fullmatch(line)
        if not said or name_key(said["old"]) in self._saved or "C" not in self._names().read(said["old"]).shape:
            return False
        for lines in (*self.parts.values(), *(each.lines for each in self.turn_steps)):
            lines[:] = (renamed(each, said["old"], said["new"]) for each in lines)
        return True

    def _with_picture(self, line: str) -> str:
        """If it begins with a name that has one."""
        first = next(iter(self._names().read(line).tokens), None)
        name = first.nouns[0].name if first and first.nouns and not first.start else ""
        return name + line[first.end :] if first and PICTURE.match(name) else line

    def _names(self) -> Vocabulary:
        names = dict.fromkeys([] if self.sheet_is_new else self._on_sheet.values(), SHEET)
        for part in DEFINING:
            lines = map(name_in, self.parts.get(part, ())) if part == KINDS else self.parts.get(part, ())
            names |= ((found[0].strip(), part) for each in lines if (found := KEY.match(each)))
        return names_of(names)

    def _addressed(self, line: str) -> tuple[str, str]:
        """The part that a line names in its own way, or "", and the line as that part would have it."""
        if (plain := SECRET_MARK.sub("", line)) != line:
            heading = heading_of(plain) or heading_of(re.sub(r"(?i)^(each turn|каждый ход) ", r"\1: ", plain))
            if heading and heading[1] and family_of(heading[0]) == "turn":
                return heading[0], f"{heading[1]} 🙈"
        for part in (each for each in self.parts if each.startswith(f"{ACTION}:")):
            if said := re.fullmatch(rf"\W?{spelt(part.partition(':')[2])}\W?:? (.+)", line, re.I):
                rest = re.sub(r"(?i)^(?:now |теперь )?(?:costs?|стоит|цена|price):? ", "Price: ", said[1])
                if is_action_rule(rest):
                    return part, rest
        if (label := restated(line, names_of({self._name_label: SHEET}))) and earlier_key(label[1]):
            return label
        return (not earlier_key(line) and not is_conditional(line) and restated(line, self._names())) or ("", line)

    def _home_of(self, line: str) -> str:
        plain, key = take_publicity(SECRET_MARK.sub("", line))[0], earlier_key(line) or key_of(line)
        of_turns = {key_of(each) for step in self.turn_steps for each in step.lines}
        homes = [name for name, lines in self.parts.items() if any(_key(name, e) == key for e in lines)] + ["turn"] * (
            key in of_turns
        )
        shape = self._names().read(plain).shape
        is_priced = key not in self._on_sheet and not homes and re.fullmatch("w{1,4}(?::9C|(?::9C|~9C?),.*)", shape)
        if (is_priced or is_kind(line)) and not is_conditional(plain):
            if says_it_changes(name := kind_in(line)[0].name) or (not homes and self._tables().has_event(name)):
                raise self._unread(line)
            return KINDS
        if (
            KINDS not in homes
            and re.match("C~9w?(?:$|[,(])", shape)
            and (said := re.match(r"(.+?) — ([0-9].*)", plain))
        ):
            raise Refusal("start-or-loss", name=said[1][:100], amount=said[2][:100].rstrip(" .$€£₽"))
        if key not in self._on_sheet and not homes and self._tables().may_have(line):
            raise self._unread(line)
        if (
            is_conditional(plain)
            or says_each_turn(plain)
            or FOR_SOME.match(plain)
            or is_for_each(plain)
            or (_A_CHANGE.match(shape) and not (shape == "C=9" and SHEET in homes))
            or (not homes and re.match(r"(?i)(?:income|доход)[^:=]* = ", plain))
            or (key not in self._on_sheet and not homes and re.match(r"[^:CW9]+:(?:C[-+~]9|[-+]9b?C)", shape))
            or (plain != line and _ROLLS.match(plain))
            or (re.match("C:C[-+~]", shape) and key not in self._saved and not self._has_a_start(key))
        ):
            return "turn"
        if defined := [name for name in homes if name in DEFINING]:
            return defined[0]
        if key not in self._on_sheet and is_action_rule(line):
            actions = [name for name in self.parts if family_of(name) == ACTION]
            has_tables = _ROLLS.match(line) and any(map(OUTCOMES.match, of_turns))
            if homes[1:] or (not homes and (actions[1:] or (has_tables and not re.match(r"\w+:", line)))):
                raise Refusal("line-of-which", place=line[:100])
            return next(iter(homes or actions), ACTION)
        first = next(iter(self._names().read(line).tokens), None)
        is_about_a_kind = (
            first and first.nouns and first.nouns[0].key == KINDS and line[first.end + 1 : first.end + 2].islower()
        )
        is_a_sentence = ":" not in line and "C" in shape and len(line.split()) > _MOST_WORDS_IN_NAME + 1
        if key not in self._on_sheet and (is_about_a_kind or is_a_sentence or not _is_a_field(line, shape)):
            raise self._unread(line)
        return SHEET

    def _has_a_start(self, key: str) -> bool:
        """A line that has none may be a rule under a label, which was taken for a field."""
        lines = (each for part in DEFINING for each in self.parts.get(part, ()) if key_of(each) == key)
        return any(START.match(each) or re.search(" [+−×] ", each) for each in lines)

    def _unread(self, line: str) -> Refusal:
        """With the way to write what it speaks of."""
        if not self._names().read(line).shape.startswith("9C") and (table := self._tables().named_in(line)):
            return Refusal("table-line-unread", place=line[:100], table=f"{table.roll}\n{table.outcomes}"[:500])
        if noun := next((each.nouns[0] for each in self._names().read(line).tokens if each.nouns), None):
            return Refusal(
                "kind-line-unread" if noun.key == KINDS else "figure-line-unread", place=line[:100], name=noun.name
            )
        return Refusal("line-unread", place=line[:100])

    def _tables(self) -> Tables:
        return Tables([each for step in self.turn_steps if step.how is not How.REMOVE for each in step.lines])

    def _put(self, part: str, line: str) -> None:
        lines, key = self.parts.setdefault(part, []), earlier_key(line) or _key(part, line)
        if family_of(part) == ACTION and says_no_dice(line):
            lines[:] = [each for each in lines if not re.match("бросок|roll|исходы|outcomes", each, re.I)]
            return
        places = [place for place, each in enumerate(lines) if _key(part, each) == key] or [len(lines)]
        lines[places[0] : places[0] + 1] = [line]
        is_a_start = START.fullmatch(line.replace(" =", ":", 1))
        for place in (each for each in reversed(places[1:]) if not (is_a_start and is_only_bounds(lines[each]))):
            del lines[place]
        self._last_roll = (part, places[0]) if re.match("бросок|roll", key) else ("", 0)

    def _remove(self, typed: str, whole_line: str) -> None:
        """A part, a line, or a name with every line that is about it."""
        kind = next((name for name in self.parts if name_key(name) == name_key(f"{ACTION}:{unquoted(typed)}")), None)
        heading = (kind, "") if kind else heading_of(typed)
        part, typed = heading or ("", typed)
        typed = re.sub(r"(?i)^(?:бросок|roll) «(.+)»: \w+$", r"\1", typed)
        if family_of(part) == "turn" or is_conditional(typed) or _A_CHANGE.match(self._names().read(typed).shape):
            self._step(How.REMOVE, part, *filter(None, [typed]))
            return
        if not typed and part in self.parts:
            del self.parts[part]
            return
        typed = self._names().plainly(re.sub("(?i)^the |(?<=.) (?:roll|table)$", "", typed))
        key, stems = key_of(typed), stems_of(typed)
        by_name = key in (name_key(unquoted(typed)), name_key(typed))
        found = [
            (name, line)
            for name, lines in self.parts.items()
            for line in lines
            if part in ("", name)
            and (_key(name, line) in (key, f"бросок{key}", f"roll{key}") or stems_of(line.partition(":")[0]) == stems)
        ]
        found = [each for each in found if key_of(each[1]) == key] or found
        if found and not by_name:
            found = [max(found, key=lambda each: SequenceMatcher(None, each[1], typed).ratio())]
        if (by_name and not part and key in self._on_sheet) or any(name in DEFINING for name, _ in found):
            self.removed[key] = whole_line
            for step in self.turn_steps:
                step.lines = [each for each in step.lines if key_of(each) != key]
        elif not found:
            refusal, is_a_table = self._unread(typed), self._tables().has_title(typed)
            if refusal.code in ("table-line-unread", "kind-line-unread") and not is_a_table:
                raise refusal
            self.as_typed[typed] = whole_line
            self._step(How.REMOVE, "", typed)
        for name, line in found:
            lines, place = self.parts[name], self.parts[name].index(line)
            self.amended.pop(key_of(line), None)
            table = _ROLLS.match(line) and any(OUTCOMES.match(each) for each in lines[place + 1 : place + 2])
            del lines[place : place + 1 + bool(table)]


def _as_a_name(said: re.Match[str]) -> str:
    name = " ".join(nominative(words, "") if may_name((words := said[0].split())[0]) else words)
    return name[0].upper() + name[1:]


def _key(part: str, line: str) -> str:
    return name_key(name_in(line)) if part == KINDS else key_of(line)


def _is_a_field(line: str, shape: str) -> bool:
    """Players read a new field's name and hint, so a line that may be anything else must say that it is one."""
    said = split_line(line)
    if said.marks & {"text", "list"} or said.was:
        return True
    of_a_figure = re.search("[0-9]", said.rest) or re.match("(?i)всегда|always", said.rest)
    is_name = len(said.name.split()) <= (_MOST_WORDS_IN_NAME if re.search("[:(,]", line) else 1) and not re.search(
        "[0-9]", said.name
    )
    is_a_change = ":" not in line and ("C" in shape[: len(said.name.split())] or "+" in line)
    is_bare = not said.rest or of_a_figure or said.choices
    return bool(is_name and is_bare and not is_a_change)
