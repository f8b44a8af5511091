"""Taking back the GM's last step. The story rewinds; seats, rights, settings and dice never do."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from rules.core.action import Action, Stage
from rules.core.correcting import apply_corrections
from rules.core.events import EVERYONE, GM, Event, only
from rules.core.game import Game, GmStep, Play
from rules.core.model import ProseId, SeatId, Token
from rules.core.move import SHORTEST_WINDOW, Command, Move
from rules.core.publishing import Published
from rules.core.refusal import Outdated, Refusal
from rules.core.reminders import plan_reminder
from rules.core.ruleset import Returned
from rules.core.timers import Extend
from rules.core.views import SeatView, seat_view

DEPTH = 10


class StepUndone(Event, stored_as="StepUndone"):
    kind: str
    rewound: Token = ""
    """The step's id, unless undoing it has changed only timers."""
    told: list[SeatId]
    unfiled: list[SeatId]
    """One entry for each action that went back to being a draft."""
    reopened: datetime | None
    dice_seen: bool
    texts: list[ProseId]


class SeatRewound(Event, stored_as="SeatRewound"):
    """It never names the step, which may have been about somebody else."""

    player: SeatView
    texts: list[ProseId]
    """What the player has sent since, and no draft can hold."""


class TableRewound(Event, stored_as="TableRewound"):
    reopened: datetime | None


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
    move.recorder.begin_step(step.id)
    move.game.steps = [*move.game.steps, step][-DEPTH:]


@dataclass(frozen=True)
class Undo(Command):
    cause = "undo"

    step_id: Token
    checkpoint: Play[Any, Any]
    version: Token
    """Of the play as the GM's warning showed it, so that no more is undone than the warning named."""

    def apply(self, move: Move) -> None:
        move.require_gm()
        game = move.game
        if not game.steps or game.steps[-1].id != self.step_id:
            raise Outdated
        if self.version != game.versions.play:
            raise PlayMovedOn
        step, later, seen = game.steps.pop(), game.model_copy(), _views(move)
        checkpoint, unfiled, texts = self.checkpoint.model_copy(deep=True), list[SeatId](), Returned()
        quiet = move.quietly()
        apply_corrections(move.rules, checkpoint, game.corrections)
        _catch_up(game, checkpoint, step.paused)
        if step.kind == Extend.step:
            _shorten(move, checkpoint)
        else:
            game.play = checkpoint
            move.rules.check_settings(game)
            _keep_sheets(game, later.play)
            unfiled = _keep_actions(move.quietly(), later.play)
            _keep_time(move, later.play)
            texts = move.rules.rewind(quiet, later)

        reopened = None if later.play.turn.deadline else game.play.turn.deadline
        changed = {seat for seat, view in _views(move).items() if view != seen[seat]}
        told = sorted(seat for seat in {*changed, *step.told, *unfiled, *texts} if seat and not game.seats[seat].left)
        seen_dice = any(map(move.rules.public_roll, later.play.actions.values()))
        move.tell(
            StepUndone(
                audience=GM,
                kind=step.kind,
                rewound="" if step.kind == Extend.step else step.id,
                told=told,
                unfiled=unfiled,
                reopened=reopened,
                dice_seen=seen_dice,
                texts=texts.get(None, []),
            )
        )
        if step.published or reopened:
            move.tell(TableRewound(audience=EVERYONE, reopened=reopened))
        for seat in told:
            player = seat_view(move.rules, game, seat)
            move.tell(SeatRewound(audience=only(seat), player=player, texts=texts.get(seat, [])))
        move.tell(*quiet.events)


def _views(move: Move) -> dict[SeatId, object]:
    rules, game = move.rules, move.game
    return {seat: (rules.view(game, seat), seat_view(rules, game, seat)) for seat in game.seats}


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


def _keep_actions(move: Move, later: Play) -> list[SeatId]:
    """What was filed or revised since becomes a draft, and what was withdrawn stays withdrawn."""
    play, unfiled = move.game.play, []
    play.shelved_actions = dict(later.shelved_actions)
    for action in list(play.actions.values()):
        if action.seat in later.sheets and action.id not in later.actions:
            move.rules.drop_action(move, action)
            play.drop_waits(action.id)
            del play.actions[action.id]
            play.turn.ready = [seat for seat in play.turn.ready if seat != action.seat]
    for action in later.actions.values():
        if (restored := play.actions.get(action.id)) and restored.version == action.version:
            _keep_gms_words(restored, action)
        elif not action.imposed and not _stands_by_its_die(move, action):
            play.shelved_actions[action.id] = action
            unfiled.append(action.seat)
    return unfiled


def _stands_by_its_die(move: Move, later: Action) -> bool:
    """An action whose die was seen stays filed if it possibly can. As a draft, it could be swapped for a new die."""
    play = move.game.play
    if later.roll_id not in move.game.dice.seen or later.stage is not Stage.FILED:
        return False
    before = dict(play.actions)
    play.actions = {key: each for key, each in before.items() if each.roll_id != later.roll_id}
    action = play.actions[later.id] = later.model_copy(update={"ruling": None}, deep=True)
    try:
        move.rules.check_action(move, action)
    except Refusal:
        play.actions = before
        return False
    for gone in (each for each in before.values() if each.roll_id == later.roll_id):
        play.drop_waits(gone.id)
    move.rules.take_action(move, action)
    return True


def _keep_gms_words(restored: Action, later: Action) -> None:
    """A result written since may no longer fit, so the GM is shown it again before it counts as drafted."""
    if not restored.ruling_sent:
        restored.reasons = later.reasons
    restored.public_result, restored.unsigned_as = later.public_result, later.unsigned_as
    written = later.result or later.shelved_result
    if written and not (restored.result and restored.result.source == written.source):
        restored.result, restored.shelved_result = None, written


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
    if play.turn.deadline and checkpoint.turn.deadline:
        play.turn.deadline = min(play.turn.deadline, _unless_too_near(move, checkpoint.turn.deadline))
        plan_reminder(move)


def _unless_too_near(move: Move, due: datetime) -> datetime:
    return due if due >= move.game_time + SHORTEST_WINDOW else _afresh(move)


def _afresh(move: Move) -> datetime:
    return move.game.after_quiet(move.game_time + move.window)
