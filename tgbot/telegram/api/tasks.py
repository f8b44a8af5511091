"""Background tasks that can be waited for as a whole."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from typing import Any

log = logging.getLogger(__name__)

_CANCEL_AGAIN_AFTER = 0.05


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        await _cancel(self._running)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


async def race(*works: Coroutine[Any, Any, object]) -> None:
    """Run until the first of them ends or fails, or until cancelled, and stop the rest for certain."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        await _cancel(set(tasks))


async def _cancel(tasks: Iterable[asyncio.Task[Any]]) -> None:
    # On Python 3.11, a cancellation that lands just as a Redis call ends is swallowed, so it is repeated.
    while left := [task for task in tasks if task.cancel()]:
        await asyncio.wait(left, timeout=_CANCEL_AGAIN_AFTER)
