"""Tables of what answers each verb, and who is told what of each event."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Protocol, TypeVar

from rules.core.events import Event
from rules.core.game import Game
from rules.core.model import UserId
from rules.core.refusal import Refusal
from tgbot.text.screen import Screen
from tgbot.ui.buttons import Press
from tgbot.ui.notice import Notice
from tgbot.ui.screens import ScreenContext
from tgbot.ui.verbs import AnyVerb, Verb

Handler = Callable[[Any, Any, Press], Awaitable[None]]
"""Takes the `UpdateContext`, the button's game, and the button."""
Notifier = Callable[[ScreenContext, Any], Iterable[Notice]]
"""For a player or the group. It is given the event and never the game."""
GmNotifier = Callable[[ScreenContext, Any, Any], Iterable[Notice]]
"""For a GM. It is given the game and the event."""

H = TypeVar("H", bound=Handler)
T = TypeVar("T", bound=Notifier)
U = TypeVar("U", bound=GmNotifier)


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


class Route(Protocol):
    """What answers a verb: a handler, or a dialog."""

    @property
    def name(self) -> AnyVerb: ...

    @property
    def who(self) -> Who: ...

    async def open(self, ctx: Any, game: Any, press: Press) -> None: ...


@dataclass
class _HandlerRoute:
    name: AnyVerb
    who: Who
    handle: Handler

    async def open(self, ctx: Any, game: Any, press: Press) -> None:
        await self.handle(ctx, game, press)


@dataclass
class Routes:
    verbs: dict[str, Route] = field(default_factory=dict)
    public: dict[str, Callable[[ScreenContext, Any], Screen]] = field(default_factory=dict)
    """What a command shows when it is sent in the group, drawn from the group's own view."""
    to_player: dict[type[Event], Notifier] = field(default_factory=dict)
    to_group: dict[type[Event], Notifier] = field(default_factory=dict)
    to_gm: dict[type[Event], GmNotifier] = field(default_factory=dict)

    def verb(self, name: AnyVerb, who: Who) -> Callable[[H], H]:
        return lambda handle: _put(self.verbs, name, _HandlerRoute(name, who, handle), handle)

    def dialog(self, dialog: Route) -> None:
        """A button whose verb is the dialog's name opens it."""
        _put(self.verbs, dialog.name, dialog, None)

    def tell_player(self, event: type[Event]) -> Callable[[T], T]:
        return lambda notifier: _put(self.to_player, event, notifier, notifier)

    def tell_group(self, event: type[Event]) -> Callable[[T], T]:
        return lambda notifier: _put(self.to_group, event, notifier, notifier)

    def tell_gm(self, event: type[Event]) -> Callable[[U], U]:
        return lambda notifier: _put(self.to_gm, event, notifier, notifier)

    @classmethod
    def merged(cls, *parts: Routes) -> Routes:
        whole = cls()
        for part in parts:
            for table, entries in vars(part).items():
                for key, entry in entries.items():
                    _put(getattr(whole, table), key, entry, None)
        return whole

    def checked(self, own_verbs: type[AnyVerb]) -> Routes:
        """A rule set's routes, provided that they answer every verb. Otherwise the bot does not start."""
        if missing := [verb for verb in (*Verb, *own_verbs) if verb not in self.verbs]:
            raise LookupError(f"Nothing answers these verbs: {', '.join(missing)}")
        return self


R = TypeVar("R")


def _put(table: dict[Any, Any], key: object, entry: object, result: R) -> R:
    if key in table:
        raise LookupError(f"{key} is routed twice")
    table[key] = entry
    return result
