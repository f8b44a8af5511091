"""When each held outbox is tried again. A restart tries them all, so none of this is stored."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from states.queues.held import Cause
from states.queues.outbox import Address

FIRST = timedelta(seconds=30)
LONGEST_FOR_GROUP, LONGEST_FOR_PERSON = timedelta(minutes=10), timedelta(hours=6)
"""Telegram says when a person unblocks the bot, but not when a group changes what all its members may send."""


@dataclass
class _Retry:
    chat: int
    """The chat's present id, which is the one that its updates carry."""
    longest: timedelta
    last: datetime
    pause: timedelta


class Retries:
    def __init__(self) -> None:
        self._held: dict[Address, _Retry] = {}

    def __contains__(self, address: Address) -> bool:
        return address in self._held

    def hold(self, address: Address, chat: int, cause: Cause, now: datetime) -> None:
        longest = FIRST if cause is Cause.FAILING else LONGEST_FOR_GROUP if chat < 0 else LONGEST_FOR_PERSON
        retry = self._held.setdefault(address, _Retry(chat, longest, now, FIRST))
        retry.chat, retry.longest, retry.pause = chat, longest, min(retry.pause, longest)

    def release(self, address: Address) -> None:
        self._held.pop(address, None)

    def in_chat(self, chat: int) -> list[Address]:
        return [address for address, retry in self._held.items() if retry.chat == chat]

    def take_due(self, now: datetime) -> list[Address]:
        """Each will wait twice as long for its next try. A clock that has stepped back puts none off."""
        due = [(address, each) for address, each in self._held.items() if abs(now - each.last) >= each.pause]
        for _, retry in due:
            retry.last, retry.pause = now, min(2 * retry.pause, retry.longest)
        return [address for address, _ in due]
