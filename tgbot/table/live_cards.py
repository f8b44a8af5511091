"""A card with working buttons is never stale: whatever changed it, it is redrawn."""

from dataclasses import replace
from typing import Any

from rules.core.affected import affected_seats
from rules.core.clarifying import CLARIFY
from rules.core.game import Game
from rules.core.model import SeatId
from rules.core.views import brief, seat_view
from states.outbox import Address, Mode
from states.unit import Unit
from tgbot.table.clarifying import question_card
from tgbot.table.home import call_card
from tgbot.ui.config import BotConfig
from tgbot.ui.notice import Notice, post
from tgbot.ui.screens import ScreenContext


async def redraw_cards(config: BotConfig, before: Game, unit: Unit) -> None:
    """Those that this unit has sent anew are left alone."""
    game = await unit.game(before.id)
    old, new = before.play.turn, game.play.turn
    if game.ended or old.number != new.number:
        return
    moved = bool(old.deadline and new.deadline) and (old.deadline, before.paused_at) != (new.deadline, game.paused_at)
    if not moved and not before.play.actions and not before.play.waits:
        return
    for seat in affected_seats(before, game):
        if seat not in before.play.sheets or game.seats[seat].left:
            continue
        address = Address(game.seats[seat].user)
        language = (await unit.profile(address.chat)).language
        ui = config.ui(game, language, unit.now)
        cards = [each for each in _cards(ui, game, seat) if (address, each.name) not in unit.named]
        if cards:
            was = {each.name: each.screen for each in _cards(config.ui(before, language, unit.now), before, seat)}
            cards = [each for each in cards if was.get(each.name, each.screen) != each.screen]
        if moved and (address, (call := call_card(ui, seat_view(ui.rules, game, seat))).name) not in unit.named:
            cards.append(call)
        for card in cards:
            await post(unit, address, replace(card, mode=Mode.REDRAW, in_place=False))


def _cards(ui: ScreenContext, game: Game, seat: SeatId) -> list[Notice]:
    view: Any = ui.rules.view(game, seat)
    asked = [
        question_card(ui, brief(game, game.play.action(wait.subject)), wait)
        if wait.kind == CLARIFY
        else ui.rule_set.wait_card(ui, view, wait)
        for wait in game.play.waits.values()
        if wait.seat == seat
    ]
    return [*asked, *ui.rule_set.other_live_cards(ui, view)]
