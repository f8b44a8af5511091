"""What every handler and notice may rely on: each rule set's screens and routes, and the host's choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from rules.core.game import Game
from rules.core.model import UserId
from rules.core.views import table_view
from tgbot.text.wording import wording
from tgbot.ui.routes import Routes
from tgbot.ui.screens import RuleSetUI, ScreenContext

AllowedGms = frozenset[UserId] | Literal["anyone"] | None
"""Who may create games, besides the host. With None, the host is asked about each."""


@dataclass(frozen=True)
class BotConfig:
    bot_name: str
    rule_sets: Mapping[str, RuleSetUI[Any]]
    routes: Mapping[str, Routes]
    """Like `rule_sets`, by the rule set's name."""
    allowed_gms: AllowedGms

    def ui(self, game: Game, language: str, now: datetime) -> ScreenContext:
        return ScreenContext(wording(language), table_view(game), self.rule_sets[game.rules], self.bot_name, now)
