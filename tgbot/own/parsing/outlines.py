"""What a line is by the lines around it: a title, a blank, prose, or the head of a secret section."""

import re
from collections.abc import Sequence
from itertools import takewhile

from tgbot.own.parsing.action_rules import is_action_rule, where_action_begins
from tgbot.own.parsing.catalogue import is_kind
from tgbot.own.parsing.kind_words import CLAUSE_OF_KIND
from tgbot.own.parsing.looks import (
    REMOVAL,
    is_conditional,
    is_of_winning,
    is_sentence,
    is_title,
    says_each_turn,
)
from tgbot.own.parsing.parts import (
    ACTION,
    PLACES,
    PROSE,
    SHEET,
    WORLD_PART,
    Typed,
    family_of,
    heading_of,
    touches_secrets,
)
from tgbot.parsing.common.cues import Cue, cues_in
from tgbot.parsing.common.markup import (
    ends_a_sentence,
)
from tgbot.parsing.common.secrecy import is_secret_mark
from tgbot.parsing.common.vocabulary import Vocabulary
from tgbot.parsing.rules.blank_lines import LONGEST_LINE
from tgbot.parsing.rules.blank_words import GROUP

_FEW_LINES = 5


MAY_HEAD = re.compile(r"[^0-9.:]{1,60}:?")


def secret_sections(lines: Sequence[Typed]) -> set[int]:
    """A blank may have a field called "Secrets", but with no rules under it, nor set apart over a figure."""
    found = set[int]()
    for at, line in enumerate(lines[1:], 1):
        title = re.sub(r"^[0-9]+\. ", "", line)
        if MAY_HEAD.fullmatch(title) and touches_secrets(title.partition("(")[0]):
            below = [
                each[:LONGEST_LINE]
                for each in takewhile(lambda e: not (e.after_gap or heading_of(e)), lines[at + 1 : at + 9])
            ]
            has_rules = any(is_conditional(each) or is_kind(each) or says_each_turn(each) for each in below)
            is_apart = line.after_gap and below and re.search("[0-9]", below[0])
            is_like_the_first = line.endswith(":") and lines[0].endswith(":") and not has_rules
            is_a_field = is_like_the_first or ("," in title and not line.after_gap)
            found |= {line.number} if (has_rules or is_apart) and not (is_a_field or GROUP.fullmatch(line)) else set()
    return found


def is_the_games_title(line: Typed, following: str) -> bool:
    """It speaks of rules, or has ornaments on both sides while the sheet's name field is still to come."""
    return bool(re.search(r"(?i)\b(?:правила|rules|rulebook)\b", line) and ":" not in line[:-1] and following) or (
        bool(re.fullmatch(r"[^\w\s*_\[]+ ?\w.*\w ?[^\w\s*_\]:)]+", line.raw)) and is_title(line) and is_title(following)
    )


def heads_a_rule(line: str, following: str) -> bool:
    """Words with a colon over a line with a number are a title, whatever they say, and no new field."""
    return (
        line.endswith(":")
        and not re.search("[0-9]", line)
        and not heading_of(line)
        and bool(re.search("[0-9]", following))
    )


def is_only_a_mark(line: str) -> bool:
    """`GM only:`, over the lines that it is for."""
    return ":" not in line.rstrip(":") and is_secret_mark(line.rstrip(":"))


def is_subtitle(line: Typed, following: str, above: Sequence[str]) -> bool:
    """A title that is set off as one, which the lines above it are not."""

    def is_set_off(each: str) -> bool:
        raw = getattr(each, "raw", each)
        return bool(re.match(r"\[b\]|[#*=_\u2600-\u27bf\U0001f300-\U0001faff]", raw)) or (
            raw.isupper() and len(raw) > 5
        )

    alone = line.after_gap and following and not getattr(following, "after_gap", True)
    return is_title(line) and (
        (getattr(following, "is_table", False) and line.after_gap and is_set_off(line))
        or bool(alone and above and is_set_off(line) and not is_set_off(following) and not GROUP.fullmatch(line))
    )


def is_blank(lines: Sequence[str]) -> bool:
    """Whether they begin as a sheet does, with the field for a name."""
    return (
        bool(lines[1:])
        and not re.search(r"[0-9+=/]|: (?:список|list|од\w\w из|one of)|, .* (?:или|or) |было|\bwas\b", lines[0])
        and len(lines[0].split()) <= 12
        and not re.match(r"[^:]*[+−-] ?[0-9]", lines[1])
        and not any(map(is_conditional, lines[:2]))
        and not REMOVAL.match(lines[0])
        and not CLAUSE_OF_KIND.match(lines[0].partition(": ")[2])
        and not is_only_a_mark(lines[0])
        and Cue.WITHHELD not in cues_in(lines[0])
        and not (heads_a_rule(lines[0], lines[1]) and len(lines[0].split()) > 2)
        and not heading_of(lines[0])
        and where_action_begins(lines) > 0
    )


def amends_a_figure(names: Vocabulary, line: str) -> bool:
    """Whether it says something of a figure, as no line of a blank does."""
    return bool(
        REMOVAL.match(line)
        or (":" not in line and re.match("[wuvh]C|C[wuvbtq]", names.read(line[:LONGEST_LINE]).shape))
    )


def speaks_of(names: Vocabulary, lines: Sequence[str]) -> bool:
    """A blank may have the same figures, but it does not begin with one, nor say anything of one in a sentence."""
    shapes = [names.read(each[:LONGEST_LINE]).shape for each in lines[:_FEW_LINES]]
    return "C" in shapes[0] or (len(lines) <= _FEW_LINES and any(re.match("w?C[wuvbtq]", each) for each in shapes))


def is_surely_prose(line: str, part: str) -> bool:
    """Surely so. A sentence with a number in it may yet be a rule, and one under a label a field with its hint."""
    if len(line) > LONGEST_LINE:
        return bool(re.search(r"[^\W\d]{3}[.!?] ", line))
    if is_of_winning(line):
        return True
    labelled = re.match(r"[^:.!?]{1,40}(?::|\(| [–—-] )", line) or (
        part != PROSE and says_each_turn(line) and re.search("[0-9]", line)
    )
    in_rules = part not in (SHEET, WORLD_PART, PLACES, PROSE) or (part != PROSE and is_conditional(line))
    if family_of(part) == ACTION:
        apart = getattr(line, "after_gap", False) and ends_a_sentence(line) and not line[0].isdigit()
        return apart and is_sentence(line) and not labelled and not is_action_rule(line)
    return is_sentence(line) and not labelled and not (in_rules and re.search("[0-9]", line))
