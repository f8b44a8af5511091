"""Drains the outbox: in order within a chat, and with no chat holding up another."""

import logging
from collections.abc import Sequence

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter
from cachetools import LRUCache

from states import files
from states.queues import groups
from states.queues.held import Cause
from states.queues.outbox import Address, Amendment, Mode, Outbox, Queued, Sent, Woken
from states.server.clock import Clock
from states.server.database import Database
from tgbot.telegram.api.botapi import call, is_passing
from tgbot.telegram.api.refusals import Unreachable
from tgbot.telegram.api.tasks import Tasks
from tgbot.telegram.outgoing.failing import FailingChats
from tgbot.telegram.outgoing.group_replies import Line, sort_out
from tgbot.telegram.outgoing.pacing import PER_SECOND, Pacing
from tgbot.telegram.outgoing.retries import Retries
from tgbot.telegram.outgoing.sender import Painters, Sender
from tgbot.telegram.outgoing.witness import Witness, outlast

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
        self._progress: LRUCache[str, int] = LRUCache(_REMEMBERED)
        self._retries, self._line, self._failing = Retries(), Line(), FailingChats()
        self._maybe_held: set[Address] = set()
        self._refused_media: set[Address] = set()
        """The side queues to try as soon as their texts are out."""
        self.witness: Witness | None = None
        self.tasks = Tasks()

    async def resume(self) -> None:
        """Take up what an earlier run left unsent."""
        self._maybe_held.update(addresses := await self._outbox.addresses())
        self.wake({address: [] for address in addresses})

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
        self.wake({address: [] for address in self._retries.in_chat(chat)})
        if self._pacing:
            self._pacing.hurry(chat)
        for address in [address for address in self._backlog if address.chat == chat]:
            self._start(address)

    def is_sending_to(self, chat: int) -> bool:
        return Address(chat) in self._draining

    def retry_due(self) -> None:
        self.wake({address: [] for address in self._retries.take_due(self._clock.now())})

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
                if not (queue := queue or await self._outbox.waiting(address)):
                    self._retries.release(address)
                    self._maybe_held.discard(address)
                while queue:
                    queue = await self._deliver_next(address, queue)
                if address not in self._woken:
                    break
        finally:
            self._draining.discard(address)
        self._pass_turn(address)
        if (side := address._replace(media=True)) in self._refused_media and address not in self._retries:
            self._refused_media.discard(side)
            self._start(side)

    async def _deliver_next(self, address: Address, queue: list[Queued]) -> list[Queued]:
        """Returns what is to be delivered next."""
        if address.media and ((main := address._replace(media=False)) in self._retries or main in self._draining):
            self._refused_media.add(address)  # Until the texts are out, the cause may be theirs.
            return []
        if len(queue) > 1 and any(each.message.asker for each in queue):
            queue = await self._put_posts_first(address)
        if not queue or not queue[0].message.asker:
            return queue and await self._deliver_first(address, queue)
        if not self._line.join(address):
            return await self._outbox.finish(address, queue[0], None)
        if not self._line.is_first(address):
            return []
        queue = await self._deliver_first(address, queue)
        self._pass_turn(address)
        return queue

    def _pass_turn(self, address: Address) -> None:
        if following := self._line.pass_on(address):
            self._start(following)

    async def _put_posts_first(self, address: Address) -> list[Queued]:
        dropped, overtaken = sort_out(await self._outbox.whole(address))
        await self._outbox.move(address, overtaken, address, dropped)
        return await self._outbox.waiting(address)

    async def _deliver_first(self, address: Address, queue: list[Queued]) -> list[Queued]:
        head, message = queue[0], queue[0].message
        self._taken[message.id] = None
        if not head.readable:
            log.error("A message to %s cannot be read, and is set aside", address)
            return await self._set_aside(address, head, "Unreadable")
        if message.mode is Mode.EDIT and any(
            (q.message.mode, q.message.name) == (Mode.EDIT, message.name) for q in queue[1:]
        ):
            return await self._outbox.finish(address, head, None)
        message.reply = any(each.message.reply for each in queue)
        chat = await groups.current_id(self._db, address.chat)
        namesake = await self._outbox.named(address, message.name) if message.name else None
        sent = None
        sender = Sender(
            self._bot,
            self._clock,
            self._pacing,
            self._painters,
            chat,
            address.topic,
            await files.with_content(self._db, address.chat, message),
            self._uploaded,
            self._progress,
        )
        try:
            if message.mode is Mode.AMEND:
                await sender.amend([await self._target(address, chat, each) for each in message.amendments])
            else:
                sent = await sender.deliver(namesake)
        except TelegramMigrateToChat as moved:
            await groups.learn_move(self._db, address.chat, moved.migrate_to_chat_id)
            return queue
        except Unreachable as closed:
            return await self._hold(address, chat, queue, closed.cause)
        except Exception as error:
            log.exception("Message %s is set aside", message.id)
            return await self._set_aside(address, head, type(error).__name__)
        self._retries.release(address)
        self._failing.delivered(address)
        if address in self._maybe_held and len(queue) == 1 and len(await self._outbox.waiting(address)) <= 1:
            self._maybe_held.discard(address)
            if self.witness:
                await outlast(self.witness.released(address))
        rest = await self._outbox.finish(address, head, sent)
        await files.forget(self._db, address.chat, message)
        return rest

    async def _hold(self, address: Address, chat: int, queue: list[Queued], cause: Cause) -> list[Queued]:
        if cause is Cause.NO_MEDIA and not queue[0].message.is_media:
            cause = Cause.MUTED
        if cause is Cause.NO_MEDIA and not address.media:
            await self._outbox.move(address, queue[:1], side := address._replace(media=True))
            self._refused_media.add(side)
            return await self._outbox.waiting(address)
        log.info("Chat %s cannot be reached (%s); its messages will wait", chat, cause)
        if chat < 0:  # Or replies could crowd the posts out.
            await self._put_posts_first(address)
        self._retries.hold(address, chat, cause, self._clock.now())
        self._maybe_held.add(address)
        if cause is Cause.FAILING:
            await self._outbox.stall(address, self._clock.now())
            worth_telling = not address.media and self._failing.may_report(address)
        else:
            await files.drop(self._db, address)
            await self._outbox.park(address, self._clock.now())
            worth_telling = cause is not Cause.TOKEN and address.media == (cause is Cause.NO_MEDIA)
        if self.witness and worth_telling:
            await outlast(self.witness.held(address, cause, [each.message for each in queue]))
        return []

    async def _set_aside(self, address: Address, head: Queued, cause: str) -> list[Queued]:
        if self.witness:
            await outlast(self.witness.lost(address, head.message))
        return await self._outbox.set_aside(address, head, cause, self._clock.now())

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
