from random import Random

from support.battles import Ring, card, duel, shipped
from trialmaster.modes.arena import ARENA
from trialmaster.modes.simulate import new_match, play_out, random_player


def suggestion(ring):
    ring._settle()
    return ring.suggest(ring.player, Random(1))


def apart_after(ring, answer):
    return ring.grid.distance(ring.grid.square[answer.target], ring.fighters[1].square)


def test_a_swordsman_closes_in():
    ring = duel(apart=6)
    assert apart_after(ring, suggestion(ring)) == 1


def test_an_archer_shoots_and_then_keeps_its_range():
    ring = duel(card(main_hand="bow"), card("heavy"), apart=3)
    assert suggestion(ring).key == "attack"
    while (answer := suggestion(ring)).key == "attack":
        ring.attack(dice=[99, 1, 1])
    assert apart_after(ring, answer) > 4


def test_it_finishes_the_weaker_enemy():
    ring = Ring((card(), "c5", "red"), (card(), "d5", "blue"), (card(), "d4", "blue"))
    ring.fighters[2].pools["life"] = 5
    assert suggestion(ring).target == "f3"


def test_a_healer_raises_a_fallen_friend_before_it_attacks():
    ring = Ring(
        (card(abilities=("mend",)), "c5", "red"), (card(), "d5", "blue"), (card(), "b5", "red")
    )
    ring.rules.set_health(ring.fighters[2], -1)
    assert suggestion(ring) == ("ability:mend", "f3")


def test_it_does_not_overextend_into_half_stamina():
    ring = duel(second=card("heavy"))
    ring.fighters[0].pools["stamina"] = 26
    ring.attack(dice=[90, 1, 1])
    assert suggestion(ring).key == "end_turn"


def test_it_beats_a_random_player_nine_times_in_ten():
    wins = 0
    for seed in range(40):
        match = new_match(shipped(), ARENA, "d100", 2, Random(seed))
        wins += play_out(match, Random(seed), {"blue": random_player}).outcome.side == "red"
    assert wins >= 36
