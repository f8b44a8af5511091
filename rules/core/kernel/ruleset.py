"""What the shared turn asks of a rule set: a few functions for each concern, most of them with a default.

`G` is the rule set's game and `M` its `Move`. `A` is its action, `R` its result, `S` its sheet and `C` its change.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from typing_extensions import TypeVar

from rules.core.basics import Figures, Model, Refusal, Remark, SeatId
from rules.core.basics.effort import spend
from rules.core.basics.model import Chore
from rules.core.state import Action, Event, Fact, Game, Line, Recorder, Wait
from rules.core.state.correction import Written
from rules.core.state.deal import Stock
from rules.core.state.facts import Facts

G = TypeVar("G", bound=Game)
A = TypeVar("A", bound=Action)
R = TypeVar("R")
S = TypeVar("S")
C = TypeVar("C")
M = TypeVar("M", default=Any)

Told = Sequence[tuple[SeatId, Remark]]
"""What a change tells which players."""

_EFFORT_OF_FACT = 100


def nothing(*_: object) -> None:
    return None


def none_of_them(*_: object) -> list[Any]:
    return []


@dataclass(frozen=True, kw_only=True)
class SheetHooks(Generic[G, S]):
    check: Callable[[G, SeatId, S], None]
    """Refuses a sheet that may not even be shown to the GM."""
    view: Callable[[G, SeatId | None], Model]
    """What a seat, or with None the group, may see of its own sheet, the actions and the world."""
    whole_view: Callable[[G, SeatId | None], Model]
    """The same, with what is public on every sheet. It costs as much as the whole table."""
    stock: Callable[[G, SeatId], Stock] = lambda *_: Stock()
    """What a sheet can hand over in a deal, besides the GM's own figures."""
    npcs: Callable[[G], list[str]] = lambda _: []
    """The NPCs that everyone knows of and that have no sheet."""
    taken_words: str | None = None
    """A pattern for the names that a figure added to a sheet cannot have. None if the GM writes the whole sheet."""


@dataclass(frozen=True, kw_only=True)
class ActionHooks(Generic[G, A, R, M]):
    """In the order of an action's life."""

    model: type[A]
    lack_of_room: Callable[[G, SeatId], Refusal | None]
    """Why a seat's request cannot take one more action, if it cannot."""
    place: Callable[[G, A], None] = nothing
    """A new action has just been given its place in a request."""
    check: Callable[[M, A], None]
    """Refuses an action that is being filed or revised. It is already in the game."""
    take: Callable[[M, A], None]
    """Does what follows from an action being filed, revised or carried over. It must not refuse."""
    carry_ruling: Callable[[M, A, A], None] = nothing
    """Copies the rule set's own parts of a drafted ruling, from the old action to the one that was carried over."""
    drop: Callable[[M, A], None] = nothing
    """An action is being withdrawn."""
    send_ruling: Callable[[M, A], None]
    """An action has become RULED: tells its player, and rolls or waits for them."""
    check_result: Callable[[A, R], None] = nothing
    """Refuses a result that does not fit its action."""
    before_results: Callable[[M, list[A]], None] = nothing
    """These results are about to be sent: does whatever must not depend on their order."""
    send_result: Callable[[M, A], None]
    """An action has become ANSWERED: tells its player, and settles it or waits for them."""
    public_roll: Callable[[A], Remark | None]
    """Its roll, for an open table's digest."""
    is_covert: Callable[[A], bool] = lambda _: False
    """Whether even an open table's digest leaves it out."""


@dataclass(frozen=True, kw_only=True)
class ChangeHooks(Generic[G, C, M]):
    make: Callable[[M, C], tuple[Told, list[Event]]]
    """Returns what players are told, and the events that follow. A refusal leaves the game as it was."""
    sheets_touched: Callable[[Any], Iterable[SeatId]]
    """Whose sheets any change may alter, a figure's too, besides those of the players whom it tells."""
    sheet_changed: Callable[[G, SeatId, list[Remark]], Event]
    """The event that tells a player of changes."""
    only_sheets: bool = False
    """Whether a change alters nothing but the sheets that it touches, so that trying it needs a copy of no more."""


@dataclass(frozen=True, kw_only=True)
class TurnHooks(Generic[G, M]):
    keep_up: Callable[[M], None] = nothing
    """After every command, does whatever now needs nobody's word. It must not refuse."""
    end: Callable[[M], None] = nothing
    """Every wait is closed, and the turn's actions are about to be cleared."""
    begin: Callable[[M], None] = nothing
    """The new turn has been announced."""
    terms: Callable[[G, Figures, SeatId, int, bool], Iterable[Any]] = none_of_them
    """Its own part of what a turn adds to a holder's figures, as `reckoning.OwnTerms` describes."""
    reckoned: Callable[[M, SeatId], None] = nothing
    """Those terms have been added."""
    after_reckoning: Callable[[M], None] = nothing
    """Every holder's have."""
    end_game: Callable[[M], None] = nothing
    """Tells whatever was held for a next turn, since there will be none."""
    check_settings: Callable[[G], None] = nothing
    """Refuses settings that the game as it stands cannot be played under."""
    reminders: Callable[[G, SeatId], list[Remark]] = none_of_them
    """What a player should keep in mind, or still has to do."""
    chores: Callable[[G], Iterable[Chore]] = none_of_them
    """What the GM owes the table, besides rulings and results."""


@dataclass(frozen=True, kw_only=True)
class WaitHooks(Generic[G, C]):
    """`C` is the rule set's command."""

    default: Callable[[G, Wait], C]
    """The safe answer for a silent player. It must close the wait and never be refused."""
    orders: Mapping[str, int] = field(default_factory=dict)
    """The standing orders that a player can give, each with its highest value. With 1, it is a switch."""
    standing_answer: Callable[[G, Wait, dict[str, int]], C | None] = nothing
    """The answer that a seat's standing orders give to a wait, if any. It must never be refused."""


@dataclass(frozen=True, kw_only=True)
class UndoHooks(Generic[G, M]):
    rewind: Callable[[M, G], None]
    """The play is back at a checkpoint: keeps from the later game what must not rewind, and marks the dice as seen."""
    answers: Mapping[str, type] = field(default_factory=dict)
    """The players' commands that `rewind` gives again with `repeat_answers`, by their stored names."""


@dataclass(frozen=True, kw_only=True)
class RecordHooks(Generic[G, A]):
    facts: Callable[[G, SeatId], Facts]
    """All that is on a seat's sheet or, for `WORLD`, in the world. Whatever changes in them goes on record."""
    figures: Callable[[G, SeatId], Iterable[Fact]]
    """The few facts that sum up a seat's sheet or, for `WORLD`, the table. Each is worded as "figures-<what>"."""
    event: Callable[[Recorder, Event], None]
    """Puts on record what one of the rule set's own events tells of the story."""
    plan_lines: Callable[[G, A], Iterable[Line | None]]
    """The player's choices, for the record of an action."""
    unseen_dice: Callable[[Recorder, A], None] = nothing
    """A ruling has been sent: puts on record, for the GM, the dice that no event tells."""
    written: Callable[[Any], Iterable[Written]]
    """Every field of the play that holds a part of a result, or other words that were read like one."""


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[G, M]):
    name: str
    game_type: type[G]
    sheets: SheetHooks[G, Any]
    actions: ActionHooks[G, Any, Any, M]
    changes: ChangeHooks[G, Any, M]
    turn: TurnHooks[G, M]
    waits: WaitHooks[G, Any]
    undo: UndoHooks[G, M]
    record: RecordHooks[G, Any]

    def facts_of(self, game: G, holder: SeatId) -> Facts:
        """`record.facts`, charged to the budget: a table that is small to store can have thousands."""
        facts = self.record.facts(game, holder)
        spend(_EFFORT_OF_FACT * len(facts))
        return facts
