import io
import math
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image

from tgbot.table.map.layout import BOX_HEIGHT, BOX_WIDTH, Layout, Point, lay_out
from tgbot.table.map.painting import MapData, MapRegion, paint_map


def graph(count: int, links: list[tuple[int, int]]) -> list[list[int]]:
    return [[a + b - each for a, b in links if each in (a, b)] for each in range(count)]


def countryside(count: int, seed: int = 1) -> list[list[int]]:
    """Planar: two places are linked when no third lies in the circle between them."""
    random = Random(seed)
    at = [complex(random.random(), random.random()) for _ in range(count)]
    pairs = combinations(range(count), 2)
    links = [(a, b) for a, b in pairs if all(abs(2 * c - at[a] - at[b]) > abs(at[a] - at[b]) - 1e-9 for c in at)]
    return graph(count, links)


GRAPHS = {
    "lone": graph(1, []),
    "islands": graph(7, [(0, 1), (1, 2), (3, 4)]),
    "chain": graph(10, list(pairwise(range(10)))),
    "star": graph(14, [(0, leaf) for leaf in range(1, 14)]),
    "complete": graph(7, list(combinations(range(7), 2))),
    "countryside": countryside(40),
}


@cache
def laid_out(shape: str) -> Layout:
    return lay_out(GRAPHS[shape])


def world(regions: list[MapRegion], colonies: list[str]) -> str:
    return MapData(regions=regions, colonies=colonies, hostile_label="Hostile", hidden_label="Тайный").model_dump_json()


def lone(colonies: list[str], **fields: object) -> bytes:
    region = MapRegion.model_validate({"name": "Долина", "neighbours": [], "holders": []} | fields)
    return paint_map(world([region], colonies))


def crossings(layout: Layout) -> int:
    def side(a: Point, b: Point, c: Point) -> float:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    pairs = combinations([piece for path in layout.paths.values() for piece in pairwise(path)], 2)
    return sum(side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0 for (a, b), (c, d) in pairs)


@pytest.mark.parametrize("shape", GRAPHS)
def test_boxes_never_overlap(shape: str) -> None:
    for a, b in combinations(laid_out(shape).centres, 2):
        assert abs(a[0] - b[0]) > BOX_WIDTH or abs(a[1] - b[1]) > BOX_HEIGHT


@pytest.mark.parametrize("shape", GRAPHS)
def test_boxes_and_links_stay_in_the_picture(shape: str) -> None:
    layout = laid_out(shape)
    for x, y in layout.centres:
        assert BOX_WIDTH / 2 < x < layout.width - BOX_WIDTH / 2
        assert BOX_HEIGHT / 2 < y < layout.height - BOX_HEIGHT / 2
    assert all(0 < x < layout.width and 0 < y < layout.height for path in layout.paths.values() for x, y in path)


@pytest.mark.parametrize("shape", GRAPHS)
def test_every_link_joins_its_regions_and_keeps_clear_of_the_others(shape: str) -> None:
    layout = laid_out(shape)
    assert set(layout.paths) == {(a, b) for a, others in enumerate(GRAPHS[shape]) for b in others if a < b}
    for link, path in layout.paths.items():
        assert [path[0], path[-1]] == [layout.centres[end] for end in link]
        others = [centre for place, centre in enumerate(layout.centres) if place not in link]
        for a, b in pairwise(path):
            steps = math.ceil(math.dist(a, b) / 8)
            for step in range(steps):
                x, y = (start + (end - start) * step / steps for start, end in zip(a, b, strict=True))
                assert all(abs(x - u) > BOX_WIDTH / 2 + 8 or abs(y - v) > BOX_HEIGHT / 2 + 8 for u, v in others)


def test_a_planar_map_has_few_crossings() -> None:
    assert crossings(laid_out("chain")) == 0
    assert crossings(laid_out("countryside")) <= 4


def test_the_layout_depends_on_the_graph_alone() -> None:
    assert lay_out([others[::-1] for others in GRAPHS["complete"]]) == laid_out("complete")


def test_the_same_map_gives_the_same_picture() -> None:
    assert lone(["A"], holders=[0]) == lone(["A"], holders=[0])


def test_the_legend_names_only_colonies_that_hold_something() -> None:
    assert lone(["A", "B"], holders=[0]) == lone(["A", "C"], holders=[0]) != lone(["D", "B"], holders=[0])


def test_hostile_and_hidden_regions_look_different() -> None:
    assert len({lone([], hostile=hostile, hidden=hidden) for hostile in (False, True) for hidden in (False, True)}) == 4


def test_long_names_and_a_hundred_holders_fit_a_telegram_photo() -> None:
    png = lone(["Щ" * 200] * 100, name="Щ" * 200, holders=list(range(100)), hostile=True, hidden=True)
    width, height = Image.open(io.BytesIO(png)).size
    assert width + height <= 10_000
    assert height / width <= 20
    assert len(png) < 10_000_000
