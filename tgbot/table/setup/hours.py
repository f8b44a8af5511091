"""A game's time: its zone, its regular deadline and its quiet hours; extensions, reminders and outages."""

from collections.abc import Iterator
from datetime import time, timedelta

from rules.core.basics import UserId
from rules.core.basics.timetable import QuietHours
from rules.core.state import Game
from rules.core.turn.reminders import BatchWaiting
from rules.core.turn.timers import Extend, OutageForgiven, SetHours, TimeGiven
from states.fsm.shared import HoursDraft, HoursStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, SaveProse, Step
from tgbot.parsing.time.hours import read_quiet_hours
from tgbot.parsing.time.zones import read_zone
from tgbot.table.home.desk import batch_lines, next_steps
from tgbot.table.home.home import call_card
from tgbot.table.widgets.deadline import deadline_in, deadline_steps, quiet_warning
from tgbot.table.widgets.regular import regular_in, regular_in_words, regular_steps
from tgbot.text.screen import Block, Row
from tgbot.ui import Notice, Routes, ScreenContext, Verb, Who

routes = Routes()
routes.command("extend", Verb.EXTEND, takes_text=True, menu=22)

HoursContext = DialogContext[HoursDraft, Game]

_NIGHTS = [QuietHours(start=time(start), end=time(end)) for start, end in ((23, 8), (0, 9))]


def hours_rows(ui: ScreenContext, game: Game) -> list[Row]:
    """The buttons for a game's hours, on the settings screen."""
    none, regular = ui.t.plain("hours-none"), game.regular
    every = regular_in_words(ui, regular) if regular else none
    values = {"zone": ui.t.zone_name(game.zone), "regular": every, "quiet": _span(game.quiet) if game.quiet else none}
    return [[ui.button(f"hours-{name}", ui.press(Verb.HOURS, name), value=value)] for name, value in values.items()]


def hours_warning(ui: ScreenContext, game: Game) -> Block:
    """A warning about the running deadline, or else of the next regular one."""
    regular = game.regular.next_after(ui.now, game.zone) if game.regular else None
    running = None if game.paused_at else game.play.turn.deadline
    return quiet_warning(ui, game, running) or quiet_warning(ui, game, regular)


class HoursDialog(Dialog[HoursDraft, Game]):
    """Its subject is what to change: "zone", "regular" or "quiet"."""

    name = Verb.HOURS
    wording = "timetable"
    who = Who.GM
    states = HoursStates
    draft_type = HoursDraft
    returns_to = Verb.SETTINGS

    def view(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    def steps(self, dlg: HoursContext) -> Iterator[Step]:
        none = Option(dlg.ui.t.plain("hours-none"), None)
        if dlg.subject == "zone":
            yield Ask(HoursStates.zone, lambda part: read_zone(part.body.text))
        elif dlg.subject == "quiet":
            nights = [Option(_span(night), night, str(night.end.hour)) for night in _NIGHTS]
            zone = {"zone": dlg.ui.t.zone_name(dlg.view.zone)}
            yield Ask(HoursStates.quiet, lambda part: read_quiet_hours(part.body.text), [*nights, none], arguments=zone)
        else:
            yield from regular_steps(dlg.ui, dlg.draft, none)

    def command(self, dlg: HoursContext, save: SaveProse) -> SetHours:
        game, draft = dlg.view, dlg.draft
        return SetHours(
            draft.zone if dlg.subject == "zone" else game.zone,
            regular_in(draft) if dlg.subject == "regular" else game.regular,
            draft.quiet if dlg.subject == "quiet" else game.quiet,
        )


class ExtendDialog(Dialog[HoursDraft, None]):
    name = Verb.EXTEND
    who = Who.GM
    states = HoursStates
    draft_type = HoursDraft

    def view(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, dlg: DialogContext[HoursDraft, None]) -> Iterator[Step]:
        usual = [Option(dlg.ui.t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in (3, 12, 24)]
        yield from deadline_steps(dlg.ui, HoursStates, dlg.draft, usual, 3, confirm=True)

    def command(self, dlg: DialogContext[HoursDraft, None], save: SaveProse) -> Extend:
        return Extend(deadline_in(dlg.draft) or timedelta())


routes.dialog(HoursDialog())
routes.dialog(ExtendDialog())


@routes.tell_gm(BatchWaiting)
def batch_waiting(ui: ScreenContext, game: Game, _: BatchWaiting) -> Iterator[Notice]:
    yield Notice(
        ui.card(ui.t("batch-waiting"), *batch_lines(ui, game), rows=next_steps(ui, game)), f"answered:{game.id}"
    )


@routes.tell_player(TimeGiven)
def time_given(ui: ScreenContext, event: TimeGiven) -> Iterator[Notice]:
    assert event.player
    yield call_card(ui, event.player, ui.t("outage" if event.outage else "resumed" if event.resumed else "extended"))


@routes.tell_gm(OutageForgiven)
def outage_forgiven(ui: ScreenContext, game: Game, _: OutageForgiven) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("outage"), rows=[[ui.button(Verb.HOME)]]))


def _span(quiet: QuietHours) -> str:
    return f"{quiet.start:%H:%M}–{quiet.end:%H:%M}"
