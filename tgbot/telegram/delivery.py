"""Drains the outbox: in order within a chat, and with no chat holding up another."""

import logging
from collections.abc import Sequence

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter
from cachetools import LRUCache

from states import files, groups
from states.clock import Clock
from states.database import Database
from states.outbox import Address, Amendment, Mode, Outbox, Queued, Sent, Woken
from tgbot.telegram.botapi import call, is_passing
from tgbot.telegram.pacing import PER_SECOND, Pacing
from tgbot.telegram.sender import Painters, Sender, Unreachable
from tgbot.telegram.tasks import Tasks

log = logging.getLogger(__name__)

_TAP_ATTEMPTS = 3
_REMEMBERED = 2000
_MANY = 2 * PER_SECOND


class Delivery:
    def __init__(self, bot: Bot, db: Database, clock: Clock, pacing: Pacing | None, painters: Painters) -> None:
        self._bot, self._db, self._clock, self._pacing = bot, db, clock, pacing
        self._outbox, self._painters = Outbox(db), painters
        self._draining: set[Address] = set()
        self._woken: set[Address] = set()
        self._taken: LRUCache[str, None] = LRUCache(_REMEMBERED)
        self._backlog: dict[Address, None] = {}
        self._working_off = False
        self._uploaded: LRUCache[str, str] = LRUCache(_REMEMBERED)
        self._parked: dict[int, set[Address]] = {}
        self.tasks = Tasks()

    async def resume(self) -> None:
        """Take up what an earlier run left unsent."""
        self.wake({address: [] for address in await self._outbox.addresses()})

    def wake(self, woken: Woken) -> None:
        """When there is already more in hand than can be sent, further chats are taken up a few at a time."""
        for address, queue in woken.items():
            if not self._pacing or len(self._draining) < _MANY or address in self._draining:
                self._start(address, queue)
                continue
            self._backlog[address] = None
            if not self._working_off:
                self._working_off = True
                self.tasks.start(self._work_off_backlog())

    def heard_from(self, chat: int) -> None:
        """An update came from this chat: retry its parked messages, and move it ahead of the broadcasts."""
        self.wake({address: [] for address in self._parked.pop(chat, ())})
        if self._pacing:
            self._pacing.hurry(chat)
        for address in [address for address in self._backlog if address.chat == chat]:
            self._start(address)

    def is_sending_to(self, chat: int) -> bool:
        return Address(chat) in self._draining

    def answer_tap(self, tap: str, text: str, alert: bool) -> None:
        """Answer a tap directly. The answer expires in seconds, so it does not go through the outbox."""
        self.tasks.start(self._answer_tap(tap, text, alert))

    def _start(self, address: Address, queue: Sequence[Queued] = ()) -> None:
        self._backlog.pop(address, None)
        if address in self._draining:
            self._woken.add(address)
        else:
            self._draining.add(address)
            # If the commit's reply was slow, another drain may have found these messages first.
            stale = any(each.message.id in self._taken for each in queue)
            self.tasks.start(self._drain(address, [] if stale else list(queue)))

    async def _work_off_backlog(self) -> None:
        """As fast as Telegram could take their first messages, however long the chats in hand take."""
        while self._backlog:
            self._start(next(iter(self._backlog)))
            await self._clock.sleep(1 / PER_SECOND)
        self._working_off = False

    async def _drain(self, address: Address, queue: list[Queued]) -> None:
        try:
            while True:
                self._woken.discard(address)
                queue = queue or await self._outbox.waiting(address)
                while queue:
                    queue = await self._deliver_first(address, queue)
                if address not in self._woken:
                    return
        finally:
            self._draining.discard(address)

    async def _deliver_first(self, address: Address, queue: list[Queued]) -> list[Queued]:
        """Returns what is to be delivered next."""
        head, message = queue[0], queue[0].message
        self._taken[message.id] = None
        if not head.readable:
            log.error("A message to %s cannot be read, and is set aside", address)
            return await self._outbox.set_aside(address, head, "Unreadable", self._clock.now())
        if message.mode is Mode.EDIT and any(
            (q.message.mode, q.message.name) == (Mode.EDIT, message.name) for q in queue[1:]
        ):
            return await self._outbox.finish(address, head, None)
        message.reply = any(each.message.reply for each in queue)
        chat = await groups.current_id(self._db, address.chat)
        namesake = await self._outbox.named(address, message.name) if message.name else None
        sent = None
        sender = Sender(
            self._bot, self._clock, self._pacing, self._painters, chat, address.topic, message, self._uploaded
        )
        try:
            if message.mode is Mode.AMEND:
                await sender.amend([await self._target(address, chat, each) for each in message.amendments])
            else:
                sent = await sender.deliver(namesake)
        except TelegramMigrateToChat as moved:
            await groups.learn_move(self._db, address.chat, moved.migrate_to_chat_id)
            return queue
        except Unreachable:
            log.info("Chat %s cannot be reached; its messages will wait", chat)
            self._parked.setdefault(chat, set()).add(address)
            await files.drop(self._db, address)
            await self._outbox.park(address)
            return []
        except Exception as error:
            log.exception("Message %s is set aside", message.id)
            return await self._outbox.set_aside(address, head, type(error).__name__, self._clock.now())
        return await self._outbox.finish(address, head, sent)

    async def _target(self, address: Address, chat: int, amendment: Amendment) -> tuple[int | None, Sent | None]:
        namesake = await self._outbox.named(address, amendment.name) if amendment.name else None
        return await self._outbox.framed(amendment.of, chat), namesake

    async def _answer_tap(self, tap: str, text: str, alert: bool) -> None:
        for _ in range(_TAP_ATTEMPTS):
            try:
                await call(self._bot, "answerCallbackQuery", callback_query_id=tap, text=text, show_alert=alert)
            except TelegramRetryAfter as flood:
                await self._clock.sleep(flood.retry_after)
                continue
            except Exception as error:
                if is_passing(error):
                    await self._clock.sleep(0.5)
                    continue
            return
