import pytest

from support.battles import Ring, card, duel, of_type
from trialmaster.cards.d100.sheets import Ability

ABILITIES = {
    "bolt": Ability(name="Bolt", damage="2d6", tags=("magic",), range=5, mana=2),
    "spark": Ability(name="Spark", damage="1d6", tags=("magic",), range=5),
    "cure": Ability(name="Cure", target="ally", heal="2d6", tags=("magic",), range=5, mana=2),
}
MAGE = card(abilities=tuple(ABILITIES))


def test_each_point_of_apex_adds_three_to_every_extent():
    plain, grown = duel(card(), card(apex=2)).fighters
    assert list(plain.extents) == ["life", "mana", "stamina", "endurance"]
    assert grown.extents == {pool: extent + 6 for pool, extent in plain.extents.items()}


@pytest.mark.parametrize(("spirit", "regained"), [(0, [0, 1, 4, 0]), (5, [1, 3, 9, 0])])
def test_what_a_round_gives_back(spirit, regained):
    ring = duel(card(spirit=spirit))
    ring.fighters[0].pools.update(life=5, mana=5, stamina=5, endurance=5)
    ring.next_round()
    assert [now - 5 for now in ring.fighters[0].pools.values()] == regained


def test_spirit_speeds_the_return_of_endurance_in_a_rest():
    ring = duel(card(), card(spirit=2))
    for fighter in ring.fighters:
        fighter.pools.update(life=1, endurance=0)
        ring.rules.rest(fighter)
        assert fighter.pools["life"] == fighter.extents["life"]
    assert 0 < ring.fighters[0].pools["endurance"] < ring.fighters[1].pools["endurance"]


@pytest.mark.parametrize(("above_half", "damage", "total"), [(1, 11, 60), (0, 5, 30)])
def test_half_stamina_halves_physical_damage_and_checks_but_not_atts(above_half, damage, total):
    ring = duel()
    fighter = ring.fighters[0]
    fighter.pools["stamina"] = fighter.extents["stamina"] // 2 + above_half
    attack = ring.attack(dice=[60, 4, 4])
    assert (attack["atts"], attack["damage"]) == (60, damage)
    for skill, expected in (("strength", total), ("wit", 60)):
        (check,) = ring.scripted(lambda s=skill: ring.rules.check(fighter, s, 50), [60])
        assert check["total"] == expected


@pytest.mark.parametrize(("above_half", "power"), [(1, 9), (0, 4)])
def test_half_mana_halves_a_spells_damage_and_healing(above_half, power):
    for key, target, dice in (("bolt", "f2", [60, 4, 5]), ("cure", "f1", [4, 5])):
        ring = duel(MAGE, apart=3, abilities=ABILITIES)
        mage = ring.fighters[0]
        mage.pools.update(life=1, mana=mage.extents["mana"] // 2 + above_half)
        told = ring.play(f"ability:{key}", target, dice)[1]
        assert told.get("damage", told.get("amount")) == power


def test_with_no_mana_nothing_is_cast():
    ring = duel(MAGE, abilities=ABILITIES)
    ring.fighters[0].pools["mana"] = 0
    assert not [key for key in ring.offered if key.startswith("ability")]


def test_with_no_stamina_there_is_no_move_on_the_next_turn():
    ring = duel(apart=3)
    ring.fighters[0].pools["stamina"] = 2
    ring.play("walk", "e5")
    ring.next_round()
    assert "walk" not in ring.offered
    ring.next_round()
    assert "walk" in ring.offered


def test_with_no_endurance_there_are_moves_but_no_actions():
    ring = duel()
    ring.fighters[0].pools["endurance"] = 0
    assert {option.kind for option in ring.offered.values()} == {"move", "end_turn"}


@pytest.mark.parametrize(
    ("left", "condition"), [(1, "up"), (0, "down"), (-9, "down"), (-10, "dead")]
)
def test_life_zero_incapacitates_and_minus_ten_kills(left, condition):
    ring = duel()
    ring.fighters[1].pools["life"] = left + 11
    ring.attack(dice=[60, 4, 4])
    assert ring.fighters[1].condition == condition


def test_the_fallen_cannot_be_attacked_and_healing_raises_all_but_the_dead():
    entrants = [(card(), "c4", "red"), (card(), "c6", "red"), (card(), "d5", "blue")]
    ring = Ring((MAGE, "c5", "red"), *entrants, (card(), "d4", "blue"), abilities=ABILITIES)
    for fighter, life in zip(ring.fighters[1:4], (-3, -10, 0), strict=True):
        ring.rules.set_health(fighter, life)
    assert ring.offered["attack"].targets == ["f5"]
    assert ring.offered["ability:cure"].targets == ["f2"]
    assert "rises" in of_type(ring.play("ability:cure", "f2", [2, 2]), "heal")[0]["text"]
    ring.play("end_turn")
    assert ring.player == "p2"
