"""Reminders, and the close of a phase or a turn. They name drafts, which are no part of the game or its events."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from rules.core.basics import Refusal, SeatId, UserId
from rules.core.running.founding import GameEnded
from rules.core.state import Event, Game, Phase
from rules.core.turn.filing import check_room
from rules.core.turn.latecomers import RemindedByGm
from rules.core.turn.reminders import Reminded
from rules.core.turn.turn import PhaseClosed, TurnOpened
from states.stored import batch
from states.stored.people import Draft
from states.unit import Unit
from tgbot.table.home.home import player_rows, reminders
from tgbot.table.turn.batch import hand_over_batch
from tgbot.table.widgets.unplaced import pieces_card, pieces_of
from tgbot.table.widgets.unsent_actions import UnsentAction, lapsing, unsent_actions, unsent_drafts
from tgbot.text.screen import EXCERPT, Block, Quote, Row
from tgbot.ui import Notice, ScreenContext, Verb, retire


async def deadline_notices(
    unit: Unit, game: Game, event: Event, ui_for: Callable[[UserId, Event], Awaitable[ScreenContext]]
) -> AsyncIterator[tuple[UserId, Notice]]:
    """A draft's words go to its writer alone."""
    if isinstance(event, Reminded | RemindedByGm):
        seat = game.seats[event.player.seat]
        ui, own = await ui_for(seat.user, event), await unsent_drafts(unit, game, seat.id)
        yield seat.user, _reminder(ui, event, unsent_actions(game, own), lapsing(game, own))
    elif isinstance(event, PhaseClosed):
        drafts = {seat: await unsent_drafts(unit, game, seat) for seat in game.present}
        unsent = {seat: actions for seat in drafts if (actions := unsent_actions(game, drafts[seat]))}
        for seat in (game.seats[each] for each in drafts if drafts[each]):
            ui = await ui_for(seat.user, event)
            for draft in unsent.get(seat.id, ()):
                yield seat.user, _caught(ui, draft, _has_room(ui, game, seat.id))
            for each in lapsing(game, drafts[seat.id]):
                yield seat.user, Notice(ui.card(ui.t(f"{each.dialog}.lapsed")))
        for user in game.gms:
            for notice in hand_over_batch(await ui_for(user, event), game, event, unsent):
                yield user, notice
    elif isinstance(event, TurnOpened | GameEnded):
        pieces = await batch.close(unit.db, unit.commit, game)
        for user in game.gms:
            if theirs := pieces_of(game, user, pieces):
                yield user, retire(f"batch:{game.id}")
                yield user, Notice(pieces_card(await ui_for(user, event), theirs, "pieces-left"))


def _reminder(
    ui: ScreenContext, event: Reminded | RemindedByGm, unsent: list[UnsentAction], others: list[Draft]
) -> Notice:
    player, deadline, lines = event.player, ui.table.deadline, list[Block]()
    by_gm = isinstance(event, RemindedByGm)
    if by_gm and (waits := [wait.due for wait in player.waits if not wait.optional]):
        lines.append(ui.t("reminded-to-answer", time=ui.time(min(waits))))
    rows: list[Row] = []
    if ui.table.phase is Phase.ACTION and deadline and not player.ready:
        key = "reminded-to-hand-in" if by_gm else "reminded"
        key += "-unsent" if unsent and not player.actions else ""
        lines.append(ui.t(key, actions=len(player.actions), time=ui.time(deadline)))
        lines += (Quote(draft.words, ui.t("unsent-label"), excerpt=EXCERPT) for draft in unsent)
        rows += ([ui.button("open-unsent", ui.press(Verb.DRAFT, draft.serial), "primary")] for draft in unsent)
        lines += (ui.t(f"{each.dialog}.unsent") for each in others)
    lines += () if by_gm else reminders(ui, player)
    return Notice(ui.card(*lines, rows=[*rows, *player_rows(ui, player)]), f"call:{ui.table.id}")


def _caught(ui: ScreenContext, draft: UnsentAction, has_room: bool) -> Notice:
    words, opens = Quote(draft.words, excerpt=EXCERPT), ui.press(Verb.DRAFT, draft.serial)
    rows: list[Row] = [[ui.button("open-unsent", opens)]]
    if draft.revises or not has_room:
        return Notice(ui.card(ui.t("caught-revision" if draft.revises else "caught-no-room"), words, rows=rows))
    if draft.previewed:
        rows.insert(0, [ui.button("send-late", ui.press(Verb.SEND_LATE, draft.serial, value=ui.table.turn), "success")])
    else:
        rows = [[ui.button("finish-unsent", opens, "primary")]]
    return Notice(ui.card(ui.t("caught-draft"), words, rows=rows))


def _has_room(ui: ScreenContext, game: Game, seat: SeatId) -> bool:
    with suppress(Refusal):
        check_room(ui.rules, game, seat)
        return True
    return False
