"""`/world` and `/map`: the aspects, figures and regions that their reader may see."""

from rules.fate.game import FateGame
from rules.fate.regions import DrawMap
from rules.fate.views import PlayerView, gm_view, player_view
from rules.fate.world import WORLD as WORLD_REF
from states.outbox import Picture
from tgbot.fate.lines import aspect_list, signed
from tgbot.fate.painting import PAINTER, MapData, MapRegion
from tgbot.fate.parsing.forms import read_map
from tgbot.fate.verbs import FateVerb
from tgbot.table.change_target import WORLD
from tgbot.text.screen import GAP, Block, Row, Screen, listing
from tgbot.ui.buttons import Page, Press
from tgbot.ui.routes import Routes, Who
from tgbot.ui.screens import ScreenContext
from tgbot.ui.update_context import UpdateContext
from tgbot.ui.verbs import Verb

routes = Routes(public={"world": lambda ui, view: world(ui, view), "map": lambda ui, view: world_map(ui, view)})

_ENTITIES_PER_PAGE = 8


def world(ui: ScreenContext, view: PlayerView) -> Screen:
    return ui.card(*_world_lines(ui, view), rows=[[ui.button(FateVerb.MAP)]] if view.colony else [])


def gm_world(ui: ScreenContext, game: FateGame, number: str) -> Screen:
    t, play, page = ui.t, game.play, Page(list(game.play.entities.values()), number, _ENTITIES_PER_PAGE)
    lines = _world_lines(ui, gm_view(game))
    for entity in page.items:
        traits = (t.plain(f"trait-{trait}") for trait in ("hazard", "untouchable", "hidden") if getattr(entity, trait))
        rated = (f"{name} {signed(figure)}" for name, figure in entity.approaches.items())
        lines += [GAP, listing(t("entity-title", name=entity.name), (*rated, *traits))]
        lines.append(listing(t("entity-stunts"), entity.stunts, "; "))
    holders = [(a, seat) for a in play.aspects.values() for seat, count in a.free.items() if count]
    lines += [
        GAP,
        listing(t("colony-invokes"), (f"{a.name}: {game.name_of(seat)} 🎟{a.free[seat]}" for a, seat in holders), "; "),
    ]
    rows: list[Row] = [
        *(
            [ui.button("hazard", ui.press(FateVerb.HAZARD, each.id), name=each.name)]
            for each in page.items
            if ui.table.turn
        ),
        page.turner(lambda to: ui.press(Verb.WORLD, value=to)),
        [ui.button(FateVerb.MAP), ui.button("change", ui.press(Verb.CHANGE, WORLD))],
        [ui.button(Verb.HOME)],
    ]
    return ui.card(*lines, rows=rows)


def _world_lines(ui: ScreenContext, view: PlayerView) -> list[Block]:
    def borne(ref: str) -> Block:
        return aspect_list("▸", (aspect for aspect in view.aspects if aspect.on == ref))

    t, bearers = ui.t, {aspect.on for aspect in view.aspects}
    lines: list[Block] = [t("reminder-span", span=view.span) if view.span else None]
    lines += [t("world-title"), borne(WORLD_REF)] if WORLD_REF in bearers else []
    for colony in view.colonies.values():
        lines += [t("world-colony-line", name=colony.name, captain=colony.detail), borne(colony.ref)]
    for region in (region for region in view.regions if region.id in bearers):
        lines += [t("world-region-line", name=region.name), borne(region.id)]
    for entity in view.entities:
        lines += [t("world-entity-line", name=entity.name, region=entity.detail), borne(entity.ref)]
    return [GAP, *lines, GAP, t("aspect-legend") if view.aspects else t("no-aspects")]


def world_map(ui: ScreenContext, view: PlayerView, hint: Block = None) -> Screen:
    t, names = ui.t, {region.id: region.name for region in view.regions}
    lines: list[Block] = []
    for region in view.regions:
        title = t("map-region", name=region.name, hostile=region.hostile, hidden=region.hidden)
        lines.append(listing(title, [names[each] for each in region.neighbours] or ["—"]))
        lines.append(listing("🏴", (view.colonies[seat].name for seat in region.holders)))
    return ui.card(*lines, None if lines else t("map-empty"), GAP, hint, picture=_picture(ui, view))


@routes.verb(FateVerb.MAP, Who.MEMBER)
async def show_map(ctx: UpdateContext, game: FateGame, _: Press) -> None:
    if ctx.argument:
        game = await ctx.play(game, DrawMap(read_map(ctx.argument.body.text)))
    ui, gm = ctx.ui(game), ctx.user.id in game.gms
    view = gm_view(game) if gm else player_view(game, game.seat_of(ctx.user.id))
    await ctx.say(world_map(ui, view, ui.t("map-hint") if gm else None))


def _picture(ui: ScreenContext, view: PlayerView) -> Picture | None:
    places, seats = {region.id: place for place, region in enumerate(view.regions)}, list(view.colonies)
    regions = [
        MapRegion(
            name=region.name,
            neighbours=[places[each] for each in region.neighbours],
            holders=[seats.index(seat) for seat in region.holders],
            hostile=region.hostile,
            hidden=region.hidden,
        )
        for region in view.regions
    ]
    labels = {"hostile_label": ui.t.plain("map-hostile"), "hidden_label": ui.t.plain("map-hidden")}
    data = MapData(regions=regions, colonies=[each.name for each in view.colonies.values()], **labels)
    return Picture(painter=PAINTER, data=data.model_dump_json()) if regions else None
