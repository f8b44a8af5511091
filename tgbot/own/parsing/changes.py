"""A result under the GM's own rules, and its change lines: `золото -30`, `+Постройки: мельница`."""

import re
from collections.abc import Sequence

from rules.core.model import SeatId
from rules.core.refusal import Refusal
from rules.own.game import Change, OwnGame, SetItem
from states.prose import Prose
from tgbot.parsing.fields import items_of, pick_by_name
from tgbot.parsing.figure_changes import addressed, looks_like_figure_change, named, read_figure_change, take_lines
from tgbot.parsing.labels import Labels
from tgbot.parsing.markup import DASHES, bare, without_full_stop
from tgbot.parsing.public import with_public
from tgbot.parsing.secrecy import hints_at_secrecy

_ITEM = re.compile(
    rf"(?:(?P<who>[^:]{{1,200}}): ?)??(?P<sign>\+ ?|[{DASHES}])(?P<field>[^\W\d][^:]{{0,40}}): ?(?P<items>.+)"
)
_NO_LABELS = Labels({"none": "(?!)"})
_LONGEST_LINE = 600


def looks_like_change(line: str) -> bool:
    return looks_like_figure_change(line) or (len(line) <= _LONGEST_LINE and bool(_ITEM.fullmatch(bare(line))))


def read_result(typed: Prose) -> dict[str, Prose]:
    return with_public(typed, _NO_LABELS, lambda private: {"text": private}, looks_like_change)


def take_changes(game: OwnGame, prose: Prose, seats: Sequence[SeatId]) -> tuple[Prose, list[Change]]:
    """A line about something that the sheet does not have stays in the prose, where the GM is asked about it."""

    def read(line: str) -> Sequence[Change] | None:
        return read_figure_change(game, line, seats) or _items(game, line, seats)

    return take_lines(prose, read)


def _listing(typed: str, names: Sequence[str]) -> str | None:
    """«Творения», for «Список творений»."""
    return named(f"список {typed}", names) or named(f"list of {typed}", names)


def _items(game: OwnGame, line: str, seats: Sequence[SeatId]) -> list[SetItem] | None:
    """An item cannot be hidden on a list that its player reads, so a line that asks for that is not taken."""
    if len(line) > _LONGEST_LINE or not (found := _ITEM.fullmatch(bare(line))) or hints_at_secrecy(found["items"]):
        return None
    lists = {each.name: each for each in game.play.rulebook.fields if each.is_list}
    if not (name := named(found["field"], list(lists)) or _listing(found["field"], list(lists))):
        return None
    changes, gained = [], found["sign"].startswith("+")
    for seat in addressed(game, found["who"] or "", seats):
        held = {item: item for item in game.play.sheet(seat).lists.get(lists[name].key, ())}
        for typed in map(without_full_stop, items_of(found["items"])):
            if not (item := typed if gained else pick_by_name(typed, held)):
                raise Refusal("not-on-sheet", name=typed[:100], holder=game.name_of(seat))
            changes.append(SetItem(seat=seat, field=name, item=item, gained=gained))
    return changes
