"""`turnkeeper doctor --send`. It neither polls nor opens Redis, so a bot may be running."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.types import BufferedInputFile

from states.server.clock import Clock
from tgbot.hosting.doctor import Finding, Verdict
from tgbot.island.actions.grid import grid, grid_key
from tgbot.runtime.launch import open_bot
from tgbot.runtime.settings import NO_TOKEN, REJECTED_TOKEN, CannotStart, Settings
from tgbot.runtime.unreachable import cannot_reach
from tgbot.telegram.api.botapi import call_as_is, is_passing, refuses_local_times
from tgbot.text.canvas import Canvas
from tgbot.text.palette import ACCENT, INK
from tgbot.text.wording import LANGUAGES, Wording, wording
from tgbot.ui.buttons import Inert

_MOST_FLOOD_WAITS = 3
_LONGEST_FLOOD_WAIT = 30
_CLOSED_CHAT = "Check the id, and have that user open @{name} and press Start, or unblock it. Nothing more was tried."
_NO_LOCAL_TIMES = "The server is older than Bot API 9.5. The bot still works, and shows times in the game's zone."


async def send_samples(settings: Settings, user: int, language: str, clock: Clock) -> AsyncIterator[Finding]:
    if not settings.bot_token:
        raise CannotStart(NO_TOKEN)
    if language not in LANGUAGES:
        raise CannotStart(f"--language must be one of: {', '.join(LANGUAGES)}.")
    async with open_bot(settings) as bot:
        try:
            name = (await call_as_is(bot, "getMe"))["username"]
            async for finding in _Samples(bot, name, user, wording(language), clock).send():
                yield finding
        except (TelegramUnauthorizedError, TelegramNotFound):
            yield Verdict.FAILED, REJECTED_TOKEN
        except Exception as error:
            if not is_passing(error) and not isinstance(error, TelegramAPIError):
                raise
            yield Verdict.FAILED, cannot_reach(settings, error)


@dataclass
class _Samples:
    bot: Bot
    name: str
    user: int
    t: Wording
    clock: Clock

    async def send(self) -> AsyncIterator[Finding]:
        """One refusal does not stop the rest, unless the chat itself is closed."""
        kinds = {
            "Formatting": self._formatting,
            "A local time": self._local_time,
            "The grid": self._grid,
            "A picture": self._picture,
            "A file": self._file,
            "An edit": self._edit,
            "A pin": self._pin,
        }
        for kind, send in kinds.items():
            try:
                await send()
            except TelegramNetworkError:
                raise
            except TelegramAPIError as error:
                refusal = f"{kind}: Telegram refused it: {error.message.splitlines()[0].rstrip('.')}."
                if isinstance(error, TelegramForbiddenError) or "chat not found" in error.message.lower():
                    yield Verdict.FAILED, f"{refusal} {_CLOSED_CHAT.format(name=self.name)}"
                    return
                yield Verdict.FAILED, f"{refusal} {_NO_LOCAL_TIMES}" if refuses_local_times(error) else refusal
            else:
                yield Verdict.OK, f"{kind}: Telegram accepted it."

    async def _formatting(self) -> None:
        await self._say(self.t("sample-formatting", url=f"https://t.me/{self.name}"))

    async def _local_time(self) -> None:
        await self._say(self.t("sample-time", time=self.t.time(self.clock.now(), "UTC")))

    async def _grid(self) -> None:
        keyboard = {"inline_keyboard": grid(self.t, lambda _: Inert(kind="sample"))}
        await self._say(f"{self.t('sample-grid')}\n{grid_key(self.t)}", reply_markup=keyboard)

    async def _picture(self) -> None:
        canvas = Canvas(480, 240)
        canvas.disc(240, 90, 50, ACCENT)
        canvas.write(self.t.plain("sample-picture"), 240, 185, 32, INK)
        await self._call("sendPhoto", photo=BufferedInputFile(canvas.png(), "sample.png"))

    async def _file(self) -> None:
        content = self.t.plain("sample-file").encode("utf-8-sig")
        await self._call("sendDocument", document=BufferedInputFile(content, "sample.txt"))

    async def _edit(self) -> None:
        message = await self._say(self.t("sample-edit"))
        await self._call("editMessageText", message_id=message, text=self.t("sample-edit.done"), parse_mode="HTML")

    async def _pin(self) -> None:
        await self._call("pinChatMessage", message_id=await self._say(self.t("sample-pin")), disable_notification=True)

    async def _say(self, html: str, **more: Any) -> int:
        no_preview = {"is_disabled": True}
        sent = await self._call("sendMessage", text=html, parse_mode="HTML", link_preview_options=no_preview, **more)
        return int(sent["message_id"])

    async def _call(self, method: str, **parameters: Any) -> Any:
        """With none of the bot's fallbacks, which would hide a refusal. A short flood wait is not one."""
        for _ in range(_MOST_FLOOD_WAITS):
            try:
                return await call_as_is(self.bot, method, chat_id=self.user, **parameters)
            except TelegramRetryAfter as flood:
                if flood.retry_after > _LONGEST_FLOOD_WAIT:
                    raise
                await self.clock.sleep(flood.retry_after)
        return await call_as_is(self.bot, method, chat_id=self.user, **parameters)
