import pytest

from support.other_battles import ActionPointsRing as Ring
from support.other_battles import hero


def melee(first=None, fourth=None):
    return Ring(first or hero(), hero(), hero(), fourth or hero())


def test_end_comes_back_by_rgn_when_the_round_ends():
    ring = Ring(hero(), hero())
    ring.fighters[0].pools["end"] = 20
    ring.play("end_turn")
    assert ring.fighters[0].pools["end"] == 20
    ring.play("end_turn")
    assert ring.fighters[0].pools["end"] == 23
    ring.next_round()
    assert ring.fighters[0].pools["end"] == 25


def test_non_lethal_damage_cuts_the_maximum_of_end_and_spares_hp():
    ring = Ring(hero(weapon="cosh"), hero())
    ring.strike([15, 9])
    ring.next_round()
    target = ring.fighters[1]
    assert (target.pools["end"], target.extents["end"], target.pools["hp"]) == (16, 16, 10)


@pytest.mark.parametrize(("most", "after"), [(25, "up"), (9, "down")])
def test_at_0_end_one_passes_out_and_wakes_if_any_maximum_is_left(most, after):
    ring = melee(hero(weapon="cosh"))
    target = ring.fighters[1]
    target.pools["end"], target.extents["end"] = 5, most
    ring.strike([15, 9])
    assert (target.condition, list(target.statuses)) == ("down", ["knocked out"])
    ring.next_round()
    assert (target.condition, target.pools["life"]) == (after, 3)


def test_a_power_that_takes_the_last_end_warns_lands_and_then_fells_its_user():
    ring = Ring(hero(powers=("whirl",)), hero(), hero())
    ring.fighters[0].pools["end"] = 7
    assert "ability:whirl" not in ring.offered
    ring.fighters[0].pools["end"] = 8
    assert "pass out" in ring.offered["ability:whirl"].cost
    assert ring.strike([15, 2], "ability:whirl", None)["damage"] == 2
    assert ring.fighters[0].condition == "down"


def test_the_dying_lose_a_life_each_round_and_die_at_0():
    ring = melee()
    target = ring.fighters[1]
    ring.rules.harm(target, 10, "a test")
    assert (target.condition, list(target.statuses)) == ("down", ["dying"])
    for life, condition in ((2, "down"), (1, "down"), (0, "dead")):
        ring.next_round()
        assert (target.pools["life"], target.condition) == (life, condition)


def test_healing_above_0_raises_the_dying_but_gives_no_life_back():
    ring = Ring(hero(), hero(), hero(pack=("tonic",)))
    fallen = ring.fighters[0]
    ring.rules.harm(fallen, 12, "a test")
    ring._settle()
    ring.next_round()
    ring.play("end_turn")
    ring.play("item:tonic", "f1", dice=[3])
    assert (fallen.condition, fallen.pools["hp"], fallen.pools["life"]) == ("up", 1, 2)
    assert not fallen.statuses


def test_some_attacks_take_life_itself():
    ring = melee(hero(powers=("drain",)))
    ring.strike([15, 3], "ability:drain")
    assert (ring.fighters[1].condition, ring.fighters[1].pools["hp"]) == ("dead", 10)


@pytest.mark.parametrize(("damage", "condition"), [(19, "down"), (20, "dead")])
def test_damage_of_twice_full_hp_kills_outright(damage, condition):
    ring = melee()
    ring.rules.harm(ring.fighters[1], damage, "a test")
    assert ring.fighters[1].condition == condition


def hurt(**numbers):
    ring = Ring(hero({"hp": 40}), hero(), **numbers)
    fighter = ring.fighters[0]
    fighter.pools.update(hp=1, life=1, end=2)
    fighter.extents["end"] = 2
    return ring.rules, fighter


@pytest.mark.parametrize(
    ("hours", "hp", "life"), [(0, 1, 1), (7, 1, 1), (8, 1, 2), (24, 4, 2), (48, 7, 3)]
)
def test_rest_gives_rgn_a_day_and_a_life_a_night(hours, hp, life):
    rules, fighter = hurt()
    rules.recover(fighter, hours)
    assert fighter.pools == {"hp": hp, "end": 25, "life": life}


def test_short_rests_add_up_to_a_day():
    rules, fighter = hurt()
    for _ in range(3):
        rules.recover(fighter, 8)
    assert fighter.pools["hp"] == 4


@pytest.mark.parametrize(("tended", "hp"), [(False, 13), (True, 25)])
def test_fast_heal_gives_rgn_each_hour_or_each_half_hour_in_care(tended, hp):
    rules, fighter = hurt(fast_heal=True)
    rules.recover(fighter, 4, tended=tended)
    assert fighter.pools["hp"] == hp


def test_the_last_end_fells_its_spender_even_if_the_target_concedes():
    ring = melee(hero(powers=("whirl",)))
    ring.fighters[0].pools["end"] = 8
    ring.play("ability:whirl")
    ring.concede("p2")
    assert ring.fighters[0].condition == "down"


@pytest.mark.parametrize(("hp", "condition"), [(8, "down"), (10, "up")])
def test_a_mode_wakes_the_knocked_out_by_restoring_health_but_not_by_taking_it(hp, condition):
    ring = melee(hero(weapon="cosh"))
    ring.fighters[1].pools["end"] = 5
    ring.strike([15, 9])
    ring.rules.set_health(ring.fighters[1], hp)
    assert ring.fighters[1].condition == condition
