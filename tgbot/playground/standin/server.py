"""The stand-in's HTTP side."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from . import failures, methods
from .chats import Json
from .errors import ApiError, malformed
from .files import MAX_UPLOAD, MEGABYTE, Upload
from .params import decode
from .telegram import Telegram

HOST = "127.0.0.1"
CALLS_KEPT = 1000
MAX_BODY = MAX_UPLOAD["document"] + MEGABYTE


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve the Bot API on loopback and yield its base URL."""

    async def end_long_poll(_: web.Application) -> None:
        telegram.updates.wake()

    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_route("*", "/bot{token}/{method}", partial(_handle_call, telegram))
    app.router.add_get("/file/bot{token}/{path:.+}", partial(_handle_download, telegram))
    app.on_shutdown.append(end_long_poll)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def _handle_call(telegram: Telegram, request: web.Request) -> web.Response:
    if request.match_info["token"] != telegram.token:
        return _refusal(ApiError(401, "Unauthorized"))
    method = request.match_info["method"]
    failure = None
    try:
        params = decode({**request.query, **await _read_body(request)})
        if method.lower() != "getupdates":
            telegram.calls.append((method, params))
            del telegram.calls[:-CALLS_KEPT]
        failure = failures.take(telegram.ordered_failures, method, params)
        if failure and not failure.loses_reply:
            return _injected(failure)
        response = web.json_response({"ok": True, "result": await methods.call(telegram, method, params)})
    except ApiError as error:
        if error.fault:
            telegram.faults.append(f"{method}: {error.description}")
        response = _refusal(error)
    if failure and failure.hangs:
        await asyncio.Future()  # Until the caller gives up.
    if failure and request.transport:
        request.transport.close()
    return response


async def _handle_download(telegram: Telegram, request: web.Request) -> web.Response:
    if request.match_info["token"] != telegram.token:
        return _refusal(ApiError(401, "Unauthorized"))
    if failure := failures.take(telegram.ordered_failures, failures.DOWNLOAD, {}):
        return _injected(failure)
    file = telegram.files.at(request.match_info["path"])
    return web.Response(body=file.content) if file else _refusal(ApiError(404, "Not Found"))


async def _read_body(request: web.Request) -> Json:
    try:
        if request.content_type != "application/json":
            return {name: _form_value(value) for name, value in (await request.post()).items()}
        body = await request.json() if request.can_read_body else {}
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large", fault=True) from None
    except ValueError:
        raise malformed("can't parse the request body") from None
    if not isinstance(body, dict):
        raise malformed("the request body must be a JSON object")
    return body


def _form_value(value: str | bytes | bytearray | web.FileField) -> str | Upload:
    if isinstance(value, web.FileField):
        with value.file:
            return Upload(value.filename, value.file.read())
    return value if isinstance(value, str) else value.decode()


def _injected(failure: failures.Failure) -> web.Response:
    if isinstance(failure.body, str):
        return web.Response(status=failure.status, text=failure.body, content_type="text/html")
    return web.json_response(failure.body, status=failure.status)


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.body(), status=error.code)
