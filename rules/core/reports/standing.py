"""The sheets and the world as they stand, as one reader may know them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules.core.basics import ProseId, SeatId, Token
from rules.core.kernel import RuleSet
from rules.core.reports.reading import Viewer
from rules.core.state import Fact, Game
from rules.core.state.facts import NO_PLAYER, WORLD


@dataclass(frozen=True)
class Item:
    """A fact, together with those that only describe it, such as an asset and its modifier."""

    what: str
    name: str
    value: str | int
    text: ProseId | None
    hidden: bool
    """No player knows of it."""
    about: tuple[str, ...]
    """The names of the characters that it concerns, unless it is on their sheet."""
    details: list["Item"] = field(default_factory=list)


@dataclass(frozen=True)
class SheetToday:
    id: Token
    """Empty for a player who is between characters."""
    name: str
    player: str
    items: list[Item]


@dataclass(frozen=True)
class Today:
    sheets: list[SheetToday]
    world: list[Item]

    @property
    def texts(self) -> set[ProseId]:
        items = (*self.world, *(item for sheet in self.sheets for item in sheet.items))
        return {item.text for item in items if item.text}


def today_for(rules: RuleSet[Any], game: Game, viewer: Viewer) -> Today:
    """Whatever in the world concerns one character alone is put on their sheet."""

    def known(holder: SeatId) -> dict[object, Fact]:
        return {key: fact for key, fact in rules.facts_of(game, holder).items() if viewer.knows(fact)}

    sheets: dict[SeatId, SheetToday] = {}
    for seat in game.seats.values():
        if facts := known(seat.id):
            character = game.play.sheets[seat.id].id if seat.id in game.play.sheets else ""
            facts.pop((character, "name"), None)
            items = list(_items(game, facts, on_sheet=True).values())
            sheets[seat.id] = SheetToday(character, game.name_of(seat.id), "" if seat.npc else seat.name, items)
    world, facts = [], known(WORLD)
    for key, item in _items(game, facts, on_sheet=False).items():
        about = facts[key].about
        if len(about) == 1 and about[0] in sheets:
            sheets[about[0]].items.append(replace(item, about=()))
        else:
            world.append(item)
    return Today(list(sheets.values()), world)


def _items(game: Game, facts: Mapping[object, Fact], on_sheet: bool) -> dict[object, Item]:
    """A fact describes an earlier one if it has the same name, and its key begins with that one's."""
    items: dict[object, Item] = {}
    for key, fact in facts.items():
        about = () if on_sheet else tuple(map(game.name_of, fact.about))
        item = Item(fact.what, fact.name, fact.value, fact.text, fact.known_to == NO_PLAYER, about)
        if isinstance(key, tuple) and key[0] in items and items[key[0]].name == fact.name:
            described = items[key[0]]
            described.details.append(replace(item, about=()) if about == described.about else item)
        else:
            items[key] = item
    return items
