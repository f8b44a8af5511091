"""Where a map's boxes and links go. It is told only the graph, so nothing moves when a region changes hands."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from random import Random

Point = tuple[float, float]
Link = tuple[int, int]
_Cell = tuple[int, int]
"""Half a column and a row. Boxes take every other cell, like bricks, which leaves gaps for links."""

BOX_WIDTH, BOX_HEIGHT = 176, 102
_HALF, _ROW, _MARGIN, _CLEARANCE = 111, 176, 28, 15
_LANES = 0, 9, -9
_CROSSING, _DETOUR = 4.0, 5.0


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    centres: list[Point]
    paths: dict[Link, list[Point]]
    """From the centre of one box to the centre of the other."""


def lay_out(neighbours: Sequence[Sequence[int]]) -> Layout:
    links = sorted({(min(a, b), max(a, b)) for a, others in enumerate(neighbours) for b in others if a != b})
    count = len(neighbours)
    halves = 3 if count <= 4 else 7 if count <= 12 else max(9, round(math.sqrt(count) * 1.35))
    rows = math.ceil(count * (1.8 if count <= 24 else 1.45) * 2 / halves)
    grid = [(x, y) for y in range(rows) for x in range(y % 2, halves, 2)]
    cells = _anneal(count, links, grid) if count else []
    columns, lines = [x for x, _ in cells] or [0], sorted({y for _, y in cells})
    cells = [(x - min(columns), y - lines[0]) for x, y in cells]
    right, bottom = _point((max(1, max(columns) - min(columns)), lines[-1] - lines[0] if lines else 0))
    size = int(right + BOX_WIDTH / 2 + _MARGIN), int(bottom + _ROW / 2 + 20)
    return Layout(*size, [_point(cell) for cell in cells], _route(cells, links))


def _point(cell: Point) -> Point:
    return _MARGIN + BOX_WIDTH / 2 + cell[0] * _HALF, 20 + (cell[1] + 0.5) * _ROW


@cache
def _grazed(across: int, down: int) -> list[_Cell]:
    """The cells, counted from its start, whose boxes a straight link would come too close to."""
    dx, dy = across * _HALF, down * _ROW
    reach = abs(dy) * BOX_WIDTH / 2 + abs(dx) * BOX_HEIGHT / 2 + _CLEARANCE * math.hypot(dx, dy)
    return [
        (x, y)
        for x in range(min(0, across), max(0, across) + 1)
        for y in range(min(0, down), max(0, down) + 1)
        if (x + y) % 2 == 0 and (x, y) not in ((0, 0), (across, down)) and abs(dx * y * _ROW - dy * x * _HALF) < reach
    ]


def _side(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _sketch(near: list[list[int]], grid: list[_Cell], random: Random) -> list[int]:
    """A first cell for each region, with distances like the graph's: annealing alone would leave a large map folded."""
    count, pairs = len(near), []
    for start in range(count):
        hops, queue = {start: 0}, [start]
        for a in queue:
            fresh = [b for b in near[a] if b not in hops]
            hops |= dict.fromkeys(fresh, hops[a] + 1)
            queue += fresh
        pairs += [(start, b, hops.get(b, math.sqrt(count) + 1)) for b in range(start)]
    at = [complex(random.random(), random.random()) for _ in near]
    for turn in range(24):
        random.shuffle(pairs)
        rate = count * 4 * 0.7**turn
        for a, b, wanted in pairs:
            gap = at[a] - at[b] or 1e-6
            shift = gap * (1 - wanted / abs(gap)) * min(0.5, rate / wanted**2)
            at[a], at[b] = at[a] - shift, at[b] + shift
    middle = sum(at) / max(count, 1)
    axis = sum((each - middle) ** 2 for each in at) ** 0.5 or 1
    at = [each / axis for each in at]
    order = sorted(range(count), key=lambda a: at[a].real)
    cells = [place * len(grid) // count for place in range(count)]
    row = {a: grid[cell][1] for a, cell in zip(order, cells, strict=True)}
    order.sort(key=lambda a: (row[a], at[a].imag))
    return [cells[order.index(a)] for a in range(count)]


def _anneal(count: int, links: list[Link], grid: list[_Cell]) -> list[_Cell]:
    random, spots = Random(0), range(len(grid))
    near = [[a + b - each for a, b in links if each in (a, b)] for each in range(count)]
    length = [[math.dist(_point(p), _point(q)) / 200 for q in grid] for p in grid]
    # Sets of cells and of short links are bit masks, so that a move is priced without any geometry.
    short = [(p, q) for p, q in combinations(spots, 2) if length[p][q] < (4.6 if count <= 60 else 2.3)]
    ends, left, right, over = ([0] * len(grid) for _ in range(4))
    for place, (p, q) in enumerate(short):
        ends[p], ends[q] = ends[p] | 1 << place, ends[q] | 1 << place
    sides = [[_side(grid[p], grid[q], cell) for cell in grid] for p, q in short]
    for spot in spots:
        left[spot] = sum(1 << place for place, side in enumerate(sides) if side[spot] < 0)
        right[spot] = sum(1 << place for place, side in enumerate(sides) if side[spot] > 0)
    table = [[(3 * far + 2 * _DETOUR, 0, 0, 0) for far in row] for row in length]
    for place, (p, q) in enumerate(short):
        (x, y), reach, under = grid[p], [0, 0, 0], 0
        for spot, side in enumerate(sides[place]):
            reach[(side > 0) - (side < 0)] |= ends[spot]
        for dx, dy in _grazed(grid[q][0] - x, grid[q][1] - y):
            spot = grid.index((x + dx, y + dy))
            under, over[spot] = under | 1 << spot, over[spot] | 1 << place
        crossed = reach[1] & reach[-1] & (left[p] & right[q] | right[p] & left[q])
        table[p][q] = table[q][p] = length[p][q] ** 1.4, 1 << place, crossed, under

    at = _sketch(near, grid, random)
    guest = [at.index(spot) if spot in at else -1 for spot in spots]
    drawn, taken = sum(table[at[a]][at[b]][1] for a, b in links), sum(1 << spot for spot in at)
    pull = [0.12 * abs(y - grid[-1][1] / 2) for _, y in grid]  # Keeps the pieces of a broken map together.

    def toggle(a: int, spot: int, skip: int) -> float:
        """Puts a region on the board or takes it off, and tells what it costs there."""
        nonlocal drawn, taken
        cost, row = _DETOUR * (over[spot] & drawn).bit_count(), table[spot]
        taken ^= 1 << spot
        for b in near[a]:
            if b != skip:
                price, bit, crossed, under = row[at[b]]
                drawn ^= bit
                cost += price + _CROSSING * (crossed & drawn).bit_count() + _DETOUR * (under & taken).bit_count()
        return cost + pull[spot]

    def swap(p: int, q: int) -> float:
        a, b = guest[p], guest[q]
        before = toggle(a, p, -1) + (toggle(b, q, a) if b >= 0 else 0)
        guest[p], guest[q], at[a] = b, a, q
        if b >= 0:
            at[b] = p
        return (toggle(b, p, a) if b >= 0 else 0) + toggle(a, q, -1) - before

    around = [[q for q in spots if 0 < length[p][q] < 2] for p in spots]
    steps = min(count**2 * 60, 200_000 * count // (count + 2 * len(links)))
    for step in range(steps):
        a = random.randrange(count)
        p, q = at[a], random.choice(around[at[random.choice(near[a]) if near[a] and step % 2 else a]])
        if p != q:
            state = drawn, taken, guest[q]
            if swap(p, q) > random.expovariate(1) * 4 * 0.06 ** (step / steps):
                drawn, taken, b = state
                guest[p], guest[q], at[a] = a, b, p
                if b >= 0:
                    at[b] = q
    return [grid[spot] for spot in at]


def _route(cells: list[_Cell], links: list[Link]) -> dict[Link, list[Point]]:
    """Straight where no box is in the way, and otherwise along the streets between the boxes."""
    taken, paths, detours = set(cells), {}, []
    for a, b in links:
        (x, y), (far_x, far_y) = cells[a], cells[b]
        if any((x + dx, y + dy) in taken for dx, dy in _grazed(far_x - x, far_y - y)):
            detours.append((a, b))
        else:
            paths[a, b] = [_point(cells[a]), _point(cells[b])]
    straight = [(cells[a], cells[b]) for a, b in paths][:400]  # Bounds the work on a dense map.
    columns, rows = (max([1, *(cell[axis] for cell in cells)]) for axis in (0, 1))
    used: Counter[tuple[Point, int]] = Counter()
    for (x, y), (far_x, far_y) in straight:
        used.update(((x, row + 0.5), 0) for row in range(min(y, far_y), max(y, far_y)) if x == far_x)

    @cache
    def exits(p: Point) -> list[tuple[Point, float]]:
        x, y = p
        if p in taken:
            steps = [(x, y + dy) for dy in (-0.5, 0.5)]
        else:
            steps = [(x - 1, y), (x + 1, y)]
            for dy in (-0.5, 0.5):
                free = [dx for dx in (-1, 0, 1) if not {(x, y + dy), (x + dx, y + dy)} & taken]
                steps += [(x + dx, y + 2 * dy) for dx in free] or [(x, y + dy)]
        return [
            (q, math.dist(_point(p), _point(q)) + 200 * sum(_cross(p, q, *line) for line in straight))
            for q in steps
            if 0 <= q[0] <= columns and -1 < q[1] < rows + 1
        ]

    source: dict[Point, Point] = {}
    for (last, _), (a, b) in pairwise([(-1, -1), *detours]):
        if a != last or len(detours) < 150:  # A dense map can afford only one search for each region.
            source, queue = {}, [(0.0, (cells[a][0] + 0.0, cells[a][1] + 0.0), (-1.0, -1.0))]
            while queue:
                cost, p, before = heapq.heappop(queue)
                if p not in source:
                    source[p] = before
                    for q, price in exits(p) if p == cells[a] or p not in taken else ():
                        if q not in source:
                            heapq.heappush(queue, (cost + price + 50 * sum(used[q, lane] for lane in _LANES), q, p))
        way = [source[cells[b]]]
        while source[way[-1]] != cells[a]:
            way.append(source[way[-1]])
        lane = min(_LANES, key=lambda lane: sum(used[p, lane] for p in way))
        used.update((p, lane) for p in way)
        bends = [(x + lane, y + lane) for x, y in map(_point, reversed(way))]
        paths[a, b] = [_point(cells[a]), *bends, _point(cells[b])]
    return paths


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return (
        _side(a, b, c) * _side(a, b, d) <= 0
        and _side(c, d, a) * _side(c, d, b) <= 0
        and _side(a, b, c) != _side(a, b, d)
    )
