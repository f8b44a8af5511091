"""`/world` and `/map`: the aspects, figures and regions that their reader may see."""

from rules.fate.game import FateGame
from rules.fate.regions import DrawMap
from rules.fate.views import PlayerView, gm_view, player_view
from rules.fate.world import WORLD as WORLD_REF
from states.outbox import Picture
from tgbot.buttons import Page, Press
from tgbot.fate.lines import aspect_list, signed
from tgbot.fate.painting import PAINTER, MapData, MapRegion
from tgbot.reader import Reader
from tgbot.routes import Routes, Who
from tgbot.table.occasion import WORLD
from tgbot.text.screen import GAP, Block, Row, Screen, listing
from tgbot.typed.fate import read_map
from tgbot.visit import Visit

routes = Routes(public={"world": lambda r, view: world(r, view), "map": lambda r, view: world_map(r, view)})

_ENTITIES_PER_PAGE = 8


def world(r: Reader, view: PlayerView) -> Screen:
    return r.card(*_world_lines(r, view), rows=[[r.button("map")]] if view.colony else [])


def gm_world(r: Reader, game: FateGame, number: str) -> Screen:
    t, play, page = r.t, game.play, Page(list(game.play.entities.values()), number, _ENTITIES_PER_PAGE)
    lines = _world_lines(r, gm_view(game))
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
        *([r.button("hazard", r.press("hazard", each.id), name=each.name)] for each in page.items if r.table.turn),
        page.turner(lambda to: r.press("world", value=to)),
        [r.button("map"), r.button("change", r.press("change", WORLD))],
        [r.button("home")],
    ]
    return r.card(*lines, rows=rows)


def _world_lines(r: Reader, view: PlayerView) -> list[Block]:
    def borne(ref: str) -> Block:
        return aspect_list("▸", (aspect for aspect in view.aspects if aspect.on == ref))

    t, bearers = r.t, {aspect.on for aspect in view.aspects}
    lines: list[Block] = [t("reminder-span", span=view.span) if view.span else None]
    lines += [t("world-title"), borne(WORLD_REF)] if WORLD_REF in bearers else []
    for colony in view.colonies.values():
        lines += [t("world-colony-line", name=colony.name, captain=colony.detail), borne(colony.ref)]
    for region in (region for region in view.regions if region.id in bearers):
        lines += [t("world-region-line", name=region.name), borne(region.id)]
    for entity in view.entities:
        lines += [t("world-entity-line", name=entity.name, region=entity.detail), borne(entity.ref)]
    return [GAP, *lines, GAP, t("aspect-legend") if view.aspects else t("no-aspects")]


def world_map(r: Reader, view: PlayerView, hint: Block = None) -> Screen:
    t, names = r.t, {region.id: region.name for region in view.regions}
    lines: list[Block] = []
    for region in view.regions:
        title = t("map-region", name=region.name, hostile=region.hostile, hidden=region.hidden)
        lines.append(listing(title, [names[each] for each in region.neighbours] or ["—"]))
        lines.append(listing("🏴", (view.colonies[seat].name for seat in region.holders)))
    return r.card(*lines, None if lines else t("map-empty"), GAP, hint, picture=_picture(r, view))


@routes.verb("map", Who.MEMBER)
async def show_map(visit: Visit, game: FateGame, _: Press) -> None:
    if visit.argument:
        game = await visit.play(game, DrawMap(read_map(visit.argument.body.text)))
    r, gm = visit.reader(game), visit.user.id in game.gms
    view = gm_view(game) if gm else player_view(game, game.seat_of(visit.user.id))
    await visit.say(world_map(r, view, r.t("map-hint") if gm else None))


def _picture(r: Reader, view: PlayerView) -> Picture | None:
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
    labels = {"hostile_label": r.t.plain("map-hostile"), "hidden_label": r.t.plain("map-hidden")}
    data = MapData(regions=regions, colonies=[each.name for each in view.colonies.values()], **labels)
    return Picture(painter=PAINTER, data=data.model_dump_json()) if regions else None
