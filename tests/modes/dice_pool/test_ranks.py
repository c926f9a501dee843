"""Every rank table, read through play."""

import pytest

from support.battles import of_type
from support.other_battles import DicePoolRing as Ring
from support.other_battles import evens, ranked
from trialmaster.cards.dice_pool import traits

BONUS = [-2, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12]
pytestmark = pytest.mark.parametrize("rank", range(11))


def test_pools(rank):
    pools = Ring(ranked(health=rank, toughness=rank, endurance=rank), ranked()).fighters[0].pools
    assert pools["hp"] == [30, 50, 60, 70, 80, 90, 100, 110, 120, 130, 150][rank]
    assert pools["stamina"] == [0, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60][rank]
    assert pools.get("natural armor", 0) == [0, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60][rank]


def test_carry(rank):
    assert traits.CARRY_KG[rank] == [15, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70][rank]


def test_speed(rank):
    metres = {
        "walk": [5, 6, 6.5, 7, 7.5, 8, 8.5, 9, 9.5, 10, 11][rank],
        "run": [10, 14, 16, 18, 20, 22, 24, 26, 28, 30, 34][rank],
        "sprint": [15, 23, 27, 31, 35, 39, 43, 47, 51, 55, 63][rank],
    }
    assert traits.SPRINT_METRES[rank] == metres["sprint"]
    ring = Ring(
        ranked(speed=rank), ranked(), squares=("a1", "a2"), terrain="\n".join(["." * 26] * 2)
    )
    for gait, distance in metres.items():
        assert ring.reach(gait) == min(25, distance // 1.5)


def test_grit(rank):
    ring = Ring(ranked(grit=rank), ranked())
    assert ring.rules.stats(ring.fighters[0])["Grit"] == [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12][rank]
    assert ("grit" in ring.offered) == (rank > 0)


@pytest.mark.parametrize(
    ("active", "passive", "tests"),
    [
        ("agility", "dexterity", ["attack", "athletics"]),
        ("intelligence", "focus", ["analyze", "craft", "hack"]),
        ("resolve", "presence", ["convince", "coerce", "disguise"]),
        ("instinct", "wits", ["perception"]),
        ("instinct", "initiative", ["initiative"]),
    ],
)
def test_bonuses_in_the_tests_that_they_govern(rank, active, passive, tests):
    ring = Ring(ranked(**{active: 7, passive: rank}), ranked())
    for test in tests:
        events = ring.scripted(lambda t=test: ring.rules.check(ring.fighters[0], t, 9), evens(3, 7))
        check = of_type(events, "check")[0]
        assert (check["total"], check["passed"]) == (6 + BONUS[rank], BONUS[rank] >= 3)


def test_stamina_comes_back_by_the_endurance_rank_for_every_4_hours_of_sleep(rank):
    ring = Ring(ranked(endurance=rank), ranked())
    fighter = ring.fighters[0]
    for hours, spells in ((3, 0), (4, 1), (11, 2)):
        fighter.pools["stamina"] = 0
        ring.rules.recover(fighter, hours)
        assert fighter.pools["stamina"] == spells * rank
