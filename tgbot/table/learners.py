"""Changes that are yet to be made, each with who will learn of it."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from rules.core.events import Audience
from rules.core.game import Game
from rules.core.rehearsal import who_learns
from tgbot.text.screen import Block
from tgbot.ui.screens import ScreenContext

_MOST_NAMED = 5


def reviewed_changes(ui: ScreenContext, game: Game, changes: Sequence[Any]) -> list[Block]:
    pairs = zip(changes, who_learns(ui.rules, game, changes, ui.now), strict=True)
    lines = [with_learners(ui, game, ui.rule_set.change_line(ui, game, change), who) for change, who in pairs]
    return [*lines, *ui.rule_set.change_warnings(ui, game, changes)]


def with_learners(ui: ScreenContext, game: Game, line: Markup, audience: Audience | None) -> Markup:
    t = ui.t
    if audience is None:
        return t("learns.impossible", change=line)
    if audience.group or not audience.seats:
        return t("learns.everyone" if audience.group else "learns.nobody", change=line)
    names = ", ".join(map(game.name_of, audience.seats[:_MOST_NAMED]))
    count = len(audience.seats)
    return t("learns", change=line, names=names, count=count, more=max(count - _MOST_NAMED, 0))
