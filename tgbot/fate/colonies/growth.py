"""A colony's advances as the GM sees them, and what a change would cost."""

from rules.core.basics import Refusal, SeatId
from rules.fate.colonies.growth import regions_for_advance
from rules.fate.foresight import forecast
from rules.fate.state import Change, Colony, FateGame, FatePlay
from rules.fate.state.colony import Advance
from tgbot.fate.colonies.lines import remark_lines
from tgbot.text.screen import Block, listing
from tgbot.ui import ScreenContext


def advance_lines(ui: ScreenContext, play: FatePlay, seat: SeatId) -> list[Block]:
    colony, spare = play.sheet(seat), regions_for_advance(play, seat)
    made = (f"{play.regions[each.region].name} — {_gain(ui, colony, each)}" for each in colony.advances)
    return [
        listing(ui.t("advance-list"), made, "; "),
        ui.t("advance-due") if spare else None,
        listing(ui.t("advance-regions"), (play.regions[each].name for each in spare)),
    ]


def forecast_lines(ui: ScreenContext, game: FateGame, change: Change) -> list[Block]:
    coming, lines = forecast(game, change, ui.now), list[Block]()
    if coming.refusal:
        return [ui.t.refusal(Refusal(coming.refusal.code, **coming.refusal.details))]
    for seat in dict.fromkeys(seat for seat, _ in coming.losses):
        lines.append(ui.t("edit-cost", name=game.name_of(seat)))
        lines += remark_lines(ui, (said for loser, said in coming.losses if loser == seat))
    return [ui.t("edit-no-effect")] if coming.idle else lines


def _gain(ui: ScreenContext, colony: Colony, advance: Advance) -> str:
    if advance.rating:
        return f"{ui.t.plain(f'rating-{advance.rating}')} +1"
    if advance.technology:
        return next((each.name for each in colony.technologies if each.id == advance.technology), ui.t.plain("gone"))
    return ui.t.plain("advance-of-refresh")
