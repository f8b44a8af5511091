"""The sheets as facts, and what goes on record of the events."""

from collections.abc import Iterator

from rules.core.basics import Remark, SeatId, Seen
from rules.core.sheets.figure_books import figure_facts, knowers
from rules.core.state import Event, Fact, Kind, Recorder, line, quoted
from rules.own.actions import ActionRuled, ResultGiven
from rules.own.game import OwnGame, Roll
from rules.own.setup import RulesChanged
from rules.own.sheets import CharacterEnded


def facts(game: OwnGame, seat: SeatId) -> Iterator[tuple[object, Fact]]:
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
                rolled = line("own-roll", working=roll.rolled.working, **verdict(roll).details)
                to.add(Kind.ROLL, readers, rolled, subject=event.action, about=seats, throws=roll.rolled.throws)
        case ResultGiven():
            to.add(Kind.RESULT, readers, quoted("result", event.text), subject=event.action, about=seats)
        case CharacterEnded():
            to.add(Kind.STORY, readers, line("own-ended"), subject=to.sheet_subject(seats[0]), about=seats)
        case RulesChanged():
            to.add(Kind.NEWS, readers, line("rules-changed"))


def verdict(roll: Roll) -> Remark:
    """The total and what it came to. It holds no figure of the sheet, so an open table may see it."""
    flags = {"named": int(bool(roll.outcome)), "tested": int(bool(roll.test)), "success": int(roll.success)}
    return Remark(code="own", details={"total": str(roll.rolled.total), "outcome": roll.outcome, **flags})
