"""A game's time: its zone, its regular deadline and its quiet hours; extensions, reminders and outages."""

from collections.abc import Iterator
from datetime import time, timedelta

from rules.core.game import Game
from rules.core.model import UserId
from rules.core.reminders import BatchWaiting, Reminded
from rules.core.timers import Extend, OutageForgiven, SetHours, TimeGiven
from rules.core.timetable import QuietHours, Regular
from states.fsm.shared import HoursDraft, HoursStates
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Option, Step
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.deadline import deadline_in, deadline_steps
from tgbot.table.desk import batch_lines, next_steps
from tgbot.table.home import player_rows, reminders
from tgbot.text.screen import Row
from tgbot.typed.fields import number_from
from tgbot.typed.hours import read_quiet_hours, read_time, read_zone

routes = Routes()

HoursScene = Scene[HoursDraft, Game]

_NIGHTS = [QuietHours(start=time(start), end=time(end)) for start, end in ((23, 8), (0, 9))]


def hours_rows(r: Reader, game: Game) -> list[Row]:
    """For the settings screen."""
    none, regular = r.t.plain("hours-none"), game.regular
    every = r.t.plain("regular-every", days=regular.days, at=f"{regular.at:%H:%M}") if regular else none
    values = {"zone": r.t.zone_name(game.zone), "regular": every, "quiet": _span(game.quiet) if game.quiet else none}
    return [[r.button(f"hours-{name}", r.press("hours", name), value=value)] for name, value in values.items()]


class HoursDialog(Dialog[HoursDraft, Game]):
    """Its subject is which of the three to change."""

    name = "hours"
    wording = "timetable"
    who = Who.GM
    states = HoursStates
    draft_type = HoursDraft
    returns_to = "settings"

    def look(self, game: Game, user: UserId, subject: str) -> Game:
        return game

    def steps(self, scene: HoursScene) -> Iterator[Step]:
        none = Option(scene.r.t.plain("hours-none"), None)
        if scene.subject == "zone":
            yield Ask(HoursStates.zone, lambda part: read_zone(part.body.text))
        elif scene.subject == "quiet":
            nights = [Option(_span(night), night, str(night.end.hour)) for night in _NIGHTS]
            yield Ask(HoursStates.quiet, lambda part: read_quiet_hours(part.body.text), [*nights, none])
        else:
            evenings = [Option(f"{hour}:00", time(hour), str(hour)) for hour in (18, 21, 23)]
            yield Ask(HoursStates.at, lambda part: read_time(part.body.text), [*evenings, none], 3)
            if scene.draft.at is not None:
                yield Ask(HoursStates.days, number_from(1, 30), [Option(str(days), days) for days in (1, 2, 3, 7)], 4)

    def command(self, scene: HoursScene, keep: Keep) -> SetHours:
        game, draft = scene.view, scene.draft
        regular = None if draft.at is None else Regular(at=draft.at, days=draft.days)
        return SetHours(
            draft.zone if scene.subject == "zone" else game.zone,
            regular if scene.subject == "regular" else game.regular,
            draft.quiet if scene.subject == "quiet" else game.quiet,
        )


class ExtendDialog(Dialog[HoursDraft, None]):
    name = "extend"
    who = Who.GM
    states = HoursStates
    draft_type = HoursDraft

    def look(self, game: Game, user: UserId, subject: str) -> None:
        return None

    def steps(self, scene: Scene[HoursDraft, None]) -> Iterator[Step]:
        usual = [Option(scene.r.t.plain("hours", hours=h), timedelta(hours=h), str(h)) for h in (3, 12, 24)]
        yield from deadline_steps(scene.r, HoursStates, scene.draft, usual, 3, confirm=True)

    def command(self, scene: Scene[HoursDraft, None], keep: Keep) -> Extend:
        return Extend(deadline_in(scene.draft) or timedelta())


routes.dialog(HoursDialog())
routes.dialog(ExtendDialog())


@routes.tell_player(Reminded)
def reminded(r: Reader, event: Reminded) -> Iterator[Notice]:
    assert r.table.deadline
    player = event.player
    line = r.t("reminded", actions=len(player.actions), time=r.time(r.table.deadline))
    yield Notice(r.card(line, *reminders(r, player), rows=player_rows(r, player)), f"call:{r.table.id}")


@routes.tell_gm(BatchWaiting)
def batch_waiting(r: Reader, game: Game, _: BatchWaiting) -> Iterator[Notice]:
    yield Notice(r.card(r.t("batch-waiting"), *batch_lines(r, game), rows=next_steps(r, game)), f"answered:{game.id}")


@routes.tell_player(TimeGiven)
def time_given(r: Reader, event: TimeGiven) -> Iterator[Notice]:
    deadline = r.t("status-deadline", time=r.due(r.table.deadline)) if r.table.deadline else None
    yield Notice(r.card(r.t("outage" if event.outage else "extended"), deadline, rows=[[r.button("home")]]))


@routes.tell_gm(OutageForgiven)
def outage_forgiven(r: Reader, game: Game, _: OutageForgiven) -> Iterator[Notice]:
    yield Notice(r.card(r.t("outage"), rows=[[r.button("home")]]))


def _span(quiet: QuietHours) -> str:
    return f"{quiet.start:%H:%M}–{quiet.end:%H:%M}"
