"""Reading a long text is work for a thread, so that other games go on meanwhile."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.core.basics import Model
from states.stored.prose import Part, Prose

T = TypeVar("T")

_HEAVY = 150
_CHARACTERS = 40
"""So many of them cost the readers about as much as a line or a span does."""


def is_heavy(parts: Iterable[Part]) -> bool:
    bodies = (part.body for part in parts)
    return sum(1 + len(each.text) // _CHARACTERS + each.text.count("\n") + len(each.spans) for each in bodies) > _HEAVY


def parts_in(draft: Model) -> list[Part]:
    return [part for value in vars(draft).values() if isinstance(value, Prose) for part in value.parts]


async def weighed(work: Callable[[], T], parts: Iterable[Part]) -> T:
    """Do some work on these parts. It may change only what belongs to the update that waits for it."""
    return await asyncio.to_thread(work) if is_heavy(parts) else work()
