"""The system's Chromium, for the browser tests and the screenshot. No browser is ever downloaded."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

# setup.sh looks for the same programs.
PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


def find_chromium() -> str:
    chosen = os.environ.get("CHROMIUM")
    for program in [chosen] if chosen else PROGRAMS:
        if found := shutil.which(program):
            return found
    raise FileNotFoundError("Chromium was not found: install it, or name it with CHROMIUM=/path/to/chromium.")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE) as browser,
    ):
        yield browser
