"""Keeping heavy work off the event loop, whatever feature it belongs to.

A unit of work on the loop has a budget of `effort`. Once that is spent, the unit is dropped and run again `aside`, on a
loop of its own in a thread. Nothing of it was committed, so that is as safe as a retry after a race.
"""

import asyncio
import gc
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")

_THREADS = ThreadPoolExecutor(3, "aside")
_COLLECTIONS_PUT_OFF = 4000
_home: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("home", default=None)


async def aside(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """The work may touch only what is its own or is never changed. Its connections are reached through `at_home`."""
    home, loop, context = asyncio.get_running_loop(), asyncio.new_event_loop(), copy_context()
    context.run(_home.set, home)
    task = loop.create_task(work(), context=context)

    def run() -> None:
        try:
            loop.run_until_complete(asyncio.wait([task]))
        finally:
            loop.close()

    try:
        with _without_full_collections():
            await asyncio.shield(home.run_in_executor(_THREADS, run))
    except asyncio.CancelledError:
        with suppress(RuntimeError):  # It has just ended.
            loop.call_soon_threadsafe(task.cancel)
        raise
    return task.result()


@contextmanager
def _without_full_collections() -> Iterator[None]:
    """One holds every thread while it walks all that heavy work has made, most of which is about to be freed.

    The limit is only raised, so work that never pauses cannot put them off for good.
    """
    young, middle, full = gc.get_threshold()
    gc.set_threshold(young, middle, full + _COLLECTIONS_PUT_OFF)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, gc.get_threshold()[2] - _COLLECTIONS_PUT_OFF)


async def at_home(work: Coroutine[Any, Any, T]) -> T:
    """Run it on the bot's own loop, to which every connection belongs."""
    if not (home := _home.get()) or home is asyncio.get_running_loop():
        return await work
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, home))
