"""The page's HTTP side."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import ValidationError

from tgbot.playground.client import picture_type
from tgbot.playground.local_bot import LocalBot
from tgbot.playground.page import guard
from tgbot.playground.page.acts import ACTS, MAX_FILE, MAX_NAME, Declined, Playground
from tgbot.playground.page.view import table_view
from tgbot.playground.participants import empty_table
from tgbot.playground.samples import SAMPLES
from tgbot.text.wording import LANGUAGES, language_for, wording

LONG_POLL_SECONDS = 25

_TEMPLATES = Environment(loader=PackageLoader(__package__, "templates"), autoescape=True, undefined=StrictUndefined)


class Page:
    def __init__(self, local_bot: LocalBot, in_memory: bool) -> None:
        self._local_bot, self._in_memory = local_bot, in_memory
        self._playground: Playground | None = None
        self._one_at_a_time = asyncio.Lock()

    async def index(self, request: web.Request) -> web.Response:
        participants = self._open(request).participants
        html = _TEMPLATES.get_template("index.html").render(
            t=wording(participants.language),
            table=participants.id,
            samples=list(SAMPLES),
            tongues=[wording(language) for language in LANGUAGES],
            in_memory=self._in_memory,
            max_file=MAX_FILE,
            max_name=MAX_NAME,
        )
        return web.Response(text=html, content_type="text/html")

    async def state(self, request: web.Request) -> web.Response:
        """Answers as soon as there is something that the asking page has not seen."""
        playground, telegram = self._open(request), self._local_bot.telegram
        if request.query.get("seen") == f"{playground.participants.id}.{telegram.version}":
            with suppress(TimeoutError):
                await asyncio.wait_for(telegram.changed(telegram.version), LONG_POLL_SECONDS)
        async with self._one_at_a_time:
            return web.json_response(await table_view(self._local_bot, playground.participants))

    async def act(self, request: web.Request) -> web.Response:
        playground = self._open(request)
        try:
            act = ACTS.validate_json(await request.read())
            async with self._one_at_a_time:
                answer = await act.perform(playground)
                await self._local_bot.settle()
                self._local_bot.telegram.note_change()
                return web.json_response(answer | {"state": await table_view(self._local_bot, playground.participants)})
        except Declined as declined:
            cause = str(declined)
        except ValidationError:
            cause = "unreadable"
        except web.HTTPRequestEntityTooLarge:
            cause = "file-size"
        return web.json_response(
            {"error": wording(playground.participants.language).plain(f"demo-error-{cause}")}, status=400
        )

    async def file(self, request: web.Request) -> web.Response:
        chat = self._local_bot.telegram.chats.get(int(request.match_info["chat"]))
        message = chat.find(int(request.match_info["message"])) if chat else None
        if not message or not (file := message.file):
            raise web.HTTPNotFound
        if file.kind == "photo" and (media_type := picture_type(file.content)):
            return web.Response(body=file.content, content_type=media_type)
        # Shown in place, an HTML or SVG file would run with this page's rights.
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"}
        return web.Response(body=file.content, content_type="application/octet-stream", headers=download)

    def _open(self, request: web.Request) -> Playground:
        """The first table is an empty one, in the language of the first browser to ask."""
        if not self._playground:
            language = language_for(request.headers.get("Accept-Language", "")[:2])
            self._playground = Playground(self._local_bot, empty_table(self._local_bot.telegram, language))
        return self._playground


@asynccontextmanager
async def serve_page(local_bot: LocalBot, listener: socket.socket, in_memory: bool = False) -> AsyncIterator[str]:
    """Yields the page's address."""
    page = Page(local_bot, in_memory)
    app = web.Application(middlewares=[guard.own_page_only], client_max_size=2 * MAX_FILE)  # Files come in Base64.
    app.on_response_prepare.append(guard.add_headers)
    app.router.add_get("/", page.index)
    app.router.add_get("/state", page.state)
    app.router.add_post("/act", page.act)
    app.router.add_get("/files/{chat:-?[0-9]{1,18}}/{message:[0-9]{1,18}}", page.file)
    app.router.add_static("/static", Path(__file__).with_name("static"))
    app.router.add_static("/fonts", str(files("fontpkg_pt_sans") / "files"))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield "http://{}:{}/".format(*listener.getsockname())
    finally:
        await runner.cleanup()
