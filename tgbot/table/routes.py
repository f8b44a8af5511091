"""All that every rule set's kit starts from."""

from tgbot.dialog import handlers
from tgbot.routes import Routes
from tgbot.table import batch, group, home, joining, request, running, turn

SHARED = Routes.merged(*(module.routes for module in (handlers, group, home, joining, request, batch, turn, running)))
