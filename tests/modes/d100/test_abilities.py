import pytest

from support.battles import Ring, card, duel, of_type
from trialmaster.cards.d100.sheets import Ability, Effect


def caster(*others, traits=None, **ability):
    entrants = others or [(card(), "d5", "blue")]
    first = card(abilities=("it",), **(traits or {})), "c5", "red"
    return Ring(first, *entrants, abilities={"it": Ability(name="It", **ability)})


def lost(fighter):
    return fighter.extents["life"] - fighter.pools["life"]


def test_damage_over_time_ticks_for_its_turns():
    ring = caster(effects=(Effect("poisoned", turns=2, amount=3),))
    ring.play("ability:it", "f2")
    wounds = []
    for _ in range(3):
        ring.next_round()
        wounds.append(lost(ring.fighters[1]))
    assert wounds == [3, 6, 6]
    assert ring.fighters[0].tally["damage"] == 6


def test_healing_over_time_stops_at_the_extent():
    ring = caster(target="self", effects=(Effect("mending", turns=4, amount=2),))
    ring.fighters[0].pools["life"] -= 3
    ring.play("ability:it")
    ring.next_round()
    assert lost(ring.fighters[0]) == 1
    ring.next_round()
    assert lost(ring.fighters[0]) == 0


@pytest.mark.parametrize(
    ("status", "trait"), [("poisoned", "constitution"), ("confused", "willpower")]
)
@pytest.mark.parametrize("score", [0, 2])
def test_a_trait_resists_a_status(status, trait, score):
    ring = caster((card(**{trait: score}), "d5", "blue"), effects=(Effect(status, difs=50),))
    ring.play("ability:it", "f2", [48])
    assert (status in ring.fighters[1].statuses) == (score == 0)


def test_an_area_rolls_against_each_enemy_in_it_and_spares_friends():
    others = [(card(), square, "blue") for square in ("g5", "h6", "j5")] + [(card(), "g4", "red")]
    ring = caster(*others, damage="1d6", tags=("magic",), range=6, radius=1)
    assert ring.look("ability:it", "f2")["reaches"] == ["f2", "f3"]
    ring.play("ability:it", "f2", [60, 4, 1])
    assert [lost(fighter) for fighter in ring.fighters] == [0, 4, 0, 0, 0]


def test_intellect_adds_half_its_score_to_a_spell():
    ring = caster(
        (card(), "g5", "blue"),
        traits={"attributes": {"intellect": 5}},
        damage="1d6",
        tags=("magic",),
        range=6,
    )
    attack = ring.attack("ability:it", dice=[50, 1])
    assert (attack["atts"], attack["damage"]) == (52, 3)


def test_a_stun_takes_a_turn_and_cannot_be_chained():
    ring = caster(effects=(Effect("stunned"),))
    ring.play("ability:it", "f2")
    assert of_type(ring.play("end_turn"), "turn_lost")
    assert of_type(ring.play("ability:it", "f2"), "resisted")
    ring.play("end_turn")
    assert ring.player == "p2"


@pytest.mark.parametrize(("roll", "still_held"), [(1, True), (99, False)])
def test_the_immobilized_lose_the_turn_but_for_a_roll_to_break_free(roll, still_held):
    ring = caster(effects=(Effect("immobilized", turns=3),))
    ring.play("ability:it", "f2")
    ring.play("end_turn", dice=[roll])
    assert ring.player == "p1"
    assert ("immobilized" in ring.fighters[1].statuses) == still_held


def test_a_push_stops_at_a_fighter():
    ring = caster((card(), "d5", "blue"), (card(), "f5", "blue"), push=3)
    ring.play("ability:it", "f2")
    assert ring.where(ring.fighters[1]) == "e5"


def test_an_ability_costs_its_pools_and_waits_out_its_cooldown():
    ring = caster(target="self", mana=3, stamina=2, cooldown=2, effects=(Effect("warded"),))
    ring.play("ability:it")
    user = ring.fighters[0]
    assert [user.extents[pool] - user.pools[pool] for pool in ("mana", "stamina")] == [3, 2]
    ring.next_round()
    assert "ability:it" not in ring.offered
    ring.next_round()
    assert "ability:it" in ring.offered


def test_a_healing_item_is_used_up():
    ring = duel(card(pack=("healing-draught",)))
    ring.fighters[0].pools["life"] = 1
    ring.play("item:healing-draught", "f1", [1, 1, 1])
    ring.next_round()
    assert ring.fighters[0].pools["life"] > 1
    assert "item:healing-draught" not in ring.offered
