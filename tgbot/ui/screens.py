"""What a screen is drawn with, and the screens that each rule set supplies."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar, overload

from markupsafe import Markup

from rules.core.action import Stage
from rules.core.game import Game, Wait
from rules.core.model import Chore, SeatId, Token, UserId
from rules.core.ruleset import RuleSet
from rules.core.views import TableView
from states.outbox import Picture
from states.prose import Prose
from tgbot.parsing.books import Books
from tgbot.text.screen import Block, Button, Row, Screen
from tgbot.text.wording import Wording
from tgbot.ui.buttons import Press, Style, button, link
from tgbot.ui.notice import Notice
from tgbot.ui.verbs import AnyVerb, Verb

G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class ScreenContext:
    """Knows only what is public about the game. Anything private comes to a screen as a view or an event."""

    t: Wording
    table: TableView
    rule_set: RuleSetUI[Any]
    bot_name: str
    now: datetime
    away: bool = False
    """Whether the player who is being told of an event is away."""
    open_waits: frozenset[Token] | None = None
    """What that player still owes once the command is done. None on any other screen."""
    reader: UserId | None = None
    """Who is being told of an event in private."""

    @property
    def rules(self) -> RuleSet[Any]:
        return self.rule_set.rules

    def card(self, *blocks: Block, rows: Sequence[Row] = (), picture: Picture | None = None) -> Screen:
        """The same people play in several games, so every card names its game and turn."""
        heading = self.t("heading", title=self.table.title, turn=self.table.turn)
        return Screen([heading, *blocks], rows, self.table.id, picture)

    def press(self, verb: AnyVerb, subject: str | int = "", version: str = "", value: str | int = "") -> Press:
        return Press(verb=verb, game=self.table.id, subject=str(subject), version=version, value=str(value))

    @overload
    def button(self, key: AnyVerb, press: None = None, style: Style = None, /, **arguments: str | int) -> Button: ...
    @overload
    def button(self, key: str, press: Press, style: Style = None, /, **arguments: str | int) -> Button: ...
    def button(self, key: str, press: Press | None = None, style: Style = None, /, **arguments: str | int) -> Button:
        """Labelled "btn-<key>". With no `press`, the key is also the verb."""
        return button(self.t.plain(f"btn-{key}", **arguments), press or Press(verb=key, game=self.table.id), style)

    def link(self, key: str) -> Button:
        """Opens the private chat at this game: its desk for a GM, and a seat for anyone else."""
        return link(self.t.plain(f"btn-{key}"), f"https://t.me/{self.bot_name}?start={self.table.id}")

    def stage(self, place: str, stage: str, **arguments: int) -> Markup:
        """Worded "<place>-<stage>". Where nothing is ruled on, a filed action waits only for the phase to close."""
        unruled = stage == Stage.FILED and not self.table.has_rulings
        return self.t(f"{place}-{'awaits-close' if unruled else stage}", **arguments)

    def time(self, moment: datetime) -> Markup:
        return self.t.time(moment, self.table.zone)

    def asks(self, wait: Wait | None) -> bool:
        """Whether to prompt for an answer. An absence or a standing order may have given it in the same moment."""
        return wait is not None and (self.open_waits is None or wait.id in self.open_waits)

    def due(self, moment: datetime) -> Markup:
        """When a timer runs out, which nobody knows while the game is paused."""
        return self.t("due-after-pause") if self.table.paused else self.time(moment)


@dataclass(frozen=True)
class BatchEntry:
    """What the batch document says of an action, besides its prose."""

    plan: Sequence[Block]
    verdict: Sequence[Block]
    """The ruling and the roll."""
    sheet: Sequence[Block]
    labels: Mapping[str, str]
    """The parts of a result that are due, by the names that `Books.split` gives them."""


class RuleSetUI(ABC, Generic[G]):
    """A method that takes `view` draws for a player, from `RuleSet.view`. One that takes `game` draws for a GM."""

    rules: RuleSet[G]
    books: type[Books[G]]
    painters: Mapping[str, Callable[[str], bytes]]
    reminder_verbs: Mapping[str, AnyVerb]
    """The button that comes with a player's reminder, by the reminder's code."""

    @abstractmethod
    def own_sheet(self, ui: ScreenContext, view: Any) -> Screen: ...

    def wait_card(self, ui: ScreenContext, view: Any, wait: Wait) -> Notice:
        """The card on which a player answers a wait. Only a rule set with waits of its own is asked for one."""
        raise NotImplementedError

    def wait_subject(self, view: Any, wait: Wait) -> Any:
        """The part of the view that a wait's card is drawn from. While it stays the same, the card is not looked at."""
        return view

    def other_live_cards(self, ui: ScreenContext, view: Any) -> list[Notice]:
        """A player's cards that have working buttons and no wait. Like a wait's, each is redrawn when it changes."""
        return []

    @abstractmethod
    def world(self, ui: ScreenContext, view: Any, page: str) -> Screen: ...

    @abstractmethod
    def reference(self, ui: ScreenContext, game: G) -> list[Block]:
        """The rules in brief, with this game's own numbers. The group may read it."""

    def desk_line(self, ui: ScreenContext, game: G) -> Block:
        """What `desk_rows` are for, if their labels do not say."""
        return None

    def desk_rows(self, ui: ScreenContext, game: G) -> list[Row]:
        """Whatever of the rules the GM has yet to set up."""
        return []

    def rules_button(self, ui: ScreenContext) -> Button | None:
        """The way from the settings to the part of the rules that the GM writes."""
        return ui.button(Verb.EXTRA_FIGURES)

    def number_asked(self, ui: ScreenContext, game: G, action: Any) -> Press | None:
        """The dialog that takes a number which is typed under this action's ruling card, if the card asks for one."""
        return None

    def verb_for(self, game: G, text: Prose) -> AnyVerb | None:
        """The rule set's own dialog that a GM's stray text is plainly meant for. Its button is "btn-as-<verb>"."""
        return None

    @abstractmethod
    def gm_world(self, ui: ScreenContext, game: G, page: str) -> Screen: ...

    def briefing(self, ui: ScreenContext, game: G) -> tuple[list[Block], list[Button | None]]:
        """What the GM should have before them, and can prepare, while writing the opening post."""
        return [], []

    def npc_names(self, game: G) -> list[str]:
        """All that the GM knows of."""
        return []

    @abstractmethod
    def batch_entry(self, ui: ScreenContext, game: G, action: Any) -> BatchEntry: ...

    @abstractmethod
    def result_as_typed(self, ui: ScreenContext, game: G, draft: Any) -> Prose:
        """A result dialog's draft as one text, which its first step would read the same."""

    @abstractmethod
    def sheet(self, ui: ScreenContext, game: G, seat: SeatId) -> Screen: ...

    @abstractmethod
    def application_card(self, ui: ScreenContext, game: G, seat: SeatId) -> Screen: ...

    @abstractmethod
    def ruling_card(self, ui: ScreenContext, game: G, action: Any) -> Screen: ...

    @abstractmethod
    def ruling_line(self, ui: ScreenContext, game: G, action: Any) -> Markup:
        """A drafted ruling, in a few words."""

    @abstractmethod
    def result_lines(self, ui: ScreenContext, game: G, action: Any) -> list[Block]:
        """A roll and its drafted result, in brief."""

    @abstractmethod
    def change_line(self, ui: ScreenContext, game: G, change: Any) -> Markup:
        """A change that is yet to be made, for the GM."""

    def change_warnings(self, ui: ScreenContext, game: G, changes: Sequence[Any]) -> list[Block]:
        """What these changes would bring about, or fail to, that their own lines do not show."""
        return []

    def chore_button(self, ui: ScreenContext, game: G, chore: Chore) -> Button:
        """Only a rule set with chores is asked for one."""
        raise NotImplementedError
