"""What a later line does to a figure's own: a new start, a move to another part, or a new name."""

import re

from rules.core.basics import NUMBER, Seen, name_key
from rules.core.state.change import followed_in
from tgbot.own.parsing.keys import key_of
from tgbot.own.parsing.looks import is_only_bounds
from tgbot.own.parsing.parts import Typed, touches_secrets
from tgbot.parsing.common.markup import DASHES
from tgbot.parsing.rules.blank_line import split_line
from tgbot.parsing.rules.blank_words import CLAUSE, MARK

START = re.compile(rf"[^:]+: [{DASHES}]?{NUMBER}%?", re.I)


def amended(old: str, line: str) -> str:
    """A start alone keeps whatever else the `old` line has, and a mark alone is added to it."""
    if START.fullmatch(line):
        if is_only_bounds(old):
            return f"{line}, {old.partition(': ')[2]}"
        terms = old[start.end() :] if (start := START.match(old)) else ""
        return line + terms if _is_kept(terms) else line
    if not (said := split_line(line)).rest and said.marks and not said.was and split_line(old).rest:
        return f"{old.partition(':')[0]}: {split_line(old).rest}, {line.partition(':')[2].strip()}"
    return line


def moved_from(part: list[str], line: str) -> str:
    """Takes the figure's line out of that `part`. A secret stays one, unless the new line says who sees it."""
    old = [each for each in part if key_of(each) == key_of(line)]
    part[:] = (each for each in part if each not in old)
    is_secret = any(split_line(each).seen is Seen.GM for each in old)
    return _reworded(line, f"{line}, 🙈") if is_secret and not split_line(line).marks & {"public", "private"} else line


def renamed(line: str, old: str, new: str) -> str:
    return _reworded(line, followed_in(line, {name_key(old): new}))


def _reworded(line: str, text: str) -> str:
    return line if text == line else line.reworded(text) if isinstance(line, Typed) else text


def _is_kept(terms: str) -> bool:
    """Of what follows a start. Words that were never understood would spoil the line that corrects them."""
    is_read = any(MARK.match(each) or CLAUSE.match(each) for each in re.split(r"[,(] ?", terms))
    return bool(re.match(r",| \(", terms)) and (is_read or touches_secrets(terms))
