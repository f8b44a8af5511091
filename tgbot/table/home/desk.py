"""The GM's home screen."""

from collections.abc import Sequence

from rules.core.basics import SeatId, name_key
from rules.core.basics.names import name_code
from rules.core.state import Game, Phase, Stage
from rules.core.turn.batch import drafted_results, drafted_rulings
from rules.core.turn.todo import to_do
from rules.core.turn.turn import needs_settling
from tgbot.table.widgets.deadline import quiet_warning
from tgbot.table.widgets.game_language import language_line
from tgbot.table.widgets.status import status_lines
from tgbot.text.screen import GAP, Block, Row, Screen, listing
from tgbot.ui import ScreenContext, Verb

_MOST_CARDS, _DRAFTS_ON_TOP = 5, 1


def desk(ui: ScreenContext, game: Game, drafts: Sequence[Row] = ()) -> Screen:
    play, turn = game.play, game.play.turn
    lines: list[Block] = [*status_lines(ui), None if game.paused_at else quiet_warning(ui, game, turn.deadline)]
    if turn.phase is Phase.GATHERING:
        lines.append(language_line(ui, game))
        lines.append(listing(ui.t("desk-players"), map(game.name_of, game.present)))
    if turn.phase is Phase.ACTION:
        lines.append(
            listing(ui.t("desk-not-ready"), (game.name_of(seat) for seat in game.present if seat not in turn.ready))
        )

    away = (seat for seat in play.sheets if game.seats[seat].away and not game.seats[seat].left)
    lines.append(listing(ui.t("desk-away"), map(game.name_of, away)))

    rows: list[Row] = [
        [ui.button("application", ui.press(Verb.APPLICATION, seat), "primary", name=_applicant(game, seat))]
        for seat in to_do(ui.rules, game).applications[:_MOST_CARDS]
    ]
    first, then = (
        [ui.on_desk[at](ui, game) for at in sorted(ui.on_desk) if (at < 0) == early] for early in (True, False)
    )
    rows += (row for part in first for row in part.rows)
    if any(part.comes_first for part in first):
        lines += (line for part in first for line in part.lines)
        return ui.card(*lines, rows=[*drafts, *rows, [ui.button(Verb.SETTINGS), ui.button(Verb.MENU)]])
    rows += [*next_steps(ui, game), *drafts[_DRAFTS_ON_TOP:]]
    rows += (row for part in then for row in part.rows if row[1:])
    rows.append([row[0] for part in then for row in part.rows if len(row) == 1])
    if turn.phase is Phase.GATHERING:
        kind = ui.button("table-kind", ui.press(Verb.SET_SETTING, "open_table"), open=game.settings.open_table)
        rows.append([ui.button(Verb.PREMISE), kind])
    if turn.phase is Phase.ACTION:
        rows.append([ui.button("close", ui.press(Verb.CLOSE, turn.number)), ui.button(Verb.EXTEND)])
    elif needs_settling(game):
        rows.append([ui.button(Verb.TURN), ui.button(Verb.EXTEND) if play.awaited else None])
    rows.append([ui.button(Verb.RESUME, None, "primary") if game.paused_at else None])
    rows.append([ui.button(Verb.OVERVIEW), ui.button(Verb.WORLD), ui.button(Verb.NOTES)])
    rows.append([ui.button(Verb.SETTINGS), ui.button(Verb.MENU)])
    lines += [*(line for part in first for line in part.lines), GAP, *batch_lines(ui, game)]
    return ui.card(*lines, *(line for part in then for line in part.lines), rows=[*drafts[:_DRAFTS_ON_TOP], *rows])


def desk_of(game: Game) -> str:
    """What a message with this game's desk `shows`. It outlives the game, so it does not name it."""
    return f"desk:{name_code(game.id)}"


def batch_lines(ui: ScreenContext, game: Game) -> list[Block]:
    """How far the turn's actions have got, and who is being waited for."""
    counts = {stage: len(game.play.at_stage(stage)) for stage in Stage}
    counts[Stage.FILED] -= len(drafted_rulings(game))  # The buttons count the drafts.
    counts[Stage.ROLLED] -= len(drafted_results(game))
    lines: list[Block] = [ui.stage("desk", stage, count=count) for stage, count in counts.items() if count]
    if waits := game.play.awaited:
        lines.append(listing(ui.t("desk-waiting-for"), dict.fromkeys(game.name_of(wait.seat) for wait in waits)))
        if not game.paused_at:
            lines.append(ui.t("desk-waiting-until", time=ui.time(max(wait.due for wait in waits))))
    return lines


def next_steps(ui: ScreenContext, game: Game) -> list[Row]:
    """Whatever in the turn is the GM's to do now."""
    todo, cards = to_do(ui.rules, game), Verb.NEXT_RULING if game.has_rulings else "read-requests"
    rows: list[Row] = [
        [ui.button("late", ui.press(Verb.LATE, action.id), name=game.name_of(action.seat))]
        for action in todo.late[:_MOST_CARDS]
    ]
    return [
        *rows,
        [ui.button(cards, ui.press(Verb.NEXT_RULING), "primary", count=todo.unruled) if todo.unruled else None],
        [ui.button(Verb.RULINGS, count=todo.unsent_rulings) if todo.unsent_rulings else None],
        [ui.button(Verb.NEXT_RESULT, None, "primary", count=todo.unwritten), ui.button(Verb.BATCH)]
        if todo.unwritten
        else [],
        [ui.button(Verb.RESULTS, count=todo.unsent_results) if todo.unsent_results else None],
        *([ui.rule_set.gm.chore_button(ui, game, chore)] for chore in todo.chores[:_MOST_CARDS]),
        [ui.button(Verb.TURN, None, "primary") if todo.next_turn else None],
    ]


def _applicant(game: Game, seat: SeatId) -> str:
    """Two who apply under one name are told apart by their players'."""
    name = game.play.applications[seat].sheet.name
    alike = sum(name_key(each.sheet.name) == name_key(name) for each in game.play.applications.values())
    return f"{name} ({game.seats[seat].name})" if alike > 1 else name
