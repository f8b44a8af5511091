"""What a handler and a screen are given: contexts, routes, buttons, notices."""

from tgbot.ui.buttons import Page, Press, button, in_rows
from tgbot.ui.filters import in_private
from tgbot.ui.notice import Notice, post, retire
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

__all__ = [
    "Notice",
    "Page",
    "Press",
    "Routes",
    "ScreenContext",
    "UpdateContext",
    "Verb",
    "Who",
    "button",
    "in_private",
    "in_rows",
    "post",
    "retire",
]
