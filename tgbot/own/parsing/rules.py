"""A GM's rules from their text. A part that is left out stays as it is, and a line that is wrong is set aside."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.core.basics import Figure, Refusal, Seen, name_key
from rules.own.rulebook import Rulebook
from rules.own.setup import SetRules
from tgbot.own.parsing.action_rules import is_action_rule
from tgbot.own.parsing.as_typed import parts_as_typed
from tgbot.own.parsing.assembly import Assembly
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.cutting import cut
from tgbot.own.parsing.looks import FOR_SOME, is_conditional, is_sentence, looks_played, says_each_turn
from tgbot.own.parsing.merging import RulesText
from tgbot.own.parsing.parts import (
    DEFINING,
    KINDS,
    PLACES,
    SHEET,
    WORLD_PART,
    Message,
    Typed,
    family_of,
    heading_of,
    lines_of,
)
from tgbot.own.parsing.remarks import Meant, RuleRemark, after_secrets, as_meant, remarks_in
from tgbot.own.parsing.sentences import is_said_anew, names_of, puts_numbers
from tgbot.parsing.common.secrecy import is_note_label
from tgbot.parsing.common.vocabulary import stems_of
from tgbot.parsing.rules.blank_line import split_line
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.on_line import BadLine
from tgbot.parsing.rules.turn_lines import is_for_each
from tgbot.text.wording import wording

_MOST_SET_ASIDE, _ALIKE = 80, 0.7
_UNKNOWN = ("formula-name", "no-such-figure", "growth-unread", "kind-unread", "outcome-changes", "formula-count")
_SPLIT_PART = 3000
"""A message this long may be one that Telegram has cut from a longer paste."""


class Mistake(NamedTuple):
    line: str
    """Empty for one that is about the rules as a whole."""
    number: int
    """Of the line in its message, or 0 for a line of the present rules."""
    refusal: Refusal
    meant: str = ""
    """A name that is like the one that was not found."""
    follows: bool = False
    """Whether it only needs another line that is wrong."""


class RulesRead(NamedTuple):
    rules: SetRules | None
    """Without the mistakes. None if nothing can be played without them."""
    mistakes: list[Mistake]
    prose: list[Typed]
    unsure: Sequence[str] = ()
    """The text fields that are called hidden, which may mean from their own player or only from the others."""
    remarks: Sequence[RuleRemark] = ()


def read_rules(text: str, present: Rulebook, figures: Sequence[Figure], language: str = "") -> SetRules:
    """For a text that should be all rules, such as a preset's."""
    read = read_messages([text], present, figures, language)
    if read.mistakes:
        raise read.mistakes[0].refusal
    if read.prose or not read.rules:
        raise Refusal("field-or-rule", place=read.prose[0][:100])
    return read.rules


def looks_like_rules(text: str) -> bool:
    """Whether it has the headings of a rules file, and not merely one of those words, or opens with a plain rule."""
    try:
        lines = lines_of(text)
        first = lines[0][:LONGEST_LINE] if lines else ""
        is_rule = is_conditional(first) or says_each_turn(first) or is_kind(first) or (heading_of(first) or ("", ""))[1]
        return bool(is_rule) or len(cut(lines, amends=False).parts) > 1
    except Refusal:
        return False


def read_messages(
    texts: Sequence[str],
    present: Rulebook,
    figures: Sequence[Figure],
    language: str,
    answers: Mapping[str, Meant] | None = None,
) -> RulesRead:
    """Each message amends what those before it have left. The rules are read again without each line that fails."""
    try:
        typed = [as_meant(lines_of(each), answers or {}) for each in _joined(texts)]
    except Refusal as refusal:
        return RulesRead(None, [Mistake("", 0, refusal)], [])
    messages = [cut(lines, amends=bool(place or present.name_label)) for place, lines in enumerate(typed)]
    start = max(
        (place for place, each in enumerate(messages) if SHEET in each.parts and len(each.parts) > 1), default=0
    )
    messages, typed = messages[start:], typed[start:]
    kept = parts_as_typed(wording(language or "en"), present, figures) if present.name_label else {}
    kept.pop(SHEET, None)
    prose = [line for each in messages for line in each.prose]
    mistakes = [Mistake(each, each.number, Refusal("rule-in-prose")) for each in prose if looks_played(each)]
    prose = [each for each in prose if not looks_played(each)] + _superseded_words(messages)
    labels = (each.partition(":")[0] for some in messages for part in DEFINING for each in some.parts.get(part, ()))
    known = names_of(dict.fromkeys((*(each.name for each in (*figures, *present.world)), *labels), ""))
    failed = list[Typed]()
    for _ in range(_MOST_SET_ASIDE):
        try:
            rules = (assembly := _assembly(kept, messages, present, figures, language)).rules()
            prose.sort(key=lambda line: line.number)
            wrong = [each.line for each in mistakes]
            names = [stems_of(each.name)[:1] for each in (*rules.figures, *rules.rulebook.world)]
            remarks = [
                remark
                for lines, message in zip(typed, messages, strict=True)
                for remark in remarks_in(lines, message, prose, assembly.unplayed, names)
                if remark.lines[0] not in wrong
            ]
            remarks += after_secrets([*failed, *prose], typed, [*wrong, *prose, *(e.lines[0] for e in remarks)])
            return RulesRead(rules, _in_order(mistakes), prose, _called_hidden(rules, typed), remarks)
        except BadLine as bad:
            _send_home(bad.line, messages)
            if not (line := _set_aside(bad.line, kept, messages)):
                return RulesRead(None, [*_in_order(mistakes), Mistake("", 0, bad)], prose)
            place, source = next(
                ((at, each) for at, lines in enumerate(typed) for each in lines if _is_from(line, each)),
                (-1, None),
            )
            failed += [source] if source else []
            later = [each for lines in typed[place + 1 :] for each in lines] if source else []
            if source and _is_only_words(source, bad) and not puts_numbers(source, known):
                prose.append(source)
            elif get_close_matches(line, later, 1, _ALIKE):
                pass
            elif source and any(is_said_anew(line, each) for each in later):
                prose.append(source.as_secret())
            else:
                mistakes.append(_mistake(source or line, bad, mistakes, [*figures, *present.world], typed))
            if source and bad.code == "schedule-unknown" and not re.search("[:+−×].", source):  # It was a heading.
                under = takewhile(lambda each: not heading_of(each), typed[place][typed[place].index(source) + 1 :])
                mistakes += (
                    Mistake(each, each.number, bad, follows=True) for each in under if _set_aside(each, {}, messages)
                )
        except Refusal as refusal:
            return RulesRead(None, [*_in_order(mistakes), Mistake("", 0, refusal)], prose)
    return RulesRead(None, _in_order(mistakes), prose)


def _is_from(line: str, source: Typed) -> bool:
    return (line.number, line.raw) == (source.number, source.raw) if isinstance(line, Typed) else source.endswith(line)


def _superseded_words(messages: Sequence[Message]) -> list[Typed]:
    """The sentences in a part that a later message has replaced. They would never be read, and so never be kept."""
    found = list[Typed]()
    for place, message in enumerate(messages):
        for part, lines in message.parts.items():
            later = [line for each in messages[place + 1 :] for line in each.parts.get(part, ())]
            if later and part not in (WORLD_PART, PLACES, KINDS) and family_of(part) != "turn":
                words = (each for each in lines if isinstance(each, Typed) and is_sentence(each) and ":" not in each)
                found += (each for each in words if not get_close_matches(each, later, 1, _ALIKE))
    return found


def _called_hidden(rules: SetRules, typed: Sequence[Sequence[str]]) -> list[str]:
    marks: dict[str, set[str]] = {}
    for line in (each for lines in typed for each in lines if len(each) <= LONGEST_LINE):
        with suppress(Refusal):
            found = split_line(line)
            marks[name_key(found.name)] = found.marks
    private = (each for each in rules.rulebook.fields if each.seen is Seen.PRIVATE)
    return [each.name for each in private if marks.get(each.key, set()) & {"hidden", "private"} == {"hidden"}]


def _is_only_words(line: str, refusal: Refusal) -> bool:
    """Whether a line that has failed is prose. A doubt about a field is never settled that way."""
    if refusal.code in ("who-sees", "figure-or-text", "list-unread"):
        return False
    if refusal.code.endswith("line-unread"):
        return (refusal.code == "line-unread" and len(line.split()) > 4) or is_note_label(line.partition(":")[0])
    if is_kind(line) or is_conditional(line) or FOR_SOME.match(line) or is_for_each(line):
        return False
    return is_sentence(line) or (
        refusal.code in ("growth-unread", "action-rule-unread") and not re.search("[0-9:+×]", line.rstrip(":"))
    )


def _joined(texts: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for earlier, text in pairwise(("", *texts)):
        again = joined and text.partition("\n")[0] == joined[-1].partition("\n")[0]
        if _SPLIT_PART <= len(earlier) <= 4096 and not again and "\n" in text:
            joined[-1] += f"\n{text}"
        else:
            joined.append(text)
    return joined


def _send_home(bad: str, messages: Sequence[Message]) -> None:
    """A line that is sent to mend one of the world's, or of the places', belongs to that part."""
    for part in (name for each in messages for name in (WORLD_PART, PLACES) if bad in each.parts.get(name, ())):
        for single in (each.single for each in messages):
            for place, (_, line) in enumerate(single):
                if ":" in line and (name := stems_of(line.partition(":")[0])) == stems_of(bad)[: len(name)]:
                    single[place] = part, line


def _set_aside(text: str, kept: dict[str, list[str]], messages: Sequence[Message]) -> str | None:
    """Takes out the line that this text is, or is from, and returns it."""
    parts = [lines for message in reversed(messages) for lines in message.parts.values()] + list(kept.values())
    tests: tuple[Callable[[str], bool], ...] = (lambda line: line is text, lambda line: text in line)
    for fits in tests:
        for message in reversed(messages):
            if single := next((each for each in message.single if fits(each[1])), None):
                message.single.remove(single)
                return single[1]
        for lines in parts:
            for place in (place for place, line in enumerate(lines) if fits(line)):
                return lines.pop(place)
    return None


def _mistake(
    line: str, refusal: Refusal, earlier: Sequence[Mistake], figures: Sequence[Figure], typed: Sequence[Sequence[str]]
) -> Mistake:
    mistake = Mistake(line, getattr(line, "number", 0), refusal)
    if refusal.code in ("outcomes-alone", "table-without-outcomes"):
        return mistake._replace(follows=any(abs(each.number - mistake.number) == 1 for each in earlier))
    if refusal.code not in _UNKNOWN:
        return mistake
    stems = set(stems_of(line))
    if any(
        ":" in each.line
        and stems.issuperset(stems_of(each.line.partition(":")[0]))
        and each.refusal.code not in ("growth-unread", "action-rule-unread")
        and not is_action_rule(each.line)
        for each in earlier
    ):
        return mistake._replace(follows=True)
    names = {each.name for each in figures} | {
        other.partition(":")[0] for lines in typed for other in lines if ":" in other
    }
    known, by_case = {stem for name in names for stem in stems_of(name)}, {name.lower(): name for name in names}
    words = re.findall(r"[^\W\d]{3,}", str(refusal.details.get("name", line)))
    near = (
        each
        for word in words
        if not known.issuperset(stems_of(word))
        for each in get_close_matches(word.lower(), by_case, 1, _ALIKE)
    )
    return mistake._replace(meant=by_case.get(next(near, ""), ""))


def _in_order(mistakes: Sequence[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda each: (each.follows, not each.number, each.number))


def _assembly(
    kept: Mapping[str, Sequence[str]],
    messages: Sequence[Message],
    present: Rulebook,
    figures: Sequence[Figure],
    language: str,
) -> Assembly:
    on_sheet = [each.name for each in present.fields] + [each.name for each in figures if not each.entry]
    text = RulesText(kept, [*on_sheet, *(each.name for each in present.points)])
    for message in messages:
        text.take(message)
    parts = (*text.parts.values(), *(each.lines for each in text.turn_steps))
    for line in (line for lines in parts for line in lines if len(line) > LONGEST_LINE):
        raise BadLine(line, Refusal("rule-too-long", place=line[:40], limit=LONGEST_LINE))
    return Assembly(text, present, figures, language)
