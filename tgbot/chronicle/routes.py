"""All that looks back on a campaign, in any rule set."""

from tgbot.chronicle import bbcode, correcting, export, find, history, past, recap, spreadsheet
from tgbot.ui.routes import Routes

CHRONICLE = Routes.merged(
    *(module.routes for module in (history, past, find, recap, correcting, export, bbcode, spreadsheet))
)
