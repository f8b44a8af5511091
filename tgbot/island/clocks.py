"""The GM's card for a clock, and players sharing one as a project."""

from collections.abc import Iterator

from rules.core.game import Wait
from rules.core.model import UserId
from rules.core.refusal import Outdated, Refusal
from rules.island.clocks import (
    AnswerInvitation,
    ClockClosed,
    ClockFull,
    ClockShown,
    CloseClock,
    FillClock,
    InvitationAnswered,
    InvitedToProject,
    InviteToProject,
    SetClock,
    check_size,
)
from rules.island.game import IslandGame
from rules.island.views import ClockView, clock_view
from rules.island.world import Clock
from states.fsm.island import ClockDraft, ClockStates
from tgbot.buttons import Page, Press, button, in_rows
from tgbot.dialog.dialog import Dialog, Keep, Scene, Shelf
from tgbot.dialog.steps import Ask, Option, Step, Tick
from tgbot.island.lines import clock_line
from tgbot.island.painting import clock_picture
from tgbot.island.world import audience_line
from tgbot.notice import Notice
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.text.screen import Button, Row, listing
from tgbot.typed.fields import short_field, whole_number
from tgbot.visit import Visit

routes = Routes()

_NAMES_PER_PAGE = 16


def size_step() -> Ask:
    sizes = [Option(str(size), size) for size in (2, 4, 6, 8, 10, 12)]
    return Ask(ClockStates.size, lambda part: check_size(whole_number(part.body.text)), sizes, 6)


def achieved_button(r: Reader, clock: Clock) -> Button:
    return r.button("achieved", r.press("end-clock", clock.id, value="achieved"), "success", name=clock.name)


@routes.verb("clock", Who.GM)
async def show_clock(visit: Visit, game: IslandGame, press: Press) -> None:
    """A value is how full the clock is to be."""
    if press.value:
        game = await visit.play(game, FillClock(press.subject, int(press.value)))
    r, clock = visit.reader(game), game.play.clock(press.subject)
    view = clock_view(game, clock)
    steps = [step for step in (-1, 1, 2, 3) if 0 <= clock.filled + step <= clock.size]
    rows: list[Row] = [
        [button(f"{step:+}", r.press("clock", clock.id, value=clock.filled + step)) for step in steps],
        [achieved_button(r, clock) if clock.full else None],
        [r.button("amend", r.press("set-clock", clock.id)), r.button("drop-clock", r.press("end-clock", clock.id))],
        [r.button("back", r.press("world"))],
    ]
    await visit.show(r.card(clock_line(r, view), audience_line(r, view.members, clock.public), rows=rows))


@routes.verb("end-clock", Who.GM)
async def end_clock(visit: Visit, game: IslandGame, press: Press) -> None:
    r, clock = visit.reader(game), game.play.clocks.get(press.subject)
    if not clock:
        raise Outdated
    if press.value:
        game = await visit.play(game, CloseClock(clock.id, achieved=press.value == "achieved"))
        visit.notes.append(r.t("clock-closed", name=clock.name, achieved=press.value == "achieved"))
        await visit.go(game, "home")
    else:
        sure = r.button("confirm", r.press("end-clock", clock.id, value="dropped"), "danger")
        rows = [[sure], [r.button("back", r.press("clock", clock.id))]]
        await visit.show(r.card(r.t("clock-drop-warning", name=clock.name), rows=rows))


ClockScene = Scene[ClockDraft, tuple[IslandGame, Clock | None]]


class ClockDialog(Dialog[ClockDraft, tuple[IslandGame, Clock | None]]):
    name = "set-clock"
    who = Who.GM
    states = ClockStates
    draft_type = ClockDraft
    returns_to = "world"

    def look(self, game: IslandGame, user: UserId, subject: str) -> tuple[IslandGame, Clock | None]:
        return game, game.play.clock(subject) if subject else None

    async def recall(self, view: tuple[IslandGame, Clock | None], shelf: Shelf) -> ClockDraft | None:
        return ClockDraft(name=clock.name, size=clock.size, seats=clock.seats) if (clock := view[1]) else None

    def steps(self, scene: ClockScene) -> Iterator[Step]:
        t, (game, clock) = scene.r.t, scene.view
        yield Ask(ClockStates.name, short_field, [Option(clock.name, clock.name, "same")] if clock else [])
        yield size_step()
        audiences = [Option(t.plain(f"audience-{each}"), each) for each in ("hidden", "chosen", "public")]
        yield Ask(ClockStates.audience, None, audiences, 1)
        if scene.draft.audience == "chosen":
            yield Tick(ClockStates.seats, [Option(sheet.name, seat) for seat, sheet in game.play.sheets.items()])

    def command(self, scene: ClockScene, keep: Keep) -> SetClock:
        draft = scene.draft
        seats = draft.seats if draft.audience == "chosen" else []
        public = draft.audience == "public"
        return SetClock(Clock(id=scene.subject, name=draft.name, size=draft.size, seats=seats, public=public))


routes.dialog(ClockDialog())


@routes.verb("invite", Who.PLAYER)
async def invite(visit: Visit, game: IslandGame, press: Press) -> None:
    """The version is whom to invite. Without one, asks."""
    r, clock = visit.reader(game), game.play.clocks.get(press.subject)
    if not clock or game.seat_of(visit.user.id) not in clock.seats:
        raise Refusal("clock-gone")
    if press.version:
        game = await visit.play(game, InviteToProject(clock.id, int(press.version)))
        visit.notes.append(r.t("invitation-sent", name=game.name_of(int(press.version))))
        await visit.go(game, "home")
        return
    page = Page([seat for seat in game.play.sheets if seat not in clock.seats], press.value, _NAMES_PER_PAGE)
    names = [button(game.name_of(seat), r.press("invite", clock.id, str(seat))) for seat in page.items]
    rows = [*in_rows(names, 2), page.turner(lambda to: r.press("invite", clock.id, value=to)), [r.button("home")]]
    await visit.show(r.card(r.t("invite-whom", name=clock.name), rows=rows))


@routes.verb("project", Who.PLAYER)
async def answer_invitation(visit: Visit, game: IslandGame, press: Press) -> None:
    await visit.play(game, AnswerInvitation(press.subject, join=bool(press.value)))


def invitation_card(r: Reader, clock: ClockView, wait: Wait) -> Notice:
    join, decline = r.press("project", wait.id, value="join"), r.press("project", wait.id)
    screen = r.card(
        r.t("invitation"),
        clock_line(r, clock),
        listing(r.t("clock-members"), clock.members),
        rows=[[r.button("join-project", join, "success"), r.button("decline", decline)]],
    )
    return Notice(screen, f"invitation:{r.table.id}")


@routes.tell_player(InvitedToProject)
def invited(r: Reader, event: InvitedToProject) -> Iterator[Notice]:
    yield invitation_card(r, event.clock, event.wait)


@routes.tell_player(InvitationAnswered)
def answered(r: Reader, event: InvitationAnswered) -> Iterator[Notice]:
    told = r.t("invitation-answered", name=event.name, clock=event.clock, joined=event.joined)
    yield Notice(r.card(told), f"invitation:{r.table.id}", in_place=True)


@routes.tell_player(ClockShown)
def shown(r: Reader, event: ClockShown) -> Iterator[Notice]:
    if not event.clock.public:  # A public one would ring every phone at every tick. It is in /world.
        yield Notice(r.card(clock_line(r, event.clock), picture=clock_picture([event.clock])))


@routes.tell_gm(ClockFull)
def full(r: Reader, game: IslandGame, event: ClockFull) -> Iterator[Notice]:
    clock = game.play.clock(event.clock)
    yield Notice(r.card(r.t("clock-full", name=clock.name), rows=[[achieved_button(r, clock)]]))


@routes.tell_player(ClockClosed)
def closed(r: Reader, event: ClockClosed) -> Iterator[Notice]:
    yield Notice(r.card(r.t("clock-closed", name=event.name, achieved=event.achieved)))
