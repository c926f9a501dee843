import pytest

from support.battles import of_type
from support.other_battles import ActionPointsRing as Ring
from support.other_battles import hero
from trialmaster.modes.combat.fighter import Status

WALLED = "\n".join([".....", "..#..", "..#..", "..#..", "....."])


@pytest.mark.parametrize(("dice", "damage"), [([10], 0), ([11, 4], 5)])
def test_an_attack_is_a_d20_and_off_against_pd(dice, damage):
    ring = Ring(hero({"off": 2}, str=1), hero({"def": 1}, dex=2))
    assert ring.look("attack", "f2")["odds"] == {"hit": 50, "miss": 50}
    event = ring.strike(dice)
    assert (event["against"], event["damage"], event["roll"]) == (13, damage, event["dice"][0][1])
    assert (ring.fighters[1].pools["hp"], ring.ap) == (10 - damage, 4)


def test_a_20_always_hits_and_a_1_never():
    assert Ring(hero(), hero({"def": 30})).strike([20, 1])["result"] == "hit"
    assert Ring(hero({"off": 30}), hero()).strike([1])["result"] == "miss"


def test_a_mental_attack_meets_10_and_ego_whatever_the_body_does():
    ring = Ring(hero(weapon="stare"), hero({"def": 5}, ego=2, dex=3, size="huge"))
    assert ring.strike([2], answer="defend")["sums"]["MD"] == {
        "Base": 10, "Ego": 2, "Steel yourself": 4,
    }  # fmt: skip


@pytest.mark.parametrize(("size", "pd"), [("small", 11), ("medium", 10), ("large", 9), ("huge", 8)])
def test_base_def_goes_by_size_and_is_the_least_that_pd_can_be(size, pd):
    assert Ring(hero(), hero(size=size, dex=-3)).strike([1])["against"] == pd


def test_the_surprised_have_only_base_def_with_its_cover_and_are_not_asked():
    target = hero({"def": 3}, dex=2, size="small")
    ring = Ring(hero(weapon="bow"), target, squares=("a1", "d1"), terrain="...o\n....")
    ring.fighters[1].statuses["surprised"] = Status(1)
    assert ring.attack(dice=[1])["sums"]["PD"] == {"Base DEF": 11, "Cover": 2}
    assert ring.strike([1])["against"] == 18


def test_the_first_attack_from_out_of_sight_is_a_surprise():
    ring = Ring(hero(weapon="knife"), hero(dex=2), squares=("b3", "d3"), terrain=WALLED)
    ring.play("walk", "d2")
    assert ring.attack(dice=[1])["against"] == 10
    assert ring.strike([1])["against"] == 12


def test_the_untrained_and_the_crowded_shoot_worse():
    ring = Ring(hero(weapon="bow", untrained=("bow",)), hero())
    assert ring.look("attack", "f2")["sums"]["Attack"] == {"Untrained": -2, "Crowded": -3}


def test_a_dodge_is_asked_out_of_turn_before_the_roll_and_charged_to_the_next_turn():
    ring = Ring(hero(), hero())
    assert ring.play("attack", "f2") == []
    assert (ring.player, ring.prompts["p2"].brief) == ("p2", True)
    assert [ring.look(key)["odds"]["hit"] for key in ("defend", "take")] == [35, 55]
    assert ring.attack("defend", None, [13])["result"] == "miss"
    ring.play("end_turn")
    assert (ring.player, ring.ap) == ("p2", 7)
    ring.next_round()
    assert ring.ap == 10


def test_nobody_owes_more_than_a_turn():
    ring = Ring(hero(weapon="knife"), hero())
    for _ in range(3):
        ring.strike([1], answer="defend")
    assert ring.attack(dice=[1])["against"] == 10
    ring.play("end_turn")
    assert ring.ap == 1


def test_a_timeout_takes_the_blow_and_stops_the_asking_until_the_next_turn():
    ring = Ring(hero(weapon="knife"), hero())
    ring.play("attack", "f2")
    assert of_type(ring.scripted(lambda: ring.timeout("p2"), [1]), "attack")
    assert ring.attack(dice=[1])
    ring.next_round()
    ring.play("attack", "f2")
    assert ring.player == "p2"


def test_an_area_asks_each_target_in_turn():
    ring = Ring(hero(powers=("whirl",)), hero(), hero(), hero())
    ring.play("ability:whirl")
    assert ring.attack("take", None, [15, 3])["target"] == "f2"
    assert ring.player == "p4"
    assert ring.attack("defend", None, [13])["target"] == "f4"
    assert (ring.player, ring.fighters[0].pools["end"]) == ("p1", 17)


@pytest.mark.parametrize(("leaver", "next_up"), [("p1", "p2"), ("p2", "p1")])
def test_a_held_attack_is_dropped_when_either_side_concedes(leaver, next_up):
    ring = Ring(hero(), hero(), hero(), hero())
    ring.play("attack", "f2")
    assert not of_type(ring.scripted(lambda: ring.concede(leaver)), "attack")
    assert (ring.player, ring.prompts[next_up].brief) == (next_up, False)


def test_a_hit_can_stagger_and_poison():
    ring = Ring(hero(powers=("sting",)), hero())
    ring.strike([15], "ability:sting")
    assert of_type(ring.play("end_turn"), "harm")[0]["damage"] == 3
    assert ring.ap == 6


def test_a_shove_pushes_two_squares():
    ring = Ring(hero(), hero())
    ring.strike([15], "shove")
    assert ring.where(ring.fighters[1]) == "f5"


def test_a_check_is_a_d20_and_a_score_and_fear_is_faced_once():
    ring = Ring(hero(ego=2), hero())
    fighter, ring.dice.faces = ring.fighters[0], [9, 9]
    assert ring.rules.check(fighter, "ego", 12, bonus=1)
    for _ in range(2):
        ring.rules.frighten(fighter, 12, "the dark")
    assert ring.rules.stats(fighter)["OFF"] == -2


def test_a_riposte_strikes_back_at_once_and_is_paid_from_the_next_turn():
    ring = Ring(hero(), hero())
    ring.play("attack", "f2")
    blows = of_type(ring.play("riposte", dice=[1, 20, 5]), "attack")
    assert [(blow["attacker"], blow["damage"]) for blow in blows] == [("f1", 0), ("f2", 5)]
    ring.play("end_turn")
    assert ring.ap == 1


def test_nobody_ripostes_with_a_bow_or_after_falling():
    ring = Ring(hero(), hero(weapon="bow"))
    ring.play("attack", "f2")
    assert "riposte" not in ring.offered
    ring = Ring(hero(str=5), hero(), hero(), hero())
    ring.play("attack", "f2")
    assert len(of_type(ring.play("riposte", dice=[20, 8]), "attack")) == 1


def test_aborting_gives_up_the_next_turn_for_defence_until_then():
    ring = Ring(hero({"ap": 2}), hero())
    assert ring.strike([1], answer="abort")["against"] == 16
    assert ring.attack(dice=[1])["against"] == 16
    assert (ring.player, ring.state.battle.round) == ("p1", 2)


def test_combat_expertise_combat_sense_and_species_show_in_the_sums():
    ring = Ring(hero({"off": 2}, species="heronfolk"), hero({"def": 1}, species="giantkin"))
    assert ring.look("attack", "f2")["sums"] == {
        "Attack": {"OFF": 1, "Combat Expertise": 2},
        "PD": {"Base DEF": 9, "Combat Sense": 1},
    }
    assert [fighter.extents["hp"] for fighter in ring.fighters] == [7, 13]
