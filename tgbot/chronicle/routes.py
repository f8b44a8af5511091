"""All that looks back on a campaign, in any rule set."""

from tgbot.chronicle import export, find, history, past
from tgbot.ui.routes import Routes

CHRONICLE = Routes.merged(*(module.routes for module in (history, past, find, export)))
