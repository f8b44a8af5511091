"""A strict stand-in for the Telegram Bot API, served over loopback HTTP.

It shares no code with the bot or with aiogram, so a mistake made there is not repeated here. Its limits and error
descriptions follow the Bot API documentation and the published server source; it has not been compared with the
live service.
"""

from .account import BOT_USERNAME, TOKEN
from .chats import Chat, Message, Tap, User
from .failures import Failure, bad_request, flood, html_error_page, lost_reply, server_error, timeout
from .server import serve
from .telegram import Telegram

__all__ = [
    "BOT_USERNAME",
    "TOKEN",
    "Chat",
    "Failure",
    "Message",
    "Tap",
    "Telegram",
    "User",
    "bad_request",
    "flood",
    "html_error_page",
    "lost_reply",
    "serve",
    "server_error",
    "timeout",
]
