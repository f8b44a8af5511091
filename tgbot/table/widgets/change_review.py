"""Changes that are yet to be made, each with who will learn of it."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from rules.core.basics import ProseId
from rules.core.basics.number import amount_text
from rules.core.running.rehearsal import NO_CHANGE, troubles_of, who_learns
from rules.core.state import Game
from rules.core.state.action import Aside
from rules.core.state.events import Audience
from states.stored.prose import Prose
from tgbot.table.widgets.own_figures import holder_name
from tgbot.text.screen import Block, Quote
from tgbot.ui import ScreenContext

_MOST_NAMED = 5


def reviewed_changes(ui: ScreenContext, game: Game, changes: Sequence[Any], debts: bool = True) -> list[Block]:
    pairs = zip(changes, who_learns(ui.rules, game, changes, ui.now), strict=True)
    lines = [with_learners(ui, game, _with_reason(ui, game, change), who) for change, who in pairs]
    return [*lines, *trouble_lines(ui, game, changes, debts), *ui.rule_set.changes.warnings(ui, game, changes)]


def trouble_lines(ui: ScreenContext, game: Game, changes: Sequence[Any], debts: bool = True) -> list[Markup]:
    return [
        ui.t(
            "will-owe" if each.is_debt else "will-stop-at",
            who=holder_name(ui.t, game, each.seat),
            name=each.name,
            value=amount_text(each.value),
        )
        for each in troubles_of(ui.rules, game, changes, ui.now)
        if debts or not each.is_debt
    ]


def aside_lines(ui: ScreenContext, game: Game, asides: Sequence[Aside], note: ProseId | Prose | None) -> list[Block]:
    """The parts of a text that are for other readers."""
    told = (Quote(each.text, ui.t("aside-for", name=game.name_of(each.seat)), ends=ui.t) for each in asides)
    return [*told, Quote(note, ui.t("aside-note"), ends=ui.t)]


def with_learners(ui: ScreenContext, game: Game, line: Markup, audience: Audience | None) -> Markup:
    t = ui.t
    if audience is None:
        return t("learns.impossible", change=line)
    if audience is NO_CHANGE:
        return t("learns.idle", change=line)
    if not audience.seats:
        return t("learns.everyone" if audience.group else "learns.nobody", change=line)
    names = ", ".join(map(game.name_of, audience.seats[:_MOST_NAMED]))
    count = len(audience.seats)
    if audience.group:
        return t("learns.partly", change=line, names=names)
    return t("learns", change=line, names=names, count=count, more=max(count - _MOST_NAMED, 0))


def _with_reason(ui: ScreenContext, game: Game, change: Any) -> Markup:
    line = ui.rule_set.changes.line(ui, game, change)
    return ui.t("change-with-reason", change=line, reason=change.reason) if change.reason else line
