"""The home screen: where things stand, and what can be done now."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules.core.basics import Outdated, Refusal
from rules.core.kernel import SeatView, seat_view
from rules.core.kernel.views import Standing, brief
from rules.core.state import Game, Phase
from rules.core.turn.clarifying import CLARIFY
from rules.core.turn.joining import SetAway
from rules.core.turn.timers import AbsenceRanOut
from tgbot.dialog.open_draft import OpenDraft, dialog_called
from tgbot.table.home.clarifying import question_card
from tgbot.table.home.desk import desk, desk_of
from tgbot.table.widgets.game_language import settle_guess
from tgbot.table.widgets.status import status_lines
from tgbot.table.widgets.unplaced import unplaced_row
from tgbot.table.widgets.until import end_asked_for
from tgbot.text.markup import visible
from tgbot.text.screen import EXCERPT, GAP, Block, Quote, Row, Screen
from tgbot.ui import Notice, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button, in_rows

routes = Routes()
routes.command("status", Verb.STATUS, menu=6, group_menu=1)
routes.command("away", Verb.AWAY, takes_text=True, may_open_prose=True, menu=14)
routes.menu(32, Verb.AWAY, Who.PLAYER)

_MOST_DRAFTS = 5


@routes.verb(Verb.HOME, Who.MEMBER)
@routes.verb(Verb.STATUS, Who.MEMBER)
async def show_home(ctx: UpdateContext, game: Game, _: Press) -> None:
    game = await settle_guess(ctx, game)
    ui = ctx.ui(game)
    if game.ended:
        delete = ui.button(Verb.DELETE_GAME) if ctx.user.id in game.gms else None
        screen = ui.card(*status_lines(ui), rows=[[ui.button(Verb.HISTORY)], [ui.button(Verb.EXPORT)], [delete]])
    elif ctx.user.id in game.gms:
        screen = desk(ui, game, [*filter(None, [await unplaced_row(ctx, game)]), *_draft_rows(ctx, game)])
    else:
        screen = player_home(ui, seat_view(ui.rules, game, game.seat_of(ctx.user.id)), _draft_rows(ctx, game))
    kept = ui.button(Verb.KEPT) if ctx.person.kept() else None
    await ctx.show(replace(screen, rows=[[kept], *screen.rows]), shows=desk_of(game))


@routes.verb(Verb.SWITCH, Who.MEMBER)
async def switch_game(ctx: UpdateContext, game: Game, _: Press) -> None:
    await ctx.leave_dialog()
    await ctx.go(game, Verb.HOME)


@routes.verb(Verb.WAIT, Who.PLAYER)
async def show_wait(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, seat, wait = ctx.ui(game), game.seat_of(ctx.user.id), game.play.waits.get(press.subject)
    if not wait or wait.seat != seat:
        raise Outdated
    ctx.unit.shown_waits.add(wait.id)
    if wait.kind == CLARIFY:
        await ctx.post(question_card(ui, brief(game, game.play.action(wait.subject)), wait))
    else:
        await ctx.post(ui.rule_set.player.wait_card(ui, ui.rules.sheets.view(game, seat), wait))


@routes.verb(Verb.AWAY, Who.PLAYER)
async def be_away(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The bare command goes away or comes back, whichever is due. With words, it only ever says until when."""
    seat = game.seats[game.seat_of(ctx.user.id)]
    if press.value == "back" or not (ctx.argument or press.value):
        game = await ctx.play(game, SetAway(not press.value and not seat.away))
    elif until := await end_asked_for(ctx, game, press, seat.away_until):
        game = await ctx.play(game, SetAway(True, until))
    else:
        return
    await ctx.go(game, Verb.HOME)


@routes.verb(Verb.OPENING_POST, Who.MEMBER)
async def show_opening_post(ctx: UpdateContext, game: Game, _: Press) -> None:
    ui = ctx.ui(game)
    await ctx.say(ui.card(GAP, Quote(ui.table.post)))


@routes.tell_player(AbsenceRanOut)
def absence_ran_out(ui: ScreenContext, event: AbsenceRanOut) -> Iterator[Notice]:
    yield call_card(ui, event.player, ui.t("away-over"))


def call_card(ui: ScreenContext, player: SeatView, *news: Block) -> Notice:
    """The home screen, sent unasked. It takes the place of the call to the turn."""
    return Notice(player_home(ui, player, []).led_by(*news), f"call:{ui.table.id}", replaceable=True)


def player_home(ui: ScreenContext, player: SeatView, drafts: list[Row]) -> Screen:
    if player.standing is not Standing.PLAYING:
        fill_in = ui.button(f"sheet-{player.standing}", ui.press(Verb.NEW_SHEET), "primary")
        return ui.card(ui.t(f"standing-{player.standing}"), rows=drafts or [[fill_in]])
    due = min((wait.due for wait in player.waits if not wait.optional), default=None)
    lines: list[Block] = [*status_lines(ui), ui.t("answer-due", time=ui.due(due)) if due else None, GAP]
    for action in player.actions:
        lines += [Quote(action.subject, f"{action.number}.", excerpt=EXCERPT), ui.stage("stage", action.stage)]
    if player.ready and ui.table.phase is Phase.ACTION:
        lines += [GAP, ui.t("handed-in", actions=len(player.actions))]
    lines += (Quote(subject, ui.t("shelved"), excerpt=EXCERPT) for subject in player.shelved.values())
    lines.append(ui.t("unsent-draft") if drafts else None)
    return ui.card(*lines, GAP, *reminders(ui, player), rows=[*drafts, *player_rows(ui, player)])


def reminders(ui: ScreenContext, player: SeatView) -> list[Block]:
    if player.away:
        return [ui.t("away"), ui.t("away-until", time=ui.time(player.away_until)) if player.away_until else None]
    return [ui.t(f"reminder-{each.code}", **each.details) for each in player.reminders]


def player_rows(ui: ScreenContext, player: SeatView) -> list[Row]:
    numbers = {action.id: action.number for action in player.actions}
    rows: list[Row] = [
        [ui.button(f"wait-{wait.kind}", ui.press(Verb.WAIT, wait.id), "primary", number=numbers.get(wait.subject, 0))]
        for wait in sorted(player.waits, key=lambda wait: wait.optional)
    ]
    for action in list(player.shelved):
        discard = ui.button("discard-shelved", ui.press(Verb.WITHDRAW, action, value="shelved"))
        rows.append([ui.button("restore", ui.press(Verb.ACT, action), "primary"), discard])
    rows += (
        [ui.button(verb)] for each in player.reminders if (verb := ui.rule_set.player.reminder_verbs.get(each.code))
    )
    rows.append([ui.button("return-to-play", ui.press(Verb.AWAY, value="back")) if player.away else None])
    rows.append([each for at in sorted(ui.on_home) for each in ui.on_home[at](ui, player)])
    if player.may_file:
        rows.append([ui.button("act-more" if numbers else "act", ui.press(Verb.ACT), None if numbers else "primary")])
    if ui.table.phase is Phase.ACTION and not player.ready and numbers:
        rows.append([ui.button("hand-in", ui.press(Verb.HAND_IN, ui.table.turn), "success")])
    edits = [
        ui.button("edit-action", ui.press(Verb.ACT, a.id), number=a.number) for a in player.actions if a.changeable
    ]
    return [
        *rows,
        *in_rows(edits, 3 if edits[2:] else 2),
        [ui.button(Verb.SHEET), ui.button(Verb.WORLD), ui.button(Verb.OPENING_POST) if ui.table.post else None],
        [ui.button(Verb.ASK), ui.button(Verb.MENU)],
    ]


def _draft_rows(ctx: UpdateContext, game: Game) -> list[Row]:
    """Buttons for the drafts that were left unfinished and can still be sent."""
    rows: list[Row] = []
    ui = ctx.ui(game)
    for record in sorted(ctx.person.drafts(), key=lambda each: each.dialog != Verb.TURN):
        if record.game == game.id and record.touched and not record.cancelled:
            with suppress(Refusal):
                opened = OpenDraft(ctx, game, dialog_called(ctx, game, record.dialog), record)
                title = re.sub(r"^\W+", "", visible(opened.dialog.title(opened.dlg)))  # The button has its own emoji.
                rows.append([button(ui.t.plain("btn-draft", title=title), ui.press(Verb.DRAFT, record.serial))])
    return rows[:_MOST_DRAFTS]
