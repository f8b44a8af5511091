"""`turnkeeper demo`, from an open port to a page in the browser."""

import asyncio
import os
import socket
import sys
import webbrowser
from collections.abc import Callable
from threading import Thread

from fakeredis import FakeAsyncRedis

from tgbot.playground.local_bot import run_local_bot
from tgbot.playground.page.server import serve_page
from tgbot.playground.scratch import scratch_redis


async def run_demo(listener: socket.socket, open_browser: bool, say: Callable[[str], None]) -> None:
    """Until cancelled."""
    async with (
        scratch_redis() as redis,
        run_local_bot(redis) as local_bot,
        serve_page(local_bot, listener, in_memory=isinstance(redis, FakeAsyncRedis)) as url,
    ):
        say(f"The playground is at {url}\nCtrl-C stops it. Its games and chats last only until then.")
        if open_browser and _has_screen():
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await asyncio.shield(local_bot.running)


def _has_screen() -> bool:
    """Without one, Python would start a text browser over the terminal."""
    return sys.platform == "darwin" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
