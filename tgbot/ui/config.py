"""What every handler and notice may rely on: each rule set's screens and routes, and the host's choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from rules.core.basics import UserId
from rules.core.kernel.views import table_view
from rules.core.state import Game
from tgbot.text.wording import wording
from tgbot.ui.command_names import CommandNames
from tgbot.ui.routes import Routes, SlashCommand, Who
from tgbot.ui.screens import RuleSetUI, ScreenContext
from tgbot.ui.verbs import AnyVerb

AllowedGms = frozenset[UserId] | Literal["anyone"] | None
"""Who may create games, besides the host. With None, the host is asked about each."""


@dataclass(frozen=True)
class BotConfig:
    bot_name: str
    rule_sets: Mapping[str, RuleSetUI[Any]]
    routes: Mapping[str, Routes]
    """Like `rule_sets`, by the rule set's name."""
    allowed_gms: AllowedGms

    @cached_property
    def commands(self) -> dict[str, SlashCommand]:
        """The commands of every rule set."""
        return {name: command for routes in self.routes.values() for name, command in routes.commands.items()}

    @cached_property
    def command_names(self) -> CommandNames:
        return CommandNames(self.commands)

    def takes_text(self, command: str | None) -> bool:
        return command in self.commands and self.commands[command].takes_text

    def who_may(self, verb: AnyVerb) -> Who:
        return next(routes.verbs[verb].who for routes in self.routes.values() if verb in routes.verbs)

    def ui(self, game: Game, language: str, now: datetime) -> ScreenContext:
        screens, routes = self.rule_sets[game.rules], self.routes[game.rules]
        return ScreenContext(
            wording(language), table_view(game), screens, routes.on_desk, routes.on_home, self.bot_name, now
        )
