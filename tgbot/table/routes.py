"""All that every rule set's kit starts from."""

from tgbot.dialog import handlers
from tgbot.routes import Routes
from tgbot.table import batch, clarifying, group, home, hours, joining, reference, request, running, settings, turn

_MODULES = (handlers, group, home, joining, request, batch, clarifying, turn, running, hours, settings, reference)
SHARED = Routes.merged(*(module.routes for module in _MODULES))
