from random import Random

import pytest

from support.battles import of_type
from support.other_battles import DicePoolRing as Ring
from support.other_battles import evens, ranked

APART = ("a1", "t9")


def striker(**sheet):
    """With no evens it meets the target number of a melee attack exactly."""
    return ranked(dexterity=9, **sheet)


def test_only_even_faces_score():
    ring = Ring(ranked(agility=6, dexterity=1), ranked())
    assert ring.attack(dice=[1, 2, 3, 4, 5, 6])["sums"]["AP"] == {"Evens": 6, "Dexterity": 1}


@pytest.mark.parametrize(("grit", "total", "stamina"), [(False, 15, 30), (True, 19, 27)])
def test_the_example_of_five_evens(grit, total, stamina):
    ring = Ring(ranked(agility=8, dexterity=5, grit=3), ranked())
    if grit:
        ring.play("grit")
    assert ring.attack(dice=evens(5, 8))["total"] == total
    assert ring.fighters[0].pools["stamina"] == stamina


def test_grit_is_for_one_test_once_a_turn():
    ring = Ring(striker(grit=3), ranked())
    ring.play("grit")
    assert of_type(ring.play("trait:coerce", "f2", evens(0)), "check")[0]["sums"]["AP"]["Grit"] == 4
    assert "grit" not in ring.offered
    assert ring.attack(dice=evens(0))["total"] == 10
    ring.next_round()
    assert "grit" in ring.offered


def test_grit_expires_with_the_turn_and_needs_3_stamina():
    ring = Ring(striker(grit=3), ranked())
    ring.fighters[0].pools["stamina"] = 5
    ring.play("grit")
    ring.next_round()
    assert "grit" not in ring.offered
    assert ring.attack(dice=evens(0))["total"] == 10


@pytest.mark.parametrize(("count", "damage"), [(1, 0), (2, 45), (4, 49)])
def test_the_margin_adds_to_the_damage(count, damage):
    ring = Ring(ranked(dexterity=6), ranked())
    assert ring.look("attack", "f2")["odds"] == {"hit": 69, "miss": 31}
    assert ring.attack(dice=evens(count))["damage"] == damage


def test_range_cover_and_crowding_set_the_target_number():
    terrain = "......o\n......."
    ring = Ring(
        ranked("gun"),
        ranked(),
        ranked(),
        ranked(),
        squares=("a1", "g1", "c2", "a2"),
        terrain=terrain,
    )
    number = {"Base": 10, "Range": 3, "Cover": 6, "Crowded": 3}
    assert ring.look("attack", "f2")["sums"]["Target"] == number


def test_armour_is_a_pool_that_a_second_attacker_finds_spent_and_a_turn_refills():
    target = ranked(toughness=5, armour="vest")
    ring = Ring(target, striker(), ranked(), striker())
    pools = ring.fighters[0].pools
    ring.play("end_turn")
    assert ring.attack(target="f1", dice=evens(0))["damage"] == 15
    assert (pools["worn armor"], pools["natural armor"]) == (0, 10)
    ring.play("end_turn")
    ring.play("end_turn")
    assert ring.attack(target="f1", dice=evens(0))["damage"] == 35
    ring.play("end_turn")
    assert (pools["hp"], pools["worn armor"], pools["natural armor"]) == (40, 10, 30)


def test_a_third_of_a_hit_passes_any_armour():
    assert Ring(striker(), ranked(toughness=10)).attack(dice=evens(1))["damage"] == 16


def test_a_hack_tests_intelligence_and_can_pierce():
    ring = Ring(ranked("spike", intelligence=6, focus=9), ranked(toughness=3))
    assert ring.attack(dice=evens(0, 6))["soaked"] == 10


@pytest.mark.parametrize(
    ("harm", "condition"), [(89, "up"), (90, "down"), (109, "down"), (110, "dead")]
)
def test_0_hp_is_incapacitated_and_minus_20_dead(harm, condition):
    ring = Ring(ranked(), ranked())
    ring.rules.harm(ring.fighters[0], harm, "a test")
    assert ring.fighters[0].condition == condition


def test_an_item_raises_the_incapacitated_and_is_used_up():
    ring = Ring(ranked(pack=("patch",)), ranked(), ranked())
    ring.rules.set_health(ring.fighters[2], -5)
    ring.play("item:patch", "f3")
    assert (ring.fighters[2].condition, ring.fighters[2].pools["hp"]) == ("up", 15)
    ring.next_round()
    assert "item:patch" not in ring.offered


def test_a_run_costs_ap_on_this_turns_tests():
    ring = Ring(striker(), ranked(), squares=("a5", "g5"))
    ring.play("run", "f5")
    assert ring.attack(dice=evens(0))["sums"]["AP"]["Running"] == -6
    ring.next_round()
    assert ring.attack(dice=evens(0))["total"] == 10


def test_a_sprint_takes_stamina_and_the_whole_turn():
    ring = Ring(ranked(), ranked(), squares=APART)
    ring.play("sprint", "k1")
    assert (ring.player, ring.fighters[0].pools["stamina"]) == ("p2", 27)


def test_after_an_action_one_can_only_walk():
    ring = Ring(ranked(), ranked())
    ring.attack(dice=evens(0))
    assert [key for key, option in ring.offered.items() if option.kind == "move"] == ["walk"]


def test_a_leap_clears_bad_ground_for_stamina():
    ring = Ring(ranked(), ranked(), squares=("a1", "a3"), terrain=".~^.\n####\n....")
    assert ring.offered["walk"].targets == ["b1"]
    assert ring.look("leap", "d1")["cost"] == {"metres": 4.5, "stamina": 4}
    ring.play("leap", "d1")
    assert (ring.player, ring.fighters[0].pools["stamina"]) == ("p1", 26)


def test_an_aug_costs_its_stamina_and_tests_against_each_enemy_in_its_area():
    ring = Ring(
        striker(augs=("bomb",)), ranked(), ranked(), ranked(), squares=("a5", "d5", "c5", "d6")
    )
    ring.fighters[0].pools["stamina"] = 8
    events = of_type(ring.play("ability:bomb", "f4", evens(1) + evens(0)), "attack")
    assert [(e["target"], e["result"]) for e in events] == [("f4", "hit"), ("f2", "miss")]
    ring.next_round()
    assert "ability:bomb" not in ring.offered


def test_analyze_opens_armour_by_its_margin():
    ring = Ring(striker(focus=10), ranked(toughness=3))
    ring.play("trait:analyze", "f2", evens(2))
    assert not [key for key in ring.offered if key.startswith("trait:")]
    assert ring.attack(dice=evens(0))["soaked"] == 20 - (3 + 2)


def test_coerce_rattles_the_targets_next_turn():
    ring = Ring(ranked(presence=10), striker())
    ring.play("trait:coerce", "f2", evens(2))
    ring.play("end_turn")
    assert ring.attack(target="f1", dice=evens(0))["sums"]["AP"]["Rattled"] == -3


def test_wits_spot_an_opening_and_initiative_evades():
    ring = Ring(ranked(initiative=10), striker(wits=10))
    ring.play("trait:evade", dice=evens(1))
    ring.play("end_turn")
    ring.play("trait:spot", dice=evens(1))
    event = ring.attack(target="f1", dice=evens(0))
    assert (event["sums"]["AP"]["Sharp"], event["sums"]["Target"]["Evasive"]) == (3, 2)


def test_initiative_and_traps_are_tests_of_instinct():
    ring = Ring(ranked(instinct=6, initiative=3, wits=8), ranked())
    ring.dice.faces = evens(2, 6) + evens(2, 6) + evens(1, 6)
    assert ring.rules.initiative(ring.fighters[0]) == 7
    assert [ring.rules.avoids_trap(ring.fighters[0]) for _ in range(2)] == [True, False]


def test_a_bot_sets_up_then_spends_grit_then_strikes():
    ring, taken = Ring(striker(grit=5, wits=10), ranked()), []
    for dice in (evens(0), [], evens(0)):
        answer = ring.suggest("p1", Random(1))
        ring.play(*answer, dice=dice)
        taken.append(answer.key)
    assert taken == ["trait:spot", "grit", "attack"]


def test_a_bot_with_a_poor_shot_closes_the_range():
    ring = Ring(ranked("gun", dexterity=7), ranked(), squares=("a5", "k5"))
    answer = ring.suggest("p1", Random(1))
    assert (answer.key, answer.target[0]) == ("walk", "d")
