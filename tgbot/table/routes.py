"""All that every rule set's kit starts from."""

from tgbot.dialog import handlers
from tgbot.table import (
    batch,
    clarifying,
    group,
    home,
    hours,
    joining,
    people,
    reference,
    request,
    result,
    rewriting,
    running,
    settings,
    talk,
    turn,
    undo,
)
from tgbot.ui.routes import Routes

_TURN = (handlers, group, home, joining, request, batch, result, clarifying, turn)
_TABLE = (running, undo, hours, people, rewriting, talk, settings, reference)
SHARED = Routes.merged(*(module.routes for module in _TURN + _TABLE))
