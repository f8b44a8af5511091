"""The law of cost: no update does much work on the event loop, whatever feature it belongs to.

Work is counted in calls of the bot's own functions, so the count is the same on every machine.
"""

import cProfile
import threading
from pathlib import Path

from states import store

MOST_CALLS = 60_000
_SOURCE = tuple(str(Path(__file__).parents[2] / name) for name in ("rules", "states", "tgbot"))


def watch_the_loop(monkeypatch):
    """Returns a list that gets a line for each attempt at a unit that passes the budget."""
    found, do, watching = [], store._do, threading.Lock()

    async def counted(work, unit):
        if threading.current_thread() is not threading.main_thread() or not watching.acquire(blocking=False):
            return await do(work, unit)
        profile = cProfile.Profile(subcalls=False, builtins=False)
        try:
            with profile:
                return await do(work, unit)
        finally:
            watching.release()
            ours = [each for each in profile.getstats() if getattr(each.code, "co_filename", "").startswith(_SOURCE)]
            if (calls := sum(each.callcount for each in ours)) > MOST_CALLS:
                busiest = max(ours, key=lambda each: each.callcount).code
                found.append(f"{unit} made {calls} calls on the loop, most of them to {busiest.co_qualname}")

    monkeypatch.setattr(store, "_do", counted)
    return found
