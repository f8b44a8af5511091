"""What the next turn will do to the figures: for a player, and the troubles in it for the GM."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from rules.core.basics import Number, SeatId, name_key
from rules.core.basics.number import amount_text
from rules.core.sheets.figure_books import MoveFigure
from rules.core.sheets.forecast import Forecaster, Foreseen
from rules.core.sheets.reckoning import holders_of
from rules.core.state import Game
from rules.core.state.facts import WORLD
from rules.core.state.holder import Lasts
from tgbot.table.widgets.own_figures import holder_name
from tgbot.text.screen import GAP, Block, listing
from tgbot.text.wording import Wording
from tgbot.ui import ScreenContext

_MOST_NAMED = 12


def span_text(t: Wording, low: Number, high: Number) -> str:
    return t.numbers(amount_text(low) if low == high else f"{amount_text(low)}…{amount_text(high)}")


def forecast_lines(t: Wording, foreseen: Sequence[Foreseen]) -> list[Block]:
    lines = [
        t(
            "forecast.line",
            name=each.name,
            now=amount_text(each.now),
            then=span_text(t, each.low, each.high),
            veiled=each.veiled,
            bounded=each.bound is not None,
        )
        for each in foreseen
    ]
    return [GAP, t("forecast"), *lines] if lines else []


def troubles_ahead(ui: ScreenContext, game: Game, changes: Sequence[Any] = ()) -> list[Block]:
    """Who may go into debt or meet a bound as the next turn opens with these changes, a line for each figure."""
    if not game.play.figures and not game.holder(WORLD):
        return []
    t, forecaster = ui.t, Forecaster(game, ui.rules.turn.terms, secrets=True)
    found = defaultdict[tuple[str, str], list[str]](list)
    then = defaultdict[SeatId, Counter[str]](Counter)
    for change in (each for each in changes if isinstance(each, MoveFigure) and not (each.exact or each.formula)):
        then[change.seat].update({name_key(change.name): change.amount * (change.lasts is not Lasts.EACH_TURN)})
    for seat in holders_of(game):
        for each in forecaster.of(seat, then=then[seat]):
            trouble = "debt" if each.low < min(each.now, 0) else "" if each.bound is None else "bound"
            if trouble:
                found[
                    trouble + "-maybe" * (each.high >= 0 if trouble == "debt" else each.low != each.high), each.name
                ].append(f"{holder_name(t, game, seat)} ({span_text(t, each.low, each.high)})")
    return [
        listing(
            t(f"trouble-ahead.{trouble}", name=name),
            [*who[:_MOST_NAMED], *[t.plain("and-more", count=len(who) - _MOST_NAMED)] * bool(who[_MOST_NAMED:])],
        )
        for (trouble, name), who in sorted(found.items(), key=lambda pair: pair[0][0].startswith("debt"))
    ]
