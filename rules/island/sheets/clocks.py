"""Clocks: making them, filling them, and sharing them as projects."""

from dataclasses import dataclass

from rules.core.basics import Outdated, Refusal, SeatId, Token, limits
from rules.core.kernel import Giver
from rules.core.state import GM, Event, Wait, only
from rules.core.state.events import Audience
from rules.island.sheets.views import ClockView, clock_view
from rules.island.state import IslandCommand, IslandMove
from rules.island.state.game import PROJECT
from rules.island.state.tables import LARGEST_CLOCK, SMALLEST_CLOCK
from rules.island.state.world import Clock


class ClockShown(Event, stored_as="ClockShown"):
    """A clock is new to its audience, or has moved."""

    clock: ClockView


class ClockFull(Event, stored_as="ClockFull"):
    clock: Token


class ClockClosed(Event, stored_as="ClockClosed"):
    name: str
    achieved: bool


class InvitedToProject(Event, stored_as="InvitedToProject"):
    clock: ClockView
    wait: Wait


class InvitationAnswered(Event, stored_as="InvitationAnswered"):
    name: str
    clock: str
    joined: bool


def check_clock(clock: Clock) -> None:
    limits.check_length(clock.name)
    check_size(clock.size)


def check_size(size: int) -> int:
    if not SMALLEST_CLOCK <= size <= LARGEST_CLOCK:
        raise Refusal("clock-size", size=size, low=SMALLEST_CLOCK, high=LARGEST_CLOCK)
    return size


def fill(move: IslandMove, clock_id: Token, amount: int) -> None:
    clock = move.game.play.clock(clock_id)
    before, clock.filled = clock.filled, min(max(clock.filled + amount, 0), clock.size)
    if clock.filled != before:
        move.tell(ClockShown(audience=_audience(clock), clock=clock_view(move.game, clock)))
        if clock.full:
            move.tell(ClockFull(audience=GM, clock=clock.id))


@dataclass(frozen=True)
class SetClock(IslandCommand):
    """Makes a clock, or changes the name, size and audience of the one with the same id."""

    step = "clock"
    clock: Clock

    def apply(self, move: IslandMove) -> None:
        play, clock = move.game.play, self.clock.model_copy(deep=True)
        check_clock(clock)
        for seat in clock.seats:
            move.game.character(seat)
        if clock.id:
            clock.filled = min(play.clock(clock.id).filled, clock.size)
            play.drop_waits(clock.id)
        clock.id = clock.id or move.dice.token()
        play.clocks[clock.id] = clock
        limits.check_count(play.clocks)
        move.tell(ClockShown(audience=_audience(clock), clock=clock_view(move.game, clock)))


@dataclass(frozen=True)
class FillClock(IslandCommand):
    step = "clock"
    clock: Token
    filled: int
    """How full it is to be, so that a second tap adds nothing."""

    def apply(self, move: IslandMove) -> None:
        fill(move, self.clock, self.filled - move.game.play.clock(self.clock).filled)


@dataclass(frozen=True)
class CloseClock(IslandCommand):
    step = "clock"
    clock: Token
    achieved: bool

    def apply(self, move: IslandMove) -> None:
        play = move.game.play
        if not (clock := play.clocks.pop(self.clock, None)) or (self.achieved and not clock.full):
            raise Outdated
        play.drop_waits(clock.id)
        move.tell(ClockClosed(audience=_audience(clock), name=clock.name, achieved=self.achieved))


@dataclass(frozen=True)
class InviteToProject(IslandCommand):
    giver = Giver.PLAYER
    clock: Token
    seat: SeatId

    def apply(self, move: IslandMove) -> None:
        game, clock = move.game, move.game.play.clocks.get(self.clock)
        if not clock or move.seat not in clock.seats:
            raise Refusal("clock-gone")
        name = game.character(self.seat).name
        if self.seat in clock.seats or game.play.wait_on(clock.id, self.seat):
            raise Refusal("already-invited", name=name)
        wait = move.wait_for(self.seat, PROJECT, clock.id, optional=True)
        move.tell(InvitedToProject(audience=only(self.seat), clock=clock_view(game, clock), wait=wait))


@dataclass(frozen=True)
class AnswerInvitation(IslandCommand):
    giver = Giver.PLAYER
    wait: Token
    join: bool

    def apply(self, move: IslandMove) -> None:
        clock = move.game.play.clock(move.answer(self.wait, PROJECT).subject)
        audience, name = only(*clock.seats, move.seat), move.game.name_of(move.seat)
        clock.seats += [move.seat] if self.join else []
        move.tell(InvitationAnswered(audience=audience, name=name, clock=clock.name, joined=self.join))


def _audience(clock: Clock) -> Audience:
    return Audience(group=clock.public, seats=tuple(clock.seats))
