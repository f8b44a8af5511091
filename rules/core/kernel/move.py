"""One command being carried out, and the means it has."""

import hmac
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from rules.core.basics import Number, Outdated, SeatId, Token, UserId
from rules.core.dice import Dice, Throw
from rules.core.kernel.ruleset import RuleSet
from rules.core.state import Event, Game, Recorder, Wait

G = TypeVar("G", bound=Game, default=Game, covariant=True)
Taken = TypeVar("Taken", bound=Game, default=Game, contravariant=True)

SHORTEST_WINDOW = timedelta(minutes=10)
LONGEST_WINDOW = timedelta(hours=12)


@dataclass
class Move(Generic[G]):
    """`game` is a scratch copy, so a command may change it freely and still refuse."""

    game: G
    rules: RuleSet[Any]
    by: UserId | None
    """The user who gave the command, or None for a timer."""
    now: datetime
    dice: Dice
    recorder: Recorder
    events: list[Event] = field(default_factory=list)
    used: list[object] = field(default_factory=list)
    cut_off: dict[tuple[SeatId, str], Number] = field(default_factory=dict)
    """What its bounds have taken off each figure in this command. A later change of the same command counts it."""
    by_default: bool = False
    """Whether a default is answering for a silent player."""
    for_seat: SeatId | None = None
    """Whom a default or a standing order is answering for, even if they have left."""

    @property
    def seat(self) -> SeatId:
        return self.for_seat or self.game.seat_of(self.by)

    @property
    def game_time(self) -> datetime:
        """What timers are counted from. It stands still in a pause."""
        return self.game.paused_at or self.now

    @property
    def window(self) -> timedelta:
        """How long a wait lasts."""
        usual = min(max(self.game.play.turn.length / 4, SHORTEST_WINDOW), LONGEST_WINDOW)
        return timedelta(minutes=self.game.settings.window_minutes) or usual

    def tell(self, *events: Event) -> None:
        for event in events:
            event.turn = self.game.play.turn.number
            self.events.append(event)
            event.record(self.recorder)
            self.rules.record.event(self.recorder, event)

    def use_up(self, *texts: object) -> None:
        """These texts, or the models that hold them, have done their work untold, and are not to be handed back."""
        self.used += texts

    def account(self, cause: str, seat: SeatId, subject: Token = "") -> None:
        """Whatever has just changed on this seat's sheet goes on record with this cause."""
        self.recorder.account(self.recorder.cause(cause, seat, subject), [seat])

    def quietly(self) -> "Move[G]":
        """The same move, whose events and records go nowhere."""
        return replace(self, events=[], recorder=self.recorder.blank())

    def fix_salt(self, roll_id: str) -> str:
        """The first salt that an id gets is its salt for the whole turn, so nothing can reroll it."""
        return self.game.dice.salts.setdefault(roll_id, self.dice.secret())

    def salt_of(self, roll_id: str) -> str:
        """One that was not fixed comes from a secret of the turn, so that many rolls take no room in the game."""
        if fixed := self.game.dice.salts.get(roll_id):
            return fixed
        return hmac.digest(self.fix_salt("").encode(), roll_id.encode(), "sha256")[:16].hex()

    def throw(self, roll_id: str, sides: int, count: int = 1) -> Throw:
        salt = self.salt_of(roll_id)
        faces = [self.dice.roll(self.game.dice.seed, roll_id, salt, sides, index) for index in range(count)]
        return Throw(id=roll_id, salt=salt, sides=sides, faces=faces)

    def wait_for(self, seat: SeatId, kind: str, subject: Token, optional: bool = False) -> Wait:
        """An optional wait lasts at least until the deadline."""
        due, deadline = self.game_time + self.window, self.game.play.turn.deadline
        due = self.game.after_quiet(max(due, deadline) if optional and deadline else due)
        wait = Wait(id=self.dice.token(), kind=kind, seat=seat, subject=subject, due=due, optional=optional)
        self.game.play.waits[wait.id] = wait
        return wait

    def own_wait(self, wait_id: Token, kind: str) -> Wait:
        seat, wait = self.seat, self.game.play.waits.get(wait_id)
        if not wait or (wait.kind, wait.seat) != (kind, seat):
            raise Outdated
        return wait

    def answer(self, wait_id: Token, kind: str) -> Wait:
        """Close a wait that the mover owes."""
        return self.game.play.waits.pop(self.own_wait(wait_id, kind).id)

    def expire(self, wait: Wait) -> None:
        """Give the default answer in the name of the seat that owes it."""
        self.rules.waits.default(self.game, wait).apply(replace(self, by=None, for_seat=wait.seat, by_default=True))

    def follow_orders(self, wait: Wait) -> None:
        """Answer a wait by the seat's standing orders. If it stays open and the player is absent, give the default."""
        seat = self.game.seats[wait.seat]
        if not seat.left and (answer := self.rules.waits.standing_answer(self.game, wait, seat.orders)):
            answer.apply(replace(self, by=None, for_seat=wait.seat, by_default=False))
        if wait.id in self.game.play.waits and (seat.left or (seat.away and not wait.optional)):
            self.expire(wait)


class Giver(Enum):
    """Who may give a command."""

    GM = auto()
    PLAYER = auto()
    """Or a default or a standing order, in a player's name."""
    ANYONE = auto()
    """A stranger or a timer too. The command itself checks whatever it needs to."""


class Command(ABC, Generic[Taken]):
    giver: ClassVar[Giver] = Giver.GM
    step: ClassVar[str | None] = None
    """For a GM's command that can be undone: what kind of step it is. Drafting is no step."""
    cause: ClassVar[str | None] = None
    """The cause of changes that are given no finer one. By default, they are the GM's or the player's own doing."""
    rewrites: ClassVar[tuple[str, ...]] = ()
    """The kinds of draft that it is meant to replace or erase. Whoever gives it is not handed back their own."""

    @abstractmethod
    def apply(self, move: Move[Taken]) -> None:
        """Change `move.game` and tell what happened, or raise a `Refusal`."""

    def reader(self, game: Taken) -> SeatId | None:
        """The one seat that its texts are for, where it names neither that seat nor an action."""
        return None
