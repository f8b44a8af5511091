"""What a line of rules is about, and the terms that it adds: all that tells one line from a new version of another."""

import re
from collections.abc import Iterable

from rules.core.basics import name_key
from tgbot.own.parsing.parts import (
    is_conditional,
)
from tgbot.parsing.common.markup import DASHES, split_outside_brackets, unquoted
from tgbot.parsing.common.secrecy import take_publicity
from tgbot.parsing.rules.blank_words import SECRET_MARK

_KEY = re.compile(rf"(?:если|if) [^:]*|[^:=+×*(−]+?(?= ?[:=+×*(−]| [{DASHES}]|$)", re.I)
_BUILT_IN = ("места", "places")
_KINDS_OF_TERM = {"share": r"^. ?[0-9.,]+ ?%", "dice": r"(?<![^\W\d])[dдк][0-9%]"}
SIGN, _BEFORE_SIGN = re.compile(rf"[+−]|(?<= )[{DASHES}]"), re.compile(rf"(?<![×*/]) (?=[+{DASHES}])")


def key_of(line: str) -> str:
    """What a line is about. A later line with the same key takes its place."""
    found = _KEY.match(line)
    return name_key(re.sub(r"[«»\"“”*_]", "", found[0] if found else line))


def unmarked(line: str) -> str:
    return take_publicity(SECRET_MARK.sub("", line))[0]


def subject_of(line: str, known: Iterable[str]) -> object:
    """What a line of each turn has in common with another version of itself: all but its numbers."""
    plain = unmarked(line)
    return re.sub("[0-9]", "", key_of(plain)), tuple(
        (each[0] == "+", frozenset(drawn_on(each, known))) for each in terms_of(plain)
    )


def terms_of(line: str) -> list[str]:
    """What a line adds to one figure, each term with its sign. Any other line has none."""
    if is_conditional(line) or re.search(r"[:=]|[,;] [^0-9]|\bесли\b|\bif\b", line) or not (first := SIGN.search(line)):
        return []
    return [each.strip() for each in split_outside_brackets(_BEFORE_SIGN, line[first.start() :]) if each.strip()]


def drawn_on(term: str, known: Iterable[str]) -> set[str]:
    """Its names, by how each begins, since it may stand in any case; and whether it is a share, or has dice."""
    words, known = [name_key(each) for each in re.findall(r"[^\W\d]{3,}", term)], (*known, *_BUILT_IN)
    names = {key for key in known if any(each.startswith(key[: max(3, min(len(key) - 1, 5))]) for each in words)}
    return names | {kind for kind, form in _KINDS_OF_TERM.items() if re.search(form, term)}


def spelling_of(text: str) -> str:
    return name_key(re.sub(f"[{DASHES}]", "−", text).replace("*", "×")).rstrip(".")


def earlier_key(line: str) -> str:
    found = re.search(r"\b(?:было|was|formerly):? ([^,;()]+)", line, re.I)
    return name_key(unquoted(found[1].strip())) if found else ""
