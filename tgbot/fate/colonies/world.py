"""`/world` and `/map`: the aspects, figures and regions that their reader may see."""

from rules.core.basics import name_key
from rules.core.basics.names import distinct
from rules.core.features.notebook import noted_npcs
from rules.core.state.region import Region
from rules.fate.reports.views import Figure, PlayerView, gm_view, player_view
from rules.fate.state import FateGame, Ref
from rules.fate.state.world import WORLD as WORLD_REF
from rules.fate.state.world import Entity
from tgbot.chronicle.reading.npcs import NPCS_PER_PAGE, gm_npc_row, mention_rows, npc_notes
from tgbot.fate.colonies.lines import aspect_list, signed
from tgbot.fate.verbs import FateVerb
from tgbot.table.map.card import ShownMap, ShownPlace, map_card
from tgbot.table.map.dialog import add_map
from tgbot.table.setup.extra_figures import public_figure_lines
from tgbot.table.widgets.change_target import WORLD
from tgbot.text.screen import GAP, Block, Row, Screen, listing
from tgbot.ui import Page, Routes, ScreenContext, Verb

routes = Routes(
    public={"world": lambda ui, view: group_world(ui, view), "map": lambda ui, view: map_card(ui, _shown(view))}
)
add_map(routes, FateVerb.MAP, lambda _, game, seat: _shown(player_view(game, seat) if seat else gm_view(game)))


def group_world(ui: ScreenContext, view: PlayerView) -> Screen:
    """A group has no buttons to page with, so it gets every entity."""
    entities = (line for entity in view.entities for line in _entity_lines(ui, view, entity))
    return ui.card(*_common_lines(ui, view), *entities, GAP, _legend(ui, view))


def world(ui: ScreenContext, view: PlayerView, number: str) -> Screen:
    page = Page(view.entities, number, NPCS_PER_PAGE)
    lines: list[Block] = [GAP] if page.number else _common_lines(ui, view)
    lines += (line for entity in page.items for line in _entity_lines(ui, view, entity))
    rows: list[Row] = [
        *mention_rows(ui, distinct(entity.name for entity in page.items)),
        page.turner(lambda to: ui.press(Verb.WORLD, value=to)),
        [ui.button(FateVerb.MAP) if view.colony else None],
    ]
    return ui.card(*lines, GAP, _legend(ui, view), rows=rows)


def gm_world(ui: ScreenContext, game: FateGame, number: str) -> Screen:
    t, play, view = ui.t, game.play, gm_view(game)
    in_play = {name_key(each.name) for each in view.entities}
    only_noted = (Figure(ref="", name=name, detail="") for name in noted_npcs(game) if name_key(name) not in in_play)
    page = Page([*view.entities, *only_noted], number, NPCS_PER_PAGE)
    lines: list[Block] = [GAP] if page.number else _common_lines(ui, view)
    rows: list[Row] = []
    for figure in page.items:
        rows.append(gm_npc_row(ui, game, figure.name))
        if entity := play.entities.get(figure.ref):
            lines += [GAP, *_entity_lines(ui, view, figure), *_secrets(ui, entity)]
            strike = ui.button("hazard", ui.press(FateVerb.HAZARD, entity.id), name=entity.name)
            rows.append([strike if ui.table.turn else None])
        else:
            lines += [GAP, t("world-noted-line", name=figure.name)]
        lines += npc_notes(ui, game, figure.name)
    holders = [(a, seat) for a in play.aspects.values() for seat, count in a.free.items() if count]
    lines += [
        GAP,
        _legend(ui, view),
        listing(t("colony-invokes"), (f"{a.name}: {game.name_of(seat)} 🎟{a.free[seat]}" for a, seat in holders), "; "),
    ]
    rows += [
        page.turner(lambda to: ui.press(Verb.WORLD, value=to)),
        [ui.button(FateVerb.MAP), ui.button("change", ui.press(Verb.CHANGE, WORLD))],
        [ui.button(Verb.HOME)],
    ]
    return ui.card(*lines, rows=rows)


def _common_lines(ui: ScreenContext, view: PlayerView) -> list[Block]:
    """The world itself, its colonies and its regions."""
    t, bearers = ui.t, {aspect.on for aspect in view.aspects}
    lines: list[Block] = [GAP, t("reminder-span", span=view.span) if view.span else None]
    lines += [t("world-title"), _borne(view, WORLD_REF)] if WORLD_REF in bearers else []
    for colony in view.colonies.values():
        lines += [t("world-colony-line", name=colony.name, captain=colony.detail), _borne(view, colony.ref)]
    lines += public_figure_lines(t, view.figures)
    for region in (region for region in view.regions if region.id in bearers):
        lines += [t("world-region-line", name=region.name), _borne(view, region.id)]
    return lines


def _entity_lines(ui: ScreenContext, view: PlayerView, entity: Figure) -> list[Block]:
    return [ui.t("world-entity-line", name=entity.name, region=entity.detail), _borne(view, entity.ref)]


def _secrets(ui: ScreenContext, entity: Entity) -> list[Block]:
    traits = (ui.t.plain(f"trait-{trait}") for trait in ("hazard", "untouchable", "hidden") if getattr(entity, trait))
    rated = (f"{name} {signed(figure)}" for name, figure in entity.approaches.items())
    return [listing("🔒", (*rated, *traits)), listing(ui.t("entity-stunts"), entity.stunts, "; ")]


def _borne(view: PlayerView, ref: Ref) -> Block:
    return aspect_list("▸", (aspect for aspect in view.aspects if aspect.on == ref))


def _legend(ui: ScreenContext, view: PlayerView) -> Block:
    return ui.t("aspect-legend") if view.aspects else ui.t("no-aspects")


def _shown(view: PlayerView) -> ShownMap:
    places = [
        ShownPlace(Region(**each.model_dump(include=set(Region.model_fields))), each.holders) for each in view.regions
    ]
    return ShownMap(places, {seat: each.name for seat, each in view.colonies.items()})
