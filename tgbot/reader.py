"""Whom a screen is being drawn for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from rules.core.views import TableView
from states.outbox import Picture
from tgbot.buttons import Press, Style, button, link
from tgbot.text.screen import Block, Button, Row, Screen
from tgbot.text.wording import Wording

if TYPE_CHECKING:
    from tgbot.kit import Kit


@dataclass(frozen=True)
class Reader:
    """Knows only what is public about the game. Anything private comes to a screen as a view or an event."""

    t: Wording
    table: TableView
    kit: Kit[Any]
    bot_name: str
    now: datetime

    def card(self, *blocks: Block, rows: Sequence[Row] = (), picture: Picture | None = None) -> Screen:
        """The same people play in several games, so every card names its game and turn."""
        heading = self.t("heading", title=self.table.title, turn=self.table.turn)
        return Screen([heading, *blocks], rows, self.table.id, picture)

    def press(self, verb: str, subject: str | int = "", version: str = "", value: str | int = "") -> Press:
        return Press(verb=verb, game=self.table.id, subject=str(subject), version=version, value=str(value))

    def button(self, key: str, press: Press | None = None, style: Style = None, /, **arguments: str | int) -> Button:
        """Labelled "btn-<key>". With no `press`, the key is also the verb."""
        return button(self.t.plain(f"btn-{key}", **arguments), press or self.press(key), style)

    def link(self, key: str) -> Button:
        """Opens the private chat at this game: its desk for a GM, and a seat for anyone else."""
        return link(self.t.plain(f"btn-{key}"), f"https://t.me/{self.bot_name}?start={self.table.id}")

    def time(self, moment: datetime) -> Markup:
        return self.t.time(moment, self.table.zone)

    def due(self, moment: datetime) -> Markup:
        """When a timer runs out, which nobody knows while the game is paused."""
        return self.t("due-after-pause") if self.table.paused else self.time(moment)
