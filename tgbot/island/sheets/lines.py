"""Lines that several of Island's screens share."""

from collections.abc import Iterable

from markupsafe import Markup

from rules.core.basics import ProseId, Remark
from rules.island.sheets.remarks import remark_for_gm
from rules.island.sheets.track import Peril, Track
from rules.island.sheets.views import AllyView, ClockView
from rules.island.state import Attached, Change, IslandGame, When, changes_for
from rules.island.state.action import IslandRuling, Verdict
from rules.island.state.change import OnSheet
from rules.island.state.odds import Roll
from tgbot.table.widgets.change_review import reviewed_changes
from tgbot.text.screen import Block, Quote
from tgbot.ui import ScreenContext


def goal_line(ui: ScreenContext, goal: ProseId | None, excerpt: int | None = None) -> Block:
    """An action's goal, or the title of a Rest, which has none."""
    return Quote(goal, ui.t("label-goal"), excerpt=excerpt) if goal else ui.t("rest-title")


def ruling_line(ui: ScreenContext, ruling: IslandRuling) -> Markup:
    if ruling.verdict is not Verdict.ROLL:
        return ui.t(f"verdict-{ruling.verdict}")
    effect = ui.t(f"effect-{ruling.effect}")
    return (
        ui.t("ruling", risk=ui.t(f"risk-{ruling.risk}"), effect=effect)
        if ruling.risk
        else ui.t("ruling-rest", effect=effect)
    )


def roll_lines(ui: ScreenContext, roll: Roll) -> list[Markup]:
    attempt = roll.attempt
    bonus = f"{'−' if attempt.bonus < 0 else '+'} {abs(attempt.bonus)}"
    lines = [ui.t("roll-line", die=roll.die, bonus=bonus, total=roll.total, target=attempt.terms.target)]
    if roll.success:
        lines.append(ui.t("roll-success"))
    else:
        lines.append(ui.t("roll-no-effort" if roll.total >= attempt.terms.target else "roll-failure"))
    if roll.consequence:
        lines.append(ui.t("roll-consequence", die=roll.die, threshold=attempt.terms.threshold))
    return lines


def passion_warning(ui: ScreenContext, track: Track, spent: int) -> Block:
    if track.peril(spent) is Peril.NONE:
        return None
    promised = track.promised if spent < track.room else 0
    return ui.t("passion-warning", limit=track.limit, promised=promised, last=track.last)


def ally_line(ui: ScreenContext, ally: AllyView) -> Markup:
    t = ui.t
    given = [
        t("help-gives-asset", name=ally.asset) if ally.asset else None,
        t("help-gives-stress", stress=ally.stress) if ally.stress else None,
        t("help-gives-cover") if ally.cover else None,
    ]
    if ally.groundless:
        given = [t("help-groundless")]
    what = Markup(", ").join(filter(None, given)) or t("help-declined" if ally.answered else "help-unanswered")
    return t("ally", name=ally.name, what=what)


def clock_line(ui: ScreenContext, clock: ClockView) -> Markup:
    gauge = "●" * clock.filled + "○" * (clock.size - clock.filled)
    return ui.t("clock-line", name=clock.name, gauge=gauge, filled=clock.filled, size=clock.size)


def remark_lines(ui: ScreenContext, remarks: Iterable[Remark]) -> list[Block]:
    return [ui.t("change-line", what=_worded(ui, remark)) for remark in remarks]


def caution_lines(ui: ScreenContext, cautions: Iterable[Remark]) -> list[Markup]:
    return [ui.t(f"caution-{each.code}", **each.details) for each in cautions]


def change_line(ui: ScreenContext, game: IslandGame, change: Change) -> Markup:
    what = _worded(ui, remark_for_gm(game, change))
    if isinstance(change, OnSheet):
        return ui.t("change-line-of", name=game.name_of(change.seat), what=what)
    return ui.t("change-line", what=what)


def attached_lines(ui: ScreenContext, game: IslandGame, when: When, attached: list[Attached]) -> list[Block]:
    return reviewed_changes(ui, game, changes_for(when, attached))


def _worded(ui: ScreenContext, remark: Remark) -> Markup:
    return ui.t(f"remark-{remark.code}", **remark.details)
