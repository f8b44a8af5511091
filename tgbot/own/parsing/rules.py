"""A GM's rules from their text. A part that is left out stays as it is, and a line that is wrong is set aside."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, pairwise, product, takewhile
from typing import NamedTuple

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.own.rulebook import Rulebook
from rules.own.setup import SetRules
from tgbot.own.parsing.as_typed import heading_as_typed, parts_as_typed
from tgbot.own.parsing.assembly import Assembly
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.corrections import corrections_of
from tgbot.own.parsing.cutting import cut
from tgbot.own.parsing.keys import key_of
from tgbot.own.parsing.layouts import laid_out
from tgbot.own.parsing.looks import AT_FIRST, REMOVAL, counts_no_figure, gives_starts, is_of_conduct, is_sentence
from tgbot.own.parsing.merging import ADDITION, RulesText
from tgbot.own.parsing.mistakes import Mistake, in_order, is_only_words, lines_about, mistake_of
from tgbot.own.parsing.parts import (
    DEFINING,
    EVERY,
    GOES_ON,
    KINDS,
    PLACES,
    SHEET,
    WORLD_PART,
    Message,
    Typed,
    family_of,
    heading_of,
)
from tgbot.own.parsing.readings import as_read
from tgbot.own.parsing.remarks import Meant, RuleRemark, after_secrets, as_meant, is_privy, remarks_in, under_rules
from tgbot.own.parsing.sentences import bare_of_news, names_of, puts_numbers
from tgbot.own.parsing.strays import take_strays
from tgbot.own.parsing.unplayed import unplayed_in
from tgbot.parsing.common.markup import ends_a_sentence
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_line import split_line
from tgbot.parsing.rules.blank_lines import LONGEST_LINE, check_length_of
from tgbot.parsing.rules.on_line import BadLine, on_line
from tgbot.text.wording import wording

_MOST_SET_ASIDE, _LONGEST_AMENDMENT, _FEW_LINES = 80, 200, 3
_LONGEST_HEADING = 6
_PLAYED = (KINDS, "turn")
_A_THRESHOLD = re.compile(r"(?i)(?:если|когда|при|if|when|once|at) [^,:]*[0-9][,:]? ((?:\S+ )+\S+)")
_OF_SCALING = re.compile("(?i)hal[fv]|doubl|income|cost|price|вдвое|удв|доход|цен[аы]")
_NAMED = re.compile(r"([^:]+(?=:)(?<![0-9])|[^:0-9]{1,40}?(?= [-=–—] | [0-9]))")
_SPLIT_PART = 3000
"""A message this long may be one that Telegram has cut from a longer paste."""


class RulesRead(NamedTuple):
    rules: SetRules | None
    """Without the mistakes. None if nothing can be played without them."""
    mistakes: list[Mistake]
    prose: list[Typed]
    unsure: Sequence[str] = ()
    """The text fields that are called hidden, which may mean from their own player or only from the others."""
    remarks: Sequence[RuleRemark] = ()
    replaced: Sequence[str] = ()
    """Lines that could not be read, and that later ones seem to correct."""
    passed_over: Sequence[Mistake] = ()
    """Lines that were sent alone and turned down, and that the GM has gone on from."""


def read_rules(text: str, present: Rulebook, figures: Sequence[Figure], language: str = "") -> SetRules:
    """For a text that should be all rules, such as a preset's."""
    read = read_messages([text], present, figures, language)
    if read.mistakes:
        raise read.mistakes[0].refusal
    if read.prose or not read.rules:
        raise Refusal("field-or-rule", place=read.prose[0][:100])
    return read.rules


def looks_like_rules(text: str, names: Iterable[str]) -> bool:
    """Whether it has the headings of a rules file, or is short and about one of the game's `names` or a new one."""
    try:
        lines = laid_out(text)
    except Refusal:
        return False
    if lines and len(text) <= _LONGEST_AMENDMENT:
        is_named = "C" in names_of(dict.fromkeys(names, "")).read(text).shape
        first = bare_of_news(lines[0])
        is_new = (
            is_kind(first)
            or (heading_of(first) or ("", ""))[1]
            or first != lines[0]
            or re.match(r"(?i)[^:.]{1,40}: -?[0-9]|(?:\w+ ){0,2}(?:stat|rule|правило|параметр):", first)
        )
        if is_named or is_new or ADDITION.match(first) or REMOVAL.match(first):
            return True
    return len(cut(lines).parts) > 1


def read_messages(
    texts: Sequence[str],
    present: Rulebook,
    figures: Sequence[Figure],
    language: str,
    answers: Mapping[str, Meant] | None = None,
    readings: Mapping[str, str] | None = None,
) -> RulesRead:
    """Each message amends what those before it have left. The rules are read again without each line that fails.

    The `readings` stand for the lines that were typed as their keys.
    """
    try:
        typed = list(as_meant(as_read(map(laid_out, _joined(texts)), readings or {}), answers or {}))
    except Refusal as refusal:
        return RulesRead(None, [Mistake("", 0, refusal)], [])
    return _Reading(typed, present, figures, language).read()


class _Reading:
    def __init__(self, typed: list[list[Typed]], present: Rulebook, figures: Sequence[Figure], language: str) -> None:
        """It begins at the last message that has a sheet and more. Those before it are not read."""
        self._present, self._figures, self._language = present, figures, language
        messages, names = list[Message](), dict.fromkeys((each.name for each in (*figures, *present.world)), "")
        for lines in typed:
            messages.append(cut(lines, names_of(names) if messages or present.name_label else None))
            messages[-1].strays = take_strays(messages[-1], lines)
            defining = (line for part in DEFINING for line in messages[-1].parts.get(part, ()))
            new = {found[1]: "" for line in defining if (found := _NAMED.match(line)) and not counts_no_figure(line)}
            if messages[1:] or present.name_label:
                _take_as_additions(messages[-1], names, is_saved=not messages[1:])
            names |= new
        start = max((at for at, each in enumerate(messages) if SHEET in each.parts and len(each.parts) > 1), default=0)
        self._messages, self._typed = messages[start:], typed[start:]
        self._kept = parts_as_typed(wording(language or "en"), present, figures) if present.name_label else {}
        self._kept.pop(SHEET, None)
        self._names = names_of(names)
        self._prose, self._mistakes = unplayed_in(self._messages, self._names)
        self._failed, self._retried, self._replaced = list[Typed](), list[Typed](), list[str]()
        self._mistakes = [each for each in self._mistakes if not self._is_sent_anew(each.line)]

    def _is_sent_anew(self, line: str) -> bool:
        """Of one that cutting has left out of every part. If so, it counts among those that were replaced."""
        for place, lines in enumerate(self._typed):
            later = list(chain(*self._typed[place + 1 :]))
            for source in (each for each in lines if each is line):
                if corrections_of(source, later, self._names, is_short=False):
                    self._failed.append(source)
                    self._replaced.append(source.raw)
                    return True
        return False

    def read(self) -> RulesRead:
        for _ in range(_MOST_SET_ASIDE):
            try:
                rules = (assembly := self._assembly()).rules()
            except Refusal as refusal:
                if isinstance(refusal, BadLine) and self._go_without(refusal):
                    continue
                return RulesRead(None, [*in_order(self._mistakes), Mistake("", 0, refusal)], self._prose)
            self._drop_corrected_prose()
            prose, unsure = sorted(self._prose, key=self._place_of), _called_hidden(rules, self._typed)
            remarks = self._remarks(rules, assembly.unplayed)
            alone = [lines[0] for lines in self._typed[:-1] if len(lines) == 1 and lines[0] not in self._retried]
            passed = [each for each in self._mistakes if any(each.line is line for line in alone)]
            mistakes = in_order([each for each in self._mistakes if each not in passed])
            return RulesRead(rules, mistakes, prose, unsure, remarks, self._replaced, passed)
        return RulesRead(None, in_order(self._mistakes), self._prose)

    def _place_of(self, line: Typed) -> tuple[int, int]:
        sent_in = (at for at, lines in enumerate(self._typed) if any(_is_from(line, each) for each in lines))
        return next(sent_in, 0), line.number

    def _drop_corrected_prose(self) -> None:
        """A sentence about a figure that a later message has put as a rule."""
        for place, lines in enumerate(self._typed):
            later = [each for each in chain(*self._typed[place + 1 :]) if each not in (*self._prose, *self._failed)]
            for line in (each for each in lines if later and each in self._prose and puts_numbers(each, self._names)):
                line.is_corrected = bool(corrections_of(line, later, self._names, is_short=False))
                if line.is_corrected and not is_privy(line):
                    self._prose.remove(line)
                    self._replaced.append(line.raw)

    def _assembly(self) -> Assembly:
        present = self._present
        on_sheet = [each.name for each in present.fields] + [each.name for each in self._figures if not each.entry]
        text = RulesText(self._kept, [*on_sheet, *(each.name for each in present.points)], present.name_label)
        for message in self._messages:
            text.take(message)
        for line in chain(*text.parts.values(), *(each.lines for each in text.turn_steps)):
            with on_line(line):
                check_length_of(line)
        return Assembly(text, present, self._figures, self._language)

    def _remarks(self, rules: SetRules, unplayed: Sequence[str]) -> list[RuleRemark]:
        wrong = [each.line for each in self._mistakes]
        gone = [each for each in self._failed if each.raw in self._replaced]
        names = [stems_of(each.name)[:1] for each in (*rules.figures, *rules.rulebook.world)]
        remarks = [
            remark
            for lines, message in zip(self._typed, self._messages, strict=True)
            for remark in remarks_in([e for e in lines if e not in gone], message, self._prose, unplayed, names)
            if remark.lines[0] not in wrong
        ]
        settled = [*wrong, *self._prose, *(each.lines[0] for each in remarks)]
        for more in (under_rules, after_secrets):
            remarks += more([*self._failed, *self._prose], self._typed, settled)
            settled += (each.lines[0] for each in remarks)
        hidden = tuple(name_key(each.name) for each in rules.figures if each.seen is Seen.GM)
        return [each for each in remarks if not (each.is_earlier and _changes_only(each.lines[0], hidden))]

    def _go_without(self, bad: BadLine) -> bool:
        """The line becomes prose or a mistake, unless it has been sent again. Returns whether it was found."""
        typed = self._typed
        self._send_home(bad.line)
        if not (line := self._set_aside(bad.line, self._kept)):
            return False
        sources = [(at, each) for at, lines in enumerate(typed) for each in lines if _is_from(line, each)]
        fresh = [pair for pair in sources if not any(pair[1] is each for each in self._failed)]  # It may be sent twice.
        place, source = next(reversed(fresh or sources), (-1, None))
        later = list(chain(*typed[place + 1 :])) if source else []
        self._failed += [source] if source else []
        if source and self._is_prose(source, bad, typed[place]):
            self._prose.append(source)
        elif tries := corrections_of(source or line, later, self._names, is_short=len(typed[place]) <= _FEW_LINES):
            self._retried += tries * (len(typed[place]) > _FEW_LINES)
            self._replaced += [source.raw] if source and source.raw not in (each.raw for each in later) else []
        else:
            mistake = mistake_of(source or line, bad, self._mistakes, [*self._figures, *self._present.world], typed)
            is_short = source and len(typed[place]) <= _FEW_LINES
            is_alone = is_short and bad.code not in ("table-line-unread", "secret-outcome")
            self._mistakes.append(mistake._replace(present=self._present_lines(line)) if is_alone else mistake)
        is_a_heading = source and not re.search("[:+−×].", source) and len(source.split()) <= _LONGEST_HEADING
        if source and is_a_heading and bad.code == "schedule-unknown":
            under = takewhile(lambda each: not heading_of(each), typed[place][typed[place].index(source) + 1 :])
            self._mistakes += (Mistake(e, e.number, bad, follows=True) for e in under if self._set_aside(e, {}))
        return True

    def _is_prose(self, line: Typed, bad: BadLine, message: Sequence[Typed]) -> bool:
        shape = self._names.read(line[:LONGEST_LINE]).shape
        is_told = family_of(line.stands_in or "") in _PLAYED and counts_no_figure(line) and "C" not in shape
        if is_of_conduct(line) or is_told or self._leads_to_story(line) or _is_a_secret_story(line, shape):
            return True
        return is_only_words(line, bad) and not (
            gives_starts(line) or puts_numbers(line, self._names) or _is_listed(line, message)
        )

    def _leads_to_story(self, line: str) -> bool:
        """ "When Tension reaches 50, the Great War begins" changes nothing that is counted."""
        if not (said := _A_THRESHOLD.fullmatch(line[:LONGEST_LINE])) or _OF_SCALING.search(said[1]):
            return False
        return not re.search("[-+~9dC]", self._names.read(with_digits(said[1])).shape)

    def _present_lines(self, line: str) -> list[str]:
        present, t = self._present, wording(self._language or "en")
        choices = (choice for each in present.fields for choice in each.choices)
        names = names_of(dict.fromkeys((*(each.name for each in (*self._figures, *present.world)), *choices), ""))
        parts = {
            name: [f"{heading_as_typed(t, name)}: {each}" for each in lines if not GOES_ON.match(each)]
            if name.startswith(EVERY)
            else lines
            for name, lines in self._kept.items()
        }
        return lines_about(line, parts, names)

    def _send_home(self, bad: str) -> None:
        """A line that is sent to mend one of the world's, or of the places', belongs to that part."""
        parts = (name for each in self._messages for name in (WORLD_PART, PLACES) if bad in each.parts.get(name, ()))
        for part, message in product(parts, self._messages):
            for place, (_, line) in enumerate(message.single):
                if ":" in line and (name := stems_of(line.partition(":")[0])) == stems_of(bad)[: len(name)]:
                    message.single[place] = part, line

    def _set_aside(self, text: str, kept: dict[str, list[str]]) -> str | None:
        """Takes out the line that this text is, or is from, and returns it."""
        messages = self._messages[::-1]
        tests: tuple[Callable[[str], bool], ...] = (lambda line: line is text, lambda line: text in line)
        for fits in tests:
            for message in messages:
                if single := next((each for each in message.single if fits(each[1])), None):
                    message.single.remove(single)
                    return single[1]
            for parts in (*(each.parts for each in messages), kept):
                for name, lines in parts.items():
                    for line in filter(fits, lines):
                        lines[:] = [each for each in lines if each is not line]
                        if not lines and name != SHEET:  # A bare heading would clear its part.
                            del parts[name]
                        return line
        return None


def _take_as_additions(message: Message, names: Iterable[str], is_saved: bool) -> None:
    """A sheet of new figures, or of a few in a draft, is no new set of rules: it and all with it only add."""
    lines, known = message.parts.get(SHEET, []), set(map(name_key, names))
    are_new = len(message.parts) > 1 and known.isdisjoint(map(key_of, lines))
    is_few = len(lines) <= _FEW_LINES and (are_new or len(message.parts) == 1)
    are_figures = lines and all(re.match("[^:]+: -?[0-9]", each) for each in lines)
    if are_figures and not message.is_whole and (are_new if is_saved else is_few):
        message.single[:0] = ((SHEET, each) for each in message.parts.pop(SHEET))


def _is_a_secret_story(line: Typed, shape: str) -> bool:
    """A sentence in which nothing starts, rises or falls, under a label or in a section that speaks of secrets."""
    label, _, said = line.raw.partition(": ")
    if line.is_secret and not said:
        said = label
    elif not is_privy(label):
        return False
    changes = re.search("[-+uv].{0,3}C|C.{0,3}[-+uv]", shape)
    return is_sentence(said) and ends_a_sentence(said) and not (changes or AT_FIRST.search(said))


def _is_listed(line: Typed, message: Sequence[Typed]) -> bool:
    """Whether it has a number and stands among others that do, in a part that is played."""
    at = message.index(line)
    near = [*message[at - (not line.after_gap) : at], *(e for e in message[at + 1 : at + 2] if not e.after_gap)]
    has_numbers = re.search("[0-9]", line) and any(re.search("[0-9]", each) for each in near)
    return bool(has_numbers) and not re.search(r"[.!?] \w", line[:60]) and family_of(line.stands_in or "") in _PLAYED


def _changes_only(line: str, keys: tuple[str, ...]) -> bool:
    changes = line.rpartition(": ")[2]
    return name_key(changes).startswith(keys) and not re.search("[,;]", changes)


def _is_from(line: str, source: Typed) -> bool:
    return (line.number, line.raw) == (source.number, source.raw) if isinstance(line, Typed) else source.endswith(line)


def _called_hidden(rules: SetRules, typed: Sequence[Sequence[str]]) -> list[str]:
    marks: dict[str, set[str]] = {}
    for line in (each for lines in typed for each in lines if len(each) <= LONGEST_LINE):
        with suppress(Refusal):
            found = split_line(line)
            marks[name_key(found.name)] = found.marks
    private = (each for each in rules.rulebook.fields if each.seen is Seen.PRIVATE)
    return [each.name for each in private if marks.get(each.key, set()) & {"hidden", "private"} == {"hidden"}]


def _joined(texts: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for earlier, text in pairwise(("", *texts)):
        again = joined and text.partition("\n")[0] == joined[-1].partition("\n")[0]
        if _SPLIT_PART <= len(earlier) <= 4096 and not again and "\n" in text:
            joined[-1] += f"\n{text}"
        else:
            joined.append(text)
    return joined
