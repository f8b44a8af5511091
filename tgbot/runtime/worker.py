"""Works through the inbox: in order for each user, and concurrently across users."""

import asyncio
import json
import logging
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher

from rules.core.basics import limits
from states.fsm.storage import current_unit
from states.queues.inbox import Inbox, InboxItem
from states.queues.outbox import Address
from states.server import keys
from states.store import Store
from states.unit import Unit
from tgbot.telegram.api.tasks import Tasks
from tgbot.telegram.incoming.attachments import Attachment, fetch
from tgbot.telegram.incoming.flood import PER_MINUTE, FloodGate
from tgbot.telegram.incoming.updates import RawUpdate, Unreadable, dig
from tgbot.telegram.outgoing.delivery import Delivery
from tgbot.text.screen import Screen
from tgbot.text.wording import language_for, wording
from tgbot.ui import Notice, post
from tgbot.ui.config import BotConfig
from tgbot.ui.update_context import Toast

log = logging.getLogger(__name__)

ATTEMPTS = 3
_QUOTED = 60
_START = "0-0"
_STOPPED_THE_BOT = "StoppedTheBot"


class Worker:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        config: BotConfig,
        store: Store,
        delivery: Delivery,
        gate: FloodGate | None,
    ) -> None:
        self._bot, self._dispatcher, self._config = bot, dispatcher, config
        self._store, self._delivery, self.gate = store, delivery, gate
        self._inbox, self._cursor, self._reading = Inbox(store.db), _START, asyncio.Lock()
        self._lanes: dict[int | None, deque[tuple[InboxItem, RawUpdate]]] = {}
        self._left_over: set[str] = set()
        self._entrance, self._in_hand, self._all_done = asyncio.Lock(), 0, asyncio.Event()
        self.tasks = Tasks()
        self.patience: float | None = 2
        """Seconds of work on an update, after which its sender is told that it is under way."""

    async def accept(self, updates: list[Any], arrived: datetime) -> None:
        """Store these updates, and take on whatever is in the inbox and not yet in hand."""
        async with self._reading:
            resuming = not updates and self._cursor == _START
            for entry in await self._inbox.add(updates, arrived, after=self._cursor):
                if resuming:
                    self._left_over.add(entry.id)
                self._cursor, update = entry.id, await RawUpdate.read(json.loads(entry.update))
                if update.sender not in self._lanes:
                    self._lanes[update.sender] = deque()
                    self.tasks.start(self._run_lane(update.sender))
                self._lanes[update.sender].append((entry, update))

    async def _run_lane(self, sender: int | None) -> None:
        try:
            while lane := self._lanes[sender]:
                entry, update = lane.popleft()
                try:
                    toast = await self._handle(entry, update)
                except Exception:
                    log.exception("Left in the inbox until the next start: %s", entry.operation)
                    continue
                if update.tap:
                    self._delivery.answer_tap(update.tap, toast.text, toast.alert)
                if update.chat:
                    self._delivery.heard_from(update.chat)
        finally:
            del self._lanes[sender]

    async def _handle(self, entry: InboxItem, update: RawUpdate) -> Toast:
        if self.gate and (why := await self._excess(self.gate, update, entry.at)):
            warn = bool(update.tap) or self.gate.first_refusal(update, entry.at)
            decline = partial(self._decline, entry, update, why if warn else None, None)
            return await self._store.run(entry.operation, entry.at, decline)
        if entry.id not in self._left_over:
            async with self._among_others():
                return await self._attempt(entry, update)
        # It may be what killed or stalled the last run, so each attempt is counted before it begins. A last attempt
        # is made alone, so that an update is not blamed for its neighbour.
        self._left_over.remove(entry.id)
        if (made := await self._inbox.attempts(entry)) >= ATTEMPTS:
            return await self._set_aside(entry, update, _STOPPED_THE_BOT)
        async with self._alone() if made + 1 == ATTEMPTS else self._among_others():
            await self._inbox.note_attempts(entry, made + 1)
            return await self._attempt(entry, update)

    @asynccontextmanager
    async def _among_others(self) -> AsyncIterator[None]:
        async with self._entrance:
            self._in_hand += 1
            self._all_done.clear()
        try:
            yield
        finally:
            self._in_hand -= 1
            if not self._in_hand:
                self._all_done.set()

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        async with self._entrance:
            if self._in_hand:
                await self._all_done.wait()
            yield

    async def _attempt(self, entry: InboxItem, update: RawUpdate) -> Toast:
        attachment = await fetch(self._bot, self._store.clock, update)
        dispatch = partial(self._dispatch, entry, update, attachment)
        for _ in range(ATTEMPTS):
            try:
                with self._said_to_be_under_way(entry, update):
                    return await self._store.run(entry.operation, entry.at, dispatch)
            except Exception as error:
                cause = type(error).__name__
                if isinstance(error, Unreadable):
                    break
        return await self._set_aside(entry, update, cause)

    @contextmanager
    def _said_to_be_under_way(self, entry: InboxItem, update: RawUpdate) -> Iterator[None]:
        async def say(unit: Unit) -> None:
            if user := update.sender:
                t = wording(await _language(unit, user, update))
                await post(unit, Address(user), Notice(Screen([t("under-way")])))

        def late() -> None:
            if not self._store.db.waiting:  # Or it is Redis that is late, and the word would only follow the answer.
                self.tasks.start(self._store.run(f"{entry.operation}:under-way", entry.at, say))

        loop = asyncio.get_running_loop()
        timer = loop.call_later(self.patience, late) if self.patience is not None and update.private else None
        try:
            yield
        finally:
            if timer:
                timer.cancel()

    async def _set_aside(self, entry: InboxItem, update: RawUpdate, cause: str) -> Toast:
        log.error("Set aside: %s from user %s: %s", entry.operation, update.sender, cause)
        decline = partial(self._decline, entry, update, "set-aside", cause)
        return await self._store.run(entry.operation, entry.at, decline)

    async def _excess(self, gate: FloodGate, update: RawUpdate, arrived: datetime) -> str | None:
        """Why the sender has to wait, if they do: they send too fast, or too much is queued from them or for them."""
        if not gate.admits(update, arrived):
            return "flood"
        waiting = len(self._lanes.get(update.sender, ()))
        if update.sender and self._delivery.is_sending_to(update.sender):
            waiting += await self._store.db.call("LLEN", keys.outbox(str(Address(update.sender))))
        return "backlog" if waiting >= limits.WAITING_FOR_ONE else None

    async def _dispatch(self, entry: InboxItem, update: RawUpdate, attachment: Attachment, unit: Unit) -> Toast:
        unit.tap = update.tapped
        toast = Toast()
        token = current_unit.set(unit)
        try:
            await self._dispatcher.feed_update(
                self._bot, update.parse(self._bot), config=self._config, toast=toast, attachment=attachment
            )
        finally:
            current_unit.reset(token)  # Or every task and connection that its messages start would keep it in memory.
        entry.finish(unit.commit)
        return toast

    async def _decline(
        self, entry: InboxItem, update: RawUpdate, why: str | None, cause: str | None, unit: Unit
    ) -> Toast:
        """Finish an update unhandled, and tell its sender. With a `cause`, it is kept whole."""
        toast = Toast()
        entry.finish(unit.commit)
        if cause:
            entry.set_aside(unit.commit, cause)
        if why and update.sender:
            t = wording(await _language(unit, update.sender, update))
            if update.tap:
                toast.set(t(f"{why}.tap"), alert=True)
            elif update.private:
                notice = t(why, limit=PER_MINUTE, start=update.text[:_QUOTED] or t.plain("no-text"))
                await post(unit, Address(update.sender), Notice(Screen([notice])))
        return toast


async def _language(unit: Unit, user: int, update: RawUpdate) -> str:
    """The user's language. This must not fail, even if the user's own record is damaged."""
    try:
        chosen = (await unit.profile(user)).chosen_language
    except ValueError:
        chosen = None
    return chosen or language_for(str(dig(update.body, "from", "language_code")))
