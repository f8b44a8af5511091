"""The one write path, shared by handlers and timers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from rules.core.basics import Refusal, Token
from rules.core.basics.effort import OverBudget, on_a_budget
from rules.core.dice import Dice
from rules.core.kernel import Command
from rules.core.turn.timers import HaltTimers, RunTimers
from states.queues.inbox import Inbox
from states.queues.outbox import Woken
from states.recent import Recent
from states.server.clock import Clock
from states.server.database import Database, Written
from states.server.offloading import aside
from states.stored import games
from states.unit import Announcer, Overdue, Unit

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = timedelta(seconds=5)
"""How long a timer waits for the updates that arrived before it."""
_POLL_EVERY = timedelta(seconds=0.02)


class Store:
    def __init__(
        self, db: Database, clock: Clock, dice: Dice, announce: Announcer, wake: Callable[[Woken], None]
    ) -> None:
        """`wake` is told whose outboxes a commit has added to."""
        self.db = db
        self.clock, self._dice, self._announce, self._wake = clock, dice, announce, wake
        self.recent = Recent()
        self.on_finished_turn: Callable[[], None] = lambda: None
        self._locks: WeakValueDictionary[Token, asyncio.Lock] = WeakValueDictionary()

    async def run(self, operation: str, now: datetime, work: Callable[[Unit], Awaitable[T]], timers: bool = False) -> T:
        """Do the work and commit all of it, or raise and commit none.

        An operation that was committed before is not committed again. If another commit changed the game meanwhile,
        the work simply runs again. So it does, off the event loop, if it turns out to be heavy.
        """
        heavy, game = False, None
        while True:
            locks = None if heavy else self._lock_of
            unit = Unit(self.db, operation, now, self._dice, self._announce, locks, self.recent, timers)
            try:
                async with unit.held:
                    if heavy:  # A thread never waits for a lock, so the game is locked for it.
                        await unit.held.enter_async_context(self._lock_of(game) if game else nullcontext())
                        result = await aside(partial(_do, work, unit))
                    else:
                        with on_a_budget():
                            result = await _do(work, unit)
                    written = await self.db.write(unit.commit)
                    unit.update_cache(written)
            except OverBudget:
                heavy, game = True, unit.first_game
                continue
            except Overdue as overdue:
                await self._let_through_arrivals_before(overdue.due)
                await self.run_timers(overdue.game_id, now)
                continue
            except Exception:
                await self.db.check_epoch()  # A cached game may name texts that Redis has lost.
                if await unit.is_overtaken():  # Such as by the host's deleting a game, which takes its texts too.
                    unit.update_cache(Written.CONFLICT)
                    continue
                log.exception("Failed: %s", unit)
                raise
            if written is not Written.CONFLICT:
                if unit.played:
                    log.info("%s: %s", unit, ", ".join(unit.played))
                self._wake(unit.woken)
                if unit.finished_a_turn:
                    self.on_finished_turn()
                return result
            game = unit.first_game

    async def run_timers(self, game_id: Token, now: datetime) -> None:
        try:
            await self.play_as_timer(game_id, RunTimers(), now)
        except Exception:
            log.error("A timer of game %s failed, so the game is paused", game_id)
            await self.play_as_timer(game_id, HaltTimers(), now)

    async def play_as_timer(self, game_id: Token, command: Command, now: datetime) -> None:
        async def work(unit: Unit) -> None:
            try:
                game = await unit.game(game_id)
            except Refusal:  # It has been deleted since it fell due.
                games.drop_timers(unit.commit, game_id)
            else:
                await unit.play(game, command, by=None)

        # A timer that has run is gone from the game, so the id has only to tell this commit from a replay of it.
        await self.run(f"timer:{game_id}:{self._dice.token()}", now, work, timers=True)

    async def _let_through_arrivals_before(self, due: datetime) -> None:
        """Wait briefly for the updates that arrived before a timer fell due, and are still in the inbox."""
        for _ in range(PATIENCE // _POLL_EVERY):
            oldest = await Inbox(self.db).oldest_arrival()
            if not oldest or oldest >= due:
                return
            await self.clock.sleep(_POLL_EVERY.total_seconds())

    def _lock_of(self, game_id: Token) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())


async def _do(work: Callable[[Unit], Awaitable[T]], unit: Unit) -> T:
    result = await work(unit)
    for last in unit.afterwards.values():
        await last(unit)
    unit.finished()
    return result
