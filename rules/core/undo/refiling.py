"""What an undo makes of the requests: whatever was filed, revised or withdrawn since stays so, if it possibly can."""

from dataclasses import replace

from rules.core.basics import Refusal, SeatId
from rules.core.kernel import Move
from rules.core.state import Action, Game, Phase, Play, Stage

MOST_SHELVED = 10
"""For one seat. An older one is handed back."""


def keep_withdrawals(move: Move, later: Play) -> None:
    play = move.game.play
    for action in list(play.actions.values()):
        if action.seat in later.sheets and action.id not in later.actions:
            move.rules.actions.drop(move, action)
            play.drop_waits(action.id)
            del play.actions[action.id]


def keep_filings(move: Move, later: Game) -> list[SeatId]:
    """An action that needs what was undone becomes a draft. Returns the seat of each such action."""
    play, unfiled = move.game.play, []
    revived = {key: each for key, each in play.shelved_actions.items() if each.seat not in later.play.sheets}
    play.shelved_actions = revived | later.play.shelved_actions
    for action in later.play.actions.values():
        if (restored := play.actions.get(action.id)) and restored.version == action.version:
            _keep_gms_words(restored, action)
            restored.plan.note, restored.plan.source = action.plan.note, action.plan.source  # Gone with their writer.
        elif not action.imposed and not _refile(move, later, action):
            shelve(play, action)
            unfiled.append(action.seat)
        if (kept := play.actions.get(action.id)) and (kept.version != action.version or not action.plan.open):
            # An earlier wording goes to the group only if its player would have let the latest go.
            kept.plan.open &= action.plan.open and not move.rules.actions.is_covert(action)
    return unfiled


def admit_in_time(play: Play) -> None:
    """Nothing is late in a phase that is open again."""
    for action in play.at_stage(Stage.LATE) if play.turn.phase is Phase.ACTION else ():
        action.stage = Stage.FILED


def _refile(move: Move, later: Game, filed: Action) -> bool:
    play = move.game.play
    before, restored = dict(play.actions), play.actions.get(filed.id)
    late = (restored or filed).stage is Stage.LATE
    as_filed = {"stage": Stage.LATE if late else Stage.FILED, "question": restored and restored.question}
    action = play.actions[filed.id] = filed.model_copy(update={"ruling": None, **as_filed}, deep=True)
    if (fault := _fault(move, action)) and not _was_at_fault_anyway(move, later, filed, fault):
        play.actions = before
        return False
    play.drop_waits(action.id)
    play.waits |= {key: wait for key, wait in later.play.waits.items() if wait.subject == action.id}
    move.rules.actions.take(move, action)
    return True


def _was_at_fault_anyway(move: Move, later: Game, filed: Action, fault: Refusal) -> bool:
    """What would refuse it today, such as an ally who has left since, is not the undo's doing."""
    if not later.play.sheets.keys() <= move.game.play.sheets.keys():
        return False
    earlier = _fault(replace(move, game=later), filed)
    return earlier is not None and earlier.code == fault.code


def _fault(move: Move, action: Action) -> Refusal | None:
    try:
        move.rules.actions.check(move, action)
    except Refusal as refusal:
        return refusal
    return None


def shelve(play: Play, action: Action) -> None:
    play.shelved_actions[action.id] = action
    for key in [key for key, each in play.shelved_actions.items() if each.seat == action.seat][:-MOST_SHELVED]:
        del play.shelved_actions[key]


def _keep_gms_words(restored: Action, later: Action) -> None:
    """A result written since may no longer fit, so the GM is shown it again before it counts as drafted."""
    if not restored.ruling_sent:
        restored.reasons = later.reasons
    restored.public_result, restored.unsigned_as = later.public_result, later.unsigned_as
    written = later.result or later.shelved_result
    if written and not (restored.result and restored.result.source == written.source):
        restored.result, restored.shelved_result = None, written
