"""Which of a GM's later lines are another try at a line of rules that was not understood."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from tgbot.own.parsing.catalogue import is_priced, name_in
from tgbot.own.parsing.looks import REMOVAL, gives_one_start
from tgbot.own.parsing.mistakes import ALIKE
from tgbot.own.parsing.parts import KINDS, Typed, family_of
from tgbot.own.parsing.sentences import bare_of_news, names_of
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.vocabulary import Vocabulary, stems_of

_ROOT = 4
_A_CONDITION = re.compile("(?i)(?:если|когда|при|if|when) ")


def corrections_of(line: str, later: Sequence[Typed], names: Vocabulary, is_short: bool) -> list[Typed]:
    """Lines that leave out one of the game's `names` that it has are about something else, however alike."""
    if is_short and _removes(line) and later and _removes(later[0]):
        return [later[0]]
    tries = _alike(line, later, is_short)
    is_its_own = any(is_of_one_thing(line, each) for each in tries)
    return tries if is_its_own or _named(line, names) <= {name for e in tries for name in _named(e, names)} else []


def _removes(line: str) -> bool:
    return bool(REMOVAL.match(bare_of_news(line)))


def _named(line: str, names: Vocabulary) -> set[str]:
    return {each.nouns[0].name for each in names.read(line[:600]).tokens if each.nouns}


def _alike(line: str, later: Sequence[Typed], is_short: bool) -> list[Typed]:
    """Those that are about the same thing, or that have its numbers between them and a word of it each.

    In a message that `is_short`, it is enough to look alike or to share a word and a number.
    """
    if gives_one_start(line):
        return []
    if is_priced(line) and (name := stems_of(name_in(line))):  # Another thing may have the same price.
        later = [each for each in later if not is_priced(each) or set(name) & set(stems_of(each)) or not name_in(each)]
    if is_short:
        close = get_close_matches(line, later, 1, ALIKE)
        return [each for each in later if each in close or _is_retried(line, each) or is_of_one_thing(line, each)]
    numbers, words = _numbers_and_words(line)
    said = [(each, *_numbers_and_words(each)) for each in later]
    akin = [(each, its) for each, its, stems in said if words & stems and its & numbers and its <= numbers | {"0", "1"}]
    if numbers - {"1"} and numbers - {"1"} <= {number for _, its in akin for number in its}:
        return [each for each, _ in akin]
    fuller = ((each, words & stems) for each, its, stems in said if its >= numbers - {"1"} > set())
    if tries := [each for each, shared in fuller if len(shared) + all(map(_A_CONDITION.match, (line, each))) > 1]:
        return tries
    same = (each for each, its, stems in said if numbers <= {"1"} >= its - {"100"} and len(words & stems) > 1)
    return [*same, *(each for each in later if is_of_one_thing(line, each))]


def _numbers_and_words(line: str) -> tuple[set[str], set[str]]:
    tokens = names_of({}).read(text := with_digits(line[:600])).tokens
    numbers = {re.sub("[^0-9]", "", text[each.start : each.end]) for each in tokens if each.kind in "9d"}
    return numbers, {each.stem[:_ROOT] for each in tokens if each.kind in "wuv" and len(each.stem) > 2}


def is_said_anew(line: str, later: str, numbers: bool = True) -> bool:
    """Whether the later line has a word of the first that is more than a rule's grammar, and one of its numbers.

    Without `numbers`, a second word will do for one.
    """
    one, other = (
        {each.stem: each.kind for each in names_of({}).read(text[:600]).tokens if each.kind in "9w"}
        for text in (line, later)
    )
    shared = [kind for stem, kind in one.items() if stem in other and (kind == "9" or len(stem) > 2)]
    return "w" in shared and ("9" in shared or (not numbers and len(shared) > 1))


def _is_retried(line: str, later: str) -> bool:
    """Lines about different things may share a sum of money, so one shared word must be what either begins with."""
    one, other = ([e.stem for e in names_of({}).read(text[:600]).tokens if e.kind == "w"] for text in (line, later))
    shared = {each for each in one if each in other and len(each) > 2}
    return is_said_anew(line, later) and (len(shared) > 1 or not shared.isdisjoint((*one[:1], *other[:1])))


def is_of_one_thing(line: str, later: str) -> bool:
    """Whether the later line gives a figure or a kind, under the name that the first begins with."""
    name = stems_of(name_in(later)) if is_priced(later) or re.match(r"[^:0-9]+: -?[0-9]", later) else ()
    part = family_of(getattr(line, "stands_in", None) or "")
    is_of_another_part = part == "turn" or (part == KINDS and not is_priced(later))
    return bool(name) and not is_of_another_part and stems_of(name_in(line)) == name
