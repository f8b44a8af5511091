"""An undo touches only its own step, and a draft that it makes stays within its player's reach."""

from rules.core.kernel.views import seat_view
from rules.core.running.handing_back import TextsHandedBack
from rules.core.turn.filing import DiscardShelved, FileAction
from rules.core.turn.filing_for import FileFor
from rules.core.undo.undo import StepUndone, Undo
from tests.support.text_law import texts_of


def check_undo(bench, before, idle_step):
    """Nothing can depend on an `idle_step`, such as a renaming."""
    [undone], was, play = bench.told(StepUndone), before.play, bench.play
    assert not (idle_step and undone.unfiled), "an action that did not depend on the step stays filed"
    for action in (each for each in was.actions.values() if not each.imposed):
        kept = play.actions.get(action.id)
        if not kept and undone.kind == FileFor.step and action.in_gms_words:
            handed_back = texts_of(bench.told(TextsHandedBack))
            assert texts_of(action.plan.description) <= handed_back, "the GM gets back the action that they took back"
        elif not kept or kept.version != action.version:
            assert play.shelved_actions[action.id].plan == action.plan, "what cannot stay filed is a draft"
            assert action.seat in undone.unfiled, "the warning names it"
        assert not kept or action.plan.open or not kept.plan.open, "a secrecy mark is never lost"
        for seat, asked in getattr(action, "help", {}).items() if kept and kept.version == action.version else ():
            assert asked.offer is None or kept.help[seat].offer == asked.offer, "an offer of help stays"
    revived = (each for each in play.actions.values() if each.id not in was.actions and not each.imposed)
    assert all(each.seat not in was.sheets for each in revived), "what was withdrawn stays withdrawn"
    assert set(was.turn.ready) & play.sheets.keys() <= {*play.turn.ready, *undone.unfiled}, "a hand-in stays"
    assert not (idle_step and undone.reopened), "a phase that closed by itself stays closed"
    standing = {record.id for record in bench.chronicle[play.turn.number] if record.id in undone.spared}
    for user in (*bench.game.gms, *play.sheets):
        last_told = {each.id: each for each in bench.record_of(user) if each.id in standing}
        assert not any(each.undone for each in last_told.values()), "nor is it marked undone"


def check_drafts(bench, before, by, command):
    play = bench.play
    used = getattr(command, {FileAction: "replaces", DiscardShelved: "action"}.get(type(command), ""), None)
    for draft in before.play.shelved_actions.values():
        if draft.seat in play.sheets and (by, used) != (draft.seat, draft.id) and not isinstance(command, Undo):
            assert draft.id in seat_view(bench.rules, bench.game, draft.seat).shelved, f"a draft survives: {command}"
