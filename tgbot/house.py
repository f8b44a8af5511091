"""What every handler and notice may rely on: the rule sets' kits and the host's choices."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from rules.core.game import Game
from rules.core.model import UserId
from rules.core.views import table_view
from tgbot.reader import Reader
from tgbot.text.wording import wording

if TYPE_CHECKING:
    from tgbot.kit import Kit


@dataclass(frozen=True)
class House:
    bot_name: str
    kits: Mapping[str, Kit[Any]]
    allowed_gms: frozenset[UserId] = frozenset()
    """Who may create games. Empty means anyone."""

    def reader(self, game: Game, language: str, now: datetime) -> Reader:
        return Reader(wording(language), table_view(game), self.kits[game.rules], self.bot_name, now)
