"""What the GM is told of results that came several at a time. It ends on the usual review."""

import itertools
from collections.abc import Iterable

from markupsafe import Markup

from rules.core.basics import Refusal
from rules.core.state import Game, Stage
from states.stored.batch import POST, Piece
from states.stored.prose import Prose, Text
from tgbot.batch.taking import Report
from tgbot.text.screen import EXCERPT, GAP, Block, Button, Quote
from tgbot.ui import Notice, ScreenContext, UpdateContext, Verb, button, in_rows, retire
from tgbot.ui.doubts import cause_of

_MOST_UNFINISHED = 24


async def show_report(ctx: UpdateContext, game: Game, report: Report, said: bool = False) -> None:
    """What needs the GM comes last, so that a long review does not push it off the screen."""
    ui, name = ctx.ui(game), f"batch:{game.id}"
    summary, (troubles, buttons) = _summary(ui, game, report), _troubles(ui, game, report)
    ctx.notes += summary or ([] if troubles or said else [ui.t("batch-nothing")])
    await ctx.go(game, Verb.RESULTS if game.play.at_stage(Stage.ROLLED) else Verb.HOME)
    screen = ui.card(ui.t("batch-troubles"), *troubles, rows=in_rows(buttons, 4))
    await ctx.post(Notice(screen, name) if troubles else retire(name))


async def list_pieces(ctx: UpdateContext, game: Game, pieces: list[Piece]) -> None:
    ui = ctx.ui(game)
    lines, buttons = _troubles(ui, game, Report(pieces=pieces))
    await ctx.post(Notice(ui.card(ui.t("pieces-waiting"), *lines, rows=in_rows(buttons, 4)), f"batch:{game.id}"))


def trouble_line(ui: ScreenContext, game: Game, piece: Piece) -> Markup:
    fits = ", ".join(titles_of(ui, game, piece.fits[:4]))
    return ui.t(f"piece.{piece.trouble}", heading=piece.heading, headed=bool(piece.heading), fits=fits)


def titles_of(ui: ScreenContext, game: Game, numbers: Iterable[int]) -> list[str]:
    names = {action.batch_number: game.name_of(action.seat) for action in game.play.actions.values()}
    post = ui.t.plain("batch-post", turn=game.next_turn)
    return [post if n == POST else f"{n}. {names.get(n, '')}".strip() for n in numbers]


def _summary(ui: ScreenContext, game: Game, report: Report) -> list[Block]:
    lists = {"taken": report.taken, "unchanged": report.unchanged, "sent": report.sent}
    lines: list[Block] = [
        ui.t(f"batch-summary.{key}", numbers=_ranges(results))
        for key, numbers in lists.items()
        if (results := [number for number in numbers if number != POST])
    ]
    return [*lines, ui.t("batch-summary.post", turn=game.next_turn)] if POST in report.taken else lines


def _troubles(ui: ScreenContext, game: Game, report: Report) -> tuple[list[Block], list[Button]]:
    t, ids = ui.t, {action.batch_number: action.id for action in game.play.at_stage(Stage.ROLLED)}
    lines: list[Block] = [
        t("batch-other-turn", turn=turn, now=ui.table.turn) if same else t("batch-other-game")
        for same, turn in dict.fromkeys((stamp.game == game.id, stamp.turn) for stamp in report.foreign)
    ]
    for key, numbers in (
        ("replaced", report.replaced),
        ("newer-in-chat", report.newer_in_chat),
        ("new-verdict", report.new_verdict),
    ):
        lines += [t(f"batch-{key}", titles=", ".join(titles_of(ui, game, numbers[:20])))] if numbers else []
    for part, numbers in report.blank.items():
        lines.append(t("batch-blank", label=t(f"batch-label.{part}"), numbers=_ranges(numbers)))
    buttons = []
    for number, obstacle in itertools.islice(report.unfinished.items(), _MOST_UNFINISHED):
        lines += [GAP, t("batch-unfinished", title=titles_of(ui, game, [number])[0])]
        if isinstance(obstacle, Refusal):
            lines.append(t.refusal(obstacle))
        else:
            lines += [Quote(Prose.of(Text(text=obstacle[0].line)), excerpt=EXCERPT), cause_of(ui, obstacle[0])]
        buttons += [button(f"✏️ {number}", ui.press(Verb.RESULT, ids[number]))] if number in ids else []
    for letter, piece in zip(t.plain("piece-letters"), report.pieces, strict=False):
        lines += [GAP, Markup("❓ <b>{}.</b> {}").format(letter, trouble_line(ui, game, piece))]
        lines.append(Quote(piece.prose, excerpt=EXCERPT))
        buttons.append(button(f"❓ {letter}", ui.press(Verb.PIECE, piece.id)))
    return lines, buttons


def _ranges(numbers: list[int]) -> str:
    runs = itertools.groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{each[0]}–{each[-1]}" if each[2:] else ", ".join(map(str, each)) for each in spans)
