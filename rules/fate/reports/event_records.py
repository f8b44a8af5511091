"""What goes on record of Fate's events, and where the play holds the words that a correction must reach."""

from collections.abc import Iterator

from rules.core.basics import SeatId
from rules.core.state import Event, Kind, Line, Readers, Recorder, line, quoted
from rules.core.state.correction import Written
from rules.core.state.record import GM_ALONE
from rules.core.turn.publishing import public_written
from rules.fate.actions.founding import ColonyFell, ColonyLanded
from rules.fate.actions.invokes import DiceRolled
from rules.fate.actions.result import BargainAnswered, OpponentTold, ResultSent
from rules.fate.actions.rolls import RollView
from rules.fate.actions.ruling import RuledWithoutRoll
from rules.fate.actions.solidarity import InvokeGiven, PetitionAnswered, PetitionMade
from rules.fate.actions.turn import SpanAnnounced
from rules.fate.state import FateAction, FateGame, FatePlay
from rules.fate.state.action import defence_subject
from rules.fate.state.contest import dice_sum


def record(to: Recorder, event: Event) -> None:
    readers, seats = event.audience.readers, event.audience.seats
    match event:
        case DiceRolled():
            _roll(to, seats[0], event.roll)
        case RuledWithoutRoll():
            ruled = (line("no-roll"), quoted("reasons", event.reasons))
            to.add(Kind.RULING, readers, *ruled, subject=event.action, about=seats)
        case ResultSent():
            # A held result comes in a later turn than its action, so it repeats the aim.
            lines = (quoted("goal", event.goal), quoted("result", event.text), quoted("cost", event.cost))
            to.add(Kind.RESULT, readers, *lines, subject=event.subject, about=seats)
        case OpponentTold():
            to.add(Kind.HARM, readers, quoted("result", event.text), subject=event.subject, about=seats)
        case BargainAnswered():
            to.add(
                Kind.RESULT, readers, line("bargain", accepted=int(event.accepted)), subject=event.subject, about=seats
            )
        case PetitionMade():
            asked = event.petition
            wish = (line("story-asked" if asked.wish else "compel", aspect=asked.aspect), quoted("text", asked.wish))
            to.add(Kind.STORY, Readers(seats=(asked.seat,)), *wish, subject=asked.id, about=[asked.seat])
        case PetitionAnswered():
            asked = event.petition
            code = "story-declined" if not event.text else "story-told" if asked.wish else "complication"
            code = "story-lapsed" if event.made_good else code
            answer = Line(code=code, details={"aspect": asked.aspect}, text=event.text)
            to.add(Kind.STORY, readers, answer, subject=asked.id, about=seats)
        case InvokeGiven():
            to.add(Kind.STORY, readers, line("invoke-given", name=event.by, aspect=event.aspect), about=seats)
        case SpanAnnounced():
            to.add(Kind.NEWS, readers, line("span", span=event.span))
        case ColonyLanded():
            to.add(Kind.STORY, readers, line("landed"), subject=to.sheet_subject(event.seat), about=[event.seat])
        case ColonyFell():
            to.add(Kind.STORY, readers, line("fell"), subject=to.sheet_subject(event.seat), about=[event.seat])


def plan_lines(game: FateGame, action: FateAction) -> Iterator[Line]:
    if pair := action.plan.approach:
        yield Line(code="approach", terms={"goal": f"rating-{pair.goal}", "executor": f"rating-{pair.executor}"})
    if target := action.plan.target and game.play.name_at(action.plan.target):
        yield line("target", name=target)


def record_unseen_dice(to: Recorder, action: FateAction) -> None:
    """Record the dice of an entity, and of a defender who is not told of the attack."""
    if not (contest := action.contest):
        return
    for side in (contest.actor, contest.defender):
        if side and not any(side is told for told in contest.players):
            rolled = line("unseen-roll", name=side.name or "?", sum=dice_sum(side.throw.faces, side.bonus))
            to.add(Kind.GM_ROLL, GM_ALONE, rolled, subject=action.id, part=side.throw.id, throws=[side.throw])


def _roll(to: Recorder, seat: SeatId, roll: RollView) -> None:
    """Each telling of the same dice takes the place of the last. A reroll is a record of its own."""
    own, subject = Readers(seats=(seat,)), defence_subject(roll.action) if roll.defending else roll.action
    kind, name = {"kind": f"fate-{roll.kind}"}, roll.opponent or "?"
    if not roll.defending:
        ruled = Line(code="fate-ruling" if roll.opponent is None else "opposed", terms=kind, details={"name": name})
        part = f"{roll.kind}-{roll.reasons}"
        to.add(Kind.RULING, own, ruled, quoted("reasons", roll.reasons), subject=subject, about=[seat], part=part)
    lines = (
        Line(code="defending", terms=kind, details={"name": name}) if roll.defending else None,
        line("fate-roll", sum=dice_sum(roll.dice.faces, roll.bonus), total=roll.total, against=roll.against),
        Line(code="outcome", terms={"outcome": f"outcome-{roll.outcome}"}),
        line("their-dice", name=name, first=roll.opponent_dice[0], second=roll.opponent_dice[1])
        if roll.opponent_dice
        else None,
        line("invoked", aspects="; ".join(roll.invoked)[:1000]) if roll.invoked else None,
    )
    of = Kind.DEFENCE if roll.defending else Kind.ROLL
    to.add(of, own, *lines, subject=subject, about=[seat], part=roll.dice.id, throws=[roll.dice])


_RESULT = ("source", None)


def written(play: FatePlay) -> Iterator[Written]:
    for action in (*play.actions.values(), *play.bargains.values(), *play.held):
        defender = action.contest.defender if action.contest else None
        for result in filter(None, (action.result, action.shelved_result)):
            yield from (Written(result, part, action.subject, (), _RESULT, part) for part in ("text", "cost"))
            yield public_written(action, result, _RESULT)
            if defender and defender.seat:
                yield Written(result, "to_opponent", "", (defender.seat,), _RESULT, "to_opponent")
