"""What every look into the past has in common. It has a message of its own, so it costs no card and no draft."""

from collections.abc import Sequence

from rules.core.reports.reading import Viewer
from rules.core.state import Game
from states.stored.chronicle import Chronicle
from tgbot.chronicle.reading.passages import Passage
from tgbot.text.screen import GAP, Block, Row, Screen
from tgbot.ui import Notice, ScreenContext, UpdateContext
from tgbot.ui.update_context import LOOKUP


def chronicle_for(ctx: UpdateContext, game: Game) -> Chronicle:
    return Chronicle(ctx.unit.db, game.id, game.play.turn.number, Viewer.of(game, ctx.user.id))


async def show_lookup(ctx: UpdateContext, screen: Screen) -> None:
    await ctx.post(Notice(screen, LOOKUP, in_place=True))


def of_turn(ui: ScreenContext, turn: int, blocks: Sequence[Block], rows: Sequence[Row] = ()) -> Screen:
    """A card whose heading names a turn of the past. With 0, it names none."""
    return Screen([ui.t("heading", title=ui.table.title, turn=turn), *blocks], rows, ui.table.id)


def in_full(ui: ScreenContext, passage: Passage) -> list[Block]:
    return [GAP, ui.t("history-entry", title=passage.title(ui.t)), *passage.blocks(ui.t)]
