"""`/world` and `/map`: the world's figures, the standings, and who holds which place."""

from collections.abc import Sequence

from rules.core.basics import SeatId, Seen
from rules.core.basics.number import as_stored
from rules.core.features.notebook import noted_npcs
from rules.core.sheets.extra_figures import FigureView
from rules.core.state import Fact
from rules.own.game import CATALOGUE, MAP, OwnGame
from rules.own.views import FieldView, PlaceView, PlayerView, SheetView, places_view, whole_view, world_view
from tgbot.chronicle.reading.npcs import NPCS_PER_PAGE, gm_npc_row, npc_notes
from tgbot.own.lines import entry_lines
from tgbot.own.verbs import OwnVerb
from tgbot.table.map.card import ShownMap, ShownPlace, map_card
from tgbot.table.map.dialog import add_map
from tgbot.table.setup.extra_figures import figure_list
from tgbot.table.widgets.change_target import WORLD
from tgbot.table.widgets.figure_table import columns_of, figure_table
from tgbot.text.screen import GAP, Block, Row, Screen
from tgbot.ui import Page, Routes, ScreenContext, Verb

routes = Routes(
    public={
        "world": lambda ui, view: world(ui, view, "", in_group=True),
        "map": lambda ui, view: map_card(ui, _shown(ui, view, view.places)),
    }
)
_SHEETS_PER_PAGE, _LONGEST_SHOWN, _ROWS_IN_A_TABLE = 6, 300, 50


def world(ui: ScreenContext, view: PlayerView, number: str, in_group: bool = False) -> Screen:
    """What everyone may know of each sheet."""
    page = Page([each for each in view.everyone if _described(each) or not _has_table(view)], number, _SHEETS_PER_PAGE)
    lines = [line for sheet in page.items for line in _public_lines(ui, sheet)]
    lines += _common_lines(ui, view, view.world) if not page.number else []
    if in_group:
        return ui.card(*lines or [ui.t("own-world-empty")], ui.t("go-private") if page.count > 1 else None)
    public = _has_table(view) or view.world
    rows = [page.turner(lambda to: ui.press(Verb.WORLD, value=to)), _ways_on(ui, bool(public))]
    return ui.card(*lines or [ui.t("own-world-empty")], rows=rows)


def gm_world(ui: ScreenContext, game: OwnGame, number: str) -> Screen:
    """The world, and then whoever the GM's notes are about."""
    view = whole_view(game, None)
    sheets = [each for each in view.everyone if _described(each) or not _has_table(view)]
    page = Page([*sheets, *noted_npcs(game)], number, NPCS_PER_PAGE)
    lines, rows = list[Block](), list[Row]()
    for each in page.items:
        if isinstance(each, str):
            lines += [GAP, ui.t("world-npc", name=each), *npc_notes(ui, game, each)]
            rows.append(gm_npc_row(ui, game, each))
        elif isinstance(each, SheetView):
            lines += _public_lines(ui, each)
    lines += _common_lines(ui, view, world_view(game)) if not page.number else []
    lines += [GAP, ui.t("own-world-private")] if view.everyone and game.play.figures else []
    rows += [
        page.turner(lambda to: ui.press(Verb.WORLD, value=to)),
        _ways_on(ui, bool(game.play.figures or game.play.rulebook.world)),
    ]
    rows += [
        [ui.button("change", ui.press(Verb.CHANGE, WORLD)), ui.button(OwnVerb.RULEBOOK)],
        [
            ui.button(OwnVerb.PURCHASES) if CATALOGUE in game.features else None,
            ui.button(OwnVerb.NPC) if game.play.rulebook.name_label else None,
        ],
        [ui.button(Verb.HOME)],
    ]
    return ui.card(*lines or [ui.t("own-world-empty")], rows=rows)


def _ways_on(ui: ScreenContext, has_figures: bool) -> Row:
    return [
        ui.button(OwnVerb.CHART) if has_figures and ui.table.turn > 1 else None,
        ui.button(OwnVerb.MAP) if MAP in ui.table.features else None,
    ]


def _has_table(view: PlayerView) -> bool:
    return any(each.seen is Seen.PUBLIC for each in view.figures)


def _common_lines(ui: ScreenContext, view: PlayerView, of_world: Sequence[FieldView]) -> list[Block]:
    """The standings go by the first public figure, and a table that is too wide is cut into several."""
    t, names = ui.t, [each.name for each in view.figures if each.seen is Seen.PUBLIC]
    held = [({each.name: each.figure or 0 for each in sheet.entries}, sheet) for sheet in view.everyone]
    held.sort(key=lambda pair: -pair[0].get(names[0], 0) if names else 0)
    rows = [[Fact("figure", name, as_stored(values.get(name, 0)), None) for name in names] for values, _ in held]
    for row, (_, sheet) in zip(rows, held, strict=True) if view.places and names else ():
        row.append(Fact("figure", t.plain("own-word.places"), len(sheet.places), None))
    lines: list[Block] = [GAP, t("statement.world"), *entry_lines(t, of_world)] if of_world else []
    for columns in columns_of(t, rows):
        for start in range(0, len(held), _ROWS_IN_A_TABLE):
            part = slice(start, start + _ROWS_IN_A_TABLE)
            cut = [each._replace(cells=each.cells[part]) for each in columns]
            lines += [GAP, figure_table([sheet.name for _, sheet in held[part]], cut)]
    return lines


def _described(sheet: SheetView) -> list[FieldView]:
    return [each for each in sheet.entries if each.text or each.items or each.choice]


def _public_lines(ui: ScreenContext, sheet: SheetView) -> list[Block]:
    return [GAP, ui.t("own-world-name", name=sheet.name), *entry_lines(ui.t, _described(sheet), _LONGEST_SHOWN)]


def _shown(ui: ScreenContext, view: PlayerView, places: Sequence[PlaceView]) -> ShownMap:
    def details(place: PlaceView) -> Block:
        figures = (FigureView(name=each.name, value=each.figure or 0, seen=each.seen) for each in place.figures)
        return figure_list(ui.t, "▸", figures)

    shown = [ShownPlace(each.region, [each.owner] if each.owner else [], details(each)) for each in places]
    return ShownMap(shown, {each.seat: each.name for each in view.everyone})


def _map_of(ui: ScreenContext, game: OwnGame, seat: SeatId | None) -> ShownMap:
    return _shown(ui, whole_view(game, None), places_view(game, seat, secrets=not seat))


add_map(routes, OwnVerb.MAP, _map_of)
