from hypothesis import given
from hypothesis import strategies as st

from support.battles import shipped
from trialmaster.modes.combat.grid import Grid, each, grid_of, together
from trialmaster.modes.combat.paths import MoveLimits, MoveStart, Prices

PRICES = {"floor": 2, "cover": 2, "rough": 3, "water": 5, "climb": 8}
WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
ROWS = st.lists(st.text("...#,~^", min_size=6, max_size=6), min_size=6, max_size=6)


def test_a_diagonal_is_one_square_and_cuts_no_corner():
    grid = Grid((".#.", "...", "..."))
    assert grid.named(grid.spread(grid.squares(["a1"]))) == ["a2"]
    assert grid.distance(grid.square["a1"], grid.square["c3"]) == 2


def test_nothing_is_seen_through_a_wall_or_between_two_that_touch():
    grid = Grid((".#.", "#..", "..."))
    assert grid.named(grid.within(0, 2)) == ["a1"]


@given(ROWS)
def test_sight_is_mutual(rows):
    grid = Grid(tuple(rows))
    assert all(grid.sees(b, a) for a in each(grid.open) for b in each(grid.within(a, 5)))


@given(
    ROWS,
    st.integers(1, 8) | st.just(30),
    st.integers(0, 70),
    st.sets(st.integers(1, 35), max_size=4),
)
def test_reach_and_routes_agree_with_a_plain_search(rows, steps, budget, foes):
    grid, stride = Grid((f".{rows[0][1:]}", *rows[1:])), MoveLimits(steps, Prices(PRICES), budget)
    move_start, cheapest = MoveStart(grid, 0, together(foes)), {0: 0}
    for _ in range(steps):
        for square, paid in list(cheapest.items()):
            for to in {grid.step(square, *way) for way in WAYS} - {None} - foes:
                if (price := paid + PRICES[grid.terrain[to]]) <= budget:
                    cheapest[to] = min(price, cheapest.get(to, price))
    assert set(each(move_start.reach(stride))) == set(cheapest)
    for end in set(cheapest) - {0}:
        route = move_start.route(end, stride)
        assert route.price == cheapest[end] == sum(PRICES[grid.terrain[s]] for s in route.squares)
        assert len(route.squares) <= steps
        walk = zip([0, *route.squares], route.squares, strict=False)
        assert all(grid.spread(1 << a) >> b & 1 for a, b in walk)


def test_a_walk_can_be_longer_than_any_map_is_wide():
    grid = Grid(("." * 26, "#" * 25 + ".", "." * 26))
    stride = MoveLimits(100, Prices(PRICES), 1000)
    assert len(MoveStart(grid, 0).route(grid.square["a3"], stride).squares) == 52
    assert grid.named(MoveStart(grid, 0, grid.squares(["w3"])).reach(stride))[-4:] == [
        "z2",
        "x3",
        "y3",
        "z3",
    ]


def test_each_arena_is_the_same_from_both_sides():
    arenas = [drawn for drawn in shipped().house.maps.values() if "arena" in drawn.modes]
    assert len(arenas) >= 3
    for drawn in arenas:
        grid = grid_of(drawn)
        assert grid.terrain == grid.terrain[::-1]
        turned = [grid.names[-1 - grid.square[name]] for name in drawn.starts["red"]]
        assert turned == list(drawn.starts["blue"])
