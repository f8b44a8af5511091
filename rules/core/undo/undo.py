"""Taking back the GM's last step, with whatever depended on it. Seats, rights, settings and dice never rewind."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from rules.core.basics import Outdated, Refusal, SeatId, Token
from rules.core.kernel import Command, Move, SeatView, seat_view
from rules.core.kernel.move import SHORTEST_WINDOW
from rules.core.sheets import renames
from rules.core.sheets.figure_books import moves, tell_of_changes
from rules.core.state import EVERYONE, GM, Event, Game, Kind, Line, Play, Readers, Recorder, line, only
from rules.core.state.facts import WORLD
from rules.core.state.step import GmStep
from rules.core.turn.filing_for import FileFor, take_back
from rules.core.turn.publishing import Published
from rules.core.turn.reminders import plan_reminder
from rules.core.turn.timers import Extend
from rules.core.turn.turn import ClosePhase, PhaseClosed, close_if_all_ready
from rules.core.undo.answers import add_answers
from rules.core.undo.correcting import apply_corrections
from rules.core.undo.refiling import admit_in_time, keep_filings, keep_withdrawals

DEPTH = 10


class StepUndone(Event, stored_as="StepUndone"):
    kind: str
    rewound: Token = ""
    """The step's id, unless undoing it has changed only timers."""
    told: list[SeatId]
    unfiled: list[SeatId]
    """One entry for each action that went back to being a draft."""
    unanswered: list[SeatId] = []
    """The seats that gave an answer that depended on the step."""
    spared: list[str] = []
    """The records of the answers that stand."""
    reopened: datetime | None
    dice_seen: bool

    def record(self, to: Recorder) -> None:
        undone = Line(code="undone", terms={"step": f"step-{self.kind}"})
        to.add(Kind.UNDO, self.readers, undone, subject=self.rewound).spared = tuple(self.spared)


class SeatRewound(Event, stored_as="SeatRewound"):
    """Tells a player of an undo. It does not name the step, which may have been about somebody else."""

    player: SeatView
    unanswered: bool = False
    """Whether an answer or a purchase of theirs has gone with it."""

    def record(self, to: Recorder) -> None:
        to.add(Kind.UNDO, Readers(seats=self.audience.seats, gm=False), line("rewound"))


class TableRewound(Event, stored_as="TableRewound"):
    reopened: datetime | None

    def record(self, to: Recorder) -> None:
        to.add(Kind.UNDO, Readers(group=True, gm=False), line("table-rewound"))


class PlayMovedOn(Refusal):
    """Somebody has moved since the GM was warned."""

    def __init__(self) -> None:
        super().__init__("undo-changed")


def mark_step(move: Move, kind: str) -> None:
    """The store keeps, under the step's id, the play as it was before."""
    audiences = [event.audience for event in move.events]
    seats = move.game.seats if any(each.group for each in audiences) else (s for a in audiences for s in a.seats)
    published = any(isinstance(event, Published) for event in move.events)
    step = GmStep(id=move.dice.token(), kind=kind, at=move.now, told=sorted(set(seats)), published=published)
    step.closed_phase, step.since = any(isinstance(event, PhaseClosed) for event in move.events), []
    move.recorder.begin_step(step.id)
    move.game.steps = [*move.game.steps, step][-DEPTH:]


@dataclass(frozen=True)
class Undo(Command):
    cause = "undo"

    step_id: Token
    checkpoint: Play[Any, Any]
    version: Token
    """The version of the play as the GM's warning showed it, so that no more is undone than the warning named."""

    def apply(self, move: Move) -> None:
        game = move.game
        if not game.steps or game.steps[-1].id != self.step_id:
            raise Outdated
        if self.version != game.versions.play:
            raise PlayMovedOn
        step, later, seen = game.steps[-1], game.model_copy(), _views(move)
        game.steps, answers = game.steps[:-1], step.since or []
        checkpoint, unfiled = self.checkpoint.model_copy(deep=True), list[SeatId]()
        quiet = move.quietly()
        apply_corrections(move.rules, checkpoint, game.corrections)
        _catch_up(game, checkpoint, step.paused)
        if step.kind == Extend.step:
            _shorten(move, checkpoint)
        else:
            if step.kind == FileFor.step:
                take_back(move.quietly(), checkpoint)
            game.play = checkpoint
            renames.take_back(game, later)
            move.rules.turn.check_settings(game)
            _keep_sheets(game, later.play)
            keep_withdrawals(move.quietly(), later.play)
            move.rules.undo.rewind(quiet, later)
            unfiled = keep_filings(move.quietly(), later)
            _keep_hand_ins(move, step, later.play, unfiled)
            _keep_time(move, later.play)
            if later.play.turn.deadline:
                close_if_all_ready(quiet)
        standing = step.since or []
        if game.steps:
            add_answers(game.steps[-1], standing)
        unanswered = list(dict.fromkeys(answer.seat for answer in answers if answer not in standing))

        reopened = None if later.play.turn.deadline else game.play.turn.deadline
        changed = {seat for seat, view in _views(move).items() if view != seen[seat]}
        concerned = {*changed, *step.told, *unfiled, *unanswered}
        told = sorted(seat for seat in concerned if not game.seats[seat].left)
        seen_dice = any(map(move.rules.actions.public_roll, later.play.actions.values()))
        move.tell(
            StepUndone(
                audience=GM,
                kind=step.kind,
                rewound="" if step.kind == Extend.step else step.id,
                told=told,
                unfiled=unfiled,
                unanswered=unanswered,
                spared=[record for answer in standing for record in answer.records],
                reopened=reopened,
                dice_seen=seen_dice,
            )
        )
        if step.published or reopened:
            move.tell(TableRewound(audience=EVERYONE, reopened=reopened))
        _tell_of_world(move, later)
        for seat in told:
            player = seat_view(move.rules, game, seat)
            move.tell(SeatRewound(audience=only(seat), player=player, unanswered=seat in unanswered))
        move.tell(*quiet.events)


def _tell_of_world(move: Move, later: Game) -> None:
    """The group has been told each move of the world's public figures, and would go on believing the last."""
    if (was := later.holder(WORLD)) and (now := move.game.holder(WORLD)):
        figures = move.game.figures_of(WORLD)
        tell_of_changes(move, [(WORLD, each) for each in moves(figures, now.figures | was.figures, now.figures)])


def _views(move: Move) -> dict[SeatId, object]:
    """Others' public figures are left out: a player who is not told when they change is not told of the undo either."""
    rules, game = move.rules, move.game
    views = ((seat, (rules.sheets.view(game, seat), seat_view(rules, game, seat))) for seat in game.seats)
    return {seat: [each.model_dump_json() for each in own] for seat, own in views}


def _catch_up(game: Game, checkpoint: Play, paused: timedelta) -> None:
    for wait in checkpoint.waits.values():
        wait.due = game.after_quiet(wait.due + paused)
    if checkpoint.turn.deadline:
        checkpoint.turn.deadline += paused


def _keep_sheets(game: Game, later: Play) -> None:
    """A sheet sent in since stays with the GM. If its predecessor is back, it waits for its player to need it."""
    play = game.play
    play.shelved_sheets = dict(later.shelved_sheets)
    for seat, application in later.applications.items():
        if seat in play.sheets:
            play.shelved_sheets[seat] = application.sheet
        elif seat not in play.applications or play.applications[seat].version != application.version:
            play.applications[seat] = application
    play.applications = {seat: each for seat, each in play.applications.items() if not game.seats[seat].left}


def _keep_hand_ins(move: Move, step: GmStep, later: Play, unfiled: list[SeatId]) -> None:
    """A phase that has closed since stays closed, unless it closed on the step or on a hand-in that is now void."""
    play, turn = move.game.play, move.game.play.turn
    revived = (seat for seat in turn.ready if seat not in later.sheets)
    void = set(unfiled) & set(later.turn.ready)
    turn.ready = [seat for seat in (*later.turn.ready, *revived) if seat in play.sheets]
    by_the_step = step.closed_phase or step.kind == ClosePhase.step
    time_is_left = turn.deadline is not None and turn.deadline > move.game_time
    if turn.deadline and not later.turn.deadline and not by_the_step and not (void and time_is_left):
        turn.phase, turn.deadline = later.turn.phase, None
    if turn.deadline:
        turn.ready = [seat for seat in turn.ready if seat not in void]
    admit_in_time(play)


def _keep_time(move: Move, later: Play) -> None:
    """A timer that is still running runs on. One that starts again leaves time to answer."""
    turn = move.game.play.turn
    for wait in move.game.play.waits.values():
        wait.due = later.waits[wait.id].due if wait.id in later.waits else max(wait.due, _afresh(move))
    turn.reminder, turn.reminded = later.turn.reminder, later.turn.reminded
    if turn.deadline:
        turn.deadline = later.turn.deadline or _unless_too_near(move, turn.deadline)
        plan_reminder(move)


def _shorten(move: Move, checkpoint: Play) -> None:
    """An extension changed nothing but timers, so whatever has been played since stands."""
    play = move.game.play
    for wait in (wait for wait in play.waits.values() if wait.id in checkpoint.waits):
        wait.due = min(wait.due, _unless_too_near(move, checkpoint.waits[wait.id].due))
    play.turn.length = checkpoint.turn.length
    play.turn.reminded |= checkpoint.turn.reminded
    if play.turn.deadline and checkpoint.turn.deadline:
        play.turn.deadline = min(play.turn.deadline, _unless_too_near(move, checkpoint.turn.deadline))
        plan_reminder(move)


def _unless_too_near(move: Move, due: datetime) -> datetime:
    return due if due >= move.game_time + SHORTEST_WINDOW else _afresh(move)


def _afresh(move: Move) -> datetime:
    return move.game.after_quiet(move.game_time + move.window)
