"""What the shared turn asks of a rule set."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from rules.core.action import Action
from rules.core.game import Game, Wait
from rules.core.model import Model, SeatId
from rules.core.move import Command, Move

G = TypeVar("G", bound=Game)


class RuleSet(ABC, Generic[G]):
    """Actions and sheets come back as the rule set's own subclasses, hence `Any`."""

    name: str
    game_type: type[G]
    action_type: type[Action]

    @abstractmethod
    def check_sheet(self, game: G, sheet: Any) -> None:
        """Refuse a sheet that may not even be shown to the GM."""

    @abstractmethod
    def may_file_more(self, game: G, seat: SeatId) -> bool:
        """Whether the seat's request has room for one more action."""

    @abstractmethod
    def check_action(self, move: Move[G], action: Any) -> None:
        """Refuse an action that is being filed or revised. It is already in the game."""

    @abstractmethod
    def send_ruling(self, move: Move[G], action: Any) -> None:
        """The action has become RULED: tell its player, and roll or wait for them."""

    @abstractmethod
    def send_result(self, move: Move[G], action: Any) -> None:
        """The action has become ANSWERED: tell its player, and settle it or wait for them."""

    @abstractmethod
    def default(self, game: G, wait: Wait) -> Command[G]:
        """The safe answer for a silent player. It must close the wait and never be refused."""

    @abstractmethod
    def view(self, game: G, seat: SeatId) -> Model:
        """All that this seat may see of the sheets, the actions and the world."""
