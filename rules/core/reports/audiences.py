"""Who will read each text of a GM's command, and what is hidden from them."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, NamedTuple

from rules.core.basics import Model, ProseId, SeatId
from rules.core.features.notebook import WriteNote
from rules.core.kernel import Command, RuleSet
from rules.core.sheets.figure_books import MoveFigure, is_seen
from rules.core.state import Game
from rules.core.state.action import Result
from rules.core.state.facts import NO_PLAYER, WORLD

_UNREAD = ("source", "addendum", "typed", "note", "usual_name")
"""The fields that are not sent as they are: a note, a text that still has its change lines, and a name in reserve."""
_FOR_OTHERS = ("public", "to_opponent")
_UNNAMED = ("field", "modifier", "against", "border")
"""The facts whose names give nothing away by themselves."""
_NO_THINGS = ("character", "colony", "captain")


class Passage(NamedTuple):
    text: str
    """A text's id, or else a name or a reason as it is."""
    seats: tuple[SeatId, ...] | None = None
    """Its readers. With None, anybody may be one."""
    number: int = 0
    """The number of the action that it is written for."""


def read_by_others(game: Game, command: Command[Any], texts: Container[ProseId]) -> list[Passage]:
    """The texts that a player may come to read, and the names and reasons that a result gives.

    A text counts unless it is known to be the GM's alone, and anybody may read it unless its readers are known. So a
    new command is covered as it stands.
    """
    if isinstance(command, WriteNote):
        return []
    action = game.play.actions.get(str(getattr(command, "action", "")))
    seat = action.seat if action else command.reader(game)
    start = Passage("", (seat,) if seat else None, action.batch_number if action else 0)
    return list(dict.fromkeys(_passages(game, command, texts, start)))


@dataclass(init=False)
class Secrets:
    """What is kept from whom. Another's ordinary sheet is private, and no secret."""

    _names: set[str]
    _known_to: dict[str, set[frozenset[SeatId] | None]]
    _held: dict[SeatId, set[str]]

    def __init__(self, rules: RuleSet[Any], game: Game) -> None:
        self._names, self._known_to, self._held = set(), defaultdict(set), defaultdict(set)
        for holder in (WORLD, *game.play.sheets):
            for fact in rules.facts_of(game, holder).values():
                name = fact.name.partition(": ")[2] if fact.what == "item" else fact.name
                self._known_to[name].add(fact.known_to)
                if (holder == WORLD or fact.known_to == NO_PLAYER) and fact.what not in _UNNAMED:
                    self._names.add(name)
                for seat in fact.about if fact.what not in (*_UNNAMED, *_NO_THINGS) else ():
                    self._held[seat].add(name)

    def held_by(self, seats: Collection[SeatId]) -> set[str]:
        """The names of the things on these seats' sheets."""
        return {name for seat in seats for name in self._held.get(seat, ())}

    def hidden_from(self, seats: Collection[SeatId] | None) -> set[str]:
        """The names of what is kept from any of these seats."""

        def knows(known_to: frozenset[SeatId] | None) -> bool:
            return known_to is None or (seats is not None and known_to.issuperset(seats))

        return {name for name in self._names if not any(map(knows, self._known_to[name]))}


def _passages(
    game: Game, value: object, texts: Container[ProseId], at: Passage, name: bool = False
) -> Iterator[Passage]:
    if isinstance(value, str):
        if (name and value) or value in texts:
            yield at._replace(text=value)
    elif isinstance(value, Model) or is_dataclass(value):
        if isinstance(value, MoveFigure) and not is_seen(game, value.name):
            return
        seat, seats = getattr(value, "seat", None), getattr(value, "seats", None)
        at = at._replace(seats=(seat,) if seat else tuple(seats) if seats else at.seats)
        for field, each in vars(value).items():
            if field not in _UNREAD:
                inner = at._replace(seats=None) if field in _FOR_OTHERS else at
                yield from _passages(game, each, texts, inner, isinstance(value, Result) or field == "reason")
    elif isinstance(value, Iterable):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _passages(game, each, texts, at)
