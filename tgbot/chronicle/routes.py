"""The two verbs, for a rule set that has a scribe."""

from functools import partial

from tgbot.chronicle.export import send_export
from tgbot.chronicle.history import show_history
from tgbot.chronicle.record import Scribe
from tgbot.ui.routes import Routes, Who
from tgbot.ui.verbs import Verb


def chronicle_routes(scribe: Scribe) -> Routes:
    routes = Routes()
    routes.verb(Verb.HISTORY, Who.MEMBER)(partial(show_history, scribe))
    routes.verb(Verb.EXPORT, Who.MEMBER)(partial(send_export, scribe))
    return routes
