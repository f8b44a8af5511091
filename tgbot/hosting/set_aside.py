"""`turnkeeper set-aside`: list what could not be handled, and show, retry or drop it."""

import json
from contextlib import suppress
from enum import StrEnum, auto

from states.queues import set_aside
from states.queues.set_aside import SetAsideItem
from states.server.clock import Clock
from tgbot.runtime.redis_access import Private, open_database
from tgbot.runtime.settings import CannotStart, Settings


class Operation(StrEnum):
    LIST = auto()
    SHOW = auto()
    RETRY = auto()
    DROP = auto()


async def handle(settings: Settings, operation: Operation, which: list[str], clock: Clock) -> str:
    async with open_database(settings, clock, Private.JOIN_OR_START) as db:
        everything = await set_aside.listed(db)
        if operation is Operation.LIST:
            return "\n".join(map(_line, everything)) or "Nothing is set aside."
        chosen = _chosen(everything, which)
        if operation is Operation.SHOW:
            return "\n".join(map(_content, chosen))
        for kept in chosen:
            await (set_aside.retry(db, kept, clock.now()) if operation is Operation.RETRY else set_aside.drop(db, kept))
        return f"{'Put back in the queue' if operation is Operation.RETRY else 'Dropped'}: {len(chosen)}."


def _chosen(everything: list[SetAsideItem], which: list[str]) -> list[SetAsideItem]:
    if not which:
        raise CannotStart("Say which: ids from `turnkeeper set-aside`, or `all`.")
    if unknown := set(which) - {"all", *(kept.id for kept in everything)}:
        raise CannotStart(f"Nothing is set aside as {min(unknown)}. `turnkeeper set-aside` lists the ids.")
    return [kept for kept in everything if "all" in which or kept.id in which]


def _line(kept: SetAsideItem) -> str:
    return f"{kept.id}  {kept.record.at:%F %R} UTC  {kept.record.kind.rstrip('/')}  {kept.record.cause}"


def _content(kept: SetAsideItem) -> str:
    """As JSON, with whatever could steer a terminal escaped."""
    content = kept.record.content
    with suppress(ValueError):
        content = json.dumps(
            json.loads(content if kept.record.kind == "update" else content.partition(":")[2]), ensure_ascii=False
        )
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in content)
