"""What the shared screens and dialogs ask of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from rules.core.game import Game, Wait
from rules.core.model import SeatId
from rules.core.ruleset import RuleSet
from states.prose import Prose
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes
from tgbot.text.screen import Block, Button, Screen

G = TypeVar("G", bound=Game)

SHEET, ACT, RESULT = "apply", "act", "result"
"""The dialogs that every kit has: making a sheet, filing an action, and writing its result."""


class Kit(ABC, Generic[G]):
    """A method that takes `view` draws for a player, from `RuleSet.view`. One that takes `game` draws for a GM."""

    rules: RuleSet[G]
    routes: Routes
    painters: Mapping[str, Callable[[str], bytes]]

    @abstractmethod
    def own_sheet(self, r: Reader, view: Any) -> Screen: ...

    @abstractmethod
    def wait_card(self, r: Reader, view: Any, wait: Wait) -> Notice:
        """The card on which a player answers a wait."""

    @abstractmethod
    def world(self, r: Reader, view: Any, page: str) -> Screen: ...

    @abstractmethod
    def reference(self, r: Reader, settings: Any) -> list[Block]:
        """The rules in brief, with this game's own numbers."""

    @abstractmethod
    def gm_world(self, r: Reader, game: G, page: str) -> Screen: ...

    @abstractmethod
    def briefing(self, r: Reader, game: G) -> tuple[list[Block], list[Button | None]]:
        """What the GM should have before them, and can prepare, while writing the opening post."""

    def check_post(self, game: G, post: Prose) -> None:
        """Refuse an opening post that holds something not meant for the group."""

    @abstractmethod
    def sheet(self, r: Reader, game: G, seat: SeatId) -> Screen: ...

    @abstractmethod
    def application_card(self, r: Reader, game: G, seat: SeatId) -> Screen: ...

    @abstractmethod
    def ruling_card(self, r: Reader, game: G, action: Any) -> Screen: ...

    @abstractmethod
    def ruling_line(self, r: Reader, game: G, action: Any) -> Markup:
        """A drafted ruling, in a few words."""

    @abstractmethod
    def result_lines(self, r: Reader, game: G, action: Any) -> list[Block]:
        """A roll and its drafted result, in brief."""

    @abstractmethod
    def chores(self, r: Reader, game: G) -> Iterable[Button]:
        """Buttons for whatever else the GM owes the table."""
