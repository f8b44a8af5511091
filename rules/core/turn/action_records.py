"""Actions on record. They are taken from the play itself, since filing is only one of the ways in which one changes."""

from typing import Any

from rules.core.kernel import RuleSet
from rules.core.state import Action, Kind, Line, Readers, Record, Recorder, line, quoted
from rules.core.state.record import GM_ALONE


def record_actions(rules: RuleSet[Any], to: Recorder) -> None:
    before, play = to.before.play, to.game.play
    for action in before.actions.values():
        if action.id not in play.actions and not action.ruling_sent and action.seat in play.sheets:
            moved = before.turn.number != play.turn.number and action.plan in (
                a.plan for a in play.request(action.seat)
            )
            (record_carrying_over if moved else record_withdrawal)(to, action).turn = before.turn.number
    for action in play.actions.values():
        was = before.actions.get(action.id)
        if not was or was.version != action.version:
            record_plan(rules, to, action)
        if action.ruling_sent and not (was and was.ruling_sent):
            rules.record.unseen_dice(to, action)


def record_plan(rules: RuleSet[Any], to: Recorder, action: Action) -> None:
    plan, owner = action.plan, GM_ALONE if action.imposed else Readers(seats=(action.seat,))
    lines = (quoted("goal", plan.goal), *rules.record.plan_lines(to.game, action), quoted("story", plan.description))
    to.add(Kind.ACTION, owner, _filer(action), *lines, subject=action.id, about=[action.seat], part="plan")
    was = to.before.play.actions.get(action.id)
    if plan.note or (was and was.plan.note):
        writer = Readers(users=(to.by,) if to.by and to.by not in to.game.gms else (), sealed=True)
        to.add(Kind.ACTION, writer, quoted("aside", plan.note), subject=action.id, about=[action.seat], part="aside")


def record_withdrawal(to: Recorder, action: Action) -> Record:
    """It stays with its writer and the GM, and no reveal opens it."""
    lines = (
        line("shelved" if action.id in to.game.play.shelved_actions else "withdrawn"),
        quoted("goal", action.plan.goal),
        quoted("story", action.plan.description),
    )
    owner = Readers(seats=(action.seat,), sealed=True)
    return to.add(Kind.ACTION, owner, _filer(action), *lines, subject=action.id, about=[action.seat], part="plan")


def record_carrying_over(to: Recorder, action: Action) -> Record:
    """Its words are on record in the turn that it has moved to."""
    owner = Readers(seats=(action.seat,))
    return to.add(Kind.ACTION, owner, line("carried-over"), subject=action.id, about=[action.seat], part="plan")


def _filer(action: Action) -> Line | None:
    return line("filed-by-gm", revised=int(not action.in_gms_words)) if action.gm_version else None
