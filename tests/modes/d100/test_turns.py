import pytest

from support.battles import Ring, card, duel, of_type
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Status
from trialmaster.modes.match import Answer, Effort

HIT = [60, 1, 1]


def seconds_left(ring):
    return ring.view("")["turn"]["budget"]["Seconds"]["now"]


def test_initiative_is_base_feet_agility_vigilance_and_luck():
    ring = duel(card("heavy", agility=1, vigilance=2, luck=3), card(size="goliath"))
    assert [ring.rules.initiative(fighter) for fighter in ring.fighters] == [36, 40]


@pytest.mark.parametrize(("dice", "first"), [([10, 20], "p2"), ([7, 7, 20, 10], "p1")])
def test_tied_initiative_is_rolled_until_it_is_settled(dice, first):
    ring = duel()
    ring.play("end_turn")
    ring.state.battle.ranking = []
    ring.play("end_turn", dice=dice)
    assert ring.player == first


def test_a_full_action_takes_four_seconds_and_a_trait_two():
    ring = duel(card(defense=1))
    ring.attack(dice=HIT)
    assert seconds_left(ring) == 2
    ring.play("guard")
    assert seconds_left(ring) == 0
    fighter = ring.fighters[0]
    assert fighter.pools["stamina"] == fighter.extents["stamina"]
    assert fighter.pools["endurance"] == fighter.extents["endurance"] - 2


def test_the_first_move_is_free_and_two_more_take_three_seconds_each():
    ring, left = duel(apart=12), []
    for square in ("c4", "c3", "c2"):
        ring.play("walk", square)
        left.append(seconds_left(ring) if ring.player == "p1" else "over")
    assert left == [6, 3, "over"]


def test_overextending_costs_stamina_and_atts_and_stops_at_three_full_actions():
    ring = duel(second=card(apex=20))
    fighter = ring.fighters[0]
    ring.attack(dice=HIT)
    assert ring.attack(dice=[99, *HIT])["atts"] == 60 - 25
    assert fighter.extents["stamina"] - fighter.pools["stamina"] == 2 * 4
    assert ring.attack(dice=[100, *HIT])["atts"] == 60 - 50
    assert fighter.extents["stamina"] - fighter.pools["stamina"] == 6 * 4
    assert "attack" not in ring.offered


def test_six_half_actions_are_the_most():
    ring = duel(card(off_hand="knife", apex=20), card(apex=20))
    ring.fighters[1].counters["reacted"] = 1
    for number in range(6):
        ring.attack("off_hand", dice=[100, 1, 1] if number else [99, 1])
    assert "off_hand" not in ring.offered


def test_a_third_action_gives_an_opening_even_within_the_budget():
    ring = duel(card(off_hand="knife"))
    ring.attack("off_hand", dice=[60, 1])
    ring.attack("off_hand", dice=[60, 1])
    assert ring.look("off_hand", "f2")["risks"] == ["f2"]
    blows = of_type(ring.play("off_hand", "f2", [1, *HIT, 60, 1]), "attack")
    assert [blow["attacker"] for blow in blows] == ["f2", "f1"]


def test_each_enemy_in_reach_gets_its_own_roll():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "b5", "blue"))
    ring.attack(dice=HIT)
    assert len(of_type(ring.play("attack", "f2", [99, 99, *HIT]), "check")) == 2


def test_one_who_cannot_pay_cannot_overextend():
    ring = duel()
    ring.attack(dice=HIT)
    ring.fighters[0].pools["stamina"] = 7
    assert "attack" not in ring.offered


@pytest.mark.parametrize(("haste", "stamina"), [(2, 4), (3, 1)])
def test_three_squares_above_base_speed_buy_a_seventh_second(haste, stamina):
    ring = duel(apart=2)
    ring.fighters[0].statuses["hasted"] = Status(2, haste)
    ring.play("walk", "c4")
    ring.play("walk", "d4")
    assert ring.look("attack", "f2")["cost"]["stamina"] == stamina


def test_standing_up_is_a_little_effort_and_ending_the_turn_is_none():
    ring = duel(apart=4)
    ring.fighters[0].statuses["prone"] = Status(UNTIL_LIFTED)
    stand = next(key for key, option in ring.offered.items() if option.kind == "stand")
    efforts = [ring.effort("p1", Answer(key)) for key in (stand, "end_turn")]
    assert efforts == [Effort.APPROACH, Effort.NONE]
