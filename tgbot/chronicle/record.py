"""One reader's record of a turn. It is built field by field, never by leaving things out of the game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from rules.core.action import Action
from rules.core.dice import Throw
from rules.core.game import Game, Play
from rules.core.model import ProseId, SeatId, UserId
from tgbot.text.screen import Block, Quote
from tgbot.ui.screens import ScreenContext

A = TypeVar("A", bound=Action)


class Sight(Enum):
    """How much of an action a reader may see."""

    WHOLE = auto()
    OWN = auto()
    DIGEST = auto()
    PUBLISHED = auto()


@dataclass(frozen=True)
class Viewer:
    seat: SeatId | None
    gm: bool
    sees_all: bool

    @classmethod
    def of(cls, game: Game, user: UserId) -> "Viewer":
        """By the game as it is now: a former GM keeps no rights, and a replacement inherits the seat's past."""
        seat, gm = game.find_seat(user), user in game.gms
        return cls(seat.id if seat else None, gm, gm or game.revealed)

    def sight(self, action: Action) -> Sight:
        if self.sees_all:
            return Sight.WHOLE
        if action.seat == self.seat:
            return Sight.OWN
        return Sight.DIGEST if action.in_digest else Sight.PUBLISHED


@dataclass(frozen=True)
class ChronicleEntry:
    """An action, or something that befell the reader."""

    title: str
    story: ProseId | None = None
    facts: Sequence[Block] = ()
    """The goal, the ruling and the dice."""
    outcome: Sequence[Quote] = ()
    throws: Sequence[Throw] = ()
    """Those whose salt the reader may know."""

    def __bool__(self) -> bool:
        return bool(self.story or any(self.facts) or any(quote.source for quote in self.outcome))


Scribe = Callable[[ScreenContext, Any, Viewer, bool], Iterable[ChronicleEntry]]
"""A rule set's entries for a turn. Takes the game as that turn left it, and whether the next turn has opened."""


def actions_of(play: Play[Any, A], followed: bool) -> list[A]:
    """An action that was never ruled has moved on to the next turn, and is told there."""
    return [*play.last_acts, *(action for action in play.actions.values() if action.ruling_sent or not followed)]


def author_of(game: Game, action: Action) -> str:
    return action.author or game.name_of(action.seat)


def story_of(action: Action, sight: Sight) -> ProseId | None:
    shown = sight is not Sight.PUBLISHED or action.plan.public
    return action.plan.description if shown else None


def results_of(ui: ScreenContext, action: Action, sight: Sight) -> list[Quote]:
    if not action.result_sent:
        return []
    text = action.result.text if action.result and sight is not Sight.PUBLISHED else None
    return [Quote(text), Quote(action.public_result, ui.t("chronicle-public-result"))]
