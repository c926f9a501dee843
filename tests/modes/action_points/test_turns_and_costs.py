import pytest

from support.battles import of_type
from support.other_battles import ActionPointsRing as Ring
from support.other_battles import hero

APART = ("a1", "t9")


def strip(row):
    return "\n".join([row, "#" * len(row), "." * len(row)])


def test_the_example_hero():
    ring = Ring(hero(str=2, dex=1, con=1, fort=1, ego=2), hero())
    fighter, stats = ring.fighters[0], ring.rules.stats(ring.fighters[0])
    assert fighter.pools == {"end": 34, "hp": 14, "life": 3}
    assert [stats[name] for name in ("RGN", "AP", "PD", "MD")] == [5, 11, 11, 12]


@pytest.mark.parametrize(
    ("turns", "order"),
    [((1, 1), "12"), ((2, 2), "1212"), ((1, 2), "212"), ((2, 3), "21212"), ((1, 3), "2122"),
     ((3, 1, 2), "131231")],
)  # fmt: skip
def test_turns_spread_through_the_round_and_ties_go_by_initiative(turns, order):
    ring, went = Ring(*(hero({"turns": count - 1}) for count in turns)), ""
    while ring.battle.state.round == 1:
        went += ring.player[1]
        ring.play("end_turn")
    assert went == order


def test_initiative_is_dex_and_a_d20():
    ring = Ring(hero(dex=3), hero())
    ring.dice.faces = [11]
    assert ring.rules.initiative(ring.fighters[0]) == 14


def test_a_turn_goes_on_until_its_ap_are_spent_and_none_are_saved():
    ring = Ring(hero(), hero(), squares=APART)
    ring.play("walk", "e1")
    assert ring.ap == 6
    ring.play("walk", "k1")
    assert ring.player == "p2"
    ring.play("end_turn")
    ring.next_round()
    assert ring.ap == 10


@pytest.mark.parametrize(
    ("movement", "row", "ap"),
    [("walk", "....", 3), ("walk", ".~~~", 6), ("walk", ".^^^", 6), ("walk", ".,,,", 6),
     ("swim", ".~~~", 3), ("swim", "....", 6), ("climb", ".^^^", 3)],
)  # fmt: skip
def test_primary_movement_costs_1_ap_a_square_and_secondary_2(movement, row, ap):
    ring = Ring(hero(movement=movement), hero(), squares=("a1", "a3"), terrain=strip(row))
    assert ring.look("walk", "d1")["cost"] == {"ap": ap, "end": 0}
    ring.play("walk", "d1")
    assert ring.ap == 10 - ap


def test_running_halves_the_ap_and_costs_end_but_never_the_last():
    ring = Ring(hero(), hero(), squares=APART)
    ring.play("run", "h1")
    assert (ring.ap, ring.fighters[0].pools["end"]) == (6, 18)
    ring.fighters[0].pools["end"] = 4
    assert ring.reach("run") == 3


@pytest.mark.parametrize(("untrained", "stow", "swap"), [((), 2, 4), (("sword", "bow"), 3, 6)])
def test_drawing_or_stowing_costs_2_ap_or_3_untrained(untrained, stow, swap):
    ring = Ring(hero(sidearm="bow", untrained=untrained), hero())
    assert ring.look("draw:bow")["cost"]["ap"] == swap
    ring.play("stow")
    assert (ring.ap, ring.offered["attack"].label) == (10 - stow, "Punch")
    ring.play("draw:bow")
    assert (ring.ap, ring.rules.stats(ring.fighters[0])["Range"]) == (10 - swap, 8)


@pytest.mark.parametrize(("item", "ap"), [("salts", 1), ("tonic", 2), ("splint", 4)])
def test_quick_medium_and_long_tasks(item, ap):
    ring = Ring(hero(pack=(item,)), hero())
    ring.fighters[0].pools.update(hp=1, end=1)
    ring.play(f"item:{item}", "f1", dice=[1] * (item != "salts"))
    assert ring.ap == 10 - ap
    assert f"item:{item}" not in ring.offered


def test_a_modes_objective_option_is_a_long_task():
    ring = Ring(hero(), hero())
    for left in (6, 2):
        assert ring.rules.objective_cost(ring.fighters[0]) == ("4 AP", {"AP": 4})
        ring.rules.pay_for_objective(ring.fighters[0])
        assert ring.ap == left
    assert ring.rules.objective_cost(ring.fighters[0]) is None


def test_a_breather_costs_10_ap_and_gives_back_rgn():
    ring = Ring(hero(dex=1, con=2), hero())
    assert "breather" not in ring.offered
    ring.fighters[0].pools["end"] = 5
    assert of_type(ring.play("breather"), "heal")[0]["amount"] == 5
    assert (ring.ap, ring.fighters[0].pools["end"]) == (1, 10)
    assert "breather" not in ring.offered
