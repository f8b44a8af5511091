"""Whoever hears from delivery of what does not go out."""

import logging
from collections.abc import Awaitable, Sequence
from typing import Protocol

from states.queues.held import Cause
from states.queues.outbox import Address, Outgoing

log = logging.getLogger(__name__)


class Witness(Protocol):
    """It is called before the outbox moves on, so after a crash it may hear the same again."""

    async def held(self, address: Address, cause: Cause, waiting: Sequence[Outgoing]) -> None: ...

    async def released(self, address: Address) -> None: ...

    async def lost(self, address: Address, message: Outgoing) -> None: ...


async def outlast(telling: Awaitable[None]) -> None:
    """A game that cannot be opened must not hold up a chat."""
    try:
        await telling
    except Exception:
        log.exception("Nobody could be told about a delivery")
