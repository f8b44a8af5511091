"""Keeps other sites out. A browser lets any page send requests to loopback, and DNS rebinding lets it read them."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    # Browsers name the origin of every write, and of every read whose answer another site could see.
    trusted = origin == f"http://{host}" or (origin is None and request.method in {"GET", "HEAD"})
    if not (_OWN_HOST.fullmatch(host) and trusted):
        raise web.HTTPForbidden(text="The playground answers only its own page, at 127.0.0.1 or localhost.")
    return await handler(request)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
