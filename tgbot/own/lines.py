"""Sheets, rolls and changes on the screen."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from rules.core.basics import Refusal, Remark, Seen
from rules.core.sheets.figure_books import MoveFigure
from rules.own.checks import Attempt
from rules.own.event_records import verdict
from rules.own.game import Chance, Change, OwnGame, Roll, SetItem
from rules.own.rulebook import Rulebook
from rules.own.views import FieldView, SheetView
from tgbot.own.rules_text import SIGNS, name_label
from tgbot.table.widgets.own_figures import figure_change_line, figure_line
from tgbot.text.screen import Block, Quote, listing
from tgbot.text.wording import Wording


def sheet_lines(t: Wording, rulebook: Rulebook, sheet: SheetView) -> list[Block]:
    name = t("figure-value", name=name_label(t, rulebook), value=sheet.name, hidden=False)
    return [name, *entry_lines(t, sheet.entries), Quote(sheet.backstory, t("own-backstory"), folded=True)]


def entry_lines(t: Wording, entries: Iterable[FieldView], excerpt: int | None = None) -> list[Block]:
    lines: list[Block] = []
    for entry in entries:
        label = field_label(t, entry.name, entry.seen)
        if entry.figure is not None:
            lines.append(figure_line(t, entry.name, entry.figure, entry.seen))
        else:
            lines.append(listing(label, entry.items) if entry.items else Quote(entry.text, label, excerpt=excerpt))
    return lines


def field_label(t: Wording, name: str, seen: Seen) -> Markup:
    return t("own-field", name=name, hidden=seen is Seen.GM)


def percent(t: Wording, share: float) -> str:
    """To a tenth, and never 0 or 100 unless it is."""
    tenths = min(max(round(share * 1000), share > 0), 1000 - (share < 1))
    sign = "<" if 0 < share < 0.0005 else ">" if 0.9995 < share < 1 else ""
    return sign + t.plain("own-percent", whole=str(tenths // 10), tenth=tenths % 10)


def share_of(t: Wording, share: float, exact: bool) -> str:
    """An estimate is good to some five points, and is shown no finer."""
    return percent(t, share) if exact else f"≈{percent(t, min(max(round(share * 20), 1), 19) / 20)}"


def odds_line(t: Wording, chances: Sequence[Chance]) -> Block:
    shown = (f"{each.outcome or t.plain('own-success')} {share_of(t, each.share, each.exact)}" for each in chances)
    return listing(t("own-odds"), shown, " · ")


def attempt_lines(t: Wording, attempt: Attempt | None, difficulty: int | None = None) -> list[Block]:
    """A roll that is yet to be made."""
    if not attempt:
        return []
    check = attempt.check
    formula = t("own-attempt", name=check.name, named=bool(check.name), formula=check.formula)
    try:
        return [formula, odds_line(t, attempt.chances(difficulty))]
    except Refusal as refusal:
        return [formula, t.refusal(refusal)]


def roll_lines(t: Wording, roll: Roll) -> list[Block]:
    chosen = ", ".join(filter(None, (roll.check, roll.stat)))
    return [
        t("record-own-check", name=chosen) if chosen else None,
        t("own-target", sign=SIGNS[roll.test], target=str(roll.target)) if roll.test else None,
        odds_line(t, roll.odds),
        t("record-own-roll", working=roll.rolled.working, **verdict(roll).details),
    ]


def remark_lines(t: Wording, remarks: Iterable[Remark]) -> list[Block]:
    return [t(f"own-remark-{each.code}", **each.details) for each in remarks]


def change_line(t: Wording, game: OwnGame, change: Change) -> Markup:
    if isinstance(change, MoveFigure):
        return figure_change_line(t, game, change)
    who = game.name_of(change.seat)
    if isinstance(change, SetItem):
        return t("own-change.item", who=who, field=change.field, item=change.item, gained=change.gained)
    return t("own-change.text", who=who, field=change.field)
