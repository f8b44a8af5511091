"""Getting one outbox record to Telegram, whatever Telegram says to it."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, MutableMapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, InputFile

from rules.core.basics import limits
from states.queues.held import Cause
from states.queues.outbox import Document, Keyboard, Mode, Outgoing, Sent
from states.server.clock import Clock
from states.stored.prose import HANDOUT
from tgbot.telegram.api.botapi import call
from tgbot.telegram.api.refusals import Unreachable, closed_by, topic_is_gone
from tgbot.telegram.incoming.downloads import download
from tgbot.telegram.incoming.pictures import AS_FILE, as_photo, painted_key
from tgbot.telegram.outgoing.failing import KeepsFailing, persist, probe_like
from tgbot.telegram.outgoing.pacing import Pacing
from tgbot.text.markup import visible

log = logging.getLogger(__name__)

Painters = Mapping[str, Callable[[str], bytes]]
"""Each turns a picture's data into a PNG."""


class _Upload(InputFile):
    def __init__(self, document: Document) -> None:
        super().__init__(document.name)
        self._document = document

    async def read(self, bot: Bot) -> AsyncGenerator[bytes, None]:
        for piece in self._document.pieces():
            yield piece
            await asyncio.sleep(0)


@dataclass
class Sender:
    bot: Bot
    clock: Clock
    pacing: Pacing | None
    painters: Painters
    chat: int
    topic: int | None
    message: Outgoing
    uploaded: MutableMapping[str, str]
    """The photo that each picture sent as a file has become."""
    progress: MutableMapping[str, int]
    """How many attachments are out, by the id of each message that sends them one by one and was held up midway."""

    async def deliver(self, namesake: Sent | None) -> Sent | None:
        """`namesake` is what went by this message's name until now. Returns what does from now on."""
        message = self.message
        if namesake and namesake.chat != self.chat:
            namesake = None  # Message ids do not survive a group's upgrade.
        if message.photos or message.picture:
            await self._send_photos()
            return None
        if file := message.document:
            await self._post("sendDocument", document=_Upload(file))
            return None
        if message.mode is Mode.RETIRE:
            if namesake and namesake.has_buttons:
                await self._retire(namesake.message)
            return namesake and namesake.model_copy(update={"has_buttons": False, "shows": ""})
        if message.mode is Mode.KEYBOARD:
            markup = {"inline_keyboard": message.keyboard}
            await self._try("editMessageReplyMarkup", message_id=message.tapped, reply_markup=markup)
            return None
        if message.mode is Mode.REFRESH:
            if namesake and namesake.shows == message.shows and await self._edit(namesake.message):
                return namesake.model_copy(update={"has_buttons": bool(message.keyboard)})
            return namesake

        if message.mode is Mode.REDRAW and not (namesake and namesake.has_buttons) and not message.continues:
            return namesake
        if namesake and self._overwrites(namesake) and await self._edit(namesake.message):
            message_id, pinned = namesake.message, namesake.pinned
        else:
            message_id, pinned = await self._send(), False
        superseded = {message.spends, namesake.message if namesake and namesake.has_buttons else None}
        for old in filter(None, superseded - {message_id}):
            await self._try("editMessageReplyMarkup", message_id=old)
        if message.pin and not pinned:
            pinned = await self._try("pinChatMessage", message_id=message_id, disable_notification=True)
        return Sent(
            chat=self.chat,
            message=message_id,
            has_buttons=bool(message.keyboard),
            pinned=pinned,
            continues=message.continues,
            replaceable=message.replaceable,
            shows="" if message.continues else message.shows,
        )

    def _overwrites(self, namesake: Sent) -> bool:
        message = self.message
        if message.mode is Mode.REDRAW:
            return namesake.replaceable and not message.continues
        return message.mode is Mode.EDIT or (message.tapped == namesake.message and not namesake.continues)

    async def amend(self, targets: Sequence[tuple[int | None, Sent | None]]) -> None:
        """For each amendment: the id of its message, and what now goes by that message's name."""
        done = True
        for amendment, (message_id, namesake) in zip(self.message.amendments, targets, strict=True):
            live = namesake if namesake and namesake.has_buttons else None
            keyboard = amendment.keyboard if not amendment.name or (live and live.message == message_id) else []
            edited = message_id and await self._with(amendment.html, keyboard)._edit(message_id)
            # A card that its player has called up again has the old words too, and no frame.
            done = done and bool(edited) and not (live and live.message != message_id)
        for html in () if done else self.message.otherwise:
            await self._with(html, [])._send()

    def _with(self, html: str, keyboard: Keyboard) -> "Sender":
        return replace(self, message=self.message.model_copy(update={"html": html, "keyboard": keyboard}))

    async def _send(self) -> int:
        try:
            sent = await self._post("sendMessage", **self._content())
        except (TelegramBadRequest, KeepsFailing) as error:
            log.warning("Telegram refused message %s, so it goes as plain text: %s", self.message.id, error)
            sent = await self._post("sendMessage", **self._content() | plain_content(self.message.html))
        return int(sent["message_id"])

    async def _edit(self, message_id: int) -> bool:
        try:
            await self._call("editMessageText", message_id=message_id, **self._content())
        except TelegramBadRequest as error:
            return "not modified" in error.message.lower()
        except KeepsFailing:
            return False
        return True

    async def _send_photos(self) -> None:
        photos = self.message.photos
        if picture := self.message.picture:
            if not (photo := self.uploaded.get(key := painted_key(picture))):
                image = await asyncio.to_thread(self.painters[picture.painter], picture.data)
            sent = await self._post("sendPhoto", photo=photo or BufferedInputFile(image, f"{picture.painter}.png"))
            self.uploaded[key] = sent["photo"][-1]["file_id"]
        elif any(photo.startswith((AS_FILE, HANDOUT)) for photo in photos):
            while (done := self.progress.get(self.message.id, 0)) < len(photos):
                alone = self.message.model_copy(update={"photos": [photos[done]]})
                await replace(self, message=alone)._send_alone(photos[done])
                self.progress[self.message.id] = done + 1
            del self.progress[self.message.id]
        elif len(photos) == 1:
            await self._post("sendPhoto", photo=photos[0])
        else:
            await self._post("sendMediaGroup", media=[{"type": "photo", "media": photo} for photo in photos])

    async def _send_alone(self, photo: str) -> None:
        """A picture that came as a file is uploaded for its first reader. The others get it by its new id."""
        if photo.startswith(HANDOUT):
            await self._post("sendDocument", document=photo.removeprefix(HANDOUT))
            return
        if not photo.startswith(AS_FILE) or photo in self.uploaded:
            await self._post("sendPhoto", photo=self.uploaded.get(photo, photo))
            return
        fetch = partial(download, self.bot, photo.removeprefix(AS_FILE), limits.LARGE_FILE_BYTES)
        content = await self._insist(fetch, partial(self._probe, "sendPhoto", and_fetch=True))
        image = BufferedInputFile(await asyncio.to_thread(as_photo, content), "picture.jpg")
        self.uploaded[photo] = (await self._post("sendPhoto", photo=image))["photo"][-1]["file_id"]

    async def _retire(self, message_id: int) -> None:
        """Taking buttons off waits for Telegram, but not for a chat that is closed."""
        try:
            with suppress(TelegramBadRequest, KeepsFailing):
                await self._call("editMessageReplyMarkup", message_id=message_id)
        except Unreachable as closed:
            if closed.cause is Cause.FAILING:
                raise

    def _content(self) -> dict[str, Any]:
        return {
            "text": self.message.html,
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
            "reply_markup": {"inline_keyboard": self.message.keyboard} if self.message.keyboard else None,
        }

    async def _post(self, method: str, **parameters: Any) -> Any:
        parameters["disable_notification"] = self.message.silent or None
        try:
            return await self._call(method, message_thread_id=self.topic, **parameters)
        except TelegramBadRequest as error:
            if not self.topic or not topic_is_gone(error):
                raise
        self.topic = None  # The topic was deleted. What it was to hear is public, so the group itself may.
        return await self._call(method, **parameters)

    async def _try(self, method: str, **parameters: Any) -> bool:
        """Make a call whose failure does not matter. Returns whether it worked."""
        with suppress(TelegramBadRequest, Unreachable, KeepsFailing):
            await persist(self.bot, self.clock, partial(self._call_once, method, **parameters))
            return True
        return False

    async def _call(self, method: str, **parameters: Any) -> Any:
        """A call whose reply was lost is made again: messages go at least once."""
        return await self._insist(partial(self._call_once, method, **parameters), partial(self._probe, method))

    async def _insist(self, attempt: Callable[[], Awaitable[Any]], probe: Callable[[], Awaitable[None]]) -> Any:
        """Raises `KeepsFailing` only if the attempt does so both before and after a probe that works."""
        with suppress(KeepsFailing):
            return await persist(self.bot, self.clock, attempt)
        try:
            with suppress(TelegramBadRequest):  # A refusal is an answer too.
                await persist(self.bot, self.clock, probe, attempts=1)
        except KeepsFailing:
            raise Unreachable(Cause.FAILING) from None
        return await persist(self.bot, self.clock, attempt)

    async def _probe(self, like: str, and_fetch: bool = False) -> None:
        """Send a silent test message of the same kind, and delete it."""
        method, content = await probe_like(like)
        sent = await self._call_once(method, message_thread_id=self.topic, disable_notification=True, **content)
        await self._try("deleteMessage", message_id=sent["message_id"])
        if and_fetch:
            await download(self.bot, sent["photo"][-1]["file_id"], limits.LARGE_FILE_BYTES)

    async def _call_once(self, method: str, **parameters: Any) -> Any:
        edit, count = not method.startswith("send"), len(self.message.photos) or 1
        try:
            async with self.pacing.turn(self.chat, edit, self.message.reply, count) if self.pacing else nullcontext():
                return await call(self.bot, method, chat_id=self.chat, **parameters)
        except Exception as error:
            if cause := closed_by(error, self.chat):
                raise Unreachable(cause) from error
            raise


_SPOILER_TAG = re.compile(r"(</?tg-spoiler>)")


def plain_content(html: str) -> dict[str, Any]:
    """The parameters that replace those of the HTML. Spoilers go as entities, so nothing has to be parsed."""
    text, entities = "", []
    offset = depth = 0
    for piece in _SPOILER_TAG.split(html):
        if _SPOILER_TAG.fullmatch(piece):
            depth = max(0, depth - 1) if piece.startswith("</") else depth + 1
            continue
        words = visible(piece)
        length = len(words.encode("utf-16-le")) // 2  # Telegram counts UTF-16 units.
        if depth and length:
            entities.append({"type": "spoiler", "offset": offset, "length": length})
        text, offset = text + words, offset + length
    return {"text": text, "parse_mode": None, "entities": entities or None}
