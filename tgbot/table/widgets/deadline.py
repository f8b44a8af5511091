"""Asking for a deadline and for whatever a typed one leaves open, and warning of an awkward one."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from markupsafe import Markup

from rules.core.basics import SeatId
from rules.core.basics.timetable import Dated
from rules.core.state import Game
from rules.core.turn.attendance import pressing_time
from states.fsm.letters import VoteStates
from states.fsm.shared import DeadlineDraft, HoursStates, TurnStates
from states.stored.prose import Part
from tgbot.dialog import Ask, Option, Step
from tgbot.parsing.time.deadline import check_moment, read_deadline
from tgbot.parsing.time.hours import read_time
from tgbot.ui import ScreenContext

_USUAL_HOURS = (12, 18, 21)


def deadline_steps(
    ui: ScreenContext,
    states: type[TurnStates | HoursStates | VoteStates],
    draft: DeadlineDraft,
    usual: Sequence[Option],
    width: int,
    confirm: bool = False,
) -> Iterator[Step]:
    """With `confirm`, a date is shown back even if it is clear, for a dialog that has no preview."""
    zone = ui.table.zone
    named = {"zone": ui.t.zone_name(zone)}
    yield Ask(states.length, lambda part: read_deadline(part.body.text, ui.now, zone), usual, width, arguments=named)
    if not isinstance(dated := draft.length, Dated):
        return
    branch = f"{dated.days[0]:%m%d}" + ("" if dated.at is None else f"{dated.at:%H%M}")

    def read_hour(part: Part) -> time:
        at = read_time(part.body.text, dated.part_of_day)
        check_moment(dated.moment(dated.days[-1], at), ui.now)
        return at

    if dated.at is None:
        ahead = [time(hour) for hour in _USUAL_HOURS if dated.moment(dated.days[-1], time(hour)) > ui.now]
        hours = [Option(f"{at:%H:%M}", at, str(at.hour)) for at in ahead]
        yield Ask(states.hour, read_hour, hours, 3, branch=branch, arguments={"zone": ui.t.zone_name(dated.zone)})
    if dated.unclear or confirm:
        moments = [(day, dated.moment(day, draft.hour if dated.at is None else dated.at)) for day in dated.days]
        options = [Option(ui.t.local_time(at, ui.table.zone), day, f"{day:%m%d}") for day, at in moments if at > ui.now]
        yield Ask(states.day, None, options, 1, branch=branch, variant="unclear" if dated.unclear else "")


def deadline_in(draft: DeadlineDraft) -> timedelta | datetime | None:
    if not isinstance(dated := draft.length, Dated):
        return dated
    day = draft.day if draft.day and draft.day in dated.days else dated.days[0]
    return dated.moment(day, draft.hour if dated.at is None else dated.at)


def quiet_warning(ui: ScreenContext, game: Game, deadline: datetime | None) -> Markup | None:
    """The first minute of quiet hours makes a fine deadline, since nobody has to stay up for it."""
    quiet = game.quiet_around(deadline) if deadline else None
    if not game.quiet or not quiet or quiet[0] == deadline:
        return None
    return ui.t("deadline-in-quiet-hours", start=f"{game.quiet.start:%H:%M}", end=f"{game.quiet.end:%H:%M}")


def short_of_time(ui: ScreenContext, game: Game, seat: SeatId) -> Markup | None:
    """For the GM, of a player who has just come to the table."""
    due = pressing_time(game, seat, ui.now)
    return ui.t("short-of-time", name=game.name_of(seat), time=ui.time(due)) if due else None
