"""All that looks back on a campaign, in any rule set."""

from tgbot.chronicle import history
from tgbot.chronicle.correcting import correcting
from tgbot.chronicle.exports import bbcode, export, spreadsheet, table
from tgbot.chronicle.reading import find, past, recap
from tgbot.ui import Routes

CHRONICLE = Routes.of(history, past, find, recap, correcting, export, bbcode, spreadsheet, table)
