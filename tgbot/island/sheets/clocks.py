"""The GM's card for a clock, and players sharing one as a project."""

from collections.abc import Iterator

from rules.core.basics import Outdated, Refusal, UserId
from rules.core.state import Wait
from rules.island.sheets.clocks import (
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
from rules.island.sheets.views import ClockView, clock_view
from rules.island.state import IslandGame
from rules.island.state.world import Clock
from states.fsm.island import ClockDraft, ClockStates
from tgbot.dialog import Ask, Dialog, DialogContext, Option, ProseStore, SaveProse, Step
from tgbot.dialog.steps import Tick
from tgbot.island.sheets.lines import clock_line
from tgbot.island.sheets.painting import clock_picture
from tgbot.island.sheets.world import audience_line
from tgbot.island.verbs import IslandVerb
from tgbot.parsing.common.fields import short_field, whole_number
from tgbot.text.screen import Button, Row, listing
from tgbot.ui import Notice, Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()

_NAMES_PER_PAGE = 8


def size_step() -> Ask:
    sizes = [Option(str(size), size) for size in (2, 4, 6, 8, 10, 12)]
    return Ask(ClockStates.size, lambda part: check_size(whole_number(part.body.text)), sizes, 6)


def achieved_button(ui: ScreenContext, clock: Clock) -> Button:
    return ui.button("achieved", ui.press(IslandVerb.END_CLOCK, clock.id, value="achieved"), "success", name=clock.name)


@routes.verb(IslandVerb.CLOCK, Who.GM)
async def show_clock(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    """A value is how full the clock is to be."""
    if press.value:
        game = await ctx.play(game, FillClock(press.subject, press.number))
    ui, clock = ctx.ui(game), game.play.clock(press.subject)
    view = clock_view(game, clock)
    steps = [step for step in (-1, 1, 2, 3) if 0 <= clock.filled + step <= clock.size]
    rows: list[Row] = [
        [button(f"{step:+}", ui.press(IslandVerb.CLOCK, clock.id, value=clock.filled + step)) for step in steps],
        [achieved_button(ui, clock) if clock.full else None],
        [
            ui.button("amend", ui.press(IslandVerb.SET_CLOCK, clock.id)),
            ui.button("drop-clock", ui.press(IslandVerb.END_CLOCK, clock.id)),
        ],
        [ui.button("back", ui.press(Verb.WORLD))],
    ]
    await ctx.show(ui.card(clock_line(ui, view), audience_line(ui, view.members, clock.public), rows=rows))


@routes.verb(IslandVerb.END_CLOCK, Who.GM)
async def end_clock(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    ui, clock = ctx.ui(game), game.play.clocks.get(press.subject)
    if not clock:
        raise Outdated
    if press.value:
        game = await ctx.play(game, CloseClock(clock.id, achieved=press.value == "achieved"))
        ctx.notes.append(ui.t("clock-closed", name=clock.name, achieved=press.value == "achieved"))
        await ctx.go(game, Verb.HOME)
    else:
        sure = ui.button("confirm", ui.press(IslandVerb.END_CLOCK, clock.id, value="dropped"), "danger")
        rows = [[sure], [ui.button("back", ui.press(IslandVerb.CLOCK, clock.id))]]
        await ctx.show(ui.card(ui.t("clock-drop-warning", name=clock.name), rows=rows))


ClockContext = DialogContext[ClockDraft, tuple[IslandGame, Clock | None]]


class ClockDialog(Dialog[ClockDraft, tuple[IslandGame, Clock | None]]):
    name = IslandVerb.SET_CLOCK
    who = Who.GM
    states = ClockStates
    draft_type = ClockDraft
    returns_to = Verb.WORLD

    def view(self, game: IslandGame, user: UserId, subject: str) -> tuple[IslandGame, Clock | None]:
        return game, game.play.clock(subject) if subject else None

    async def load_draft(self, view: tuple[IslandGame, Clock | None], texts: ProseStore) -> ClockDraft | None:
        return ClockDraft(name=clock.name, size=clock.size, seats=clock.seats) if (clock := view[1]) else None

    def steps(self, dlg: ClockContext) -> Iterator[Step]:
        t, (game, clock) = dlg.ui.t, dlg.view
        yield Ask(ClockStates.name, short_field, [Option(clock.name, clock.name, "same")] if clock else [])
        yield size_step()
        audiences = [Option(t.plain(f"audience-{each}"), each) for each in ("hidden", "chosen", "public")]
        yield Ask(ClockStates.audience, None, audiences, 1)
        if dlg.draft.audience == "chosen":
            yield Tick(ClockStates.seats, [Option(sheet.name, seat) for seat, sheet in game.play.sheets.items()])

    def command(self, dlg: ClockContext, save: SaveProse) -> SetClock:
        draft = dlg.draft
        seats = draft.seats if draft.audience == "chosen" else []
        public = draft.audience == "public"
        return SetClock(Clock(id=dlg.subject, name=draft.name, size=draft.size, seats=seats, public=public))


routes.dialog(ClockDialog())


@routes.verb(IslandVerb.INVITE, Who.PLAYER)
async def invite(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    """The version is whom to invite. Without one, asks."""
    ui, clock = ctx.ui(game), game.play.clocks.get(press.subject)
    if not clock or game.seat_of(ctx.user.id) not in clock.seats:
        raise Refusal("clock-gone")
    if press.version:
        game = await ctx.play(game, InviteToProject(clock.id, press.counter))
        ctx.notes.append(ui.t("invitation-sent", name=game.name_of(press.counter)))
        await ctx.go(game, Verb.HOME)
        return
    page = Page([seat for seat in game.play.sheets if seat not in clock.seats], press.value, _NAMES_PER_PAGE)
    names = [button(game.name_of(seat), ui.press(IslandVerb.INVITE, clock.id, str(seat))) for seat in page.items]
    rows = [
        *in_rows(names, 2),
        page.turner(lambda to: ui.press(IslandVerb.INVITE, clock.id, value=to)),
        [ui.button(Verb.HOME)],
    ]
    await ctx.show(ui.card(ui.t("invite-whom", name=clock.name), rows=rows))


@routes.verb(IslandVerb.PROJECT, Who.PLAYER)
async def answer_invitation(ctx: UpdateContext, game: IslandGame, press: Press) -> None:
    await ctx.play(game, AnswerInvitation(press.subject, join=press.yes))


def invitation_card(ui: ScreenContext, clock: ClockView, wait: Wait) -> Notice:
    join, decline = ui.press(IslandVerb.PROJECT, wait.id, value="join"), ui.press(IslandVerb.PROJECT, wait.id)
    screen = ui.card(
        ui.t("invitation"),
        clock_line(ui, clock),
        listing(ui.t("clock-members"), clock.members),
        rows=[[ui.button("join-project", join, "success"), ui.button("decline", decline)]],
    )
    return Notice(screen, f"invitation:{ui.table.id}", replaceable=True)


@routes.tell_player(InvitedToProject)
def invited(ui: ScreenContext, event: InvitedToProject) -> Iterator[Notice]:
    yield invitation_card(ui, event.clock, event.wait)


@routes.tell_player(InvitationAnswered)
def answered(ui: ScreenContext, event: InvitationAnswered) -> Iterator[Notice]:
    told = ui.t("invitation-answered", name=event.name, clock=event.clock, joined=event.joined)
    yield Notice(ui.card(told), f"invitation:{ui.table.id}", in_place=True)


@routes.tell_player(ClockShown)
def shown(ui: ScreenContext, event: ClockShown) -> Iterator[Notice]:
    if not event.clock.public:  # A public one would ring every phone at every tick. It is in /world.
        yield Notice(ui.card(clock_line(ui, event.clock), picture=clock_picture([event.clock])))


@routes.tell_gm(ClockFull)
def full(ui: ScreenContext, game: IslandGame, event: ClockFull) -> Iterator[Notice]:
    clock = game.play.clock(event.clock)
    yield Notice(ui.card(ui.t("clock-full", name=clock.name), rows=[[achieved_button(ui, clock)]]))


@routes.tell_player(ClockClosed)
def closed(ui: ScreenContext, event: ClockClosed) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("clock-closed", name=event.name, achieved=event.achieved)))
