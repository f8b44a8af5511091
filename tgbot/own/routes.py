"""All that answers a button or an event in a game under the GM's own rules."""

from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.own import action, creation, result, ruling, setup, sheets
from tgbot.own.verbs import OwnVerb
from tgbot.table.routes import SHARED
from tgbot.ui.routes import Routes

_MODULES = (action, creation, result, ruling, setup, sheets)
OWN_ROUTES = Routes.merged(SHARED, CHRONICLE, BATCH, *(module.routes for module in _MODULES)).checked(OwnVerb)
