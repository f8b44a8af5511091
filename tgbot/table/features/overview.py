"""`/overview`: a line or two for each player, a table of their figures, and one tap to remind all who are late."""

from collections.abc import Mapping
from datetime import datetime

from markupsafe import Markup

from rules.core.basics import ProseId
from rules.core.reports.overview import Progress, SeatSummary, seats_in_order, summary_of, table_figures
from rules.core.state import Game
from rules.core.state.seat import LastGoals
from rules.core.turn.latecomers import RemindLate, bar_to_reminding, late_seats, to_remind
from states.queues import outbox
from states.stored.prose import Prose, Text
from tgbot.table.widgets.figure_table import columns_of, figure_table, is_number
from tgbot.table.widgets.main_figures import figures_line, shortened
from tgbot.table.widgets.status import status_lines
from tgbot.table.widgets.unsent_actions import unsent_actions, unsent_drafts
from tgbot.text.screen import GAP, Block, Quote, Row, listing
from tgbot.ui import Page, Press, Routes, ScreenContext, UpdateContext, Verb, Who, button
from tgbot.ui.buttons import in_tight_rows

routes = Routes()
routes.command("overview", Verb.OVERVIEW, menu=17)

_PER_PAGE = 9
_MOST_TABLE_FIGURES = 8
_GOALS_LENGTH = 90
"""For all of a player's goals together."""


@routes.verb(Verb.OVERVIEW, Who.GM)
async def show_overview(ctx: UpdateContext, game: Game, press: Press) -> None:
    ui, page = ctx.ui(game), Page(seats_in_order(game), press.value, _PER_PAGE)
    players = [summary_of(ui.rules, game, seat) for seat in page.items]
    texts = await ctx.unit.prose(game.id, (goal for each in players if each.goals for goal in each.goals.goals))
    lines: list[Block] = [*status_lines(ui), figures_line(ui.t, table_figures(ui.rules, game), _MOST_TABLE_FIGURES)]
    columns = columns_of(ui.t, [each.figures for each in players])
    shown = Page(columns, press.version, 1)
    for player in players:
        seat = game.seats[player.seat]
        drafting = player.progress is Progress.SILENT and bool(
            unsent_actions(game, await unsent_drafts(ctx.unit, game, seat.id))
        )
        summary = _player_line(ui, player, drafting, seat.away_until if seat.away else None)
        lines += [GAP, summary, _goals_line(ui, player.goals, texts) if player.goals else None]
    lines += (line for each in shown.items for line in (GAP, figure_table([p.name for p in players], each)))
    bar = bar_to_reminding(game, ui.now)
    lines += [GAP, None if players else ui.t("overview-empty"), ui.t.refusal(bar) if bar and late_seats(game) else None]
    remind = ui.press(Verb.REMIND, ui.table.turn, value=page.number)
    following = ui.press(Verb.OVERVIEW, "", str((shown.number + 1) % shown.count), page.number)
    more = ui.button("more-figures", following, place=shown.number + 1, count=shown.count)
    rows: list[Row] = [
        [
            None if bar else ui.button("remind", remind, "primary", count=len(to_remind(game))),
            more if columns[1:] else None,
        ],
        *in_tight_rows(
            [button(each.name, ui.press(Verb.SHEET, each.seat)) for each in players], 3 if players[6:] else 2
        ),
        page.turner(lambda to: ui.press(Verb.OVERVIEW, "", press.version, to)),
        [ui.button(Verb.PLAYERS), ui.button(Verb.HOME)],
    ]
    await ctx.show(ui.card(*lines, rows=rows))


@routes.verb(Verb.REMIND, Who.GM)
async def remind_the_late(ctx: UpdateContext, game: Game, press: Press) -> None:
    """The subject is the turn, and the value the overview's page."""
    ui, seats = ctx.ui(game), [game.seats[seat] for seat in to_remind(game)]
    game = await ctx.play(game, RemindLate(press.turn))
    closed = await outbox.unreachable(ctx.unit.db, [seat.user for seat in seats])
    for label, reached in (("remind-reached", True), ("remind-unreachable", False)):
        if names := [shortened(game.name_of(seat.id)) for seat in seats if (seat.user not in closed) == reached]:
            ctx.notes.append(listing(ui.t(label), names))
    await show_overview(ctx, game, press)


def _player_line(ui: ScreenContext, player: SeatSummary, drafting: bool, back: datetime | None) -> Markup:
    t = ui.t
    progress = t(f"overview-progress.{player.progress}") if player.progress else None
    parts = (
        t("overview-name", name=shortened(player.name)),
        t("overview-unsent") if drafting else progress,
        t("overview-back", time=ui.time(back)) if back else None,
        figures_line(t, (each for each in player.figures if not is_number(each))),
        t("overview-missed", count=player.missed, last=player.last_missed) if player.missed else None,
    )
    return Markup(" · ").join(filter(None, parts))


def _goals_line(ui: ScreenContext, last: LastGoals, texts: Mapping[ProseId, Prose]) -> Quote:
    """Goals of an earlier turn say which."""
    most, bodies = _GOALS_LENGTH // len(last.goals), (texts[goal].body.stripped() for goal in last.goals)
    pieces = [
        body if len(body.text) <= most else Text.joined([body.cut(0, most - 1).stripped(), Text(text="…")], "")
        for body in bodies
    ]
    label = ui.t("overview-goals", turn=0 if last.turn == ui.table.turn else last.turn)
    return Quote(Prose.of(Text.joined(pieces, "; ")), label, excerpt=2 * _GOALS_LENGTH)
