"""Change lines for the GM's own figures: `золото -30`, `+50 золота`, `Борис: армия = 3`, `Всем: сила +1`."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rules.core import limits
from rules.core.figure_books import MoveFigure
from rules.core.game import Game
from rules.core.model import SeatId
from rules.core.names import name_key
from rules.core.refusal import Refusal
from states.prose import Part, Prose, Text
from states.words import code_of, words_in
from tgbot.parsing.fields import pick_by_name
from tgbot.parsing.markup import DASHES, bare, comparable

C = TypeVar("C")

_LONGEST_LINE = 400
_EVERYONE = ("все", "всем", "all", "everyone")
_NAME = r"(?P<name>[^\W\d][^:=+!?.,;]{0,40}?)"
_FIGURE = r"(?P<figure>[0-9]{1,3}(?: [0-9]{3}){1,2}|[0-9]{1,9})"
_FORMS = (
    re.compile(rf"{_NAME}:? ?(?:(?P<sign>[+{DASHES}])=?|(?P<exact>=) ?(?P<below>[{DASHES}])?) ?{_FIGURE}"),
    re.compile(rf"(?P<sign>[+{DASHES}]) ?{_FIGURE} (?:к |to )?{_NAME}"),
)
_BULLET = re.compile(rf"^(?:[•·▪*>]|[{DASHES}](?= [^\d]))\s*")


def looks_like_figure_change(line: str) -> bool:
    """By its shape alone, whatever figures a game has. «Союз-1» and «Погибших — 10» are prose."""
    return _pieces(line) is not None and not re.search(rf"\w[{DASHES}][0-9]| [{DASHES}] [0-9]", line)


def figure_addressee(game: Game, line: str) -> str | None:
    """Whom a line about this game's figures names, which may be nobody. None for any other line."""
    read, names = _pieces(line), [each.name for each in game.play.figures]
    return read[0] if read and all(named(found["name"], names) for found in read[1]) else None


def read_figure_change(game: Game, line: str, seats: Sequence[SeatId]) -> list[MoveFigure] | None:
    """None unless the whole line is about figures of this game. A line that names nobody is about `seats`."""
    if not game.play.figures or not (read := _pieces(line)):
        return None
    who, pieces = read
    names = [named(found["name"], [each.name for each in game.play.figures]) for found in pieces]
    if not all(names):
        return None
    refuse_dash(line)
    return [
        MoveFigure(seat=seat, name=str(name), amount=_amount(found), exact=bool(found.groupdict().get("exact")))
        for seat in addressed(game, who, seats)
        for name, found in zip(names, pieces, strict=True)
    ]


def refuse_dash(line: str) -> None:
    """«Золото — 10» may mean a gain, a loss or the new value."""
    if found := re.search(rf"\w [{DASHES}] ([0-9]+)", line):
        raise Refusal("dash-or-minus", line=line.strip(), figure=found[1])


def addressed(game: Game, who: str, seats: Sequence[SeatId]) -> Sequence[SeatId]:
    sheets: Mapping[SeatId, str] = {seat: sheet.name for seat, sheet in game.play.sheets.items()}
    if comparable(who) in _EVERYONE:
        return list(sheets)
    if who and (seat := pick_by_name(who, sheets)) is not None:
        return [seat]
    if who or not seats:
        raise Refusal("whose-change", name=who[:100], named=bool(who))
    return seats


def named(typed: str, names: Sequence[str]) -> str | None:
    """The one name that this is, in any case ending."""
    found = [name for name in names if name_key(name) == name_key(typed)]
    found = found or [name for name in names if _stems(name) == _stems(typed)]
    return found[0] if len(found) == 1 else None


def take_lines(prose: Prose, read: Callable[[str], Sequence[C] | None]) -> tuple[Prose, list[C]]:
    """The prose without the lines that `read` understands, and what they say."""
    parts: list[Part] = []
    changes: list[C] = []
    for part in prose.parts:
        kept, start = [], 0
        for line in re.finditer(r".+\n?", part.body.text):
            if (found := read(line[0])) is not None:
                kept.append((start, line.start()))
                start = line.end()
                changes += found
                limits.check_count(changes)
        rest = Text.joined(list(part.body.cuts([*kept, (start, len(part.body.text))])), "")
        if (body := rest.stripped() if kept else part.body).text or part.photo:
            parts.append(part.model_copy(update={"body": body}))
    return Prose(parts=tuple(parts)), changes


def _pieces(line: str) -> tuple[str, list[re.Match[str]]] | None:
    if len(line) > _LONGEST_LINE or not re.search("[0-9]", line):
        return None
    line = _BULLET.sub("", bare(line)).rstrip(".")
    for who, rest in (("", line), line.partition(":")[::2]):
        found = [_piece(each.strip()) for each in re.split("[,;]", rest)]
        if all(found):
            return who, list(filter(None, found))
    return None


def _piece(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)


def _amount(found: re.Match[str]) -> int:
    negative = found["sign"] not in (None, "+") or found.groupdict().get("below")
    return int(found["figure"].replace(" ", "")) * (-1 if negative else 1)


def _stems(name: str) -> list[str]:
    return [code_of(word[0]) for word in words_in(name)]
