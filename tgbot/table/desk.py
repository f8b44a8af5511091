"""The GM's home screen."""

from collections.abc import Sequence
from itertools import islice

from rules.core.action import Stage
from rules.core.batch import drafted_results, drafted_rulings
from rules.core.game import Game, Phase
from rules.core.turn import needs_settling
from tgbot.reader import Reader
from tgbot.table.status import status_lines
from tgbot.text.screen import GAP, Block, Row, Screen, listing

_MOST_CARDS = 5


def desk(r: Reader, game: Game, drafts: Sequence[Row] = ()) -> Screen:
    play, turn = game.play, game.play.turn
    lines: list[Block] = [*status_lines(r)]
    if turn.phase is Phase.GATHERING:
        lines.append(listing(r.t("desk-players"), (sheet.name for sheet in play.sheets.values())))
    if turn.phase is Phase.ACTION:
        lines.append(
            listing(r.t("desk-not-ready"), (game.name_of(seat) for seat in game.present if seat not in turn.ready))
        )

    away = (seat for seat in play.sheets if game.seats[seat].away and not game.seats[seat].left)
    lines.append(listing(r.t("desk-away"), map(game.name_of, away)))

    waiting = [seat for seat, application in play.applications.items() if not application.returned]
    rows: list[Row] = [
        [r.button("application", r.press("application", seat), "primary", name=play.applications[seat].sheet.name)]
        for seat in waiting[:_MOST_CARDS]
    ]
    rows += next_steps(r, game)
    if turn.phase is Phase.GATHERING:
        rows.append([r.button("table-kind", r.press("set", "open_table"), open=game.settings.open_table)])
    if turn.phase is Phase.ACTION:
        rows.append([r.button("close", r.press("close", turn.number)), r.button("extend")])
    elif needs_settling(game):
        rows.append([r.button("turn"), r.button("extend") if play.awaited else None])
    rows.append([r.button("sheets", r.press("sheet")), r.button("world"), r.button("players")])
    rows.append([r.button("announce"), r.button("dice")])
    rows.append([r.button("history") if turn.number > 1 else None, r.button("undo") if game.steps else None])
    rows.append([r.button("settings"), r.button("resume" if game.paused_at else "pause")])
    return r.card(*lines, GAP, *batch_lines(r, game), rows=[*drafts, *rows])


def batch_lines(r: Reader, game: Game) -> list[Block]:
    """How far the turn's actions have got, and who is being waited for."""
    counts = {stage: len(game.play.at_stage(stage)) for stage in Stage}
    lines: list[Block] = [r.t(f"desk-{stage}", count=count) for stage, count in counts.items() if count]
    if waits := game.play.awaited:
        lines.append(listing(r.t("desk-waiting-for"), dict.fromkeys(game.name_of(wait.seat) for wait in waits)))
        if not game.paused_at:
            lines.append(r.t("desk-waiting-until", time=r.time(max(wait.due for wait in waits))))
    return lines


def next_steps(r: Reader, game: Game) -> list[Row]:
    """Whatever in the turn is the GM's to do now."""
    play = game.play
    rulings, results = len(drafted_rulings(game)), len(drafted_results(game))
    unruled, unwritten = len(play.at_stage(Stage.FILED)) - rulings, len(play.at_stage(Stage.ROLLED)) - results
    rows: list[Row] = [
        [r.button("late", r.press("late", action.id), name=game.name_of(action.seat))]
        for action in play.at_stage(Stage.LATE)[:_MOST_CARDS]
    ]
    return [
        *rows,
        [r.button("rule", None, "primary", count=unruled) if unruled else None],
        [r.button("rulings", count=rulings) if rulings else None],
        [r.button("write", None, "primary", count=unwritten) if unwritten else None],
        [r.button("results", count=results) if results else None],
        *([chore] for chore in islice(r.kit.chores(r, game), _MOST_CARDS)),
        [None if needs_settling(game) else r.button("turn", None, "primary")],
    ]
