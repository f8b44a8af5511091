"""All that answers a button or an event in a Fate game."""

from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.fate import (
    action,
    change,
    creation,
    ending,
    mapping,
    news,
    reaction,
    result,
    roll,
    ruling,
    ruling_options,
    solidarity,
    strike,
    world,
)
from tgbot.fate.verbs import FateVerb
from tgbot.table.routes import SHARED
from tgbot.ui.routes import Routes

_MODULES = (
    action,
    change,
    creation,
    ending,
    mapping,
    news,
    reaction,
    result,
    roll,
    ruling,
    ruling_options,
    solidarity,
    strike,
    world,
)
FATE_ROUTES = Routes.merged(SHARED, CHRONICLE, BATCH, *(module.routes for module in _MODULES)).checked(FateVerb)
