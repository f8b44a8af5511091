"""An outage is a gap between successful polls. Nobody could answer in it, so no timer runs out for it."""

import logging
from datetime import datetime, timedelta

from rules.core.turn.timers import ForgiveOutage
from states.server import keys
from states.server.clock import Clock
from states.store import Store
from states.stored import games

log = logging.getLogger(__name__)

OUTAGE = timedelta(minutes=2)
_NOTE_EVERY = timedelta(seconds=10)
"""How often the time of the last poll is stored. Each store is a write to disk, and polls can be frequent."""


class OutageWatch:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._polled: datetime | None = None
        self._noted: datetime | None = None
        self._failing = False

    @property
    def in_doubt(self) -> bool:
        """Whether this may be an outage. Timers stand still until a poll has settled that.

        They do so too while Redis refuses writes: a timer begun then would be committed however long that lasted.
        """
        if self._failing or self._store.db.waiting or not self._polled:
            return True
        return self._clock.now() - self._polled > OUTAGE

    def poll_failed(self) -> None:
        self._failing = True

    async def poll_succeeded(self) -> None:
        """To be awaited before the poll's updates are stored, or they would run the timers out first."""
        db, now = self._store.db, self._clock.now()
        if not (last := self._polled) and (stored := await db.call("GET", keys.LAST_POLL)):
            last = datetime.fromisoformat(stored)
        if last and now - last > OUTAGE:
            log.warning("Telegram was out of reach for %s. The timers that fell due are put off.", now - last)
            for game_id in await games.due_by(db, now):
                try:
                    await self._store.play_as_timer(game_id, ForgiveOutage(now - last), now)
                except Exception:
                    log.exception("The timers of game %s could not be put off", game_id)
        if not self._noted or abs(now - self._noted) >= _NOTE_EVERY:  # The clock may have stepped back.
            await db.put(keys.LAST_POLL, now.isoformat())
            self._noted = now
        self._polled, self._failing = now, False
