import pytest

from support.battles import OPEN_FLOOR, Ring, card, duel, of_type
from trialmaster.cards.d100.sheets import Talent
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Status


def test_dexterity_adds_to_a_dodge():
    ring = duel(second=card(defense=2, dexterity=3))
    assert ring.look("attack", "f2")["sums"]["PROTS"]["Dodge"] == 5


@pytest.mark.parametrize(
    ("weapon", "face", "injury"),
    [("sword", 1, "arm severed"), ("sword", 2, "leg severed"), ("spear", 1, "arm injured")],
)
def test_a_critical_injures_one_whom_it_leaves_at_half_life(weapon, face, injury):
    ring = duel(card(main_hand=weapon))
    ring.fighters[1].pools["life"] = 30
    ring.attack(dice=[100, 1, 1, 1, 1, face])
    assert ring.fighters[1].statuses[injury].turns == UNTIL_LIFTED


def test_a_critical_does_not_injure_the_fresh():
    ring = duel()
    ring.attack(dice=[100, 1, 1, 1, 1])
    assert list(ring.fighters[1].statuses) == ["bleeding"]


def test_a_severed_limb_takes_options_away():
    ring = duel(card(off_hand="knife"))
    assert {"off_hand", "dash"} <= ring.offered.keys()
    ring.fighters[0].statuses = dict.fromkeys(
        ("arm severed", "leg severed"), Status(UNTIL_LIFTED, 3)
    )
    assert ring.offered.keys().isdisjoint({"off_hand", "dash"})


def test_the_diseased_regain_nothing_until_a_rest():
    ring = duel()
    sick = ring.fighters[0]
    sick.pools["stamina"], sick.statuses["diseased"] = 30, Status(UNTIL_LIFTED)
    ring.next_round()
    assert sick.pools["stamina"] == 30
    ring.rules.rest(sick)
    assert not sick.statuses


@pytest.mark.parametrize(("roll", "attackable"), [(99, False), (1, True)])
def test_one_who_plays_dead_well_is_no_target(roll, attackable):
    ring = duel(card(deception=1))
    assert "play_dead" not in ring.offered
    ring.fighters[0].pools["life"] = 10
    ring.play("play_dead", dice=[roll])
    assert (ring.player, "attack" in ring.offered) == ("p2", attackable)
    ring.play("end_turn")
    assert "stand" in ring.offered
    assert "play_dead" not in ring.offered


def test_a_stone_can_be_thrown_from_beside_rubble():
    assert "improvised" not in duel(apart=3).offered
    rows = OPEN_FLOOR.splitlines()
    rows[4] = f".,{rows[4][2:]}"
    assert duel(apart=3, terrain="\n".join(rows)).attack("improvised", dice=[90, 4])["damage"] == 6


def test_an_enchantment_adds_to_the_weapon_and_not_to_the_fist():
    ring = duel(card(pack=("scroll-of-embers",)))
    ring.play("item:scroll-of-embers", "f1")
    assert [ring.look(key, "f2")["damage"] for key in ("attack", "unarmed")] == ["2d6+6", "1d6+1"]


def test_subtle_actions_take_two_seconds():
    ring = Ring((card(), "c5", "red"), (card(), "t5", "blue"), (card(), "c7", "red"))
    assert ring.offered.keys().isdisjoint({"sigh", "snap"})
    tired, _, friend = ring.fighters
    tired.pools["stamina"], friend.statuses["confused"] = 10, Status(2)
    ring.play("sigh")
    ring.play("snap", "f3")
    assert (tired.pools["stamina"], friend.statuses) == (13, {})
    assert ring.battle.turn.spent["seconds"] == 4


@pytest.mark.parametrize(("sign", "walk", "dash"), [("~", 3, 5), ("^", 4, 8)])
def test_a_dash_costs_double_through_water_and_up_a_climb(sign, walk, dash):
    ring = duel(apart=9, terrain=OPEN_FLOOR.replace(".", sign))
    assert [ring.look(gait, "d5")["cost"]["stamina"] for gait in ("walk", "dash")] == [walk, dash]


def test_a_combo_is_surer_and_harder():
    ring = duel()
    ring.attack("called:leg", dice=[90, 1, 1])
    shown = ring.look("combo", "f2")
    assert (shown["sums"]["ATTS"]["Combo"], shown["damage"]) == (10, "2d6+5")


def test_overextending_drains_endurance():
    ring = duel()
    fighter = ring.fighters[0]
    ring.attack(dice=[90, 1, 1])
    assert ring.offered["attack"].spends["endurance"] == 7
    ring.attack(dice=[99, 90, 1, 1])
    assert fighter.extents["endurance"] - fighter.pools["endurance"] == 8


@pytest.mark.parametrize(
    ("armour", "damage"), [("cloth", "3d6"), ("light", "3d6-3"), ("heavy", "3d6-8")]
)
def test_a_weapon_does_less_in_heavier_armour_than_it_is_made_for(armour, damage):
    assert duel(card(armour, "wrapped-fists")).look("attack", "f2")["damage"] == damage


def test_a_skill_helps_with_what_it_is_for():
    ring = duel(card(talents={"wrestling": Talent("physique", 2)}))
    assert of_type(ring.play("grapple", "f2", [10]), "check")[0]["total"] == 16
