"""Trouble that a test orders in advance."""

from dataclasses import dataclass

from .chats import Chat, Json
from .errors import ApiError, forbidden, in_album, refused, too_many_requests

DOWNLOAD = "download"
"""In place of a method's name, for a request under /file/."""
# The bot makes these calls on its own, so they would use up a failure meant for its next reply.
ONLY_BY_NAME = {"getupdates", "getme", DOWNLOAD}


@dataclass(frozen=True)
class Failure:
    status: int = 200
    body: Json | str = ""
    loses_reply: bool = False
    hangs: bool = False


def flood(seconds: int) -> Failure:
    return _answer(too_many_requests(seconds, fault=False))


def server_error(reason: str = "") -> Failure:
    return _answer(ApiError(500, f"Internal Server Error: {reason}" if reason else "Internal Server Error"))


def logged_out() -> Failure:
    return _answer(ApiError(400, "Logged out"))


def html_error_page() -> Failure:
    return Failure(502, "<html><head><title>502 Bad Gateway</title></head><body>502 Bad Gateway</body></html>")


def bad_request(description: str) -> Failure:
    """The description may be given with or without its "Bad Request: " prefix."""
    return _answer(refused(description.removeprefix("Bad Request: ")))


def shut_out(reason: str) -> Failure:
    """A 403. The server's own codes, in capitals, come as a `bad_request` instead."""
    return _answer(forbidden(reason))


def album_failure(code: str) -> Failure:
    return _answer(in_album(code))


def lost_reply() -> Failure:
    """The call takes effect, then the connection drops."""
    return Failure(loses_reply=True)


def timeout() -> Failure:
    """The call takes effect, and is never answered."""
    return Failure(loses_reply=True, hangs=True)


def _answer(error: ApiError) -> Failure:
    return Failure(error.code, error.body())


@dataclass
class Order:
    failure: Failure
    method: str | None
    chat: Chat | None
    times: int
    holding: str = ""
    """Words that the call's parameters must hold."""

    def applies_to(self, method: str, params: Json) -> bool:
        method = method.lower()
        if self.times <= 0 or (self.chat and params.get("chat_id") != self.chat.id):
            return False
        if self.holding and self.holding not in str(params):
            return False
        return method == self.method.lower() if self.method else method not in ONLY_BY_NAME


def take(orders: list[Order], method: str, params: Json) -> Failure | None:
    for index, order in enumerate(orders):
        if order.applies_to(method, params):
            order.times -= 1
            if not order.times:
                del orders[index]
            return order.failure
    return None
