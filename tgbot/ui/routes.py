"""What a feature registers: its verbs, commands and rows, and who is told what of its events."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from types import ModuleType
from typing import Any, NamedTuple, Protocol, TypeVar

from rules.core.basics import Refusal, UserId
from rules.core.kernel import SeatView
from rules.core.state import Event, Game
from tgbot.text.screen import Row, Screen
from tgbot.ui.buttons import Press
from tgbot.ui.notice import Notice
from tgbot.ui.screens import DeskPart, ScreenContext
from tgbot.ui.verbs import AnyVerb, Verb

Handler = Callable[[Any, Any, Press], Awaitable[None]]
"""Takes the `UpdateContext`, the button's game, and the button."""
Notifier = Callable[[ScreenContext, Any], Iterable[Notice]]
"""For a player or the group. It is given the event and never the game."""
GmNotifier = Callable[[ScreenContext, Any, Any], Iterable[Notice]]
"""For a GM. It is given the game and the event."""

H = TypeVar("H", bound=Handler)
F = TypeVar("F", bound=Callable[..., object])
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


@dataclass(frozen=True)
class SlashCommand:
    """It presses a verb in the user's current game. Whoever may press that may give it."""

    verb: AnyVerb
    takes_text: bool = False
    """Whether words after it are its argument. If not, they are handed back, and in a dialog the bot asks."""
    may_open_prose: bool = False
    """Whether those words may be the rest of a sentence: "/away from the camp, I hide"."""
    acts_at_once: bool = False
    """With words after it, it is asked about even outside a dialog: "/close tomorrow" must not close now."""
    after_the_end: bool = False
    menu: int = 0
    """Its place in Telegram's menu, where it is worded "menu-<name>". With 0 it has none."""
    group_menu: int = 0


class MenuEntry(NamedTuple):
    verb: AnyVerb
    who: Who
    label: str
    when: Callable[[Any], object]


@dataclass
class Routes:
    verbs: dict[str, Route] = field(default_factory=dict)
    commands: dict[str, SlashCommand] = field(default_factory=dict)
    on_desk: dict[int, Callable[[ScreenContext, Any], DeskPart]] = field(default_factory=dict)
    """By their order. Those below 0 come before the turn's own steps."""
    on_home: dict[int, Callable[[ScreenContext, SeatView], Row]] = field(default_factory=dict)
    """Rows of a player's home screen, by their order."""
    in_menu: dict[int, MenuEntry] = field(default_factory=dict)
    """By their order."""
    text_uses: dict[str, AnyVerb] = field(default_factory=dict)
    """A rule set's own dialogs that any of a GM's kept texts can go to. Each has the button "btn-as-<verb>"."""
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

    def command(self, name: str, verb: AnyVerb, **traits: Any) -> None:
        _put(self.commands, name, SlashCommand(verb, **traits), None)

    def menu(self, order: int, verb: AnyVerb, who: Who, label: str = "", when: Callable[[Any], object] = bool) -> None:
        """A button "btn-<label>" in the menu under the home screen, in any game for which `when` holds."""
        _put(self.in_menu, order, MenuEntry(verb, who, label or verb, when), None)

    def desk_part(self, order: int) -> Callable[[F], F]:
        return lambda draw: _put(self.on_desk, order, draw, draw)

    def home_row(self, order: int) -> Callable[[F], F]:
        return lambda draw: _put(self.on_home, order, draw, draw)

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

    @classmethod
    def of(cls, *modules: ModuleType) -> Routes:
        """All that these modules have registered in their `routes`."""
        return cls.merged(*(module.routes for module in modules))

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
