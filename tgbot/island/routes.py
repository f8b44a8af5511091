"""All that answers a button or an event in an Island game."""

from tgbot.batch.routes import BATCH
from tgbot.chronicle.routes import CHRONICLE
from tgbot.island import (
    action,
    approval,
    blow,
    career,
    change,
    clocks,
    consequence,
    creation,
    event,
    extras,
    helping,
    leaving,
    passions,
    result,
    roll,
    ruling,
    ruling_options,
    world,
)
from tgbot.island.verbs import IslandVerb
from tgbot.table.routes import SHARED
from tgbot.ui.routes import Routes

_MODULES = (
    action,
    approval,
    blow,
    career,
    change,
    clocks,
    consequence,
    creation,
    event,
    extras,
    helping,
    leaving,
    passions,
    result,
    roll,
    ruling,
    ruling_options,
    world,
)
ISLAND_ROUTES = Routes.merged(SHARED, CHRONICLE, BATCH, *(module.routes for module in _MODULES)).checked(IslandVerb)
