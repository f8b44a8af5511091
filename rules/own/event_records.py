"""The sheets as facts, and what goes on record of the events."""

from collections.abc import Iterator

from rules.core.basics import Remark, SeatId, Seen, Token
from rules.core.basics.number import amount_text
from rules.core.sheets.figure_books import figure_facts, knowers
from rules.core.state import EVERYONE, Event, Fact, Kind, Line, Readers, Recorder, line, quoted
from rules.core.state.record import GM_ALONE
from rules.own.actions import ActionRuled, ResultGiven
from rules.own.game import OwnAction, OwnGame, OwnMove, Roll
from rules.own.places import place_facts
from rules.own.setup import RulesChanged
from rules.own.sheets import CharacterEnded


def facts(game: OwnGame, seat: SeatId) -> Iterator[tuple[object, Fact]]:
    yield from place_facts(game, seat)
    if not (sheet := game.play.sheets.get(seat)):
        yield from figure_facts(game, seat)
        return
    about = (seat,)
    yield (sheet.id, "name"), Fact("character", sheet.name, "", None, about)
    yield from figure_facts(game, seat)
    for each in sheet.building:
        yield (
            (sheet.id, "building", each.id),
            Fact("building", each.name, each.count, knowers(Seen.PRIVATE, seat), about),
        )
    for field in game.play.rulebook.fields:
        known_to, items = knowers(field.seen, seat), sheet.lists.get(field.key, []) if field.is_list else []
        for place, item in enumerate(items):  # Two may be alike.
            key = (sheet.id, "item", field.key, item, items[:place].count(item))
            yield key, Fact("item", f"{field.name}: {item}", "", known_to, about)
        if field.choices and (choice := sheet.choices.get(field.key)):
            yield (sheet.id, "choice", field.key), Fact("field", field.name, choice, known_to, about)
        elif not field.is_list and not field.choices and (text := sheet.texts.get(field.key)):
            yield (sheet.id, "text", field.key), Fact("field", field.name, "", known_to, about, text)
    if sheet.backstory:
        yield (sheet.id, "backstory"), Fact("backstory", "", "", knowers(Seen.PRIVATE, seat), about, sheet.backstory)


def record(to: Recorder, event: Event) -> None:
    readers, seats = event.audience.readers, event.audience.seats
    match event:
        case ActionRuled():
            if event.reasons or not event.roll:
                ruled = (None if event.roll else line("no-roll"), quoted("reasons", event.reasons))
                to.add(Kind.RULING, readers, *ruled, subject=event.action, about=seats)
            if roll := event.roll:
                told = readers.model_copy(update={"gm": False}) if roll.veiled else readers
                record_roll(to, roll, told, event.action, seats[0])
        case ResultGiven():
            to.add(Kind.RESULT, readers, quoted("result", event.text), subject=event.action, about=seats)
        case CharacterEnded():
            to.add(Kind.STORY, readers, line("own-ended"), subject=to.sheet_subject(seats[0]), about=seats)
        case RulesChanged():
            to.add(Kind.NEWS, readers, line("rules-changed"))


def record_roll(to: Recorder, roll: Roll, readers: Readers, action: Token, seat: SeatId) -> None:
    rolled = roll_line(roll)
    throws = [*roll.rolled.throws, *(roll.against.throws if roll.against else ())]
    to.add(Kind.ROLL, readers, rolled, subject=action, about=[seat], throws=throws)


def unseen_dice(to: Recorder, action: OwnAction) -> None:
    if action.roll and action.roll.veiled:
        record_roll(to, action.roll, GM_ALONE, action.id, action.seat)


def roll_line(roll: Roll) -> Line:
    said = verdict(roll).details
    if not roll.rolled.working:
        return line("own-veiled", **{name: value for name, value in said.items() if name != "total"})
    if roll.against:
        sides = {"own": str(roll.rolled.total), "other": roll.against.working, "theirs": str(roll.against.total)}
        return line("own-opposed", working=roll.rolled.working, **sides, **said)
    return line("own-roll", working=roll.rolled.working, **said)


def verdict(roll: Roll) -> Remark:
    """The total and what it came to. It holds no figure of the sheet, so an open table may see it."""
    flags = {"named": int(bool(roll.outcome)), "tested": int(bool(roll.test)), "success": int(roll.success)}
    return Remark(code="own", details={"total": str(roll.total), "outcome": roll.outcome, **flags})


def record_standings(move: OwnMove) -> None:
    play = move.game.play
    public = [each for each in play.figures if each.seen is Seen.PUBLIC]
    if public and len(play.sheets) > 1:
        ranked = sorted(play.sheets.values(), key=lambda sheet: -sheet.figures[public[0].key])
        lines = (
            line(
                "standing",
                name=sheet.name,
                figures=" · ".join(
                    f"{e.name} {amount_text(sheet.figures[e.key])}"
                    for e in public
                    if sheet.figures[e.key] or not e.entry
                ),
            )
            for sheet in ranked
        )
        move.recorder.add(Kind.STANDINGS, EVERYONE.readers, *lines, subject="standings", part="table")
