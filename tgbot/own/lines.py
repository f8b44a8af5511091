"""Sheets, rolls and changes on the screen."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from rules.core.basics import Number, Refusal, Remark, Seen
from rules.core.basics.number import amount_text
from rules.core.sheets.figure_books import MoveFigure
from rules.core.state.holder import Countdown, with_time
from rules.own.checks import Attempt
from rules.own.event_records import roll_line
from rules.own.game import (
    Chance,
    Change,
    MovePlaceFigure,
    OwnGame,
    Purchase,
    RedrawPlace,
    Roll,
    SetChoice,
    SetItem,
    SetOwner,
)
from rules.own.places import owner_of, promised_to
from rules.own.rulebook import Rulebook
from rules.own.views import FieldView, SheetView
from tgbot.own.parsing.as_typed import SIGNS, name_label
from tgbot.parsing.common.money import is_a_sale
from tgbot.table.widgets.own_figures import figure_change_line, figure_line
from tgbot.table.widgets.record_lines import worded
from tgbot.text.screen import Block, Quote, listing
from tgbot.text.wording import Wording


def sheet_lines(t: Wording, rulebook: Rulebook, sheet: SheetView) -> list[Block]:
    name = t("figure-value", name=name_label(t, rulebook), value=sheet.name, hidden=False)
    backstory = Quote(sheet.backstory, t("own-backstory"), folded=True)
    return [
        name,
        *entry_lines(t, sheet.entries),
        listing(t("own-places"), sheet.places),
        *building_lines(t, sheet.building),
        backstory,
    ]


def entry_lines(t: Wording, entries: Iterable[FieldView], excerpt: int | None = None) -> list[Block]:
    """Things share one line, unless a change is running on one."""
    lines, things = list[Block](), list[str]()
    for entry in (each for each in entries if not (each.only_gives and is_a_sale(each.name))):
        label = field_label(t, entry.name, entry.seen)
        if entry.figure is None:
            items = entry.items or [entry.choice] * bool(entry.choice)
            lines.append(listing(label, items) if items else Quote(entry.text, label, excerpt=excerpt))
        elif entry.is_thing and not entry.lasting:
            things.append("🙈 " * (entry.seen is Seen.GM) + counted(t, entry.name, entry.figure))
        else:
            lines.append(figure_line(t, entry.name, entry.figure, entry.seen, entry.lasting, entry.percent))
    return [*lines, listing(t("own-things"), things)]


def building_lines(t: Wording, building: Iterable[Purchase]) -> list[Block]:
    due = Counter[tuple[int, str]]()
    for each in building:
        due[each.due, each.name] += each.count
    return [t("own-building", what=counted(t, name, due[turn, name]), turn=str(turn)) for turn, name in sorted(due)]


def counted(t: Wording, name: str, count: Number) -> str:
    return f"{name} × {t.numbers(amount_text(count))}"


def price_text(t: Wording, price: Mapping[str, Number]) -> str:
    amounts = (f"{t.numbers(amount_text(amount))} {name}" for name, amount in price.items())
    return ", ".join(amounts) or t.plain("kind-words.free")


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


def attempt_lines(
    t: Wording, attempt: Attempt | None, difficulty: int | None = None, veiled: bool = False
) -> list[Block]:
    """A roll that is yet to be made."""
    if not attempt:
        return []
    check = attempt.check
    formula = t("own-attempt", name=check.name, named=bool(check.name), formula=check.formula)
    formula += t("own-attempt.against", formula=check.against) if check.against else ""
    if veiled:
        return [formula, t("own-attempt.veiled")]
    try:
        return [formula, odds_line(t, attempt.chances(difficulty))]
    except Refusal as refusal:
        return [formula, t.refusal(refusal)]


def roll_lines(t: Wording, roll: Roll) -> list[Block]:
    chosen = ", ".join(filter(None, (roll.check, roll.stat)))
    return [
        t("record-own-check", name=chosen) if chosen else None,
        t("own-target", sign=SIGNS[roll.test], target=str(roll.target))
        if roll.test and roll.rolled.working and not roll.against
        else None,
        odds_line(t, roll.odds),
        worded(t, roll_line(roll)),
    ]


def remark_lines(t: Wording, remarks: Iterable[Remark]) -> list[Block]:
    return [t(f"own-remark-{each.code}", **each.details) for each in remarks]


def change_line(t: Wording, game: OwnGame, change: Change) -> Markup:
    if isinstance(change, MoveFigure):
        return figure_change_line(t, game, change)
    if isinstance(change, MovePlaceFigure):
        return t("figure-change", who=change.place_name, name=change.name, amount="= " * change.exact + change.formula)
    if isinstance(change, RedrawPlace):
        how = "renamed" if change.new_name else "unlinked" if change.neighbour else "dropped"
        return t(f"own-change.{how}", name=change.name, new=change.new_name)
    who = game.name_of(change.seat)
    if isinstance(change, SetOwner):
        owner = owner_of(game, change.place) if change.gained else None
        taken = owner not in (None, change.seat)
        line = t(
            "own-change.owner",
            who=who,
            name=change.name,
            gained=change.gained,
            taken=taken,
            owner=game.name_of(owner or change.seat),
        )
        rivals = [game.name_of(seat) for seat in promised_to(game, change.place) if seat != change.seat]
        return t("own-change.disputed", line=line, names=", ".join(rivals)) if rivals and change.gained else line
    if isinstance(change, SetItem):
        item = with_time(change.item, Countdown(turns=change.turns) if change.turns else None)
        return t("own-change.item", who=who, field=change.field, item=item, gained=change.gained)
    if isinstance(change, SetChoice):
        return t("own-change.choice", who=who, field=change.field, choice=change.choice)
    return t("own-change.text", who=who, field=change.field)
