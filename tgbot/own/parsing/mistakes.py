"""A line of rules that could not be read: whether it is only prose, what it may have meant, and what fails with it."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from rules.core.basics import Figure, Refusal
from tgbot.own.parsing.action_rules import is_action_rule
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.looks import FOR_SOME, REMOVAL, is_conditional, is_sentence, is_title
from tgbot.own.parsing.merging import ADDITION
from tgbot.own.parsing.parts import GOES_ON, KINDS, family_of
from tgbot.own.parsing.sentences import bare_of_news
from tgbot.parsing.common.secrecy import is_note_label
from tgbot.parsing.common.vocabulary import Vocabulary, stems_of
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.turn_sentences import is_for_each

ALIKE, _MOST_PRESENT, _MOST_EVENTS = 0.7, 3, 12
_UNKNOWN = ("formula-name", "no-such-figure", "growth-unread", "kind-unread", "outcome-changes", "formula-count")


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
    present: Sequence[str] = ()
    """The lines of the present rules that it may be about."""

    @property
    def typed(self) -> str:
        return getattr(self.line, "raw", self.line)


def is_only_words(line: str, refusal: Refusal) -> bool:
    """Whether a line that has failed is prose. A doubt about a field is never settled that way."""
    if (
        refusal.code in ("who-sees", "figure-or-text", "list-unread", "secret-outcome")
        or ADDITION.match(line)
        or REMOVAL.match(line)
    ):
        return False
    if refusal.code == "kind-bare" and getattr(line, "after_gap", False) and is_title(line):
        return True
    if refusal.code.endswith("line-unread"):
        is_told = len(line.split()) > 4 and not re.search(r"[^\W\d] [+−] [0-9]", line)
        return (refusal.code == "line-unread" and is_told) or is_note_label(line.partition(":")[0])
    if is_kind(line) or is_conditional(line) or FOR_SOME.match(line) or is_for_each(line):
        return False
    return is_sentence(line) or (
        refusal.code in ("growth-unread", "action-rule-unread") and not re.search("[0-9:+×]", line.rstrip(":"))
    )


def mistake_of(
    line: str, refusal: Refusal, earlier: Sequence[Mistake], figures: Sequence[Figure], typed: Sequence[Sequence[str]]
) -> Mistake:
    mistake = Mistake(line, getattr(line, "number", 0), refusal)
    if refusal.code in ("outcomes-alone", "table-without-outcomes"):
        return mistake._replace(follows=any(abs(each.number - mistake.number) <= 1 for each in earlier))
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
        other.partition(":")[0] for lines in typed for other in lines if re.match("[^:]+: [-$€£₽]?[0-9]", other)
    }
    known, by_case = {stem for name in names for stem in stems_of(name)}, {name.lower(): name for name in names}
    words = re.findall(r"[^\W\d]{3,}", str(refusal.details.get("name", line)))
    near = (
        each
        for word in words
        if not known.issuperset(stems_of(word))
        for each in get_close_matches(word.lower(), by_case, 1, ALIKE)
    )
    return mistake._replace(meant=by_case.get(next(near, ""), ""))


def lines_about(line: str, parts: Mapping[str, Sequence[str]], names: Vocabulary) -> list[str]:
    """Of the rules' `parts`, the lines that have the most of its `names`. Each can be sent back by itself."""

    def named(text: str) -> set[str]:
        return {noun.name for each in names.read(text[:LONGEST_LINE]).tokens for noun in each.nouns}

    wanted = named(line)
    kinds = [each for each in parts.get(KINDS, ()) if each.partition(":")[0] in wanted]
    if (kinds and wanted <= {name for each in kinds for name in named(each)}) or is_kind(line):
        return kinds[:_MOST_PRESENT]
    lines = [
        each for name, part in parts.items() if family_of(name) == "turn" for each in part if not GOES_ON.match(each)
    ]
    titles = {each: found[1] for each in lines if (found := re.search("«([^»]+)»: ", each))}
    if events := [each for each, title in titles.items() if {*stems_of(title)} & {*stems_of(line)}]:
        return events[:_MOST_PRESENT]
    if not wanted and REMOVAL.match(bare_of_news(line)):  # It may be any rule that has no name.
        return [each for each in lines if each not in titles][:_MOST_EVENTS]
    shared = {each: len(named(each) & wanted) + _changes_one_of(each, wanted) for each in lines}
    return [each for each, count in shared.items() if count == max(shared.values()) > 0][:_MOST_PRESENT] or kinds[:1]


def _changes_one_of(line: str, names: set[str]) -> bool:
    return line.rpartition(": ")[2].startswith(tuple(names))


def in_order(mistakes: Sequence[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda each: (each.follows, not each.number, each.number))
