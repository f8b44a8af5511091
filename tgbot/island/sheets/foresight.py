"""The GM's warnings of a passion that changes would bring, and of changes that would do nothing."""

from collections.abc import Iterable, Sequence

from rules.core.basics import Remark
from rules.island.sheets.foresight import brought_by_batch, brought_by_new_turn, idle, passions_brought
from rules.island.state import Change, IslandAction, IslandGame
from tgbot.text.screen import Block
from tgbot.ui import ScreenContext


def change_warnings(ui: ScreenContext, game: IslandGame, changes: Sequence[Change]) -> list[Block]:
    return _lines(ui, [*passions_brought(game, changes).values(), *idle(game, changes)])


def batch_warnings(ui: ScreenContext, game: IslandGame, action: IslandAction) -> list[Block]:
    lines = _lines(ui, brought_by_batch(game, action))
    return [ui.t("foreseen-by-batch"), *lines] if lines else []


def turn_warnings(ui: ScreenContext, game: IslandGame) -> list[Block]:
    lines = _lines(ui, brought_by_new_turn(game))
    return [ui.t("foreseen-by-turn"), *lines] if lines else []


def _lines(ui: ScreenContext, remarks: Iterable[Remark]) -> list[Block]:
    return [ui.t(f"foreseen-{each.code}", **each.details) for each in remarks]
