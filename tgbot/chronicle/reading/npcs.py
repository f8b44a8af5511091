"""What goes with an NPC's entry in any rule set: the way to their mentions and, for the GM, the notes on them."""

from collections.abc import Iterable

from rules.core.features.notebook import on_npc
from rules.core.state import Game, Topic
from tgbot.chronicle.reading.find import search_press
from tgbot.table.widgets.note_lines import excerpts, notes_button, subject_of
from tgbot.text.screen import Block, Button, Row
from tgbot.ui import ScreenContext, in_rows

NPCS_PER_PAGE = 8
_NOTES_SHOWN = 2


def mention_rows(ui: ScreenContext, names: Iterable[str]) -> list[Row]:
    return [*in_rows([_mentions(ui, name) for name in names], 2)]


def gm_npc_row(ui: ScreenContext, game: Game, name: str) -> Row:
    return [_mentions(ui, name), notes_button(ui, subject_of(Topic(npc=name)), len(on_npc(game, name)))]


def npc_notes(ui: ScreenContext, game: Game, name: str) -> list[Block]:
    return excerpts(ui, on_npc(game, name), _NOTES_SHOWN)


def _mentions(ui: ScreenContext, name: str) -> Button:
    return ui.button("mentions", search_press(ui, name), name=name)
