"""What the shared turn asks of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from rules.core.action import Action
from rules.core.correction import Written
from rules.core.deal import Stock
from rules.core.events import Event
from rules.core.facts import Fact, Facts
from rules.core.game import Game, Wait
from rules.core.model import Chore, Model, Remark, SeatId
from rules.core.record import Line
from rules.core.recorder import Recorder
from rules.core.refusal import Refusal

G = TypeVar("G", bound=Game)
M = TypeVar("M", default=Any)
C = TypeVar("C", default=Any)

Told = Sequence[tuple[SeatId, Remark]]
"""What a change tells which players."""


class RuleSet(ABC, Generic[G, M, C]):
    """Generic in its game, its `Move` and its `Command`. Its actions and sheets are its own subclasses, hence `Any`."""

    name: str
    game_type: type[G]
    action_type: type[Action]
    orders: dict[str, int]
    """The standing orders that a player can give, each with its highest value. With 1, it is a switch."""
    answers: Mapping[str, type] = {}
    """The players' commands that `rewind` gives again with `repeat_answers`, by their stored names."""
    taken_words: str | None = None
    """A pattern for the names that a figure added to its sheet cannot have. None if the GM writes the whole sheet."""

    @abstractmethod
    def check_sheet(self, game: G, seat: SeatId, sheet: Any) -> None:
        """Refuse a sheet that may not even be shown to the GM."""

    @abstractmethod
    def lack_of_room(self, game: G, seat: SeatId) -> Refusal | None:
        """Why the seat's request cannot take one more action, if it cannot."""

    def place_action(self, game: G, action: Any) -> None:
        """The action is new, and has just been given its place in a request."""

    @abstractmethod
    def check_action(self, move: M, action: Any) -> None:
        """Refuse an action that is being filed or revised. It is already in the game."""

    @abstractmethod
    def take_action(self, move: M, action: Any) -> None:
        """Do what follows from an action being filed, revised or carried over. It must not refuse."""

    def carry_ruling(self, move: M, old: Any, action: Any) -> None:
        """An action has been carried over and taken: give it what the GM had drafted on the `old` one."""
        action.ruling, action.reasons = old.ruling, old.reasons

    def drop_action(self, move: M, action: Any) -> None:
        """The action is being withdrawn."""

    @abstractmethod
    def send_ruling(self, move: M, action: Any) -> None:
        """The action has become RULED: tell its player, and roll or wait for them."""

    def check_result(self, game: G, action: Any, result: Any) -> None:
        """Refuse a result that does not fit its action."""

    @abstractmethod
    def send_result(self, move: M, action: Any) -> None:
        """The action has become ANSWERED: tell its player, and settle it or wait for them."""

    @abstractmethod
    def make_change(self, move: M, change: Any) -> tuple[Told, list[Event]]:
        """Returns what players are told, and the events that follow. A refusal leaves the game as it was."""

    @abstractmethod
    def sheets_touched(self, change: Any) -> Iterable[SeatId]:
        """Whose sheets a change may alter, besides those of the players whom it tells."""

    @abstractmethod
    def sheet_changed(self, game: G, seat: SeatId, remarks: list[Remark]) -> Event:
        """The event that tells a player of changes."""

    def stock(self, game: G, seat: SeatId) -> Stock:
        """What a sheet can hand over in a deal, besides the GM's own figures."""
        return Stock()

    def keep_up(self, move: M) -> None:
        """A command is done: do whatever now needs nobody's word. It must not refuse."""

    def end_turn(self, move: M) -> None:
        """Every wait is closed, and the turn's actions are about to be cleared."""

    def begin_turn(self, move: M) -> None:
        """The new turn has been announced."""

    def end_game(self, move: M) -> None:
        """Tell whatever was held for a next turn, since there will be none."""

    @abstractmethod
    def rewind(self, move: M, later: G) -> None:
        """The play is back at a checkpoint: keep from `later` what must not rewind, and mark the dice as seen."""

    @abstractmethod
    def written(self, play: Any) -> Iterable[Written]:
        """Every field of the play that holds a part of a result, or other words that were read like one."""

    def check_settings(self, game: G) -> None:
        """Refuse settings that the game as it stands cannot be played under."""

    def reminders(self, game: G, seat: SeatId) -> list[Remark]:
        """What a player should keep in mind, or still has to do."""
        return []

    def chores(self, game: G) -> Iterable[Chore]:
        """What the GM owes the table, besides rulings and results."""
        return ()

    @abstractmethod
    def default(self, game: G, wait: Wait) -> C:
        """The safe answer for a silent player. It must close the wait and never be refused."""

    def standing_answer(self, game: G, wait: Wait, orders: dict[str, int]) -> C | None:
        """The answer that the seat's standing orders give to a wait, if any. It must never be refused."""
        return None

    def is_covert(self, action: Any) -> bool:
        """Whether even an open table's digest leaves it out."""
        return False

    @abstractmethod
    def public_roll(self, action: Any) -> Remark | None:
        """Its roll, for the digest."""

    @abstractmethod
    def view(self, game: G, seat: SeatId | None) -> Model:
        """All that this seat, or with None the group, may see of the sheets, the actions and the world."""

    @abstractmethod
    def facts(self, game: Any, holder: SeatId) -> Facts:
        """All that is on a seat's sheet or, for `WORLD`, in the world. Whatever changes in them goes on record."""

    @abstractmethod
    def figures(self, game: G, holder: SeatId) -> Iterable[Fact]:
        """The few facts that sum up a seat's sheet or, for `WORLD`, the table. Each is worded as "figures-<what>"."""

    @abstractmethod
    def record(self, to: Recorder, event: Event) -> None:
        """Put on record what an event tells of the story. Any other goes to `record_shared`."""

    @abstractmethod
    def plan_lines(self, game: G, action: Any) -> Iterable[Line | None]:
        """The player's choices, for the record of an action."""

    def record_unseen_dice(self, to: Recorder, action: Any) -> None:
        """The action's ruling has been sent: put on record, for the GM, the dice that no event tells."""
