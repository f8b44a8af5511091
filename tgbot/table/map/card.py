"""The map as a message: its picture, and each place with its borders and its holders."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.basics import SeatId
from rules.core.state.region import Region
from states.queues.outbox import Picture
from tgbot.table.map.painting import PAINTER, MapData, MapRegion
from tgbot.text.screen import GAP, Block, Quote, Row, Screen, listing
from tgbot.ui import ScreenContext


class ShownPlace(NamedTuple):
    region: Region
    holders: Sequence[SeatId]
    details: Block = None


class ShownMap(NamedTuple):
    """All that one reader may know of the map."""

    places: Sequence[ShownPlace]
    names: Mapping[SeatId, str]


def map_card(ui: ScreenContext, shown: ShownMap, hint: Block = None, rows: Sequence[Row] = ()) -> Screen:
    t, names = ui.t, {each.region.id: each.region.name for each in shown.places}
    lines: list[Block] = []
    for region, holders, details in shown.places:
        title = t("map-region", name=region.name, hostile=region.hostile, hidden=region.hidden)
        lines.append(listing(title, [names[each] for each in region.neighbours] or ["—"]))
        lines += [listing("🏴", (shown.names[seat] for seat in holders)), details]
    own, empty = ui.table.map_picture, None if lines or ui.table.map_picture else t("map-empty")
    return ui.card(Quote(own), *lines, empty, GAP, hint, rows=rows, picture=None if own else _picture(ui, shown))


def _picture(ui: ScreenContext, shown: ShownMap) -> Picture | None:
    """A holder's number and colour go by its seat, so they stay for the whole game."""
    places = {each.region.id: place for place, each in enumerate(shown.places)}
    names = [shown.names.get(seat, "") for seat in range(1, max(shown.names, default=0) + 1)]
    regions = [
        MapRegion(
            name=region.name,
            neighbours=[places[each] for each in region.neighbours],
            holders=[seat - 1 for seat in holders],
            hostile=region.hostile,
            hidden=region.hidden,
        )
        for region, holders, _ in shown.places
    ]
    labels = {"hostile_label": ui.t.plain("map-hostile"), "hidden_label": ui.t.plain("map-hidden")}
    data = MapData(regions=regions, colonies=names, **labels)
    return Picture(painter=PAINTER, data=data.model_dump_json()) if regions else None
