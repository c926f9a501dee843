"""The square grid: distance, sight and cover.

A square is its index, row by row. A set of squares is an integer with one bit for each.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from trialmaster.cards.maps import LEGEND, MAX_SIDE, Map
from trialmaster.client_sdk.protocol.views import Terrain

Squares = int

_BITS = bytes.maketrans(b"01", b"\0\1")


def each(squares: Squares) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def together(squares: Iterable[int]) -> Squares:
    return sum({1 << square for square in squares})


class Grid:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        self.terrain: list[Terrain] = [LEGEND[sign] for row in rows for sign in row]
        self.places = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.names = [f"{chr(ord('a') + x)}{y + 1}" for x, y in self.places]
        self.square = {name: square for square, name in enumerate(self.names)}
        self.of_terrain = {
            kind: together(square for square, here in enumerate(self.terrain) if here == kind)
            for kind in LEGEND.values()
        }
        self.open = (1 << len(self.terrain)) - 1 & ~self.of_terrain["wall"]
        walls = (self.places[square] for square in each(self.of_terrain["wall"]))
        self._walls = together(y * MAX_SIDE + x for x, y in walls)
        self._west_edge = together(range(0, len(self.terrain), self.width))
        self._leaving = self._exits()
        self.steps_from = [self.spread(1 << square) for square in range(len(self.terrain))]
        # Battles on one map share its grid, so each of these is worked out once.
        self.box = cache(self._box)
        self.within = cache(self._within)
        self.distances = cache(self._distances)
        self.squared_distances = cache(self._squared_distances)

    def named(self, squares: Squares) -> list[str]:
        """The list is shared, so it must not be changed."""
        return _named(self, squares)

    def squares(self, names: Iterable[str]) -> Squares:
        return together(self.square[name] for name in names)

    def distance(self, a: int, b: int) -> int:
        (ax, ay), (bx, by) = self.places[a], self.places[b]
        return max(abs(ax - bx), abs(ay - by))

    def step(self, square: int, dx: int, dy: int) -> int | None:
        """The next square that way, unless a wall or its corner is in the way."""
        x, y = self.places[square]
        if self._is_wall(x + dx, y + dy) or self._is_wall(x + dx, y) or self._is_wall(x, y + dy):
            return None
        return square + dy * self.width + dx

    def spread(self, squares: Squares) -> Squares:
        """Every square that is one step from one of these."""
        north, east, south, west, north_east, south_east, south_west, north_west = self._leaving
        width = self.width
        return (
            (squares & north) >> width
            | (squares & east) << 1
            | (squares & south) << width
            | (squares & west) >> 1
            | (squares & north_east) >> width - 1
            | (squares & south_east) << width + 1
            | (squares & south_west) << width - 1
            | (squares & north_west) >> width + 1
        )

    def sees(self, a: int, b: int) -> bool:
        """Sight is mutual: a clear line either way will do."""
        (ax, ay), (bx, by) = self.places[a], self.places[b]
        corner, nearby, there, back = _stencils(bx - ax, by - ay)
        walls = self._walls >> ay * MAX_SIDE + ax + corner & nearby
        return not walls or there.is_clear(walls) or back.is_clear(walls)

    def has_cover(self, target: int, attacker: int) -> bool:
        """Whether the target stands in cover or just behind it. Point blank, there is none."""
        if self.distance(target, attacker) < 2:
            return False
        (x, y), (from_x, from_y) = self.places[target], self.places[attacker]
        dx, dy = _first_step(from_x - x, from_y - y)
        return "cover" in (self.terrain[target], self.terrain[target + dy * self.width + dx])

    def _exits(self) -> tuple[Squares, ...]:
        """The squares that can be left each way. A diagonal step needs a block of four."""
        width = self.width
        west = self.open & self.open << 1 & ~self._west_edge
        north = self.open & self.open << width
        north_west = west & west << width
        diagonals = north_west >> 1, north_west >> width + 1, north_west >> width, north_west
        return north, west >> 1, north >> width, west, *diagonals

    def _box(self, square: int, distance: int) -> Squares:
        """The squares no further than `distance`, walls or not."""
        x, y = self.places[square]
        row = (1 << min(self.width, x + distance + 1)) - (1 << max(0, x - distance))
        top, bottom = max(0, y - distance), min(self.height, y + distance + 1)
        return row * self._west_edge & (1 << bottom * self.width) - (1 << top * self.width)

    def _within(self, square: int, distance: int) -> Squares:
        """The squares in sight of this one and no further than `distance`."""
        if distance <= 0:
            return self.open & 1 << square
        nearer = min(distance - 1, MAX_SIDE)
        seen = self.within(square, nearer)
        for other in each(self.open & self.box(square, distance) & ~self.box(square, nearer)):
            if self.sees(square, other):
                seen |= 1 << other
        return seen

    def _distances(self, square: int) -> Sequence[int]:
        """To each square."""
        from_x, from_y = self.places[square]
        across = [abs(x - from_x) for x in range(self.width)]
        downs = [abs(y - from_y) for y in range(self.height)]
        return bytes([x if x > down else down for down in downs for x in across])

    def _squared_distances(self, square: int) -> Sequence[int]:
        """To each square, as the crow flies."""
        from_x, from_y = self.places[square]
        across = [(x - from_x) ** 2 for x in range(self.width)]
        downs = [(y - from_y) ** 2 for y in range(self.height)]
        return array("H", [x + down for down in downs for x in across])

    def _is_wall(self, x: int, y: int) -> bool:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return not inside or self.terrain[y * self.width + x] == "wall"


@lru_cache(maxsize=8192)
def _named(grid: Grid, squares: Squares) -> list[str]:
    return list(compress(grid.names, bin(squares)[:1:-1].encode().translate(_BITS)))


def _line(dx: int, dy: int) -> Iterator[tuple[int, int]]:
    """The steps of a straight line. Halves round away from its start, so no side is favoured."""
    length = max(abs(dx), abs(dy))
    for step in range(1, length + 1):
        across = (2 * step * abs(dx) + length) // (2 * length)
        down = (2 * step * abs(dy) + length) // (2 * length)
        yield across if dx > 0 else -across, down if dy > 0 else -down


@cache
def _first_step(dx: int, dy: int) -> tuple[int, int]:
    return next(_line(dx, dy))


class _SightLine(NamedTuple):
    """A line, laid in the top left corner of the widest map, so that every map can use it."""

    crossed: Squares
    gaps: list[Squares]
    """The pairs of squares that it squeezes between."""

    def is_clear(self, walls: Squares) -> bool:
        return not walls & self.crossed and not any(walls & gap == gap for gap in self.gaps)


@cache
def _stencil(dx: int, dy: int) -> _SightLine:
    start = last = -min(dy, 0) * MAX_SIDE - min(dx, 0)
    crossed, gaps, across = 1 << start, [], 1 if dx > 0 else -1
    for x, y in _line(dx, dy):
        square = start + y * MAX_SIDE + x
        crossed |= 1 << square
        if abs(square - last) not in (1, MAX_SIDE):
            gaps.append(1 << last + across | 1 << square - across)
        last = square
    return _SightLine(crossed, gaps)


@cache
def _stencils(dx: int, dy: int) -> tuple[int, Squares, _SightLine, _SightLine]:
    """The way to their corner, the squares that matter, and the lines there and back."""
    there, back = _stencil(dx, dy), _stencil(-dx, -dy)
    nearby = reduce(or_, there.gaps + back.gaps, there.crossed | back.crossed)
    return min(dy, 0) * MAX_SIDE + min(dx, 0), nearby, there, back


def grid_of(drawn: Map, shut: frozenset[str] = frozenset()) -> Grid:
    """The squares of the doors that are `shut` are walls."""
    return _grid(drawn.terrain, shut)


@lru_cache(maxsize=128)
def _grid(terrain: str, shut: frozenset[str]) -> Grid:
    rows = [list(row) for row in Map("", terrain).rows]
    for name in shut:
        rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = "#"
    return grid_with(tuple(map("".join, rows)))


grid_with = lru_cache(maxsize=128)(Grid)
"""The shared grid that has these rows."""
