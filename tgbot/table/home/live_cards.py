"""A card with working buttons is never stale: whatever changed it, it is redrawn.

After a unit's last command, each affected player's open cards are drawn from the game before and after, and those that
differ are sent. A button that may bring something grave carries the warning that its card gave.
"""

from dataclasses import replace
from functools import cached_property
from typing import Any

from rules.core.basics import SeatId
from rules.core.kernel import seat_view
from rules.core.kernel.affected_seats import affected_seats
from rules.core.kernel.views import ActionBrief, TableView, brief
from rules.core.state import Game, Wait
from rules.core.turn.clarifying import CLARIFY
from states.queues.outbox import Address, Mode
from states.unit import Unit
from tgbot.table.home.clarifying import question_card
from tgbot.table.home.home import call_card
from tgbot.ui import Notice, ScreenContext, post, retire
from tgbot.ui.config import BotConfig


async def redraw_cards(config: BotConfig, before: Game, unit: Unit) -> None:
    """Cards that this unit has sent anew are left alone."""
    game = await unit.game(before.id)
    old, new = before.play.turn, game.play.turn
    if game.ended or old.number != new.number:
        return
    moved = bool(old.deadline and new.deadline) and (old.deadline, before.paused_at) != (new.deadline, game.paused_at)
    if not moved and not before.play.actions and not before.play.waits:
        return
    for seat in (*affected_seats(before, game), *sorted(before.play.sheets.keys() - game.play.sheets.keys())):
        if seat not in before.play.sheets or game.seats[seat].left:
            continue
        address = Address(game.seats[seat].user)
        language = (await unit.profile(address.chat)).language
        ui = config.ui(game, language, unit.now)
        was, now = _Cards(config.ui(before, language, unit.now), before, seat), _Cards(ui, game, seat)
        same = [
            wait
            for wait in now.waits
            if wait.id in unit.shown_waits or (wait in was.waits and now.source(wait) == was.source(wait))
        ]
        if seat not in game.play.sheets:
            for name in {each.name for each in was.drawn(but=[]) if (address, each.name) not in unit.named}:
                await post(unit, address, retire(name or ""))
            continue
        cards = [each for each in now.drawn(but=same) if (address, each.name) not in unit.named]
        if cards:
            screens = {each.name: each.screen for each in was.drawn(but=same)}
            cards = [each for each in cards if screens.get(each.name, each.screen) != each.screen]
        if moved and (address, (call := call_card(ui, seat_view(ui.rules, game, seat))).name) not in unit.named:
            cards.append(call)
        for card in cards:
            await post(unit, address, replace(card, mode=Mode.REDRAW, in_place=False))


class _Cards:
    """One player's live cards, in one state of the game."""

    def __init__(self, ui: ScreenContext, game: Game, seat: SeatId) -> None:
        self._ui, self._game, self._seat = ui, game, seat
        self.waits = [wait for wait in game.play.waits.values() if wait.seat == seat]

    @cached_property
    def _view(self) -> Any:
        return self._ui.rules.sheets.view(self._game, self._seat)

    def source(self, wait: Wait) -> tuple[TableView, Any]:
        """All that a wait's card is drawn from, besides the wait."""
        if wait.kind == CLARIFY:
            return self._ui.table, self._asked_about(wait)
        return self._ui.table, self._ui.rule_set.player.wait_subject(self._view, wait)

    def drawn(self, but: list[Wait]) -> list[Notice]:
        asked = [self._card(wait) for wait in self.waits if wait not in but]
        others = self._ui.rule_set.player.other_live_cards
        return [*asked, *others(self._ui, self._view)] if others else asked

    def _card(self, wait: Wait) -> Notice:
        if wait.kind == CLARIFY:
            return question_card(self._ui, self._asked_about(wait), wait)
        return self._ui.rule_set.player.wait_card(self._ui, self._view, wait)

    def _asked_about(self, wait: Wait) -> ActionBrief:
        return brief(self._game, self._game.play.action(wait.subject))
