"""Where a move can end, and the cheapest way there."""

from collections.abc import Mapping
from functools import lru_cache
from math import gcd

from attrs import define
from msgspec import Struct

from trialmaster.cards.maps import MAX_SIDE
from trialmaster.client_sdk.protocol.views import Terrain
from trialmaster.modes.combat.grid import Grid, Squares, each

Ratios = frozenset[tuple[Terrain, int]]


class Prices:
    """What it costs to enter each terrain, in any unit. One that is left out cannot be entered."""

    def __init__(self, of: Mapping[Terrain, int]) -> None:
        self.of = of
        self.cheapest = min(of.values())
        self.unit = gcd(*of.values())
        self.ratios: Ratios = frozenset((kind, price // self.unit) for kind, price in of.items())
        """Prices in the same proportion choose the same ways, and so share one search."""


class MoveLimits(Struct):
    """The limits of one move."""

    steps: int
    prices: Prices
    budget: int


@define
class Route:
    squares: list[int]
    """Each square entered, without the start."""
    price: int


class MoveStart(Struct):
    """Where one stands, and who is in the way."""

    grid: Grid
    start: int
    blocked: Squares = 0
    taken: Squares = 0
    """No move ends on these."""

    def reach(self, stride: MoveLimits) -> Squares:
        """Where a move can end."""
        walks, budget = self._search(stride), stride.budget // stride.prices.unit
        found = walks.cheap
        for price, _, squares in walks.dear:
            if price > budget:
                break
            found |= squares
        return found & ~self.taken

    def route(self, end: int, stride: MoveLimits, shun: Squares = 0) -> Route:
        """The cheapest way to a square within reach. Among equals it keeps off `shun`."""
        grid, layers, prices = self.grid, self._search(stride).layers, stride.prices
        # A longer walk is only kept where it is cheaper, so the last one to arrive is the cheapest.
        price, steps = next(
            (price, steps)
            for steps in reversed(range(len(layers)))
            for price, squares in layers[steps].items()
            if squares >> end & 1
        )
        squares, left, crookedness = [end], price, grid.squared_distances(self.start).__getitem__
        for layer in reversed(layers[1:steps]):
            left -= prices.of[grid.terrain[squares[-1]]] // prices.unit
            before = grid.steps_from[squares[-1]] & layer[left]
            squares.append(min(each(before & ~shun or before), key=crookedness))
        return Route(squares[::-1], price * prices.unit)

    def _search(self, stride: MoveLimits) -> "_Walks":
        grid, start, blocked, ratios = self.grid, self.start, self.blocked, stride.prices.ratios
        steps = max(0, min(stride.steps, stride.budget // stride.prices.cheapest))
        near = min(steps, MAX_SIDE)
        in_the_way = blocked & grid.box(start, near)
        walks = (_hindered if in_the_way else _unhindered)(grid, ratios, start, in_the_way, near)
        while len(walks.layers) <= steps and walks.layers[-1]:
            walks = _longer(walks, grid, ratios, blocked)
        return walks


def nearest(grid: Grid, among: Squares, wanted: Squares, blocked: Squares = 0) -> Squares:
    """Those of `among` with the shortest walk to a wanted square."""
    found = wanted
    while not found & among:
        grown = found | grid.spread(found) & ~blocked
        if grown == found:
            return nearest(grid, among, wanted) if blocked else 0
        found = grown
    return found & among


def joined(grid: Grid, squares: Squares) -> Squares:
    """These squares, and all that can be walked to from them."""
    while (grown := squares | grid.spread(squares)) != squares:
        squares = grown
    return squares


def walking_distance(grid: Grid, start: Squares, end: Squares) -> int:
    """In steps. With no way there, it is more than any walk."""
    steps = 0
    while not start & end:
        if (grown := start | grid.spread(start)) == start:
            return len(grid.terrain)
        start, steps = grown, steps + 1
    return steps


class _Walks(Struct, frozen=True):
    """Every walk from one square, up to some length. Prices are in their ratios."""

    layers: tuple[dict[int, Squares], ...]
    """For each number of steps, the squares that no shorter walk reached as cheaply, by price."""
    cheap: Squares
    """What they reach for no more than the price of so many steps on the best ground."""
    dear: tuple[tuple[int, int, Squares], ...]
    """The rest, cheapest first: a price, a number of steps, and the squares."""


def _walks(grid: Grid, ratios: Ratios, start: int, blocked: Squares, steps: int) -> _Walks:
    if not steps:
        return _Walks(({0: 1 << start},), 1 << start, ())
    nearer = blocked & grid.box(start, steps - 1)
    shorter = (_hindered if nearer else _unhindered)(grid, ratios, start, nearer, steps - 1)
    return _longer(shorter, grid, ratios, blocked)


# The steps before anyone can be in the way serve every battle on a map. The rest serve one turn,
# and must not crowd those out.
_unhindered = lru_cache(maxsize=16_384)(_walks)
_hindered = lru_cache(maxsize=4096)(_walks)


def _longer(walks: _Walks, grid: Grid, ratios: Ratios, blocked: Squares) -> _Walks:
    """These walks, and those of one step more."""
    tolls, steps, cheap = _tolls(grid, ratios), len(walks.layers), walks.cheap
    arrivals, free = list(walks.dear), ~(blocked | cheap)
    for paid, squares in walks.layers[-1].items():
        if grown := grid.spread(squares) & free:
            for toll, ground in tolls:
                if entered := grown & ground:
                    arrivals.append((paid + toll, steps, entered))
                    if not (grown := grown ^ entered):
                        break
    arrivals.sort()
    layer: dict[int, Squares] = {}
    dear, least = [], steps * tolls[0][0]
    for price, taken, squares in arrivals:
        if fresh := squares & free:
            free ^= fresh
            if taken == steps:
                layer[price] = layer[price] | fresh if price in layer else fresh
            if price <= least:
                cheap |= fresh
            else:
                dear.append((price, taken, fresh))
    return _Walks((*walks.layers, layer), cheap, tuple(dear))


@lru_cache(maxsize=1024)
def _tolls(grid: Grid, ratios: Ratios) -> list[tuple[int, Squares]]:
    """The squares at each price, cheapest first."""
    tolls: dict[int, Squares] = {}
    for terrain, price in ratios:
        tolls[price] = tolls.get(price, 0) | grid.of_terrain[terrain]
    return sorted(tolls.items())
