"""Joining a game, and a sheet's way to the GM and back."""

from collections.abc import Iterator

from markupsafe import Markup

from rules.core import limits
from rules.core.game import Application, Game
from rules.core.joining import Join, ReturnSheet, SheetAccepted, SheetReturned, SheetSubmitted
from rules.core.model import SeatId, UserId
from rules.core.people import TakeInvitation
from rules.core.refusal import Outdated
from states import games
from states.fsm.shared import NoteDraft, ReasonStates
from tgbot.buttons import Page, Press, button, in_rows
from tgbot.dialog.dialog import Dialog, Keep, Scene
from tgbot.dialog.steps import Ask, Step
from tgbot.kit import SHEET
from tgbot.notice import Notice, retire
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.home import player_home
from tgbot.text.screen import GAP, Quote
from tgbot.typed.fields import long_field
from tgbot.visit import Visit

routes = Routes()

_SHEETS_PER_PAGE = 16

Applicant = tuple[SeatId, Application]


def application_subject(game: Game, seat: SeatId) -> str:
    return f"{seat}.{game.play.applications[seat].version}"


def applicant(game: Game, subject: str) -> Applicant:
    seat, _, version = subject.partition(".")
    return int(seat), game.play.application(int(seat), version)


async def follow_link(visit: Visit, game: Game, invitation: str) -> None:
    await visit.leave_dialog()
    if invitation:
        if (offered := game.invitations.get(invitation)) and not offered.seat and visit.user.id not in game.gms:
            limits.check_games_led(await games.count_led(visit.unit.db, visit.user.id))
        game = await visit.play(game, TakeInvitation(invitation, visit.user.full_name[: limits.SHORT_FIELD]))
    if visit.user.id in game.gms:
        await visit.go(game, "home")
        return
    game = await visit.play(game, Join(visit.user.full_name[: limits.SHORT_FIELD]))
    seat = game.seat_of(visit.user.id)
    await visit.go(game, "home" if seat in game.play.sheets or seat in game.play.applications else SHEET)


@routes.verb("sheet", Who.MEMBER)
async def show_sheet(visit: Visit, game: Game, press: Press) -> None:
    r = visit.reader(game)
    if visit.user.id not in game.gms:
        await visit.say(r.kit.own_sheet(r, r.kit.rules.view(game, game.seat_of(visit.user.id))))
    elif press.subject:
        await visit.show(r.kit.sheet(r, game, int(press.subject)))
    else:
        page = Page(list(game.play.sheets), press.value, _SHEETS_PER_PAGE)
        names = in_rows([button(game.name_of(seat), r.press("sheet", seat)) for seat in page.items], 2)
        rows = [*names, page.turner(lambda to: r.press("sheet", value=to)), [r.button("back", r.press("home"))]]
        await visit.show(r.card(r.t("whose-sheet", count=len(game.play.sheets)), rows=rows))


@routes.verb("application", Who.GM)
async def show_application(visit: Visit, game: Game, press: Press) -> None:
    application = game.play.applications.get(int(press.subject))
    if not application or application.returned:
        raise Outdated
    await visit.post(_application_card(visit.reader(game), game, int(press.subject)))


class ReturnDialog(Dialog[NoteDraft, Applicant]):
    name = "return"
    who = Who.GM
    states = ReasonStates
    draft_type = NoteDraft

    def look(self, game: Game, user: UserId, subject: str) -> Applicant:
        return applicant(game, subject)

    def title(self, scene: Scene[NoteDraft, Applicant]) -> Markup:
        return scene.r.t(self.name, name=scene.view[1].sheet.name)

    def steps(self, scene: Scene[NoteDraft, Applicant]) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field, optional=True)

    def command(self, scene: Scene[NoteDraft, Applicant], keep: Keep) -> ReturnSheet:
        seat, application = scene.view
        return ReturnSheet(seat, application.version, keep(scene.draft.text) if scene.draft.text else None)


routes.dialog(ReturnDialog())


@routes.tell_gm(SheetSubmitted)
def sheet_submitted(r: Reader, game: Game, event: SheetSubmitted) -> Iterator[Notice]:
    yield _application_card(r, game, event.seat)


@routes.tell_gm(SheetAccepted)
@routes.tell_gm(SheetReturned)
def application_closed(r: Reader, _: Game, event: SheetAccepted | SheetReturned) -> Iterator[Notice]:
    yield from (retire(_card_name(r, seat)) for seat in event.audience.seats)


@routes.tell_player(SheetAccepted)
def sheet_accepted(r: Reader, event: SheetAccepted) -> Iterator[Notice]:
    yield Notice(
        player_home(r, event.player, []).led_by(r.t("sheet-accepted", name=event.player.name), r.t("orders-offered"))
    )


@routes.tell_player(SheetReturned)
def sheet_returned(r: Reader, event: SheetReturned) -> Iterator[Notice]:
    fix = r.button("sheet-returned", r.press(SHEET), "primary")
    yield Notice(r.card(r.t("standing-returned"), GAP, Quote(event.reason), rows=[[fix]]))


def _application_card(r: Reader, game: Game, seat: SeatId) -> Notice:
    return Notice(r.kit.application_card(r, game, seat), _card_name(r, seat))


def _card_name(r: Reader, seat: SeatId) -> str:
    return f"application:{r.table.id}:{seat}"
