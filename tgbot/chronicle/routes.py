"""The two verbs, for a rule set that has a scribe."""

from functools import partial

from tgbot.chronicle.export import send_export
from tgbot.chronicle.history import show_history
from tgbot.chronicle.record import Scribe
from tgbot.routes import Routes, Who


def chronicle_routes(scribe: Scribe) -> Routes:
    routes = Routes()
    routes.verb("history", Who.MEMBER)(partial(show_history, scribe))
    routes.verb("export", Who.MEMBER)(partial(send_export, scribe))
    return routes
