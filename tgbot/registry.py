"""Every rule set's dialogs and screens."""

from typing import Any

from tgbot.fate.ui import FATE_ROUTES, FATE_UI
from tgbot.island.ui import ISLAND_ROUTES, ISLAND_UI
from tgbot.own.ui import OWN_ROUTES, OWN_UI
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui import Routes
from tgbot.ui.config import AllowedGms, BotConfig
from tgbot.ui.screens import RuleSetUI

_RULE_SETS: list[tuple[RuleSetUI[Any], Routes]] = [
    (ISLAND_UI, ISLAND_ROUTES),
    (FATE_UI, FATE_ROUTES),
    (OWN_UI, OWN_ROUTES),
]


def bot_config(bot_name: str, allowed_gms: AllowedGms = "anyone") -> BotConfig:
    for language in LANGUAGES:
        wording(language)  # Reading the locale files takes too long to do while a lease is held.
    screens = {ui.rules.name: ui for ui, _ in _RULE_SETS}
    return BotConfig(bot_name, screens, {ui.rules.name: routes for ui, routes in _RULE_SETS}, allowed_gms)
