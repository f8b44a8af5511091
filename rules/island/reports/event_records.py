"""What goes on record of Island's events, and where the play holds the words that a correction must reach."""

from collections.abc import Iterator

from rules.core.basics import SeatId, Token
from rules.core.state import Event, Game, Kind, Line, Readers, Recorder, line, quoted
from rules.core.state.correction import Written
from rules.core.state.record import GM_ALONE
from rules.core.turn.publishing import public_written
from rules.island.actions.consequence import HarmLanded, HarmMet, ResultSent, WeakenedFormSent
from rules.island.actions.event import LuckRolled
from rules.island.actions.help import HelpAsked
from rules.island.actions.leaving import CharacterLeft
from rules.island.actions.result import VictimDrawn
from rules.island.actions.roll import DieCast, HelpGiven
from rules.island.actions.ruling import RulingSent
from rules.island.sheets.ambition import AmbitionFulfilled
from rules.island.sheets.approval import AssetsBought
from rules.island.sheets.clocks import ClockClosed, InvitedToProject
from rules.island.sheets.views import HarmView, OwnAction
from rules.island.state import IslandAction
from rules.island.state.action import IslandRuling, Verdict
from rules.island.state.game import IslandPlay
from rules.island.state.harm import Blow
from rules.island.state.odds import Roll
from rules.island.state.world import Luck


def record(to: Recorder, event: Event) -> None:
    readers, seats = event.audience.readers, event.audience.seats
    match event:
        case RulingSent():
            _ruling(to, seats[0], event.action)
        case DieCast() if roll := event.action.roll:
            _ruling(to, seats[0], event.action)
            helpers = (line("helped", name=ally.name) for ally in event.action.allies if ally.helps)
            lines = (*helpers, *_roll_lines(roll))
            to.add(Kind.ROLL, readers, *lines, subject=event.action.id, about=seats, part="roll", throws=[roll.throw])
        case ResultSent():
            action = event.action
            covered = line("covered-by", name=action.covered_by) if action.covered_by else None
            to.add(Kind.RESULT, readers, quoted("result", action.text), covered, subject=action.id, about=seats)
            if event.harm:
                _harm(to, seats[0], event.harm)
        case HarmLanded():
            _harm(to, seats[0], event.harm)
        case HarmMet():
            met = line(f"met-{event.reply}", price=event.harm.prices[event.reply])
            to.add(Kind.HARM, readers, met, subject=event.harm.subject, about=seats)
        case WeakenedFormSent():
            to.add(Kind.HARM, readers, quoted("weakened", event.text), subject=event.subject, about=seats)
        case HelpAsked():
            request, ally = event.request, Readers(seats=seats, gm=False)
            told = (line("help-asked", name=request.owner), quoted("goal", request.goal), _ruled(request.ruling))
            to.add(
                Kind.HELP, ally, *told, subject=f"{request.action}-{seats[0]}", about=seats, part=request.goal or "rest"
            )
        case HelpGiven():
            given = line("help-given", name=event.owner, paid=event.paid)
            to.add(Kind.HELP, readers, given, subject=f"{event.action}-{seats[0]}", about=seats, part="given")
        case InvitedToProject():
            to.add(Kind.STORY, readers, line("invited", name=event.clock.name), about=seats)
        case ClockClosed() if event.achieved:
            to.add(Kind.NEWS, readers, line("clock-achieved", name=event.name), about=() if readers.group else seats)
        case AmbitionFulfilled():
            to.add(Kind.STORY, readers, quoted("fulfilled", event.achievement.ambition), about=seats)
        case AssetsBought() if event.bill.dropped:
            to.add(Kind.STORY, readers, line("went-without", names=", ".join(event.bill.dropped)), about=seats)
        case CharacterLeft():
            to.add(Kind.STORY, readers, line(event.ending), about=seats)
        case LuckRolled():
            to.add(Kind.GM_ROLL, readers, _luck(event.luck), subject="rolls", throws=[event.luck.throw])
        case VictimDrawn():
            throw = event.draw.throw
            drawn = line("draw", face=throw.faces[0], sides=throw.sides)
            to.add(Kind.GM_ROLL, readers, drawn, subject=event.action, part="draw", throws=[throw])


def plan_lines(game: Game, action: IslandAction) -> Iterator[Line]:
    if action.plan.rest:
        yield line("rest")
    if action.plan.target:
        yield line("target", name=game.name_of(action.plan.target))


def record_unseen_dice(to: Recorder, action: IslandAction) -> None:
    if luck := action.luck:
        to.add(Kind.GM_ROLL, GM_ALONE, _luck(luck), subject=action.id, part="luck", throws=[luck.throw])


def _ruling(to: Recorder, seat: SeatId, action: OwnAction) -> None:
    """The roll tells its ruling again. A different one, after an undo, is a record of its own."""
    ruling = action.ruling
    assert ruling
    lines = (_ruled(ruling), quoted("reasons", action.reasons))
    part = f"{ruling.verdict}-{ruling.risk}-{ruling.effect}-{action.reasons}"
    to.add(Kind.RULING, Readers(seats=(seat,)), *lines, subject=action.id, about=[seat], part=part)


def _ruled(ruling: IslandRuling | None) -> Line | None:
    if not ruling or ruling.verdict is not Verdict.ROLL:
        return line(ruling.verdict) if ruling else None
    terms = {"effect": f"effect-{ruling.effect}"} | ({"risk": f"risk-{ruling.risk}"} if ruling.risk else {})
    return Line(code="ruling" if ruling.risk else "rest-ruling", terms=terms)


def _roll_lines(roll: Roll) -> Iterator[Line]:
    terms, bonus = roll.attempt.terms, roll.attempt.bonus
    yield line(
        "d100", die=roll.die, bonus=f"{'−' if bonus < 0 else '+'} {abs(bonus)}", total=roll.total, target=terms.target
    )
    yield line("reached" if roll.success else "missed")
    if roll.consequence:
        yield line("threat", die=roll.die, threshold=terms.threshold)


def _harm(to: Recorder, seat: SeatId, harm: HarmView) -> None:
    covering = line("covering", name=harm.covering) if harm.covering else None
    lines = (covering, Line(code="consequence", text=harm.text), quoted("if-weakened", harm.weakened))
    to.add(Kind.HARM, Readers(seats=(seat,)), *lines, subject=harm.subject, about=[seat])


def _luck(luck: Luck) -> Line:
    return line("luck", die=luck.throw.faces[0], modifier=f"{luck.modifier:+}", total=luck.total)


_RESULT, _BLOW = ("source", "addendum"), (None, "source")
"""A blow is read as an addendum is: whatever has no label is the consequence."""


def written(play: IslandPlay) -> Iterator[Written]:
    for action in play.actions.values():
        subject, victims = ("", (action.cover,)) if action.cover else (action.id, ())
        for result in filter(None, (action.result, action.shelved_result)):
            yield Written(result, "text", action.id, (), _RESULT, "text")
            yield from (Written(result, part, subject, victims, _RESULT, part) for part in ("consequence", "weakened"))
            yield public_written(action, result, _RESULT)
        yield from _blow(action.blow)
    yield from _blow(play.event.blow)
    for harm in play.harms.values():
        yield from _blow(harm.blow, harm.subject)


def _blow(blow: Blow | None, subject: Token = "") -> Iterator[Written]:
    if blow:
        victims = () if subject else tuple(blow.seats)
        yield Written(blow, "text", subject, victims, _BLOW, "consequence")
        yield Written(blow, "weakened", subject, victims, _BLOW, "weakened")
