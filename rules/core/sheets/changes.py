"""Changes to sheets and the world: made at once, or attached to a result. What a change is, the rule set says."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from rules.core.basics import Refusal, Remark, SeatId, Token, limits, name_key, remark
from rules.core.basics.number import rounded_down
from rules.core.kernel import Command, Move
from rules.core.kernel.rolling import dice_of, roll
from rules.core.kernel.ruleset import Told
from rules.core.sheets.figure_books import FigureSums, MoveFigure, tell_of_changes
from rules.core.sheets.lasting import outlast_setting_back, start_lasting
from rules.core.state import GM, Event, Kind, Readers, Stage, line
from rules.core.state.change import Counted, Reasoned
from rules.core.state.facts import WORLD
from rules.core.state.holder import Lasts
from rules.core.state.record import BY_THE_GM, GM_ALONE, THE_WORLD, Cause


class ChangesMade(Event, stored_as="ChangesMade"):
    changes: list[Any]


class ChangeSkipped(Event, stored_as="ChangeSkipped"):
    change: Any
    cause: Remark


@dataclass(frozen=True)
class MakeChanges(Command):
    step = "change"
    changes: Sequence[Any]

    def apply(self, move: Move) -> None:
        make_changes(move, self.changes, BY_THE_GM, strict=True)


@dataclass(frozen=True)
class Attach(Command):
    """Sets the whole list, so that it also serves to take a change off."""

    rewrites = ("changes",)
    action: Token
    changes: Sequence[Any]

    def apply(self, move: Move) -> None:
        limits.check_count(self.changes, limits.CHANGES)
        move.game.play.action(self.action, Stage.ROLLED).attached = deepcopy(list(self.changes))


def make_changes(move: Move, changes: Sequence[Any], cause: Cause, strict: bool = False, also: Told = ()) -> None:
    """Each player is told their part in one event, with whatever they are `also` to hear.

    A change that has waited may no longer be possible. Unless `strict`, it is skipped and the GM is told.
    """
    told, aftermath, sums = list(also), list[Event](), FigureSums(move.game, move.cut_off)
    reasons, worked_out, timed = list[tuple[SeatId, Remark]](), list[Any](), list[Callable[[], Told]]()

    @contextmanager
    def skipping(change: Any) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if strict:
                raise
            move.tell(
                ChangeSkipped(audience=GM, change=change, cause=Remark(code=refusal.code, details=refusal.details))
            )

    for place, change in enumerate(changes, 1):
        with skipping(change):
            worked_out.append(_worked_out(move, sums, change, cause, place))
    for change in _summed(worked_out):
        with skipping(change):
            if isinstance(change, MoveFigure):
                if change.turns:
                    timed.append(start_lasting(move, sums, change))
                else:
                    sums.add(change)
                    outlast_setting_back(sums, change)
                figures = sums.figures_of(change.seat)
                secret = name_key(change.name) in figures.secrets or figures.is_secret(change.formula)
                knowers = [change.seat] if change.seat and not secret else []
            else:
                said, followed = move.rules.changes.make(move, change)
                told, aftermath, knowers = [*told, *said], aftermath + followed, [seat for seat, _ in said]
            reasons += _give_reason(move, change, cause, knowers)
    touched = [seat for change in changes for seat in move.rules.changes.sheets_touched(change)]
    told += sums.settle([*touched, *(seat for seat, _ in told)])
    told += (*(each for complete in timed for each in complete()), *reasons)
    if changes:
        move.tell(ChangesMade(audience=GM, changes=list(changes)))
    if changes or told:
        move.recorder.account(cause, [*(seat for seat, _ in told), *touched, WORLD])
    tell_of_changes(move, told)
    move.tell(*aftermath)


def _worked_out(move: Move, sums: FigureSums, change: Any, cause: Cause, place: int) -> Any:
    """Every formula reads the sheet as it was before these changes. The dice of a result's changes fall only once."""
    if not isinstance(change, Counted) or not change.formula:
        return change
    game, seat, name = move.game, getattr(change, "seat", 0), getattr(change, "name", "")
    own = isinstance(change, MoveFigure)
    figures, holder = (
        sums.figures_of(seat) if own else game.figures,
        sums.target_of(change)[1] if isinstance(change, MoveFigure) else game.holder(seat),
    )
    formula, values = figures.formula(change.formula), game.values_of(holder) if holder else {}
    if not formula.names <= values.keys():
        raise Refusal("whose-change", change=change.formula)
    if isinstance(change, MoveFigure) and change.lasts is Lasts.EACH_TURN:
        return change
    series = f"{cause.code}-{cause.subject}" if cause.subject else f"change-{move.dice.token()}"
    rolled = roll(move, formula, values, f"{game.play.turn.number}.{seat}.{series}-{place}")
    exact = formula.exact(values, [total for total, _ in dice_of(formula, values, rolled)])
    secret = figures.is_secret(change.formula) or not seat or (own and name_key(name) in figures.secrets)
    if rolled.throws:
        dice = line("growth-roll", name=name or formula.text, working=rolled.working, total=str(rolled.total))
        readers, about = GM_ALONE if secret else Readers(seats=(seat,)), [seat] if seat else []
        move.recorder.add(
            Kind.ROLL, readers, dice, subject=_subject(move, cause, seat), about=about, throws=rolled.throws
        )
    return change.model_copy(
        update={"amount": rounded_down(exact, own and figures.named(name).fractional), "formula": ""}
    )


def _summed(changes: Sequence[Any]) -> Iterable[Any]:
    """Changes that add to one of the rule set's own numbers become one, so that no bound falls between them."""
    summed: dict[object, Any] = {}
    for place, change in enumerate(changes):
        adds = isinstance(change, Counted) and not isinstance(change, MoveFigure)
        key = change.model_dump_json(exclude={"amount", "reason"}) if adds else place
        if first := summed.get(key):
            reason = "; ".join(filter(None, (first.reason, change.reason)))
            change = first.model_copy(update={"amount": first.amount + change.amount, "reason": reason})
        summed[key] = change
    return summed.values()


def _give_reason(move: Move, change: Any, cause: Cause, knowers: Sequence[SeatId]) -> Told:
    """It may give an action away, so of those who learn of a change, only the sheet's own player reads it."""
    if not (isinstance(change, Reasoned) and change.reason):
        return []
    seat = getattr(change, "seat", 0)
    what = f"{getattr(change, 'name', '')} {change.signed if isinstance(change, Counted) else ''}".strip()
    readers, said = Readers(seats=(seat,)) if seat in knowers else GM_ALONE, {"what": what, "reason": change.reason}
    about = [seat] if seat else []
    move.recorder.add(Kind.CHANGE, readers, line("reason", **said), subject=_subject(move, cause, seat), about=about)
    return [(seat, remark("reason", **said))] if seat in knowers else []


def _subject(move: Move, cause: Cause, seat: SeatId) -> Token:
    """With the action that caused it, if that is the seat's own."""
    if cause.subject and cause.owner and cause.owner.seat == seat:
        return cause.subject
    return move.recorder.sheet_subject(seat) if seat else THE_WORLD
