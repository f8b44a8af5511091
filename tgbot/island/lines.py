"""Lines that several of Island's screens share."""

from collections.abc import Iterable

from markupsafe import Markup

from rules.core.model import ProseId, Remark
from rules.island.action import IslandRuling, Verdict
from rules.island.change import Attached, Change, OnSheet, When, changes_for
from rules.island.game import IslandGame
from rules.island.odds import Roll
from rules.island.remarks import remark_for_gm
from rules.island.views import AllyView, ClockView, Track
from tgbot.reader import Reader
from tgbot.text.screen import Block, Quote


def goal_line(r: Reader, goal: ProseId | None, excerpt: int | None = None) -> Block:
    """Only a Rest has no goal."""
    return Quote(goal, r.t("label-goal"), excerpt=excerpt) if goal else r.t("rest-title")


def ruling_line(r: Reader, ruling: IslandRuling) -> Markup:
    if ruling.verdict is not Verdict.ROLL:
        return r.t(f"verdict-{ruling.verdict}")
    effect = r.t(f"effect-{ruling.effect}")
    return (
        r.t("ruling", risk=r.t(f"risk-{ruling.risk}"), effect=effect)
        if ruling.risk
        else r.t("ruling-rest", effect=effect)
    )


def roll_lines(r: Reader, roll: Roll) -> list[Markup]:
    attempt = roll.attempt
    bonus = f"{'−' if attempt.bonus < 0 else '+'} {abs(attempt.bonus)}"
    lines = [r.t("roll-line", die=roll.die, bonus=bonus, total=roll.total, target=attempt.terms.target)]
    if roll.success:
        lines.append(r.t("roll-success"))
    else:
        lines.append(r.t("roll-no-effort" if roll.total >= attempt.terms.target else "roll-failure"))
    if roll.consequence:
        lines.append(r.t("roll-consequence", die=roll.die, threshold=attempt.terms.threshold))
    return lines


def passion_warning(r: Reader, track: Track, spent: int) -> Block:
    return r.t("passion-warning", limit=track.limit) if spent >= track.room else None


def ally_line(r: Reader, ally: AllyView) -> Markup:
    t = r.t
    given = [
        t("help-gives-asset", name=ally.asset) if ally.asset else None,
        t("help-gives-stress", stress=ally.stress) if ally.stress else None,
        t("help-gives-cover") if ally.cover else None,
    ]
    if ally.groundless:
        given = [t("help-groundless")]
    what = Markup(", ").join(filter(None, given)) or t("help-declined" if ally.answered else "help-unanswered")
    return t("ally", name=ally.name, what=what)


def clock_line(r: Reader, clock: ClockView) -> Markup:
    gauge = "●" * clock.filled + "○" * (clock.size - clock.filled)
    return r.t("clock-line", name=clock.name, gauge=gauge, filled=clock.filled, size=clock.size)


def remark_lines(r: Reader, remarks: Iterable[Remark]) -> list[Block]:
    return [r.t("change-line", what=_worded(r, remark)) for remark in remarks]


def change_line(r: Reader, game: IslandGame, change: Change) -> Markup:
    what = _worded(r, remark_for_gm(game, change))
    if isinstance(change, OnSheet):
        return r.t("change-line-of", name=game.name_of(change.seat), what=what)
    return r.t("change-line", what=what)


def attached_lines(r: Reader, game: IslandGame, when: When, attached: list[Attached]) -> list[Block]:
    return [change_line(r, game, change) for change in changes_for(when, attached)]


def _worded(r: Reader, remark: Remark) -> Markup:
    return r.t(f"remark-{remark.code}", **remark.details)
