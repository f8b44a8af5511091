"""What goes on record of the events that every game has, and of its actions."""

from typing import Any

from rules.core.clarifying import ActionReturned
from rules.core.correction import POST
from rules.core.deal_news import DealMoved, record_deal
from rules.core.events import Event
from rules.core.extra_figures import FiguresChanged
from rules.core.founding import GameEnded
from rules.core.free_rolls import DiceRolled, RolledFreely, record_roll
from rules.core.growth import SecretlyRolled, StatementSent
from rules.core.joining import SheetReturned
from rules.core.mail import LetterDelivered, LetterHeld, LetterJudged, record_letter
from rules.core.model import Remark, SeatId
from rules.core.publishing import Digest, Publication, Published
from rules.core.record import Kind, Line, Readers, line, quoted
from rules.core.recorder import Recorder
from rules.core.rolling import Rolled
from rules.core.talk import Announced, GmAsked, NoteSent
from rules.core.turn import TurnOpened
from rules.core.undo import SeatRewound, StepUndone, TableRewound


def record_shared(to: Recorder, event: Event) -> None:
    readers, seats = event.audience.readers, event.audience.seats
    match event:
        case TurnOpened():
            to.add(Kind.POST, readers, quoted("text", event.post), subject=POST, part="text")
            to.add(Kind.SEAL, readers, line("fingerprint", fingerprint=event.fingerprint))
            if event.last_seed:
                to.add(Kind.SEAL, readers, line("seed", seed=event.last_seed)).turn -= 1
        case GameEnded():
            to.add(Kind.NEWS, readers, line("game-ended"))
            to.add(Kind.SEAL, readers, line("seed", seed=event.last_seed))
        case Announced():
            to.add(Kind.ANNOUNCEMENT, readers, quoted("text", event.text), subject=event.id)
        case GmAsked():
            asker = Readers(users=(to.by,) if to.by else (), sealed=True)
            to.add(Kind.QUESTION, asker, quoted("text", event.text), about=seats)
        case NoteSent():
            reader = Readers(users=(event.asker,), sealed=True) if event.asker else Readers(seats=seats, sealed=True)
            to.add(Kind.LETTER, reader, quoted("text", event.text), subject=event.id, about=seats)
        case LetterHeld() | LetterDelivered() | LetterJudged():
            record_letter(to, event)
        case SheetReturned() if event.reason:
            to.add(Kind.LETTER, Readers(seats=seats, sealed=True), quoted("sheet-returned", event.reason), about=seats)
        case ActionReturned():
            asked = quoted("clarify", event.action.question)
            to.add(Kind.RULING, readers, asked, subject=event.action.id, about=seats)
        case Published() | Digest():
            for each in event.entries:
                _publication(to, each, digest=isinstance(event, Digest))
        case DiceRolled():
            record_roll(to, event)
        case RolledFreely():
            rolled = line("free-roll", terms=event.terms, total=event.total)
            to.add(Kind.GM_ROLL, readers, rolled, subject="rolls", throws=event.throws)
        case FiguresChanged():
            to.add(Kind.NEWS, readers, line("figures-changed"))
        case StatementSent():
            for entry in event.entries:
                _growth(to, readers, seats[0], entry.name, entry.rolled)
        case SecretlyRolled():
            _growth(to, readers, event.seat, event.name, event.rolled)
        case DealMoved():
            record_deal(to, event)
        case StepUndone():
            undone = Line(code="undone", terms={"step": f"step-{event.kind}"})
            to.add(Kind.UNDO, readers, undone, subject=event.rewound).spared = tuple(event.spared)
        case SeatRewound():
            to.add(Kind.UNDO, Readers(seats=seats, gm=False), line("rewound"))
        case TableRewound():
            to.add(Kind.UNDO, Readers(group=True, gm=False), line("table-rewound"))


def _growth(to: Recorder, readers: Readers, seat: SeatId, name: str, rolled: Rolled | None) -> None:
    if rolled and rolled.throws:
        dice = line("growth-roll", name=name, working=rolled.working, total=str(rolled.total))
        to.add(Kind.ROLL, readers, dice, subject=to.sheet_subject(seat), about=[seat], throws=rolled.throws)


def _publication(to: Recorder, told: Publication, digest: bool) -> None:
    where: dict[str, Any] = {"subject": told.action, "about": [told.seat] if told.seat else []}
    if digest:
        lines = (
            quoted("goal", told.goal),
            quoted("story", told.description),
            _roll(told.roll),
            quoted("result", told.result),
        )
        to.add(Kind.PUBLICATION, Readers(group=True, but=(told.seat,), gm=False), *lines, part="digest", **where)
    elif told.description:
        to.add(
            Kind.PUBLICATION, Readers(group=True), quoted("published", told.description), part=told.description, **where
        )
    else:
        to.add(Kind.RESULT, Readers(group=True), quoted("public-result", told.result), **where)


def _roll(roll: Remark | None) -> Line | None:
    return line(f"public-{roll.code}", **roll.details) if roll else None
