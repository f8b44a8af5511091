"""Joining a game, and a sheet's way to the GM and back."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from rules.core.basics import Outdated, SeatId, UserId, limits
from rules.core.sheets.namesakes import name_is_taken
from rules.core.state import Game
from rules.core.state.play import Application
from rules.core.turn.joining import (
    DeclineSheet,
    Join,
    ReturnSheet,
    SheetAccepted,
    SheetDeclined,
    SheetReturned,
    SheetSubmitted,
)
from rules.core.turn.people import TakeInvitation
from states.fsm.shared import NoteDraft, ReasonStates
from states.queues.outbox import Address
from states.stored import games
from tgbot.dialog import Ask, Dialog, DialogContext, SaveProse, Step
from tgbot.dialog.kept import keep_or_quote
from tgbot.parsing.common.fields import long_field, pick_by_name
from tgbot.table.home.home import player_home
from tgbot.table.setup.reference import premise_card
from tgbot.table.widgets.deadline import short_of_time
from tgbot.table.widgets.note_lines import sheet_with_notes
from tgbot.text.screen import GAP, Quote
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, post, retire

routes = Routes()
routes.command("sheet", Verb.SHEET, takes_text=True, may_open_prose=True, menu=2)

Applicant = tuple[SeatId, Application]


def application_subject(game: Game, seat: SeatId) -> str:
    return f"{seat}.{game.play.applications[seat].version}"


def applicant(game: Game, subject: str) -> Applicant:
    seat, _, version = subject.partition(".")
    return int(seat), game.play.application(int(seat), version)


async def follow_link(ctx: UpdateContext, game: Game, invitation: str) -> None:
    await ctx.leave_dialog()
    if invitation:
        if (offered := game.invitations.get(invitation)) and not offered.seat and ctx.user.id not in game.gms:
            limits.check_games_led(await games.count_led(ctx.unit.db, ctx.user.id))
        game = await ctx.play(game, TakeInvitation(invitation, ctx.user.full_name[: limits.SHORT_FIELD]))
    if ctx.user.id in game.gms:
        await ctx.go(game, Verb.HOME)
        return
    game = await ctx.play(game, Join(ctx.user.full_name[: limits.SHORT_FIELD]))
    seat = game.seat_of(ctx.user.id)
    has_sheet = seat in game.play.sheets or seat in game.play.applications
    # Before the first turn, no recap brings the premise to whoever takes over a sheet.
    if game.premise and (not has_sheet or (invitation and not game.play.turn.number)):
        await ctx.say(premise_card(ctx.ui(game), game.premise))
    await ctx.go(game, Verb.HOME if has_sheet else Verb.NEW_SHEET)


@routes.verb(Verb.SHEET, Who.MEMBER)
async def show_sheet(ctx: UpdateContext, game: Game, press: Press) -> None:
    """A GM may name a character after the command."""
    ui, names = ctx.ui(game), {seat: each.name for seat, each in game.play.sheets.items() if ctx.user.id in game.gms}
    named = pick_by_name(ctx.argument.text[:200], names) if ctx.argument else None
    if (words := ctx.argument.take()) and not named:
        ctx.notes.append(ctx.t("sheet-unnamed") if names else ctx.t("words-unused", command="sheet"))
        await keep_or_quote(ctx, words, await ctx.draft())
    if ctx.user.id not in game.gms:
        await ctx.say(ui.rule_set.player.sheet(ui, ui.rules.sheets.view(game, game.seat_of(ctx.user.id))))
    elif named or press.subject:
        await ctx.show(sheet_with_notes(ui, game, named or press.seat))
    else:
        await ctx.press(game, ui.press(Verb.OVERVIEW, value=press.value))


@routes.verb(Verb.APPLICATION, Who.GM)
async def show_application(ctx: UpdateContext, game: Game, press: Press) -> None:
    application = game.play.applications.get(press.seat)
    if not application or application.returned:
        raise Outdated
    await ctx.post(_application_card(ctx.ui(game), game, press.seat))


class ReturnDialog(Dialog[NoteDraft, Applicant]):
    name = Verb.RETURN_SHEET
    who = Who.GM
    states = ReasonStates
    draft_type = NoteDraft

    def view(self, game: Game, user: UserId, subject: str) -> Applicant:
        return applicant(game, subject)

    def title(self, dlg: DialogContext[NoteDraft, Applicant]) -> Markup:
        return dlg.ui.t(self.name, name=dlg.view[1].sheet.name)

    def steps(self, dlg: DialogContext[NoteDraft, Applicant]) -> Iterator[Step]:
        yield Ask(ReasonStates.text, long_field, optional=True)

    def command(self, dlg: DialogContext[NoteDraft, Applicant], save: SaveProse) -> ReturnSheet:
        seat, application = dlg.view
        return ReturnSheet(seat, application.version, save(dlg.draft.text) if dlg.draft.text else None)


routes.dialog(ReturnDialog())


@routes.verb(Verb.DECLINE_SHEET, Who.GM)
async def decline(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, (seat, application) = ctx.ui(game), applicant(game, press.subject)
    player = game.seats[seat]
    if not press.value:
        rows = [
            [ui.button("confirm", press.model_copy(update={"value": "sure"}), "danger")],
            [ui.button("remove-player", ui.press(Verb.REMOVE, seat, str(player.user)))],
            [ui.button(Verb.HOME)],
        ]
        await ctx.show(ui.card(ui.t("decline-warning", name=application.sheet.name, player=player.name), rows=rows))
        return
    theirs = ctx.config.ui(game, (await ctx.unit.profile(player.user)).language, ctx.unit.now)
    sheet = theirs.rule_set.player.sheet(theirs, ui.rules.sheets.view(game, seat))  # The game is about to forget it.
    game = await ctx.play(game, DeclineSheet(seat, application.version))
    await post(ctx.unit, Address(player.user), Notice(replace(sheet, rows=[])))
    await ctx.go(game, Verb.HOME)


@routes.tell_player(SheetDeclined)
def sheet_declined(ui: ScreenContext, _: SheetDeclined) -> Iterator[Notice]:
    yield Notice(ui.card(ui.t("sheet-declined")))


@routes.tell_gm(SheetDeclined)
def application_declined(ui: ScreenContext, _: Game, event: SheetDeclined) -> Iterator[Notice]:
    yield retire_application(ui, event.audience.seats[0])


@routes.tell_gm(SheetSubmitted)
def sheet_submitted(ui: ScreenContext, game: Game, event: SheetSubmitted) -> Iterator[Notice]:
    yield _application_card(ui, game, event.seat)


@routes.tell_gm(SheetAccepted)
@routes.tell_gm(SheetReturned)
def application_closed(ui: ScreenContext, game: Game, event: SheetAccepted | SheetReturned) -> Iterator[Notice]:
    [seat] = event.audience.seats
    yield retire_application(ui, seat)
    if warning := short_of_time(ui, game, seat):
        yield Notice(ui.card(warning, rows=[[ui.button(Verb.EXTEND)]]))


@routes.tell_player(SheetAccepted)
def sheet_accepted(ui: ScreenContext, event: SheetAccepted) -> Iterator[Notice]:
    yield Notice(
        player_home(ui, event.player, []).led_by(
            ui.t("sheet-accepted", name=event.player.name), ui.t("orders-offered") if ui.rules.waits.orders else None
        )
    )


@routes.tell_player(SheetReturned)
def sheet_returned(ui: ScreenContext, event: SheetReturned) -> Iterator[Notice]:
    fix = ui.button("sheet-returned", ui.press(Verb.NEW_SHEET), "primary")
    yield Notice(ui.card(ui.t("standing-returned"), GAP, Quote(event.reason), rows=[[fix]]))


def retire_application(ui: ScreenContext, seat: SeatId) -> Notice:
    return retire(_card_name(ui, seat))


def _application_card(ui: ScreenContext, game: Game, seat: SeatId) -> Notice:
    name = game.play.applications[seat].sheet.name
    taken = ui.t("application-namesake", name=name) if name_is_taken(game, seat, name) else None
    card = ui.rule_set.gm.application_card(ui, game, seat).led_by(taken)
    turn_down = ui.button(Verb.DECLINE_SHEET, ui.press(Verb.DECLINE_SHEET, application_subject(game, seat)))
    return Notice(replace(card, rows=[*card.rows, [turn_down]]), _card_name(ui, seat))


def _card_name(ui: ScreenContext, seat: SeatId) -> str:
    return f"application:{ui.table.id}:{seat}"
