"""Opening a turn, and closing its Action phase."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from rules.core.basics import Outdated, ProseId, Refusal, limits
from rules.core.dice import TurnDice, fingerprint
from rules.core.features.notebook import take_note
from rules.core.features.standing_deals import repeat_deals
from rules.core.features.talk import send_asides
from rules.core.kernel import Command, Giver, Move, SeatView, seat_view
from rules.core.sheets.changes import make_changes
from rules.core.sheets.growth import grow_figures
from rules.core.state import EVERYONE, Action, Event, Game, Kind, Phase, Recorder, Stage, Topic, line, only, quoted
from rules.core.state.action import Aside
from rules.core.state.correction import POST
from rules.core.state.play import Turn
from rules.core.state.record import BY_THE_GM
from rules.core.turn.attendance import note_attendance
from rules.core.turn.batch import SendResults, drafted_results
from rules.core.turn.filing import place
from rules.core.turn.publishing import forget_old_copies, publish_digest
from rules.core.turn.reminders import plan_batch_reminder, plan_reminder


class Closing(StrEnum):
    DEADLINE = "deadline"
    ALL_READY = "all-ready"
    GM = "gm"


class TurnOpened(Event, stored_as="TurnOpened"):
    post: ProseId
    deadline: datetime
    fingerprint: str
    last_seed: str | None

    def record(self, to: Recorder) -> None:
        to.add(Kind.POST, self.readers, quoted("text", self.post), subject=POST, part="text")
        to.add(Kind.SEAL, self.readers, line("fingerprint", fingerprint=self.fingerprint))
        if self.last_seed:
            to.add(Kind.SEAL, self.readers, line("seed", seed=self.last_seed)).turn -= 1


class PlayerCalled(Event, stored_as="PlayerCalled"):
    """A player's own notice of a new turn."""

    player: SeatView


class PhaseClosed(Event, stored_as="PhaseClosed"):
    cause: Closing


@dataclass(frozen=True)
class OpenTurn(Command):
    number: int
    post: ProseId
    length: timedelta | datetime | None
    """The Action phase's length or its deadline. With None, the deadline is the game's next regular one."""
    settle: bool = False
    """Whether to settle by default whatever is left of the last turn."""
    changes: Sequence[Any] = ()
    asides: Sequence[Aside] = ()
    note: ProseId | None = None
    """The changes, asides and note were written inside the post."""

    def apply(self, move: Move) -> None:
        game, play = move.game, move.game.play
        if self.number != game.next_turn:
            raise Outdated
        deadline = deadline_of(game, self.length, move.now)
        limits.check_phase(deadline - move.now)
        if needs_settling(game) and not self.settle:
            raise Refusal("unsettled")
        note_attendance(game)
        _settle_by_default(move)
        if play.turn.number:
            move.rules.turn.end(move)
            publish_digest(move)
            move.recorder.account(BY_THE_GM)  # Whatever is left over belongs to the turn that is ending.
        unruled = [action for action in play.actions.values() if not action.ruling_sent]
        move.use_up([action.plan for action in play.actions.values() if action.ruling_sent])
        last_seed = game.dice.seed if play.turn.number else None

        play.turn = Turn(
            number=self.number, phase=Phase.ACTION, post=self.post, length=deadline - move.now, deadline=deadline
        )
        game.dice, game.paused_at = TurnDice(seed=move.dice.secret()), None
        plan_reminder(move)
        play.renames = []
        game.steps, game.corrections, play.actions, game.last_batch_number = [], [], {}, 0
        carried = [place(move, action.seat, action.plan) for action in unruled]
        for old, new in zip(unruled, carried, strict=True):
            new.gm_version = new.version if old.in_gms_words else old.gm_version
        forget_old_copies(game)

        seal = fingerprint(game.dice.seed)
        move.tell(
            TurnOpened(audience=EVERYONE, post=self.post, deadline=deadline, fingerprint=seal, last_seed=last_seed)
        )
        move.rules.turn.begin(move)
        grow_figures(move, first_turn=not last_seed)
        repeat_deals(move)
        send_asides(move, self.asides)
        make_changes(move, self.changes, BY_THE_GM)
        take_note(move, self.note, Topic())
        for old, new in zip(unruled, carried, strict=True):
            move.rules.actions.take(move, new)
            new.ruling, new.reasons = old.ruling, old.reasons
            move.rules.actions.carry_ruling(move, old, new)
        for seat in game.present:
            move.tell(PlayerCalled(audience=only(seat), player=seat_view(move.rules, game, seat)))


@dataclass(frozen=True)
class HandIn(Command):
    """The player is done with this turn. With no action filed, that is a pass."""

    giver = Giver.PLAYER
    turn: int

    def apply(self, move: Move) -> None:
        play, seat = move.game.play, move.seat
        play.sheet(seat)
        _require_open(move.game, self.turn)
        if seat not in play.turn.ready:
            play.turn.ready.append(seat)
        close_if_all_ready(move)


@dataclass(frozen=True)
class ClosePhase(Command):
    step = "close"
    turn: int

    def apply(self, move: Move) -> None:
        _require_open(move.game, self.turn)
        close_phase(move, Closing.GM)


def deadline_of(game: Game, length: timedelta | datetime | None, now: datetime) -> datetime:
    if isinstance(length, datetime):
        return length
    if length:
        return now + length
    if not game.regular:
        raise Refusal("no-regular-deadline")
    return game.regular.next_after(now, game.zone)


def close_if_all_ready(move: Move) -> None:
    game, turn = move.game, move.game.play.turn
    if (
        game.settings.close_when_ready
        and turn.phase is Phase.ACTION
        and turn.ready
        and set(turn.ready) >= set(game.present)
    ):
        close_phase(move, Closing.ALL_READY)


def close_phase(move: Move, cause: Closing) -> None:
    turn = move.game.play.turn
    turn.phase, turn.deadline = Phase.REACTION, None
    plan_batch_reminder(move)
    move.tell(PhaseClosed(audience=EVERYONE, cause=cause))


def unsettled(game: Game) -> list[Action]:
    return [action for action in game.play.actions.values() if action.stage is not Stage.SETTLED]


def needs_settling(game: Game) -> bool:
    return game.play.turn.phase is Phase.ACTION or bool(unsettled(game) or game.play.awaited)


def _require_open(game: Game, turn: int) -> None:
    if turn != game.play.turn.number:
        raise Outdated
    if game.play.turn.phase is not Phase.ACTION:
        raise Refusal("phase-closed" if turn else "not-started")


def _settle_by_default(move: Move) -> None:
    """Results that the GM wrote are sent, and every wait gets its default. What was never ruled carries over."""
    if drafted_results(move.game):
        SendResults(move.game.versions.results).apply(move)
    while waits := move.game.play.waits:
        move.expire(next(iter(waits.values())))
