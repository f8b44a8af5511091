"""The ways Telegram refuses a call."""

from typing import Any


class ApiError(Exception):
    """A refusal. `fault` marks one that a correct bot never provokes."""

    def __init__(self, code: int, description: str, *, fault: bool = False, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.fault = fault
        self.parameters = parameters

    def body(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def malformed(reason: str) -> ApiError:
    """The call itself is wrong, whatever state the chat is in."""
    return ApiError(400, f"Bad Request: {reason}", fault=True)


def refused(reason: str) -> ApiError:
    """The call is well formed, but the chat is not as the bot believed."""
    return ApiError(400, f"Bad Request: {reason}")


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def in_album(code: str) -> ApiError:
    """The server's own code, as it comes wrapped when an album fails."""
    return refused(f'failed to send message #1 with the error message "{code}"')


def too_many_requests(seconds: int, *, fault: bool) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", fault=fault, retry_after=seconds)
