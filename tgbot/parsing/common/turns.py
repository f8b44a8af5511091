"""A number of turns, as people write it: «на 3 хода», «(два хода)», "for three turns"."""

import re

from rules.core.basics import within
from rules.core.basics.formula_names import is_russian
from rules.core.sheets.lasting import MOST_TURNS
from tgbot.text.wording import wording

_WORDS = (
    "од(?:ин|ного)|one",
    "дв(?:а|ух)|втор(?:ой)|two|second|other",
    "тр(?:и|[её]х|етий)|three|third",
    "четыр[её]х?|четв[её]ртый|four(?:th)?",
    "пят(?:[ьи]|ый)|five|fifth",
    "шест(?:[ьи]|ой)|six(?:th)?",
    "сем[ьи]|седьмой|seven(?:th)?",
    "вос(?:емь|ьми|ьмой)|eighth?",
    "девят(?:[ьи]|ый)|nine|ninth",
    "десят(?:[ьи]|ый)|ten(?:th)?",
)
TURNS = rf"(?P<turns>[0-9]{{1,9}}(?:-?(?:[ыи]?й|х|th|nd|rd))?|{'|'.join(_WORDS)}) (?:more )?(?:ход(?:а|ов)?|turns?)\b"
_TEMPORARY = "временно|temporarily"
_FOR = "(?:(?:only|just|только|лишь) )?(?:на протяжении|на|в течение|следующие|ещ[её]|for(?: the next)?) "
_EACH = "каждый ход|[вз]а? ход|(?:each|every|a|per) turn"
_IN_A_ROW = "подряд|in a row|running"
LASTING = re.compile(
    rf",? ?(?P<open>\()?(?:(?P<before>{_TEMPORARY}),? |(?P<each>{_EACH}),? )?"
    rf"(?:{_FOR}|(?(open)|(?(each)|(?=\S+ \S+ (?:{_IN_A_ROW}))))){TURNS}(?: only)?"
    rf"(?:,? (?:(?P<after>{_TEMPORARY})|(?P<each_last>{_EACH}|{_IN_A_ROW})))?"
    rf"(?(open)\))(?: \((?P<last>{_TEMPORARY})\))?",
    re.I,
)
"""After a change to a figure."""
TIME_FIRST = re.compile(rf"(?i)(?P<time>(?:на |в )?{_FOR}{TURNS})[,:]? (?P<change>[^,;:]+[0-9][^,;:(]*?)\.?$")
"""As in "for the next 2 turns, food +5"."""
_OF_A_THING = re.compile(
    rf" ?\((?:{_FOR})?{TURNS}\)|(?:(?<=\()|(?:,? {_FOR}|, |"
    rf" [-–—] ))(?:{_FOR})?{TURNS.replace('turns>', 'more>')}(?=\.?$| ?[(),])(?:, )?",
    re.I,
)
ONE_TURN = re.compile(
    r"(?i)\b(?:(?:until|till) (?:the end of )?(?:the )?next turn|for (?:a|the next|next) turn|"
    r"(?:for )?this turn(?: only)?|"
    r"до (?:конца )?следующего хода|(?:только )?на (?:следующий |этот )?ход)\b"
)


def turns_in(typed: str) -> int:
    """Of what `TURNS` has matched."""
    if digits := re.match("[0-9]+", typed):
        return int(digits[0])
    return next(count for count, words in enumerate(_WORDS, 1) if re.fullmatch(words, typed, re.I))


def take_turns(typed: str) -> tuple[str, int]:
    """A thing's name without the time that it is given for, and that time or 0."""
    if not (found := _OF_A_THING.search(name := ONE_TURN.sub("for 1 turn", typed))):
        return typed, 0
    return name[: found.start()] + name[found.end() :], within(turns_in(found["turns"] or found["more"]), 1, MOST_TURNS)


def lasting_as_typed(name: str, turns: int, temporary: bool = False, each_turn: bool = False) -> str:
    """In the language of the name that it follows."""
    t = wording("ru" if is_russian(name) else "en")
    key = "temporary" if temporary else "lasting-each" if each_turn else "lasting"
    return t.plain(f"rule-word.{key}", turns=turns, count=str(turns))
