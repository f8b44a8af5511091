"""The injected clock and dice."""

import asyncio
import weakref
from datetime import UTC, datetime, timedelta
from random import Random

from rules.core.dice import Dice
from states.server.clock import Clock
from states.server.database import Written
from states.unit import Unit

START = datetime(2026, 12, 23, 12, tzinfo=UTC)


class StillClock(Clock):
    """Moves only when told to. A sleep is noted and skipped."""

    def __init__(self):
        self.time = START
        self.slept = []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.slept.append(seconds)
        await asyncio.sleep(0)

    def advance(self, **delta):
        self.time += timedelta(**delta)


class LoadedDice(Dice):
    """Shows the faces that it was loaded with, then fair ones. As with real dice, a roll made again is the same."""

    def __init__(self, seed=1):
        super().__init__(Random(seed))
        self._loaded = []
        self._fallen = {}

    def load(self, *faces):
        self._loaded += faces

    def twin(self):
        twin = LoadedDice()
        twin._entropy.setstate(self._entropy.getstate())
        return twin

    def roll(self, *roll):
        if roll not in self._fallen:
            self._fallen[roll] = self._loaded.pop(0) if self._loaded else super().roll(*roll)
        return self._fallen[roll]


def noting_events(announce, told):
    """An announcer that also puts in `told` the events of each unit that is committed, by its operation."""

    async def noting(unit, outcome):
        if "events" not in vars(unit):
            unit.events, itself = [], weakref.ref(unit)

            def committed(written):
                Unit.update_cache(done := itself(), written)
                if written is not Written.CONFLICT:
                    told.setdefault(done.commit.marker, done.events)

            unit.update_cache = committed
        unit.events += (event.stored_as for event in outcome.events)
        await announce(unit, outcome)

    return noting
