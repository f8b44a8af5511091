"""Tables of what answers a button, what a dialog is called, and who is told what of an event."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeVar

from rules.core.events import Event
from rules.core.game import Game
from rules.core.model import UserId
from rules.core.refusal import Refusal
from tgbot.buttons import Press
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.text.screen import Screen
from tgbot.visit import Visit

if TYPE_CHECKING:
    from tgbot.dialog.dialog import Dialog

Handler = Callable[[Visit, Any, Press], Awaitable[None]]
"""Takes the visit, the button's game, and the button."""
Telling = Callable[[Reader, Any], Iterable[Notice]]
"""For a player or the group. It is given the event and never the game."""
GmTelling = Callable[[Reader, Any, Any], Iterable[Notice]]
"""For a GM. It is given the game and the event."""

H = TypeVar("H", bound=Handler)
T = TypeVar("T", bound=Telling)
U = TypeVar("U", bound=GmTelling)


class Who(Enum):
    GM = "gm-only"
    PLAYER = "players-only"
    MEMBER = "members-only"

    def includes(self, game: Game, user: UserId) -> bool:
        if user in game.gms:
            return self is not Who.PLAYER
        return self is not Who.GM and game.find_seat(user) is not None

    def check(self, game: Game, user: UserId) -> None:
        if not self.includes(game, user):
            raise Refusal(self.value)


@dataclass(frozen=True)
class Verb:
    who: Who
    handle: Handler


@dataclass
class Routes:
    verbs: dict[str, Verb] = field(default_factory=dict)
    dialogs: dict[str, Dialog[Any, Any]] = field(default_factory=dict)
    public: dict[str, Callable[[Reader, Any], Screen]] = field(default_factory=dict)
    """What a command shows when it is sent in the group, drawn from the group's own view."""
    to_player: dict[type[Event], Telling] = field(default_factory=dict)
    to_group: dict[type[Event], Telling] = field(default_factory=dict)
    to_gm: dict[type[Event], GmTelling] = field(default_factory=dict)

    def verb(self, name: str, who: Who) -> Callable[[H], H]:
        return lambda handle: _put(self.verbs, name, Verb(who, handle), handle)

    def dialog(self, dialog: Dialog[Any, Any]) -> None:
        """A button whose verb is the dialog's name opens it."""
        _put(self.dialogs, dialog.name, dialog, None)
        _put(self.verbs, dialog.name, Verb(dialog.who, dialog.open), None)

    def tell_player(self, event: type[Event]) -> Callable[[T], T]:
        return lambda telling: _put(self.to_player, event, telling, telling)

    def tell_group(self, event: type[Event]) -> Callable[[T], T]:
        return lambda telling: _put(self.to_group, event, telling, telling)

    def tell_gm(self, event: type[Event]) -> Callable[[U], U]:
        return lambda telling: _put(self.to_gm, event, telling, telling)

    @classmethod
    def merged(cls, *parts: Routes) -> Routes:
        whole = cls()
        for part in parts:
            for table, entries in vars(part).items():
                for key, entry in entries.items():
                    _put(getattr(whole, table), key, entry, None)
        return whole


R = TypeVar("R")


def _put(table: dict[Any, Any], key: object, entry: object, result: R) -> R:
    assert key not in table, f"{key} is routed twice"
    table[key] = entry
    return result
